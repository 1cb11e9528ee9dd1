"""Servers on one Postgres, each behind a network that can fail, with games going on."""

import random
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from itertools import cycle, islice

from app.games.registry import GAMES
from tests.faults.players import Player, set_table
from tests.faults.witness import Witness
from tests.support.forked import ForkedServer
from tests.support.outages import name_of
from tests.support.postgres import Postgres
from tests.support.proxy import Proxy
from tests.support.servers import eventually

PATIENCE = 90  # seconds for anything that must happen; it is only ever spent on a failure


class Broken(AssertionError):
    """A promise was not kept."""


@dataclass
class Site:
    postgres: Postgres
    database_url: str
    servers: list[ForkedServer]
    networks: list[Proxy]  # between each server and Postgres
    chance: random.Random
    thorough: bool  # whether to wait out the servers' real timeouts
    witness: Witness = field(default_factory=Witness)
    tables: list = field(default_factory=list)  # the people of each room that is in play
    players: list[Player] = field(default_factory=list)

    def sql(self, statement):
        return self.postgres.sql(statement, name_of(self.database_url))

    def wait(self, condition, otherwise):
        try:
            eventually(lambda: self.witness.problems or condition(), PATIENCE)
        except AssertionError as error:
            raise Broken(f"{otherwise}: {error}") from None
        if self.witness.problems:
            raise Broken(self.witness.problems[0])

    def play_on(self, steps=2):
        """Waits until every room's clients have been shown so many more versions."""
        before, codes = self.witness.progress(), [people[0].code for people in self.tables]

        def stalled():
            now = self.witness.progress()
            return [code for code in codes if now.get(code, 0) < before.get(code, 0) + steps]

        try:
            self.wait(lambda: not stalled(), "not every room went on")
        except Broken as error:
            raise Broken(f"{error}; waiting for {stalled()}") from None

    def check_shown_is_stored(self):
        """Checked during faults too: a lost step that is played again in the same way leaves no trace later."""
        shown = self.witness.progress()
        rows = self.sql("SELECT room, max(version) FROM log GROUP BY room").splitlines()
        stored = {code: int(version) for code, version in (row.split("|") for row in rows)}
        for code, version in shown.items():
            if version > stored.get(code, 0):
                raise Broken(f"room {code} showed version {version}, which is not stored")

    def send_players_home(self):
        for player in self.players:
            player.leaving.set()
        for player in self.players:
            player.join(PATIENCE)


@contextmanager
def busy_site(postgres, seed, servers, rooms, thorough=False, patch=None):
    database_url = postgres.new_database()
    with ExitStack() as stack:
        networks = [stack.enter_context(Proxy(postgres.port)) for _ in range(servers)]
        routes = [database_url.replace(f":{postgres.port}/", f":{network.port}/") for network in networks]
        running = [stack.enter_context(ForkedServer(url, patch, rate_limits="off", bot_pace=0.02)) for url in routes]
        urls = [server.ready().url for server in running]
        site = Site(postgres, database_url, running, networks, random.Random(seed), thorough)
        stack.callback(site.send_players_home)
        for number, game in enumerate(islice(cycle(GAMES.values()), rooms)):
            site.tables.append(set_table(urls[number % servers], game.id, with_bot=game.max_seats > 2))
        for person in (person for people in site.tables for person in people):
            site.players.append(Player(person, urls, site.witness, site.chance.random()))
            site.players[-1].start()
        site.play_on()
        yield site

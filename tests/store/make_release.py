"""Stores a site as this version writes it: `python -m tests.store.make_release NAME`, once for each new format."""

import json
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from app.games.registry import GAMES
from tests.support.api import Person, ok, play_until, seated, started
from tests.support.classes import Ledger, Trainer, by_table, quiz
from tests.support.servers import Clock, ServerThread

RELEASES = Path(__file__).parent / "releases"


def asked(person, path):
    return {"token": person.token, "path": path, "answer": ok(person.request("GET", path))}


def view_of(person):
    return asked(person, f"/api/rooms/{person.code}")


def games_of_each_kind(site):
    for game in GAMES:
        options = {"cards": quiz(5)} if GAMES[game].quiz else GAMES[game].suggested
        host = Person(site.url).host(game, play=False, options=options)
        for level in ("hard", "normal"):
            host.do("add_bot", level=level)
        host.start()
        while host.view()["status"] == "playing":
            site.advance(20)
        yield view_of(host)
        yield asked(host, f"/api/rooms/{host.code}/record")
        people = started(site.url, game, ("Ana", "李雷"), options=options)
        play_until(people, lambda view: view["version"] > 8 and len(view["legal"]) > 1)
        yield from map(view_of, people)


def a_room_in_mid_evening(site):
    """With a take-back in its log and one asked for, a shared device, a leaver, a claim, a move link and chat."""
    ana, ben, cy = seated(site.url, names=("Ana", "Ben", "Cy"))
    ana.do("add_seat", picture="owl")
    ana.do("set_rules", chat=True, hints=False)
    ana.start()
    ana.do("end_game")
    ana.do("play_again", start=True)
    people = [ana, ben, cy, ana]
    view = play_until(people, lambda view: view["turn"] == 0 and view["legal"][0].startswith("take:"))
    cy.do("leave")
    ana.act(view["legal"][0])
    ana.do("ask_take_back")
    ben.do("answer_take_back", agree=True)
    ana.act(view["legal"][0])
    ana.do("ask_take_back")
    ana.do("pause")
    ben.do("say", text="Hello!")
    ben.do("offer_move")
    ana.friend("Ben").do("claim_seat", name="Ben")
    yield from map(view_of, (ana, ben, cy))
    yield asked(ana, f"/api/rooms/{ana.code}/record")


def a_class(site):
    cards = quiz(6)
    trainer = Trainer(site.url, "Trainer").keep(site, cards).open_class(card_limit=5)
    learners = trainer.enrol(4)
    trainer.tell("deal", size=2, start=True)
    finished, unfinished = by_table(learners)
    Ledger(cards).play(finished, eagerness=1)
    Ledger(cards).until_a_card_opens(unfinished)
    yield asked(trainer, f"/api/classes/{trainer.code}/report")
    yield from map(view_of, unfinished)
    yield {"token": trainer.token, "path": f"/banks/{trainer.bank}", "shows": "Question 6?"}


def main(name):
    with tempfile.TemporaryDirectory() as folder:
        with ServerThread(f"sqlite:///{folder}/site.db", Clock(), rate_limits=False) as site:
            expected = [*games_of_each_kind(site), *a_room_in_mid_evening(site), *a_class(site)]
        with closing(sqlite3.connect(f"{folder}/site.db")) as database, (RELEASES / f"{name}.sql").open("x") as dump:
            dump.writelines(f"{line}\n" for line in database.iterdump())
    lines = ",\n".join(json.dumps(request) for request in expected)
    (RELEASES / f"{name}.json").write_text(f'{{"now": {site.clock.now}, "requests": [\n{lines}\n]}}\n')


if __name__ == "__main__":
    main(sys.argv[1])

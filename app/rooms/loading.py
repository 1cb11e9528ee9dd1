"""Rebuilds a room from its rows and its log."""

import asyncio
import logging
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from weakref import WeakValueDictionary

from sqlalchemy import RowMapping
from sqlalchemy.ext.asyncio import AsyncConnection

from app.games.registry import EDITIONS
from app.rooms.decks import Deck
from app.rooms.match import Entry, Match, Setup, unfold
from app.rooms.refusal import damaged
from app.rooms.room import Claim, HouseRules, Member, MoveOffer, Requests, Room, Seat, TakeBack
from app.store import reads

logger = logging.getLogger(__name__)

LONG_LOG = 200  # entries; a longer one is replayed off the event loop

_decks: WeakValueDictionary[str, Deck] = WeakValueDictionary()


@contextmanager
def contained(what: str) -> Iterator[None]:
    """Whatever is wrong with one room's stored data stays that room's trouble."""
    try:
        yield
    except Exception:
        logger.exception("%s can't be rebuilt from what is stored", what)
        raise damaged() from None


async def load_room(connection: AsyncConnection, row: RowMapping, known: Room | None) -> Room:
    """Reads only what has changed since `known`."""
    if known and known.revision == row["revision"]:
        members, seats = known.members, known.seats
    else:
        member_rows, seat_rows = await reads.roster(connection, row["code"])
        with contained(f"room {row['watch_id']}"):
            members, seats = tuple(map(member_from, member_rows)), tuple(map(seat_from, seat_rows))
    match = await _load_match(connection, row, known) if row["game_id"] else None
    deck = await load_deck(connection, row["deck"])
    with contained(f"room {row['watch_id']}"):
        return room_from(row, members, seats, match, deck)


def room_from(
    row: RowMapping,
    members: tuple[Member, ...],
    seats: tuple[Seat, ...],
    match: Match | None = None,
    deck: Deck | None = None,
) -> Room:
    house = row["house"]
    asked = house["take_back"]
    return Room(
        code=row["code"],
        watch_id=row["watch_id"],
        game_name=row["game"],
        parent=row["parent"],
        exhibition=row["exhibition"],
        version=row["version"],
        revision=row["revision"],
        owner=row["owner"],
        host=row["host"],
        members=members,
        seats=seats,
        barred=tuple(house["barred"]),
        rules=HouseRules(**house["rules"]),
        options=house["options"],
        deck=deck,
        topics=tuple(house["topics"]),
        requests=Requests(
            TakeBack(**{**asked, "awaiting": tuple(asked["awaiting"])}) if asked else None,
            tuple(Claim(**claim) for claim in house["claims"]),
            tuple(MoveOffer(**move) for move in house["moves"]),
            house["stand_in"],
        ),
        tally=house["tally"],
        match=match,
        since=row["since"],
        gate=row["gate"],
        paused_at=row["paused_at"],
        ends_at=row["ends_at"],
    )


def member_from(row: RowMapping) -> Member:
    return Member(row["id"], row["person"], row["name"], row["picture"], row["state"])


def seat_from(row: RowMapping) -> Seat:
    return Seat(row["id"], row["mover"], tuple(row["holders"]), row["name"], row["bot"])


async def load_deck(connection: AsyncConnection, deck_id: str | None) -> Deck | None:
    if deck_id is None:
        return None
    return _decks.get(deck_id) or _decks.setdefault(deck_id, Deck(deck_id, await reads.cards(connection, deck_id)))


async def load_game(connection: AsyncConnection, row: RowMapping) -> tuple[Setup, list[Entry]]:
    """A row of `games`, and its part of the log."""
    deck = await load_deck(connection, row["deck"])
    log = await reads.entries(connection, row["room"], row["first_version"], row["last_version"])
    with contained(f"game {row['id']}"):
        setup = Setup(
            id=row["id"],
            game=EDITIONS[row["game"], row["edition"]],
            options=row["options"],
            seed=row["seed"],
            lineup=tuple(row["lineup"]),
            movers=tuple(row["movers"]),
            deck=deck,
            topics=tuple(row["topics"]),
            first_version=row["first_version"],
        )
        return setup, _entries(log, row["first_version"])


async def _load_match(connection: AsyncConnection, row: RowMapping, known: Room | None) -> Match:
    if known and (match := known.match) and match.setup.id == row["game_id"] and known.version <= row["version"]:
        if known.version == row["version"]:
            return match
        news = await reads.entries(connection, row["code"], known.version + 1, row["version"])
        if not any(entry["undone"] for entry in news):
            with contained(f"game {row['game_id']}"):
                for entry in _entries(news, known.version + 1):
                    match = match.following(entry)
                return _checked(match, row)
    game = await reads.game(connection, row["game_id"])
    with contained(f"game {row['game_id']}"):
        assert game, "its row is missing"
    setup, log = await load_game(connection, game)

    def replay() -> Match:
        with contained(f"game {setup.id}"):
            return _checked(deque(unfold(setup, log), maxlen=1)[0], row)

    return await asyncio.to_thread(replay) if len(log) > LONG_LOG else replay()


def _checked(match: Match, row: RowMapping) -> Match:
    assert match.last.version == row["version"], "the end of its log is missing"
    return match


def _entries(log: Sequence[RowMapping], first: int) -> list[Entry]:
    assert [row["version"] for row in log] == list(range(first, first + len(log))), "its log has a gap"
    return [
        Entry(
            row["version"],
            row["kind"],
            row["actor"],
            row["at"],
            row["seat"],
            row["action"],
            tuple(map(int, row["chance"].split())),
            row["undone"],
        )
        for row in log
    ]

"""Turns the difference between two states of a room into a write."""

import json
from dataclasses import fields, replace

from app.rooms.match import Entry, Match
from app.rooms.room import Room, Seat
from app.store.writes import Row, Write

# What a step may change without changing the room's revision.
_MOVED_BY_A_STEP = {"version", "match", "since", "gate"}
_REVISED = [field.name for field in fields(Room) if field.name not in _MOVED_BY_A_STEP]


def numbered(before: Room, after: Room) -> Room:
    """`after` with its revision raised, unless all that happened is in the log."""
    if after.version != before.version and all(getattr(before, name) == getattr(after, name) for name in _REVISED):
        same_game = before.match and after.match and before.match.setup is after.match.setup
        if same_game or before.match is None:
            return after
    return replace(after, revision=before.revision + 1)


def is_plain_step(before: Room, after: Room) -> bool:
    """Whether the move path's narrow write is enough."""
    if after.match is None or after.revision != before.revision or after.version != before.version + 1:
        return False
    return after.match.last.kind == "step" and after.match.turn is not None


def step_write(before: Room, after: Room, due_at: float | None, now: float) -> Write:
    assert after.match
    entries = [_entry_row(after.code, after.match, after.match.last)]
    return Write(after.code, (before.version, before.revision), _step_columns(after, due_at, now), entries)


def full_write(before: Room | None, after: Room, due_at: float | None, now: float) -> Write:
    code, match = after.code, after.match
    old = before or Room(code=code, watch_id=after.watch_id, game_name=None)
    write = Write(
        code,
        (before.version, before.revision) if before else None,
        _step_columns(after, due_at, now) | _other_columns(after),
        members=[
            {"room": code, "place": place, **member._asdict()}
            for place, member in enumerate(after.members)
            if old.members[place : place + 1] != (member,)
        ],
    )
    if before is None:
        write.room |= {"code": code, "watch_id": after.watch_id, "created_at": now, "chatter": 0}
    if old.seats != after.seats:
        kept = {seat.id for seat in after.seats}
        write.seats = [_seat_row(code, seat, None) for seat in old.seats if seat.id not in kept]
        write.seats += [_seat_row(code, seat, place) for place, seat in enumerate(after.seats)]
    decks = {after.deck} - {old.deck}
    if match and after.version != old.version:
        new = [happening.entry for happening in match.recent if happening.entry.version > old.version]
        assert len(new) == after.version - old.version, "each entry is committed before the next but one"
        write.entries = [_entry_row(code, match, entry) for entry in new]
        if new[0].kind == "start" or match.turn is None:
            write.game = _game_row(after, match)
        if new[0].kind == "start":
            decks.add(match.setup.deck)
    write.decks = list({deck.id: {"id": deck.id, "cards": deck.cards} for deck in decks if deck}.values())
    return write


def _step_columns(room: Room, due_at: float | None, now: float) -> Row:
    match = room.match
    return {
        "version": room.version,
        "turn": room.turn,
        "actor": room.acting_member,
        "since": room.since,
        "gate": room.gate,
        "due_at": due_at,
        "standings": json.dumps(match.standings if match else []),
        "active_at": now // 60 * 60,
    }


def _other_columns(room: Room) -> Row:
    requests = room.requests
    return {
        "parent": room.parent,
        "exhibition": room.exhibition,
        "revision": room.revision,
        "game": room.game_name,
        "game_id": room.match.setup.id if room.match else None,
        "status": room.status,
        "public": room.rules.public and room.rules.spectators,
        "owner": room.owner,
        "host": room.host,
        "deck": room.deck.id if room.deck else None,
        "paused_at": room.paused_at,
        "ends_at": room.ends_at,
        "house": {
            "rules": room.rules._asdict(),
            "options": room.options,
            "topics": room.topics,
            "barred": room.barred,
            "tally": room.tally,
            "take_back": requests.take_back._asdict() if requests.take_back else None,
            "claims": [claim._asdict() for claim in requests.claims],
            "moves": [move._asdict() for move in requests.moves],
            "stand_in": requests.stand_in,
        },
    }


def _seat_row(code: str, seat: Seat, place: int | None) -> Row:
    return {"room": code, "place": place, **seat._asdict()}


def _entry_row(code: str, match: Match, entry: Entry) -> Row:
    return {**entry._asdict(), "room": code, "game_id": match.setup.id, "chance": " ".join(map(str, entry.chance))}


def _game_row(room: Room, match: Match) -> Row:
    setup = match.setup
    return {
        "id": setup.id,
        "room": room.code,
        "game": setup.game.id,
        "edition": setup.game.edition,
        "options": setup.options,
        "seed": setup.seed,
        "lineup": setup.lineup,
        "movers": setup.movers,
        "deck": setup.deck.id if setup.deck else None,
        "topics": setup.topics,
        "first_version": setup.first_version,
        "last_version": room.version if match.turn is None else None,
    }

"""Queries about rooms and games. Each runs inside the caller's snapshot."""

from collections.abc import Collection, Sequence
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, RowMapping, Select, Table, bindparam, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.tables import decks, games, log, members, rooms, seats

_CODES_A_QUERY = 500

_ROOM = select(rooms).where(rooms.c.code == bindparam("code"))
_MEMBERS = select(members).where(members.c.room == bindparam("code")).order_by(members.c.place)
_SEATS = select(seats).where(seats.c.room == bindparam("code"), seats.c.place.is_not(None)).order_by(seats.c.place)
_GAME = select(games).where(games.c.id == bindparam("id"))
_ENTRIES = (
    select(log)
    .where(log.c.room == bindparam("code"), log.c.version.between(bindparam("first"), bindparam("last")))
    .order_by(log.c.version)
)
_MARKS = select(rooms.c.code, rooms.c.version, rooms.c.revision, rooms.c.chatter).where(
    rooms.c.code.in_(bindparam("codes", expanding=True))
)


async def rows(connection: AsyncConnection, query: Select[Any], **values: object) -> Sequence[RowMapping]:
    return (await connection.execute(query, values)).mappings().all()


async def rows_of_rooms(connection: AsyncConnection, query: Select[Any], codes: Collection[str]) -> list[RowMapping]:
    """Runs a query that takes `codes`, in parts if they are many."""
    found: list[RowMapping] = []
    remaining = iter(codes)
    while part := list(islice(remaining, _CODES_A_QUERY)):
        found += await rows(connection, query, codes=part)
    return found


async def room(connection: AsyncConnection, code: str) -> RowMapping | None:
    return next(iter(await rows(connection, _ROOM, code=code)), None)


async def roster(connection: AsyncConnection, code: str) -> tuple[Sequence[RowMapping], Sequence[RowMapping]]:
    return await rows(connection, _MEMBERS, code=code), await rows(connection, _SEATS, code=code)


async def game(connection: AsyncConnection, game_id: str) -> RowMapping | None:
    return next(iter(await rows(connection, _GAME, id=game_id)), None)


async def entries(connection: AsyncConnection, code: str, first: int, last: int | None) -> Sequence[RowMapping]:
    return await rows(connection, _ENTRIES, code=code, first=first, last=2**31 - 1 if last is None else last)


async def cards(connection: AsyncConnection, deck_id: str) -> Any:
    return await connection.scalar(select(decks.c.cards).where(decks.c.id == deck_id))


async def seats_with_ids(connection: AsyncConnection, code: str, ids: Sequence[str]) -> list[RowMapping]:
    """In the order of `ids`, given up or not."""
    found = await rows(connection, select(seats).where(seats.c.room == code, seats.c.id.in_(ids)))
    return sorted(found, key=lambda seat: ids.index(seat["id"]))


async def last_finished_game(connection: AsyncConnection, code: str) -> str | None:
    finished = select(games.c.id).where(games.c.room == code, games.c.last_version.is_not(None))
    game_id: str | None = await connection.scalar(finished.order_by(games.c.first_version.desc()).limit(1))
    return game_id


async def code_for_watch_id(connection: AsyncConnection, watch_id: str) -> str | None:
    code: str | None = await connection.scalar(select(rooms.c.code).where(rooms.c.watch_id == watch_id))
    return code


async def marks(connection: AsyncConnection, codes: Collection[str]) -> dict[str, tuple[int, int, int]]:
    """The version, revision and chatter of each of these rooms that exists."""
    found = await rows_of_rooms(connection, _MARKS, codes)
    return {row["code"]: (row["version"], row["revision"], row["chatter"]) for row in found}


async def overdue(connection: AsyncConnection, before: float, most: int) -> Sequence[str]:
    query = select(rooms.c.code).where(rooms.c.due_at <= before).order_by(rooms.c.due_at).limit(most)
    return (await connection.scalars(query)).all()


async def exhibition(connection: AsyncConnection) -> str | None:
    code: str | None = await connection.scalar(select(rooms.c.code).where(rooms.c.exhibition).limit(1))
    return code


async def public_rooms(connection: AsyncConnection, status: str, since: float, most: int) -> Sequence[RowMapping]:
    return await _newest(connection, most, rooms.c.public, rooms.c.status == status, rooms.c.active_at >= since)


async def rooms_of(connection: AsyncConnection, person: str, most: int) -> Sequence[RowMapping]:
    theirs = select(members.c.room).where(members.c.person == person, members.c.state != "removed")
    return await _newest(connection, most, rooms.c.code.in_(theirs))


async def by_room(connection: AsyncConnection, table: Table, codes: Sequence[str]) -> dict[str, list[RowMapping]]:
    """The members or the present seats of several rooms, in order."""
    grouped: dict[str, list[RowMapping]] = {code: [] for code in codes}
    query = select(table).where(table.c.room.in_(bindparam("codes", expanding=True)), table.c.place.is_not(None))
    for row in await rows_of_rooms(connection, query.order_by(table.c.place), codes):
        grouped[row["room"]].append(row)
    return grouped


async def _newest(connection: AsyncConnection, most: int, *where: ColumnElement[bool]) -> Sequence[RowMapping]:
    return await rows(connection, select(rooms).where(*where).order_by(rooms.c.active_at.desc()).limit(most))

"""Changing a room. Each write begins with the room's row, and holds only if its version and revision still match."""

from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import bindparam, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store import decks, tables
from app.store.database import Database

Row = dict[str, Any]

_rooms = tables.rooms.c
_UPDATE_ROOM = update(tables.rooms).where(
    _rooms.code == bindparam("of_code"),
    _rooms.version == bindparam("at_version"),
    _rooms.revision == bindparam("at_revision"),
)


@dataclass(slots=True)
class Write:
    code: str
    expected: tuple[int, int] | None  # version and revision; None makes the room
    room: Row
    entries: list[Row] = field(default_factory=list)
    members: list[Row] = field(default_factory=list)
    seats: list[Row] = field(default_factory=list)
    decks: list[Row] = field(default_factory=list)
    game: Row | None = None  # one that starts or ends


async def commit(database: Database, write: Write) -> bool:
    """False if another writer came first, or a new room's code is taken."""
    async with database.writing() as connection:
        if not (written := await apply(database, connection, write)):
            await connection.rollback()
    return written


async def commit_together(database: Database, together: list[Write]) -> bool:
    """All or none. Give a class first and then its tables by code, so that two processes can't deadlock."""
    async with database.writing() as connection:
        if new_decks := {deck["id"]: deck for write in together for deck in write.decks}:
            await decks.keep(database, connection, list(new_decks.values()))
        for write in together:
            if not await apply(database, connection, replace(write, decks=[])):
                await connection.rollback()
                return False
    return True


async def apply(database: Database, connection: AsyncConnection, write: Write) -> bool:
    if write.decks:  # before the room's row, which refers to them
        await decks.keep(database, connection, write.decks)
    if write.expected is None:
        result = await connection.execute(database.insert(tables.rooms).on_conflict_do_nothing(), write.room)
    else:
        version, revision = write.expected
        where = {"of_code": write.code, "at_version": version, "at_revision": revision}
        result = await connection.execute(_UPDATE_ROOM, write.room | where)
    if not result.rowcount:
        return False
    for table, rows in ((tables.members, write.members), (tables.seats, write.seats)):
        if rows:
            await connection.execute(database.upsert(table), rows)
    if write.game:
        await connection.execute(database.upsert(tables.games), write.game)
    if write.entries:
        await connection.execute(insert(tables.log), write.entries)
    return True


async def put_off(database: Database, code: str, due_at: float) -> None:
    """Moves a room's due work without changing the room, for one that can't be played now."""
    async with database.writing() as connection:
        await connection.execute(
            update(tables.rooms).where(_rooms.code == code, _rooms.due_at < due_at).values(due_at=due_at)
        )


async def delete_room(database: Database, code: str) -> None:
    """With its games, its log, a class's tables, and the decks that nothing else refers to."""
    doomed = (_rooms.code == code) | (_rooms.parent == code)
    played = select(tables.games.c.deck).join(tables.rooms, tables.games.c.room == _rooms.code).where(doomed)
    async with decks.releasing(database) as connection:
        released = (await connection.scalars(played.union(select(_rooms.deck).where(doomed)))).all()
        await connection.execute(delete(tables.rooms).where(_rooms.code == code))
        await decks.drop_unused(connection, [deck for deck in released if deck])

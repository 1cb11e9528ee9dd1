"""Queries about a class: a room with no game, whose tables name it as their parent."""

from collections.abc import Sequence

from sqlalchemy import RowMapping, select
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.reads import rows
from app.store.tables import answers, games, members, rooms


async def table_marks(connection: AsyncConnection, code: str) -> dict[str, tuple[int, int, int]]:
    """The version, revision and chatter of each table."""
    query = select(rooms.c.code, rooms.c.version, rooms.c.revision, rooms.c.chatter).filter_by(parent=code)
    return {row["code"]: (row["version"], row["revision"], row["chatter"]) for row in await rows(connection, query)}


async def taught_by(connection: AsyncConnection, person: str) -> Sequence[RowMapping]:
    """The newest first."""
    as_owner = rooms.join(members, (members.c.room == rooms.c.code) & (members.c.id == rooms.c.owner))
    query = select(rooms).select_from(as_owner).where(members.c.person == person, rooms.c.game.is_(None))
    return await rows(connection, query.order_by(rooms.c.created_at.desc()))


async def games_played(connection: AsyncConnection, code: str, member: str | None = None) -> Sequence[RowMapping]:
    """With `member`, only at the tables that they have sat at."""
    query = select(games).join(rooms, games.c.room == rooms.c.code).where(rooms.c.parent == code)
    if member:
        query = query.join(members, members.c.room == rooms.c.code).where(members.c.id == member)
    return await rows(connection, query.order_by(games.c.room, games.c.first_version))


async def private_answers(connection: AsyncConnection, code: str) -> Sequence[RowMapping]:
    query = select(answers).join(rooms, answers.c.room == rooms.c.code).where(rooms.c.parent == code)
    return await rows(connection, query)

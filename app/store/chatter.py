"""Chat lines and private answers. They move no version: the room's row only counts them, so processes notice."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, RowMapping, delete, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database
from app.store.reads import rows
from app.store.tables import answers, chat, rooms
from app.store.writes import Row

LINES_KEPT = 30


async def add_line(database: Database, code: str, revision: int, line: Row) -> bool:
    """False if the room's revision has moved on: the speaker may just have been removed."""
    async with database.writing() as connection:
        if (number := await _count(connection, code, rooms.c.revision == revision)) is None:
            return False
        await connection.execute(insert(chat), {"room": code, "number": number, **line})
        kept = select(chat.c.number).where(chat.c.room == code).order_by(chat.c.number.desc()).limit(LINES_KEPT)
        await connection.execute(delete(chat).where(chat.c.room == code, chat.c.number.not_in(kept)))
    return True


async def add_answer(database: Database, code: str, version: int, member: str, choice: int) -> int | None:
    """The choice that stands, which is the member's first; None if the card has closed."""
    async with database.writing() as connection:
        if await _count(connection, code, rooms.c.version == version) is None:
            return None
        key = {"room": code, "version": version, "member": member}
        await connection.execute(database.insert(answers).on_conflict_do_nothing(), {**key, "choice": choice})
        standing: int | None = await connection.scalar(select(answers.c.choice).filter_by(**key))
    return standing


async def lines(connection: AsyncConnection, code: str) -> Sequence[RowMapping]:
    return await rows(connection, select(chat).where(chat.c.room == code).order_by(chat.c.number))


async def answers_at(connection: AsyncConnection, code: str, version: int) -> dict[str, int]:
    found = await rows(connection, select(answers).filter_by(room=code, version=version))
    return {row["member"]: row["choice"] for row in found}


async def _count(connection: AsyncConnection, code: str, still: ColumnElement[bool]) -> int | None:
    counted = update(rooms).where(rooms.c.code == code, still).values(chatter=rooms.c.chatter + 1)
    number: int | None = await connection.scalar(counted.returning(rooms.c.chatter))
    return number

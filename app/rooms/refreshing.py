"""Brings a room in memory level with the database."""

import time

from sqlalchemy.ext.asyncio import AsyncConnection

from app.rooms import loading
from app.rooms.live import Line, LiveRoom, Topic
from app.rooms.refusal import unknown_room
from app.store import chatter, reads
from app.store.database import Database


async def load(database: Database, code: str, now: float) -> LiveRoom:
    began = time.monotonic()
    async with database.reading() as connection:
        if (row := await reads.room(connection, code)) is None:
            raise unknown_room()
        live = LiveRoom(await loading.load_room(connection, row, None), now, read_at=began)
        await _read_chatter(connection, live, row["chatter"])
    return live


async def refresh(database: Database, live: LiveRoom, now: float) -> bool:
    """Tells the room's watchers of what is new; False if it has been deleted. Call it with the room's lock held."""
    began, known = time.monotonic(), live.room
    async with database.reading() as connection:
        row = await reads.room(connection, known.code)
        if row is None or row["watch_id"] != known.watch_id:
            return False
        if (row["version"], row["revision"]) != (known.version, known.revision):
            live.show(await loading.load_room(connection, row, known))
        await _read_chatter(connection, live, row["chatter"])
    live.doubtful, live.read_at, live.used_at = False, began, now
    return True


async def _read_chatter(connection: AsyncConnection, live: LiveRoom, count: int) -> None:
    if count == live.chatter:
        return
    room = live.room
    lines = tuple(Line(*(row[name] for name in Line._fields)) for row in await chatter.lines(connection, room.code))
    guesses = await chatter.answers_at(connection, room.code, room.version)
    changed = (Topic.CHAT if lines != live.lines else Topic(0)) | (Topic.GUESSES if guesses != live.guesses else 0)
    live.chatter, live.lines, live.guessed = count, lines, (room.version, guesses)
    if changed:
        live.tell(changed)

"""This process's rooms, and the one path by which any of them changes: decide, commit, then tell."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from sqlalchemy.ext.asyncio import AsyncConnection

from app.rooms import due, loading, play, saving
from app.rooms.identifiers import is_id, new_id, read_code
from app.rooms.live import Line, LiveRoom, Topic
from app.rooms.refusal import Refusal, unknown_room
from app.rooms.room import Room
from app.rooms.viewer import Caller, viewer_of
from app.settings import Settings
from app.store import chatter, reads, writes
from app.store.database import Database, Unavailable
from app.store.steps import StepWriter

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 50  # each lost attempt means that someone else's change went through
RETRY_FAILED_WORK = 60  # seconds


class Hub:
    def __init__(self, database: Database, settings: Settings, clock: Callable[[], float] = time.time) -> None:
        self.database = database
        self.settings = settings
        self.clock = clock
        self.process = new_id()
        self.rooms: dict[str, LiveRoom] = {}
        self.available = True  # False while the database is away
        self.counts: Counter[str] = Counter()  # for metrics
        self.announce: Callable[[str], None] = lambda code: None  # tells other processes that a room changed
        self._steps = StepWriter(database)
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
        self._working: set[str] = set()
        self._tasks: set[asyncio.Task[None]] = set()

    async def open(self, code: str) -> LiveRoom:
        """The room as this process last knew it: enough for a write, which checks the row itself."""
        if live := self.rooms.get(code):
            return live
        if (code := read_code(code) or "") in self.rooms:
            return self.rooms[code]
        if not code:
            raise unknown_room()
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self._load(code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        return await asyncio.shield(self._loading[code])

    async def fresh(self, code: str) -> LiveRoom:
        """The room as it is in the database now."""
        if live := self.rooms.get(read_code(code) or ""):
            await self.catch_up(live)
            return live
        return await self.open(code)

    async def catch_up(self, live: LiveRoom) -> None:
        asked = time.monotonic()
        async with live.lock:
            # A crowd that arrives together shares the first read that began after it asked.
            if live.read_at <= asked or live.doubtful or live.deleted:
                await self._refresh(live)

    async def code_for_watch_id(self, watch_id: str) -> str:
        if is_id(watch_id):
            async with self.database.reading() as connection:
                if code := await reads.code_for_watch_id(connection, watch_id):
                    return code
        raise Refusal("not_found", "There is no game at that link. Ask for a new one.")

    async def create(self, room: Room) -> LiveRoom:
        """Stores a new room, under another code if its own is taken."""
        while not await writes.commit(self.database, saving.full_write(None, room, self._due_at(room), self.clock())):
            room = play.recoded(room)
        self.counts["rooms"] += 1
        return self._keep(LiveRoom(room, self.clock()))

    async def change(self, code: str, decide: Callable[[Room], Room]) -> Room:
        """`decide` is called again on the newer room if another process has changed it."""
        live = await self.open(code)
        async with live.lock:
            checked = False
            for _ in range(MAX_ATTEMPTS):
                if live.doubtful or live.deleted:
                    await self._refresh(live)
                    checked = True
                before = live.room
                try:
                    after = decide(before)
                except Refusal:
                    if checked:
                        raise
                    after = before
                if after is not before and (after.version != before.version or after != before):
                    if await self._commit(live, before, after):
                        return live.room
                elif checked:
                    return before
                # Before refusing or doing nothing, make sure that it was decided on the present room.
                live.doubtful = True
        raise Refusal("conflict", "The room is very busy. Try again.")

    async def act(self, code: str, caller: Caller, version: int, action: str) -> Room:
        return await self.change(
            code, lambda room: play.act(room, viewer_of(room, caller), version, action, self.clock())
        )

    async def delete(self, code: str) -> None:
        await writes.delete_room(self.database, code)
        for live in [live for live in self.rooms.values() if code in (live.room.code, live.room.parent)]:
            self.forget(live, deleted=True)
        self.announce(code)

    def require_public_rooms(self) -> None:
        if not self.settings.public_rooms:
            raise Refusal("forbidden", "Public rooms are turned off on this site.")

    def forget(self, live: LiveRoom, deleted: bool = False) -> None:
        if self.rooms.get(live.room.code) is live:
            del self.rooms[live.room.code]
        if live.timer:
            live.timer.cancel()
        live.deleted = deleted
        live.tell(Topic.GONE)

    async def work(self, code: str) -> None:
        """Does a room's due work, if it has any. Of two processes that try, the room's row lets one through."""
        if code in self._working:
            return
        self._working.add(code)
        try:
            await self._work(code)
        except Unavailable:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("a room's due work failed")
            await writes.put_off(self.database, code, self.clock() + RETRY_FAILED_WORK)
        else:
            if live := self.rooms.get(code):
                self._schedule(live)
        finally:
            self._working.discard(code)

    def in_background(self, job: Coroutine[Any, Any, object]) -> None:
        """For work that the next sweep would redo, so that losing it to a database failure costs nothing."""

        async def run() -> None:
            try:
                await job
            except (Unavailable, Refusal) as error:
                logger.info("background work was put off: %s", error)

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def finish_background_work(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def close(self) -> None:
        self.available = False
        for live in list(self.rooms.values()):
            self.forget(live)
        await self.finish_background_work()
        await self._steps.close()

    async def _work(self, code: str) -> None:
        live, now = await self.open(code), self.clock()
        if not self._is_due(live.room, now):
            await self.catch_up(live)
        room = live.room
        if not self._is_due(room, now):
            return
        if room.exhibition and not live.watchers and not live.visitors:
            worked = play.rest(room, now)
        else:
            worked = await asyncio.to_thread(due.do_due_work, room, now)
        await self.change(code, lambda current: worked if current is room else current)

    def _due_at(self, room: Room) -> float | None:
        return due.due_at(room, self.settings.bot_pace)

    def _is_due(self, room: Room, now: float) -> bool:
        return (at := self._due_at(room)) is not None and at <= now

    def _schedule(self, live: LiveRoom) -> None:
        if live.timer:
            live.timer.cancel()
            live.timer = None
        if self.available and (at := self._due_at(live.room)) is not None:
            wait = max(0.001, at - self.clock())
            live.timer = asyncio.get_running_loop().call_later(wait, self._ring, live.room.code)

    def _ring(self, code: str) -> None:
        self.in_background(self.work(code))

    async def _commit(self, live: LiveRoom, before: Room, after: Room) -> bool:
        after, now = saving.numbered(before, after), self.clock()
        live.doubtful = True  # stays so if the answer never comes
        if saving.is_plain_step(before, after):
            written = await self._steps.commit(saving.step_write(before, after, self._due_at(after), now))
        else:
            written = await writes.commit(self.database, saving.full_write(before, after, self._due_at(after), now))
        self.counts["commits" if written else "conflicts"] += 1
        if written:
            live.doubtful = False
            self._show(live, after)
            self.announce(after.code)
        return written

    def _show(self, live: LiveRoom, room: Room) -> None:
        before, live.room, live.used_at = live.room, room, self.clock()
        if room.revision == before.revision:
            live.tell(Topic.GAME)
        else:
            live.tell(Topic.ROOM if room.version == before.version else Topic.ROOM | Topic.GAME)
        self._schedule(live)

    def _keep(self, live: LiveRoom) -> LiveRoom:
        live = self.rooms.setdefault(live.room.code, live)
        self._schedule(live)
        return live

    async def _load(self, code: str) -> LiveRoom:
        async with self.database.reading() as connection:
            if (row := await reads.room(connection, code)) is None:
                raise unknown_room()
            live = LiveRoom(await loading.load_room(connection, row, None), self.clock())
            await self._read_chatter(connection, live, row["chatter"])
        return self._keep(live)

    async def _refresh(self, live: LiveRoom) -> None:
        """Call it with the room's lock held."""
        began, known = time.monotonic(), live.room
        async with self.database.reading() as connection:
            row = await reads.room(connection, known.code)
            if row is None or row["watch_id"] != known.watch_id:
                self.forget(live, deleted=True)
                raise unknown_room()
            if (row["version"], row["revision"]) != (known.version, known.revision):
                self._show(live, await loading.load_room(connection, row, known))
            await self._read_chatter(connection, live, row["chatter"])
        live.doubtful, live.read_at, live.used_at = False, began, self.clock()

    async def _read_chatter(self, connection: AsyncConnection, live: LiveRoom, count: int) -> None:
        if count == live.chatter:
            return
        room = live.room
        lines = tuple(Line(*(row[name] for name in Line._fields)) for row in await chatter.lines(connection, room.code))
        guesses = await chatter.answers_at(connection, room.code, room.version)
        changed = (Topic.CHAT if lines != live.lines else Topic(0)) | (Topic.GUESSES if guesses != live.guesses else 0)
        live.chatter, live.lines, live.guessed = count, lines, (room.version, guesses)
        if changed:
            live.tell(changed)

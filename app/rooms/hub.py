"""This process's rooms, and the one path by which any of them changes: decide, commit, then tell."""

import asyncio
import logging
import time
from collections import Counter
from collections.abc import Callable, Coroutine
from typing import Any

from app.rooms import due, play, refreshing, saving
from app.rooms.identifiers import is_id, new_id, read_code
from app.rooms.live import LiveRoom, Topic
from app.rooms.refusal import Refusal, damaged, unknown_room
from app.rooms.room import Room
from app.rooms.viewer import Caller, viewer_of
from app.settings import Settings
from app.store import reads, writes
from app.store.database import CONSTRAINT_FAILURES, Database, Unavailable
from app.store.steps import StepWriter

logger = logging.getLogger(__name__)

MAX_ATTEMPTS = 50  # each lost attempt means that someone else's change went through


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
        self.plan: Callable[[LiveRoom, bool], None] = lambda live, ours: None  # sets a room's timer
        self._steps = StepWriter(database)
        self._loading: dict[str, asyncio.Task[LiveRoom]] = {}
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
        asked = time.monotonic()
        live = await self.open(code)
        await self._catch_up(live, asked)
        return live

    async def catch_up(self, live: LiveRoom) -> None:
        await self._catch_up(live, time.monotonic())

    async def code_for_watch_id(self, watch_id: str) -> str:
        if is_id(watch_id):
            async with self.database.reading() as connection:
                if code := await reads.code_for_watch_id(connection, watch_id):
                    return code
        raise Refusal("not_found", "There is no game at that link. Ask for a new one.")

    async def create(self, room: Room) -> LiveRoom:
        """Stores a new room, under another code if its own is taken."""
        while not await writes.commit(self.database, saving.full_write(None, room, self.due_at(room), self.clock())):
            room = play.recoded(room)
        self.counts["rooms"] += 1
        return self._keep(LiveRoom(room, self.clock()), ours=True)

    async def change(self, code: str, decide: Callable[[Room], Room]) -> Room:
        """`decide` is called again on the newer room if another process has changed it."""
        live = await self.open(code)
        async with live.lock:
            checked = False
            for _ in range(MAX_ATTEMPTS):
                if live.doubtful or live.deleted:
                    await self.refresh(live)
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

    async def commit_together(self, changes: list[tuple[LiveRoom | None, Room]]) -> bool:
        """All or none. None stands for a new room. Call it with the others' locks held."""
        changes = [(live, saving.numbered(live.room, after) if live else after) for live, after in changes]
        now, together = self.clock(), []
        for live, after in changes:
            together.append(saving.full_write(live.room if live else None, after, self.due_at(after), now))
            if live:
                live.doubtful = True
        written = await writes.commit_together(self.database, together)
        self.counts["commits" if written else "conflicts"] += 1
        for live, after in changes if written else ():
            if live:
                live.doubtful = False
                live.show(after)
                self.plan(live, True)
            else:
                self.counts["rooms"] += 1
                self._keep(LiveRoom(after, now), ours=True)
            self.announce(after.code)
        return written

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

    def due_at(self, room: Room) -> float | None:
        return due.due_at(room, self.settings.bot_pace)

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

    async def _commit(self, live: LiveRoom, before: Room, after: Room) -> bool:
        after = saving.numbered(before, after)
        live.doubtful = True  # stays so if the answer never comes
        written = await self._write(before, after)
        self.counts["commits" if written else "conflicts"] += 1
        if written:
            live.doubtful, live.used_at = False, self.clock()
            live.show(after)
            self.plan(live, True)
            self.announce(after.code)
        return written

    async def _write(self, before: Room, after: Room) -> bool:
        due_at, now = self.due_at(after), self.clock()
        try:
            if saving.is_plain_step(before, after):
                return await self._steps.commit(saving.step_write(before, after, due_at, now))
            return await writes.commit(self.database, saving.full_write(before, after, due_at, now))
        except CONSTRAINT_FAILURES:
            logger.exception("what is stored of room %s contradicts its row", after.watch_id)
            raise damaged() from None

    def _keep(self, live: LiveRoom, ours: bool) -> LiveRoom:
        live = self.rooms.setdefault(live.room.code, live)
        self.plan(live, ours)
        return live

    async def _load(self, code: str) -> LiveRoom:
        return self._keep(await refreshing.load(self.database, code, self.clock()), ours=False)

    async def _catch_up(self, live: LiveRoom, asked: float) -> None:
        async with live.lock:
            # A crowd that arrives together shares the first read that began after it asked.
            if live.read_at <= asked or live.doubtful or live.deleted:
                await self.refresh(live)

    async def refresh(self, live: LiveRoom) -> None:
        known = live.room
        if not await refreshing.refresh(self.database, live, self.clock()):
            self.forget(live, deleted=True)
            raise unknown_room()
        if live.room is not known:
            self.plan(live, False)

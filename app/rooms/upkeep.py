"""What a process does on its own: hears notices, checks its rooms' rows, and picks up overdue work."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import cycle

from app.rooms.hub import Hub
from app.rooms.live import LiveRoom, Topic
from app.rooms.presence import STIRRED, Presence
from app.rooms.refusal import Refusal
from app.store import presence as leases
from app.store import reads
from app.store.database import Unavailable
from app.store.notices import Notices

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
PRESENCE_SECONDS = 1
BEAT_SECONDS = 5
BEAT_PARTS = 10
IDLE_SECONDS = 300  # an unwatched room leaves memory after this long
OVERDUE_A_SWEEP = 200
FAILURES_BEFORE_AWAY = 2  # one may be only a pooled connection that has gone stale


class Upkeep:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.presence = Presence(hub)
        self._notices = Notices(hub.database, hub.process, self._hear)
        self._failures = 0
        self._behind: set[LiveRoom] = set()
        hub.announce = self._announce

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._renew_lease()
        jobs = [every(SWEEP_SECONDS, self.sweep), every(PRESENCE_SECONDS, self.presence.spread), self._beat()]
        if self.hub.database.is_postgres:
            jobs.append(self._notices.run())
        tasks = [asyncio.create_task(job) for job in jobs]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            await self.hub.close()
            with suppress(Unavailable):
                await leases.release_lease(self.hub.database, self.hub.process)

    async def sweep(self) -> None:
        """Makes up for any notice that was lost, and any process that died."""
        hub = self.hub
        watched = [live for live in hub.rooms.values() if live.watchers]
        try:
            await self._renew_lease()
            async with hub.database.reading() as connection:
                marks = await reads.marks(connection, [live.room.code for live in watched])
                overdue = await reads.overdue(connection, hub.clock(), OVERDUE_A_SWEEP)
        except Unavailable:
            self._failures += 1
            if self._failures >= FAILURES_BEFORE_AWAY:
                hub.available = False
                for live in watched:
                    live.tell(Topic.GONE)
            raise
        self._failures, hub.available = 0, True
        for live in watched:
            mark, known = marks.get(live.room.code), (live.room.version, live.room.revision, live.chatter)
            if mark is None or any(stored > held for stored, held in zip(mark, known, strict=True)):
                self._catch_up_soon(live)
        idle_since = hub.clock() - IDLE_SECONDS
        for live in [live for live in hub.rooms.values() if live.used_at < idle_since and not live.watchers]:
            if not live.lock.locked():
                hub.forget(live)
        hub.in_background(self.presence.pass_on_hosts(watched))
        for code in overdue:
            hub.in_background(hub.work(code))

    async def _renew_lease(self) -> None:
        hub, presence = self.hub, self.presence
        kept, peers = await leases.renew_lease(hub.database, hub.process, hub.clock())
        occupied = [code for code, live in hub.rooms.items() if live.watchers or live.visitors or live.room.exhibition]
        if not kept or self._failures:
            presence.unpublished.update(occupied)
        if peers or presence.has_peers:
            presence.unread.update(occupied)
        presence.has_peers = peers > 0

    async def _beat(self) -> None:
        """A few rooms at a time, so that no move waits behind every socket's beat."""
        for part in cycle(range(BEAT_PARTS)):
            await asyncio.sleep(BEAT_SECONDS / BEAT_PARTS)
            for code, live in self.hub.rooms.items():
                if hash(code) % BEAT_PARTS == part:
                    live.tell(Topic.BEAT)

    def _announce(self, word: str) -> None:
        if self.presence.has_peers and self.hub.database.is_postgres:
            self._notices.send(word)

    def _hear(self, words: list[str]) -> None:
        self.presence.has_peers = True
        for word in words:
            if word.startswith(STIRRED):
                self.presence.unread.add(word.removeprefix(STIRRED))
            elif live := self.hub.rooms.get(word):
                if live.watchers:
                    self._catch_up_soon(live)
                else:
                    live.doubtful = True

    def _catch_up_soon(self, live: LiveRoom) -> None:
        async def catch_up() -> None:
            self._behind.discard(live)
            try:
                await self.hub.catch_up(live)
            except Refusal:
                self.hub.forget(live, deleted=live.deleted)

        if live not in self._behind:
            self._behind.add(live)
            self.hub.in_background(catch_up())


async def every(seconds: float, job: Callable[[], Awaitable[object]]) -> None:
    """Repeats a job for ever, whatever goes wrong with one run of it."""
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except Unavailable as error:
            logger.warning("the database is away: %s", error)
        except Exception:
            logger.exception("upkeep failed")

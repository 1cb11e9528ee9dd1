"""What a process does on its own: hears notices, checks its rooms' rows, and picks up overdue work."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import cycle

from sqlalchemy.ext.asyncio import AsyncConnection

from app.rooms.erasing import CLEARING_SECONDS, clear_out
from app.rooms.hub import Hub
from app.rooms.live import LiveRoom, Topic
from app.rooms.presence import STIRRED, Presence
from app.rooms.refusal import Refusal
from app.rooms.schedule import STANDBY_SECONDS, Schedule
from app.store import presence as leases
from app.store import reads
from app.store.database import Unavailable
from app.store.notices import Notices
from app.store.probe import Probe

logger = logging.getLogger(__name__)

SWEEP_SECONDS = 2
PULSE_SECONDS = 2
PULSE_SECONDS_WHILE_AWAY = 0.5
PRESENCE_SECONDS = 1
BEAT_SECONDS = 5
BEAT_PARTS = 10
IDLE_SECONDS = 300  # an unwatched room leaves memory after this long
OVERDUE_A_SWEEP = 200


class Upkeep:
    def __init__(self, hub: Hub) -> None:
        self.hub = hub
        self.presence = Presence(hub)
        self._notices = Notices(hub.database, hub.process, self._hear)
        self._probe = Probe(hub.database)
        self._pulsing = asyncio.Lock()
        self._schedule = Schedule(hub)
        self._behind: set[LiveRoom] = set()
        hub.announce = self._announce
        hub.plan = self._schedule.plan

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self._renew_lease()
        jobs = [every(SWEEP_SECONDS, self.sweep), every(PRESENCE_SECONDS, self.presence.spread)]
        jobs += [self._keep_pulse(), self._beat()]
        jobs.append(every(CLEARING_SECONDS, lambda: clear_out(self.hub)))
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
            await self._probe.close()
            with suppress(Unavailable):
                await leases.release_lease(self.hub.database, self.hub.process)

    async def pulse(self) -> None:
        """Renews this process's lease, which also shows whether the database can write."""
        hub = self.hub
        async with self._pulsing:
            try:
                await self._renew_lease()
            except Unavailable as error:
                if hub.available:
                    logger.warning("the database is away: %s", error)
                hub.available = False
                for live in hub.rooms.values():
                    live.tell(Topic.GONE)
            else:
                if not hub.available:
                    logger.warning("the database is back")
                hub.available = True

    async def sweep(self) -> None:
        """Makes up for any notice that was lost, and any process that died."""
        hub = self.hub
        watched = [live for live in hub.rooms.values() if live.watchers]
        due_by = hub.clock() - (STANDBY_SECONDS if self.presence.has_peers else 0)
        async with hub.database.reading() as connection:
            marks = await reads.marks(connection, [live.room.code for live in watched])
            overdue = await reads.overdue(connection, due_by, OVERDUE_A_SWEEP)
        for live in watched:
            mark, known = marks.get(live.room.code), (live.room.version, live.room.revision, live.chatter)
            if mark is None or any(stored > held for stored, held in zip(mark, known, strict=True)):
                self._catch_up_soon(live)
            self.presence.attend(live)
        idle_since = hub.clock() - IDLE_SECONDS
        for live in [live for live in hub.rooms.values() if live.used_at < idle_since and not live.watchers]:
            if not live.lock.locked():
                hub.forget(live)
        for code in overdue:
            self._schedule.begin(code)

    async def _keep_pulse(self) -> None:
        while True:
            await asyncio.sleep(PULSE_SECONDS_WHILE_AWAY if self.hub.database.away else PULSE_SECONDS)
            await _whatever_happens(self.pulse)

    async def _renew_lease(self) -> None:
        hub, presence, attempts = self.hub, self.presence, 0

        def renew(connection: AsyncConnection) -> Awaitable[tuple[bool, int]]:
            nonlocal attempts
            attempts += 1
            return leases.renew_lease(connection, hub.process, hub.clock())

        kept, peers = await self._probe.write(renew)
        # An attempt that seemed to fail may have been the one that found the lease gone.
        if not kept or attempts > 1:
            presence.unpublished.update(code for code, live in hub.rooms.items() if live.watchers)
        if peers or presence.has_peers:
            presence.unread.update(code for code, live in hub.rooms.items() if live.watchers or live.visitors)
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
        await _whatever_happens(job)


async def _whatever_happens(job: Callable[[], Awaitable[object]]) -> None:
    try:
        await job()
    except Unavailable as error:
        logger.info("upkeep was put off: %s", error)
    except Exception:
        logger.exception("upkeep failed")

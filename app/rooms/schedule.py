"""Does each room's due work on time: a bot's turn, or a deadline."""

import asyncio
import logging

from app.rooms import due, play
from app.rooms.hub import Hub
from app.rooms.live import LiveRoom
from app.rooms.refusal import Refusal
from app.store import presence, writes
from app.store.database import Unavailable

logger = logging.getLogger(__name__)

RETRY_FAILED_WORK = 60  # seconds
STANDBY_SECONDS = 1  # the head start of the process that made the last change, so that only one thinks for a bot


class Schedule:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self._working: set[str] = set()

    def plan(self, live: LiveRoom, ours: bool) -> None:
        """Sets the room's timer. `ours` says that this process made its last change."""
        hub = self._hub
        if live.timer:
            live.timer.cancel()
            live.timer = None
        if hub.available and (at := hub.due_at(live.room)) is not None:
            wait = max(0.001, at - hub.clock()) + (0 if ours else STANDBY_SECONDS)
            live.timer = asyncio.get_running_loop().call_later(wait, self.begin, live.room.code, ours)

    def begin(self, code: str, ours: bool = False) -> None:
        """Of two processes that try the same work, the room's row lets one through."""
        if code not in self._working:
            self._working.add(code)
            self._hub.in_background(self._attempt(code, ours))

    async def _attempt(self, code: str, ours: bool) -> None:
        hub = self._hub
        try:
            await self._work(await (hub.open(code) if ours else hub.fresh(code)), ours)
        except Unavailable:
            raise
        except Exception as error:
            if not isinstance(error, Refusal):
                logger.exception("a room's due work failed")
            await writes.put_off(hub.database, code, hub.clock() + RETRY_FAILED_WORK)
        finally:
            self._working.discard(code)

    async def _work(self, live: LiveRoom, ours: bool) -> None:
        hub, room, now = self._hub, live.room, self._hub.clock()
        if (at := hub.due_at(room)) is None or at > now:
            self.plan(live, ours)
            return
        if room.exhibition and not await self._is_watched(live):
            worked = play.rest(room, now)
        else:
            worked = await asyncio.to_thread(due.do_due_work, room, now)
        after = await hub.change(room.code, lambda current: worked if current is room else current)
        # Whatever changed the room meanwhile set a timer that may have rung while this work still held it.
        self.plan(live, ours=after.match is worked.match)

    async def _is_watched(self, live: LiveRoom) -> bool:
        hub = self._hub
        return bool(live.watchers or await presence.elsewhere(hub.database, hub.process, [live.room.code]))

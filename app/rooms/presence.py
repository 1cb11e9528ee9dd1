"""Who is connected to each room, across processes, and what follows when the host is not."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from app.rooms import play, seating
from app.rooms.hub import Hub
from app.rooms.live import LiveRoom, Topic, Watcher
from app.store import presence

HOST_GRACE_SECONDS = 120
STIRRED = "@"  # in a notice, marks a room whose visitors changed


class Presence:
    def __init__(self, hub: Hub) -> None:
        self._hub = hub
        self.unpublished: set[str] = set()  # rooms whose visitors here have changed
        self.unread: set[str] = set()  # rooms whose visitors elsewhere may have
        self.has_peers = False

    @contextmanager
    def watching(self, live: LiveRoom, watcher: Watcher) -> Iterator[None]:
        code = live.room.code
        live.watchers.add(watcher)
        self.unpublished.add(code)
        self._wake_exhibition(live)
        try:
            yield
        finally:
            live.watchers.discard(watcher)
            live.used_at = self._hub.clock()
            if not live.watchers:
                live.host_missing_since = None  # Nobody here will see whether the host comes back.
            self.unpublished.add(code)

    async def spread(self) -> None:
        """Runs once a second: telling of each arrival would cost a reconnecting crowd its size squared."""
        hub = self._hub
        published, self.unpublished = self.unpublished, set()
        codes, self.unread = (published | self.unread) & hub.rooms.keys(), set()
        try:
            if published:
                here = {code: sorted(self._here(code)) for code in published}
                await presence.publish(hub.database, hub.process, here)
            elsewhere = await presence.elsewhere(hub.database, hub.process, codes) if self.has_peers and codes else {}
        except BaseException:
            self.unpublished |= published
            self.unread |= codes
            raise
        for code in published:
            hub.announce(STIRRED + code)
        for code in codes & hub.rooms.keys():
            live, visitors = hub.rooms[code], frozenset(self._here(code) | elsewhere.get(code, set()))
            if visitors != live.visitors:
                live.visitors = visitors
                live.tell(Topic.PRESENCE)

    def attend(self, live: LiveRoom) -> None:
        """Does what a watched room needs of those who are there."""
        self._wake_exhibition(live)
        if heir := self._heir(live):
            self._hub.in_background(self._make_host(live, heir))

    def _wake_exhibition(self, live: LiveRoom) -> None:
        hub, room = self._hub, live.room
        if room.exhibition and room.paused_at is not None:
            hub.in_background(hub.change(room.code, lambda room: play.resume(room, hub.clock())))

    def _heir(self, live: LiveRoom) -> str | None:
        """Who is lent the role when the host has been gone a while."""
        room, now = live.room, self._hub.clock()
        if room.parent or room.game is None:
            return None  # A trainer keeps the class.
        host = room.member(room.host)
        if host and live.connected(host):
            live.host_missing_since = None
            return None
        if live.host_missing_since is None:
            live.host_missing_since = now
        # Someone who only came to watch must not get to end a game whose players are between moves.
        trusted = {room.owner, *(holder for seat in room.seats for holder in seat.holders)}
        members = (member for member in room.present_members if room.turn is None or member.id in trusted)
        heir = seating.next_host(room, [member for member in members if live.connected(member)])
        return heir if heir == room.owner or now - live.host_missing_since >= HOST_GRACE_SECONDS else None

    async def _make_host(self, live: LiveRoom, heir: str) -> None:
        revision = live.room.revision
        await self._hub.change(
            live.room.code, lambda room: replace(room, host=heir) if room.revision == revision else room
        )

    def _here(self, code: str) -> set[str]:
        live = self._hub.rooms.get(code)
        return {watcher.visitor for watcher in live.watchers} if live else set()

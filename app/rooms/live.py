"""A room in this process's memory, with whoever is watching it here."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, field
from enum import IntFlag, auto
from typing import Literal, NamedTuple

from app.rooms.room import Member, Room
from app.rooms.viewer import visitor_id

TV = "tv"  # stands in presence for any shared screen


class Topic(IntFlag):
    """What changed."""

    GAME = auto()  # the version
    ROOM = auto()  # the revision
    PRESENCE = auto()
    CHAT = auto()
    GUESSES = auto()
    BEAT = auto()  # nothing: a sign of life is due
    GONE = auto()  # the room was deleted, or can't be served for now
    EVERYTHING = GAME | ROOM | PRESENCE | CHAT | GUESSES


class Line(NamedTuple):
    """One thing said. `number` grows within a room."""

    number: int
    visitor: str
    member: str | None
    kind: Literal["reaction", "phrase", "text"]
    text: str


@dataclass(frozen=True, eq=False, slots=True)
class Watcher:
    visitor: str
    wake: Callable[[Topic], None]  # must not block: it only notes what to send


@dataclass(eq=False)
class LiveRoom:
    room: Room  # always a committed state
    used_at: float
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    doubtful: bool = False  # a commit's outcome is unknown, so the row must be read before the next
    deleted: bool = False
    read_at: float = 0  # when the last read of its row began, by the monotonic clock
    watchers: set[Watcher] = field(default_factory=set)
    visitors: frozenset[str] = frozenset()  # connected to any process, as of the last second or two
    chatter: int = 0  # the row's count of lines and private answers, as last read
    lines: tuple[Line, ...] = ()
    guessed: tuple[int, dict[str, int]] = (0, {})  # a version, and each member's private answer at it
    timer: asyncio.TimerHandle | None = None
    host_missing_since: float | None = None

    def tell(self, topic: Topic) -> None:
        for watcher in self.watchers:
            watcher.wake(topic)

    def show(self, room: Room) -> None:
        """Takes a committed state, and tells the watchers."""
        before, self.room = self.room, room
        if room.revision == before.revision:
            self.tell(Topic.GAME)
        else:
            self.tell(Topic.ROOM if room.version == before.version else Topic.ROOM | Topic.GAME)

    def connected(self, member: Member) -> bool:
        return visitor_id(self.room, member.person) in self.visitors

    @property
    def guests(self) -> list[str]:
        """The visitor ids of those watching without a name."""
        members = {visitor_id(self.room, member.person) for member in self.room.present_members}
        return sorted(self.visitors - members - {TV})

    @property
    def spectators(self) -> int:
        """How many are connected without a seat, named or not."""
        seated = self.room.seated
        named = [member for member in self.room.present_members if member.id not in seated]
        return len(self.guests) + sum(self.connected(member) for member in named)

    @property
    def guesses(self) -> dict[str, int]:
        """Private answers to the open card. Each is its member's secret; their number is not."""
        version, choices = self.guessed
        return choices if version == self.room.version else {}

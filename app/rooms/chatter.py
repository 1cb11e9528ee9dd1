"""Saying something, and answering privately: committed first, like a move, but moving no version."""

from typing import Literal

from app.rooms.hub import Hub
from app.rooms.live import LiveRoom
from app.rooms.refusal import Refusal
from app.rooms.room import Room
from app.store import chatter

Kind = Literal["reaction", "phrase", "text"]


async def say(hub: Hub, live: LiveRoom, room: Room, visitor: str, member: str | None, kind: Kind, text: str) -> bool:
    """False if the room is no longer as it was when the speaker was allowed to speak."""
    line = {"visitor": visitor, "member": member, "kind": kind, "text": text}
    said = await chatter.add_line(hub.database, room.code, room.revision, line)
    await _spread(hub, live)
    return said


async def guess(hub: Hub, live: LiveRoom, room: Room, member: str, choice: int) -> int:
    standing = await chatter.add_answer(hub.database, room.code, room.version, member, choice)
    if standing is None:
        raise Refusal("stale", "That card is no longer open.")
    await _spread(hub, live)
    return standing


async def _spread(hub: Hub, live: LiveRoom) -> None:
    hub.announce(live.room.code)
    await hub.catch_up(live)

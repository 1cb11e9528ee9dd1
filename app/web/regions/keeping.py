"""Renderings that several sockets share, kept only while they are true."""

from typing import Any
from weakref import WeakKeyDictionary

from app.rooms.live import LiveRoom
from app.rooms.room import Room

MOST_KEPT = 64  # on one shelf: a key can hold a visitor's own host name, so there is no natural limit

Shelf = dict[Any, Any]

_shelves: WeakKeyDictionary[LiveRoom, dict[str, tuple[object, Shelf]]] = WeakKeyDictionary()


def shelf(live: LiveRoom, name: str, stamp: object) -> Shelf:
    """What was made under this name since its stamp last changed."""
    shelves = _shelves.get(live) or _shelves.setdefault(live, {})
    kept = shelves.get(name)
    if kept is None or kept[0] != stamp or len(kept[1]) > MOST_KEPT:
        kept = shelves[name] = (stamp, {})
    return kept[1]


def frame_stamp(room: Room) -> object:
    """Changes with everything around the table, and not with an ordinary move."""
    return room.revision, room.match and room.match.setup.id, room.turn is None, room.requests.take_back

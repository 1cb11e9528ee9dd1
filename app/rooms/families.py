"""A class and its tables, which hold copies of its members. They change in one transaction, so they never disagree."""

from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack, suppress
from typing import NamedTuple

from app.rooms import seating
from app.rooms.hub import MAX_ATTEMPTS, Hub
from app.rooms.live import LiveRoom
from app.rooms.refusal import Refusal, damaged
from app.rooms.room import Member, Room
from app.store import classes


class Family(NamedTuple):
    head: Room  # the class
    tables: dict[str, Room]  # by code

    def with_tables(self, tables: Iterable[Room]) -> "Family":
        return Family(self.head, self.tables | {table.code: table for table in tables})


async def as_it_stands(hub: Hub, head: LiveRoom) -> tuple[Family, dict[str, LiveRoom]]:
    """Of a class that was just read, with its tables' rooms in memory."""
    room = head.room  # first, so that every table that it names is found
    lives = await _live_tables(hub, room.code)
    return _family(room, lives), lives


async def change(hub: Hub, code: str, decide: Callable[[Family], Family]) -> Family:
    """`decide` may add tables, and is called again if another process commits first.

    Whatever it does to the class's members is done to their copies too.
    """
    head = await hub.open(code)
    async with head.lock:
        for _ in range(MAX_ATTEMPTS):
            await hub.refresh(head)
            lives = await _live_tables(hub, head.room.code)
            async with AsyncExitStack() as locks:
                for live in lives.values():
                    await locks.enter_async_context(live.lock)
                before = _family(head.room, lives)
                after = _agreed(before.head, decide(before))
                if after == before:
                    return before
                # The class's row is always written: it is what two changes of the family conflict on.
                changed = [room for table, room in sorted(after.tables.items()) if room != before.tables.get(table)]
                if await hub.commit_together([(head, after.head), *((lives.get(t.code), t) for t in changed)]):
                    return after._replace(head=head.room).with_tables(live.room for live in lives.values())
    raise Refusal("conflict", "The room is very busy. Try again.")


async def change_members(hub: Hub, code: str, decide: Callable[[Room], Room], in_the_class: bool = False) -> Room:
    """As `hub.change`. At a class's table, a member changes for the whole class, or `in_the_class` decides there."""
    room = (await hub.open(code)).room
    if not room.in_class:
        return await hub.change(code, decide)

    def decide_for_all(family: Family) -> Family:
        if in_the_class or room.parent is None:
            return family._replace(head=decide(family.head))
        if room.code not in family.tables:
            raise damaged()
        table = decide(family.tables[room.code])
        head = _following(family.head, _changed_members(family.tables[room.code], table))
        return Family(head, family.tables).with_tables([table])

    family = await change(hub, room.parent or room.code, decide_for_all)
    return family.tables.get(room.code, family.head)


async def _live_tables(hub: Hub, code: str) -> dict[str, LiveRoom]:
    """As they are in the database now. It takes one query, unless another process has changed some."""
    async with hub.database.reading() as connection:
        marks = await classes.table_marks(connection, code)
    tables = {}
    for table, mark in marks.items():
        with suppress(Refusal):  # A damaged table stays its own trouble.
            live = await hub.open(table)
            live.used_at, held = hub.clock(), (live.room.version, live.room.revision, live.chatter)
            if any(stored > known for stored, known in zip(mark, held, strict=True)):
                await hub.catch_up(live)
            tables[table] = live
    return tables


def _family(head: Room, tables: dict[str, LiveRoom]) -> Family:
    return Family(head, {code: live.room for code, live in tables.items()})


def _agreed(old_head: Room, family: Family) -> Family:
    changed = _changed_members(old_head, family.head)
    return family.with_tables(_following(table, changed) for table in family.tables.values())


def _changed_members(before: Room, after: Room) -> list[Member]:
    return [member for member in after.members if member != before.member(member.id)]


def _following(room: Room, members: list[Member]) -> Room:
    """Whoever was dealt elsewhere has left a table, and does not come back to it by coming back to the class."""
    for member in members:
        if (copy := room.member(member.id)) is None or copy == member:
            continue
        if room.parent is None:
            member = member._replace(name=seating.free_name(room, member.name, but=member.id))
        room = seating.with_member(room, member._replace(state=copy.state))
        if member.state == copy.state:
            continue
        if member.state == "removed":
            room = seating.remove(room, member)
        elif member.state == "left":
            room = seating.leave(room, member)
        elif room.parent is None or any(member.id in seat.holders for seat in room.seats):
            room = seating.come_back(room, member)
    return room

"""The two kinds of command: those that change the room, and those that only need it."""

from abc import abstractmethod
from typing import Any, ClassVar

from pydantic import BaseModel

from app.rooms import families
from app.rooms.hub import Hub
from app.rooms.room import Room
from app.rooms.viewer import Caller, Role, Viewer, viewer_of

Reply = dict[str, Any]  # for the caller alone


class Command(BaseModel):
    role: ClassVar[Role]

    @abstractmethod
    async def run(self, hub: Hub, code: str, caller: Caller) -> Reply: ...

    def allowed(self, room: Room, caller: Caller) -> Viewer:
        viewer = viewer_of(room, caller)
        viewer.require(self.role)
        return viewer


class Change(Command):
    @abstractmethod
    def apply(self, room: Room, viewer: Viewer, now: float) -> Room:
        """May be called again on a newer room, if another process commits first."""

    async def commit(self, hub: Hub, code: str, caller: Caller) -> Room:
        return await hub.change(code, lambda room: self.apply(room, self.allowed(room, caller), hub.clock()))

    async def run(self, hub: Hub, code: str, caller: Caller) -> Reply:
        await self.commit(hub, code, caller)
        return {}


class MemberChange(Change):
    """A change to a member, which holds for a class and all its tables."""

    in_the_class: ClassVar[bool] = False  # whether the class decides it, even when it is asked at a table

    async def commit(self, hub: Hub, code: str, caller: Caller) -> Room:
        return await families.change_members(
            hub, code, lambda room: self.apply(room, self.allowed(room, caller), hub.clock()), self.in_the_class
        )

"""One websocket's life, whatever it speaks: frames in, the newest state out."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from typing import Protocol

from pydantic import BaseModel, ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from app.rooms.commands import COMMANDS
from app.rooms.commands.base import Command, Reply
from app.rooms.identifiers import new_token
from app.rooms.live import TV, LiveRoom, Topic, Watcher
from app.rooms.refusal import Refusal, unavailable, unknown_room
from app.rooms.viewer import Caller, Role, Viewer, viewer_of, visitor_id
from app.store.database import Unavailable
from app.web.context import hub_of, run_command
from app.web.crowds import require_space_to_watch
from app.web.problems import invalid
from app.web.rates import FrameCount, Rate, spend
from app.web.reading import read_json

logger = logging.getLogger(__name__)

MAX_FRAME = 16 * 1024
TRY_AGAIN_LATER = 1013
_DISCONNECTED = (WebSocketDisconnect, OSError, RuntimeError)  # uvicorn raises the last for a send after a close


class Action(BaseModel):
    version: int
    action: str


class Feed(Protocol):
    """One socket's voice."""

    def updates(self, live: LiveRoom, viewer: Viewer, topics: Topic) -> Iterable[str]:
        """`topics` is all that changed since the last call."""

    def refusal(self, refusal: Refusal) -> str: ...

    def reply(self, command: Command, reply: Reply, live: LiveRoom, viewer: Viewer) -> str | None: ...


async def serve_socket(
    websocket: WebSocket, find: Callable[[], Awaitable[LiveRoom]], caller: Caller, feed: Feed, tv: bool = False
) -> None:
    with suppress(*_DISCONNECTED):
        await websocket.accept()
        try:
            if not hub_of(websocket).available:
                raise unavailable()
            live = await find()
            viewer = viewer_of(live.room, caller)
            viewer.require(Role.AUDIENCE)
            if not viewer.member:
                require_space_to_watch(websocket, len(live.watchers))
        except (Refusal, Unavailable) as error:
            await _turn_away(websocket, feed, error if isinstance(error, Refusal) else unavailable())
        else:
            await _Connection(websocket, live, caller, feed).serve(tv)


def read_frame(frame: str | bytes) -> Action | Command:
    message = read_json(frame)
    if not isinstance(message, dict):
        raise Refusal("invalid", "A message must be a JSON object.")
    try:
        return COMMANDS.validate_python(message) if "do" in message else Action.model_validate(message)
    except ValidationError as error:
        raise invalid(error.errors()) from None


class _Connection:
    """A slow reader holds only flags and its last answer, so it costs no memory and delays nobody."""

    __slots__ = ("_answer", "_changed", "_feed", "_live", "_revision", "_seen_as", "_waiter", "_websocket")

    def __init__(self, websocket: WebSocket, live: LiveRoom, caller: Caller, feed: Feed) -> None:
        self._websocket = websocket
        self._live = live
        self._feed = feed
        self._changed = Topic.EVERYTHING.value  # an int, since arithmetic on flags is slow
        self._answer: str | None = None
        self._waiter: asyncio.Future[None] | None = None
        self._revision = live.room.revision
        self._seen_as = viewer_of(live.room, caller)

    async def serve(self, tv: bool) -> None:
        person = self._seen_as.caller.person or new_token()
        watcher = Watcher(TV if tv else visitor_id(self._live.room, person), self._wake)
        with self._websocket.app.state.upkeep.presence.watching(self._live, watcher):
            writer = asyncio.create_task(self._write())
            try:
                await self._read()
            except Refusal as too_fast:
                writer.cancel()
                await _turn_away(self._websocket, self._feed, too_fast)
            finally:
                writer.cancel()

    def _viewer(self) -> Viewer:
        room = self._live.room
        if room.revision != self._revision:
            self._revision, self._seen_as = room.revision, viewer_of(room, self._seen_as.caller)
        return self._seen_as

    def _wake(self, topics: int) -> None:
        self._changed |= int(topics)
        if self._waiter and not self._waiter.done():
            self._waiter.set_result(None)

    async def _read(self) -> None:
        frames = FrameCount(self._websocket)
        while (message := await self._websocket.receive())["type"] == "websocket.receive":
            frames.spend()
            try:
                answer = await self._obey(read_frame(message.get("text") or message.get("bytes") or ""))
            except Refusal as refusal:
                spend(self._websocket, Rate.REQUESTS)  # It cost a read of the room's row.
                answer = self._feed.refusal(refusal)
            except Unavailable:
                answer = self._feed.refusal(unavailable())
            if answer:
                self._answer = answer
                self._wake(0)
                await asyncio.sleep(0)  # lets it go out before the next frame's answer replaces it

    async def _obey(self, asked: Action | Command) -> str | None:
        code, caller = self._live.room.code, self._seen_as.caller
        if isinstance(asked, Action):
            await hub_of(self._websocket).act(code, caller, asked.version, asked.action)
            return None
        reply = await run_command(self._websocket, code, caller, asked)
        viewer = self._viewer()
        return self._feed.reply(asked, reply, self._live, viewer) if viewer.admitted else None

    async def _write(self) -> None:
        try:
            await self._push()
        except Refusal as refusal:
            with suppress(*_DISCONNECTED):
                await _turn_away(self._websocket, self._feed, refusal)
        except Exception as error:
            if not isinstance(error, _DISCONNECTED) or isinstance(error, RecursionError):
                logger.exception("a socket's update failed")
            with suppress(*_DISCONNECTED):
                await self._websocket.close(1011)

    async def _push(self) -> None:
        send, loop, gone = self._websocket.send, asyncio.get_running_loop(), Topic.GONE.value
        while True:
            if not self._changed and not self._answer:
                self._waiter = loop.create_future()
                await self._waiter
            changed, answer, viewer = self._changed, self._answer, self._viewer()
            self._changed, self._answer = 0, None
            if changed & gone:
                raise unknown_room() if self._live.deleted else unavailable()
            if not viewer.admitted:
                viewer.require(Role.AUDIENCE)
            # All rendered before the first send, or a wait could pair this viewer with a later room.
            texts = [*self._feed.updates(self._live, viewer, Topic(changed))] if changed else []
            if answer:
                texts.append(answer)
            for text in texts:
                await send({"type": "websocket.send", "text": text})


async def _turn_away(websocket: WebSocket, feed: Feed, refusal: Refusal) -> None:
    await websocket.send_text(feed.refusal(refusal))
    await websocket.close(4000 + refusal.status if refusal.status in (403, 404) else TRY_AGAIN_LATER)

"""A poor connection on loopback. Unlike a browser's own throttle, it also delays connecting, and counts every byte."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field

BITS_PER_SECOND = 1_600_000
ROUND_TRIP = 0.150
PACKET = 1460
_SLACK = 0.02  # Packets are booked this far ahead, so that a late wake-up wastes none of the link's time.


@dataclass
class Direction:
    """One way, which all connections share."""

    carried: int = 0
    free_at: float = 0
    flowing: asyncio.Event = field(default_factory=asyncio.Event)

    def __post_init__(self) -> None:
        self.flowing.set()

    async def carry(self, source: asyncio.StreamReader, sink: asyncio.StreamWriter) -> None:
        loop = asyncio.get_running_loop()
        with suppress(ConnectionError):
            while packet := await source.read(PACKET):
                await self.flowing.wait()
                self.carried += len(packet)
                self.free_at = max(self.free_at, time.monotonic()) + len(packet) * 8 / BITS_PER_SECOND
                await asyncio.sleep(self.free_at - time.monotonic() - _SLACK)
                loop.call_at(self.free_at + ROUND_TRIP / 2, sink.write, packet)
        loop.call_at(max(self.free_at, time.monotonic()) + ROUND_TRIP, sink.close)


@dataclass
class SlowLink:
    url: str
    up: Direction
    down: Direction


@asynccontextmanager
async def slow_link(port: int) -> AsyncIterator[SlowLink]:
    up, down = Direction(), Direction()

    async def connect(asking: asyncio.StreamReader, client: asyncio.StreamWriter) -> None:
        with suppress(asyncio.CancelledError):  # at the end of the run
            await asyncio.sleep(ROUND_TRIP)  # TCP's handshake
            answering, server = await asyncio.open_connection("127.0.0.1", port)
            await asyncio.gather(up.carry(asking, server), down.carry(answering, client))

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as listener:
        yield SlowLink(f"http://127.0.0.1:{listener.sockets[0].getsockname()[1]}", up, down)

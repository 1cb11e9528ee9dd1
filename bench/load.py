"""Open-loop load: moves fall due at random moments, whether or not the server has kept up."""

import asyncio
import math
import random
import time
from collections import deque
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial

from bench.servers import Cpu
from bench.table import PATIENCE, Table

HOLDS_MS = 100  # the p99 of a load that a server holds
HOPELESS_SECONDS = 1  # a trial stops once a move has waited this long for a free room
SETTLE_SECONDS = 0.1  # for work that a server does after its broadcast
AT_ONCE = 16  # rooms that are being prepared


@dataclass(frozen=True)
class Trial:
    """Times are in milliseconds."""

    rate: float  # moves a second, as offered
    moves: int
    p50: float
    p99: float
    server_cpu: float  # for a move, as are the next three
    postgres_cpu: float
    tool_cpu: float
    bytes_sent: float

    @property
    def cpu(self) -> float:
        return self.server_cpu + self.postgres_cpu

    @property
    def held(self) -> bool:
        return self.p99 < HOLDS_MS


class _Dispatch:
    """Gives each due move to the room that has been still longest. With none free the move waits, on the clock."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.free = deque(tables)
        self.due: deque[float] = deque()
        self.latencies: list[float] = []
        self.restarts: list[asyncio.Task[None]] = []

    def send(self) -> None:
        while self.due and self.free:
            table = self.free.popleft()
            table.move(partial(self._arrived, table, self.due.popleft()))

    def _arrived(self, table: Table, due: float) -> None:
        self.latencies.append(time.perf_counter() - due)
        if table.over:
            self.restarts.append(asyncio.create_task(self._restart(table)))
        elif not table.failure:
            self._release(table)

    async def _restart(self, table: Table) -> None:
        await table.play_again()
        self._release(table)

    def _release(self, table: Table) -> None:
        self.free.append(table)
        self.send()


async def trial(tables: Sequence[Table], rate: float, seconds: float, seed: int = 0) -> Trial:
    """A move's latency runs from when it was due until the room's last socket has it."""
    server, dispatch = tables[0].server, _Dispatch(tables)
    chance = random.Random(seed)
    offsets = sorted(chance.uniform(0, seconds) for _ in range(round(rate * seconds)))
    cpu, received, began = server.cpu(), _received(tables), time.perf_counter()
    for offset in offsets:
        while (early := began + offset - time.perf_counter()) > 0:
            await asyncio.sleep(math.ceil(early * 1000) / 1000)  # uvloop would spin through a shorter sleep
        dispatch.due.append(began + offset)
        if time.perf_counter() - dispatch.due[0] > HOPELESS_SECONDS:
            dispatch.due.clear()
            break
        dispatch.send()
    async with asyncio.timeout(PATIENCE):
        while len(dispatch.free) < len(tables):
            await asyncio.sleep(0.02)
            for table in tables:
                table.check()
    await asyncio.gather(*dispatch.restarts)
    await asyncio.sleep(SETTLE_SECONDS)
    moves = len(dispatch.latencies)
    used = Cpu(*(1000 * (after - before) / moves for before, after in zip(cpu, server.cpu(), strict=True)))
    latencies = sorted(dispatch.latencies) + [math.inf] * (len(offsets) - moves)
    p50, p99 = (1000 * latencies[math.ceil(share * len(latencies)) - 1] for share in (0.5, 0.99))
    return Trial(rate, moves, p50, p99, *used, (_received(tables) - received) / moves)


async def highest_held(tables: Sequence[Table], guess: float, seconds: float, seed: int = 0) -> Trial:
    """Steps up or down from a guess until a load that holds lies within 6% of one that doesn't."""
    best: Trial | None = None
    too_much, rate, stride = math.inf, guess, 1.06
    for _ in range(10):
        result = await trial(tables, rate, seconds, seed)
        if result.held:
            best = result
        else:
            too_much = rate
        if best and too_much <= best.rate * 1.061:
            break
        if best and too_much < math.inf:
            rate = math.sqrt(best.rate * too_much)
        else:
            rate, stride = rate * stride if best else rate / stride, min(stride**2, 1.6)
    if best is None:
        raise TimeoutError(f"the server held no load down to {too_much:.0f} moves a second")
    return best


async def for_each(tables: Sequence[Table], job: Callable[[Table], Awaitable[object]]) -> None:
    waiting = iter(tables)

    async def work() -> None:
        for table in waiting:
            await job(table)

    await asyncio.gather(*(work() for _ in range(AT_ONCE)))


def _received(tables: Sequence[Table]) -> int:
    return sum(socket.received for table in tables for socket in table.sockets)

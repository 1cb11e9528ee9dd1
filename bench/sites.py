"""A running server with its rooms made and connected."""

import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from bench.load import for_each
from bench.our_table import FloorTable, OurTable
from bench.peer_table import PeerTable
from bench.servers import FAST_PEER, FLOOR, OURS, Server, running
from bench.table import Table
from tests.support.postgres import Postgres

GAME_STEPS = 80  # about the length of a game of Scramble between four who choose at random


class Side(NamedTuple):
    command: Sequence[str]
    table: Callable[[Server, int], Table]


GAME_AISLE = Side(OURS, OurTable)
BOARDGAME_IO = Side(FAST_PEER, PeerTable)
BARE = Side(FLOOR, FloorTable)


@asynccontextmanager
async def site(postgres: Postgres, side: Side, rooms: int) -> AsyncIterator[list[Table]]:
    async with (
        running(Server(side.command, postgres.new_database(), postgres)) as server,
        seated([side.table(server, number) for number in range(rooms)]) as tables,
    ):
        yield tables


@asynccontextmanager
async def seated(tables: list[Table]) -> AsyncIterator[list[Table]]:
    try:
        await for_each(tables, lambda table: table.create())
        await for_each(tables, lambda table: table.connect())
        yield tables
    finally:
        for table in tables:
            table.disconnect()


async def stagger(tables: Sequence[Table], steps: int = GAME_STEPS) -> float:
    """Spreads the rooms over a game's length, which also warms the server up. Gives the moves a second that it saw."""
    began = time.perf_counter()
    moves = {table: table.number * 37 % steps for table in tables}
    await for_each(tables, lambda table: table.play(moves[table]))
    return sum(moves.values()) / (time.perf_counter() - began)

"""Finds out whether the database takes writes, even when it has fallen silent or the pool is busy."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from sqlalchemy.ext.asyncio import AsyncConnection

from app.store.database import Database, Unavailable, as_unavailable, postgres_engine

T = TypeVar("T")

# Three seconds, counted in turns of the event loop so that a busy process doesn't blame the database.
TICKS = 150
TICK_SECONDS = 0.02


class Probe:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._engine = postgres_engine(self._connect, 1) if database.is_postgres else None
        self._connection: Any = None

    async def write(self, job: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        """The database counts as away from when this fails until it next succeeds."""
        try:
            try:
                result = await self._attempt(job)
            except Unavailable:
                if self._database.away:
                    raise
                result = await self._attempt(job)  # The first may have failed by its connection alone.
        except Unavailable as error:
            self._database.give_up(str(error))
            raise
        self._database.away = None
        return result

    async def close(self) -> None:
        if self._engine:
            await self._engine.dispose()

    async def _attempt(self, job: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        if self._engine is None:
            async with self._database.writing(even_if_away=True) as connection:
                return await job(connection)
        attempt = asyncio.create_task(self._on_postgres(job))
        try:
            for _ in range(TICKS):
                await asyncio.wait([attempt], timeout=TICK_SECONDS)
                if attempt.done():
                    return attempt.result()
            raise Unavailable("it does not answer")
        finally:
            if not attempt.done():
                if self._connection:
                    self._connection.terminate()
                attempt.cancel()
                await asyncio.gather(attempt, return_exceptions=True)

    async def _on_postgres(self, job: Callable[[AsyncConnection], Awaitable[T]]) -> T:
        assert self._engine
        with as_unavailable():
            async with self._engine.begin() as connection:
                return await job(connection)

    async def _connect(self) -> Any:
        self._connection = await self._database.connect_regardless()
        return self._connection

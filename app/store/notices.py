"""Hints between processes on one Postgres, by LISTEN and NOTIFY. Any of them may be lost."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from app.store.database import Database, Unavailable, as_unavailable

logger = logging.getLogger(__name__)

CHANNEL = "gameaisle"
WORDS_A_NOTICE = 800  # a payload must stay under 8,000 bytes
PROBE_SECONDS = 5  # a silent connection is tried this often
RETRY_SECONDS = 1


class Notices:
    """Sends short words to every other process. One that comes on line says so with no words."""

    def __init__(self, database: Database, process: str, hear: Callable[[list[str]], None]) -> None:
        self._database = database
        self._process = process
        self._hear = hear
        self._outbox: set[str] = set()
        self._stirred = asyncio.Event()

    def send(self, word: str) -> None:
        self._outbox.add(word)
        self._stirred.set()

    async def run(self) -> None:
        while True:
            try:
                with as_unavailable():
                    await self._listen_and_send(await self._database.connect_directly())
            except Unavailable as error:
                if not self._database.away:
                    logger.warning("notices between processes are interrupted: %s", error)
            await asyncio.sleep(RETRY_SECONDS)

    async def _listen_and_send(self, connection: Any) -> None:
        try:
            connection.add_termination_listener(lambda _: self._stirred.set())
            await connection.add_listener(CHANNEL, self._received)
            await connection.execute("SET synchronous_commit = off")  # a hint needn't wait for the disk
            await self._notify(connection, [])
            while True:
                with suppress(TimeoutError):
                    async with asyncio.timeout(PROBE_SECONDS):
                        await self._stirred.wait()
                self._stirred.clear()
                words, self._outbox = list(self._outbox), set()
                for start in range(0, len(words), WORDS_A_NOTICE):
                    await self._notify(connection, words[start : start + WORDS_A_NOTICE])
                if not words:
                    await connection.execute("SELECT 1")
        finally:
            connection.terminate()

    async def _notify(self, connection: Any, words: list[str]) -> None:
        await connection.execute("SELECT pg_notify($1, $2)", CHANNEL, " ".join([self._process, *words]))

    def _received(self, _connection: object, _pid: int, _channel: str, payload: str) -> None:
        sender, *words = payload.split(" ")
        if sender != self._process:
            self._hear(words)

"""Runs blocking work in threads, so that one user's slow model or long recording holds up nobody else."""

import asyncio
import time
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from math import inf
from pathlib import Path
from typing import TypeVar

from howcome.channels.web.limits import too_many
from howcome.store.database import Database

Result = TypeVar("Result")

LOCK_FILES = 65_536
HEAD_START = 0.03
"""In seconds: longer than most turns take."""


@dataclass
class Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class SingleFile:
    """Threads side by side spend most of their time taking the interpreter from each other, so one runs all quick jobs.

    While it is held up by a slow one, the rest go to `others`.
    """

    def __init__(self, others: Executor) -> None:
        self._front, self._others = ThreadPoolExecutor(1), others
        self._slow_from = inf

    async def run(self, job: Callable[[], Result]) -> Result:
        loop = asyncio.get_running_loop()
        if time.monotonic() < self._slow_from:
            queued = self._front.submit(self._timed, job)
            timer: asyncio.TimerHandle

            def look() -> None:
                nonlocal timer
                if time.monotonic() < self._slow_from or not queued.cancel():
                    timer = loop.call_later(HEAD_START, look)

            timer = loop.call_later(HEAD_START, look)
            try:
                await asyncio.wait([outcome := asyncio.wrap_future(queued)])
            finally:
                timer.cancel()
            if not outcome.cancelled():
                return outcome.result()
        return await loop.run_in_executor(self._others, job)

    def _timed(self, job: Callable[[], Result]) -> Result:
        self._slow_from = time.monotonic() + HEAD_START
        try:
            return job()
        finally:
            self._slow_from = inf


class Lanes:
    """Each user's jobs run one at a time, in order. With `lock_folder`, that holds across processes too."""

    def __init__(self, *, threads: int, longest: int, lock_folder: Path | None = None, in_file: bool = False) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._file = SingleFile(self._threads) if in_file else None
        self._longest = longest
        self._lock_folder = lock_folder
        self._lanes: dict[str, Lane] = {}

    async def run(self, user: str, job: Callable[[], Result]) -> Result:
        async with self.turn_of(user):
            return await self.in_a_thread(partial(self._alone, user, job))

    async def in_a_thread(self, job: Callable[[], Result]) -> Result:
        if self._file:
            return await self._file.run(job)
        return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    @asynccontextmanager
    async def turn_of(self, user: str) -> AsyncIterator[None]:
        lane = self._lanes.setdefault(user, Lane())
        if lane.length >= self._longest:
            raise too_many(f"{lane.length} of this user's requests are still waiting for their answers.")
        lane.length += 1
        try:
            async with lane.lock:
                yield
        finally:
            lane.length -= 1
            if not lane.length:
                del self._lanes[user]

    def _alone(self, user: str, job: Callable[[], Result]) -> Result:
        if self._lock_folder is None:
            return job()
        from filelock import FileLock

        lock = FileLock(self._lock_folder / f"{zlib.crc32(user.encode()) % LOCK_FILES}.lock")
        with lock.acquire(poll_interval=0.005):
            return job()


async def look_up(database: Database, read: Callable[[], Result]) -> Result:
    """One indexed read. SQLite's takes less than a change of thread and waits for nobody; a server's may wait."""
    return read() if database.is_sqlite else await asyncio.to_thread(read)

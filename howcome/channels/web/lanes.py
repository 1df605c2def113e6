"""Runs blocking work in threads, so that one user's slow model or long recording holds up nobody else."""

import asyncio
import operator
import threading
import time
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from howcome.channels.web.limits import too_many
from howcome.store.database import Database

Result = TypeVar("Result")

LOCK_FILES = 65_536
HEAD_START = 0.02
"""In seconds: longer than most turns take."""


@dataclass
class Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class SingleFile:
    """Threads side by side spend most of their time taking the interpreter from each other, so quick jobs queue."""

    def __init__(self) -> None:
        self._front = threading.Lock()
        self._taken_at = 0.0

    def run(self, job: Callable[[], Result]) -> Result:
        """Waits only while the job in front is within its head start."""
        while not self._front.acquire(timeout=max(self._head_start_left(), 0)):
            if self._head_start_left() <= 0:
                return job()
        try:
            self._taken_at = time.monotonic()
            return job()
        finally:
            self._taken_at = time.monotonic()
            self._front.release()

    def _head_start_left(self) -> float:
        return self._taken_at + HEAD_START - time.monotonic()


class Lanes:
    """Each user's jobs run one at a time, in order. With `lock_folder`, that holds across processes too."""

    def __init__(self, *, threads: int, longest: int, lock_folder: Path | None = None, in_file: bool = False) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._begin: Callable[[Callable[[], Any]], Any] = SingleFile().run if in_file else operator.call
        self._longest = longest
        self._lock_folder = lock_folder
        self._lanes: dict[str, Lane] = {}

    async def run(self, user: str, job: Callable[[], Result]) -> Result:
        async with self.turn_of(user):
            return await self.in_a_thread(partial(self._alone, user, job))

    async def in_a_thread(self, job: Callable[[], Result]) -> Result:
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._begin, job)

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

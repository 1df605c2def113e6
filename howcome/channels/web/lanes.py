"""Runs blocking work in threads, so that one user's slow model or long recording holds up nobody else."""

import asyncio
import zlib
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import TypeVar

from howcome.channels.web.limits import too_many
from howcome.store.database import Database

Result = TypeVar("Result")

LOCK_FILES = 65_536


@dataclass
class Lane:
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    length: int = 0


class Lanes:
    """Each user's jobs run one at a time, in order. With `lock_folder`, that holds across processes too."""

    def __init__(self, *, threads: int, longest: int, lock_folder: Path | None = None) -> None:
        self._threads = ThreadPoolExecutor(threads)
        self._longest = longest
        self._lock_folder = lock_folder
        self._lanes: dict[str, Lane] = {}

    async def run(self, user: str, job: Callable[[], Result]) -> Result:
        async with self.turn_of(user):
            return await self.in_a_thread(partial(self._alone, user, job))

    async def in_a_thread(self, job: Callable[[], Result]) -> Result:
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

"""How much one caller may send."""

import time
from math import ceil

from cachetools import TTLCache
from starlette.exceptions import HTTPException
from starlette.types import Message, Receive

MOST_HEADER_BYTES = 64_000
MOST_BYTES = 1_000_000
MOST_FILE_BYTES = 25_000_000
PERSON_A_MINUTE = 1_200
SERVICE_A_MINUTE = 60_000
"""For an operator's token and for Rasa, which speak for many people."""
CALLERS_REMEMBERED = 100_000


def too_many(cause: str, seconds: int = 1) -> HTTPException:
    return HTTPException(429, f"{cause} Wait a moment, and try again.", {"Retry-After": str(seconds)})


class RateLimit:
    """A bucket for each caller, which holds a minute's requests and fills again within a minute."""

    def __init__(self, a_minute: int) -> None:
        self._a_minute = a_minute
        self._buckets: TTLCache[str, tuple[float, float]] = TTLCache(CALLERS_REMEMBERED, ttl=60)

    def spend(self, caller: str) -> None:
        now, a_second = time.monotonic(), self._a_minute / 60
        left, then = self._buckets.get(caller, (self._a_minute, now))
        left = min(self._a_minute, left + (now - then) * a_second)
        if left < 1:
            raise too_many(f"That is over {self._a_minute:,} requests a minute.", ceil((1 - left) / a_second))
        self._buckets[caller] = left - 1, now


def capped(receive: Receive, declared: str | None, most: int) -> Receive:
    """Refuses a body of over `most` bytes: at once where its length is declared, or else as it arrives."""
    size = 0

    def check(length: int) -> None:
        if length > most:
            raise HTTPException(413, f"The request is over the limit of {most // 10**6} MB. Send less at a time.")

    async def receive_some() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        check(size)
        return message

    check(int(declared or 0))
    return receive_some

"""The time that one piece of evidence may take. The clock never changes a result: it can only stop the work."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic

import numpy as np

from howcome.core.errors import HowcomeError

SECONDS = 30.0
FIRST_ROWS = 128

_deadline: ContextVar[float] = ContextVar("deadline", default=float("inf"))


class TooSlow(HowcomeError):
    def __init__(self) -> None:
        super().__init__(
            f"The model is too slow to explain: it didn't get through the trial cases in {SECONDS:g} seconds. "
            "Make it predict many rows in one call, or add a lighter model."
        )

    def __reduce__(self) -> tuple[type, tuple[()]]:
        return TooSlow, ()


@contextmanager
def time_budget(pieces: int = 1) -> Iterator[None]:
    token = _deadline.set(min(_deadline.get(), monotonic() + SECONDS * pieces))
    try:
        yield
    finally:
        _deadline.reset(token)


def check_time() -> None:
    if monotonic() >= _deadline.get():
        raise TooSlow


class Pacer:
    """Never hands a model more rows than it is likely to finish in the time left."""

    def __init__(self) -> None:
        self._rows_a_second = 0.0

    def run(self, predict: Callable[[slice], np.ndarray], rows: int, most_a_call: int) -> np.ndarray:
        parts: list[np.ndarray] = []
        done = 0
        while done < rows:
            started = monotonic()
            left = min(_deadline.get() - started, SECONDS)
            if left <= 0:
                raise TooSlow
            step = min(rows - done, most_a_call, max(FIRST_ROWS, int(self._rows_a_second * left)))
            parts.append(predict(slice(done, done + step)))
            self._rows_a_second = max(self._rows_a_second, step / max(monotonic() - started, 1e-6))
            done += step
        return np.concatenate(parts)

"""How often English words are used, from wordfreq's list."""

import gzip
import re
from functools import cache, lru_cache, partial
from itertools import islice
from math import log10
from pathlib import Path
from typing import TYPE_CHECKING

from howcome.core.files import DATA
from howcome.language.kept import kept_file

if TYPE_CHECKING:
    import numpy as np

FREQUENCIES = DATA / "words" / "frequencies.txt.gz"
"""After a line of credit, line N has the words whose frequency is 10 ** (-N / 100)."""
COMMON_LINES = 600
WORD = re.compile(r"\w+(?:['.]\w+)*")


@cache
def frequencies(lines: int | None = None) -> dict[str, float]:
    """Each word's share of running text, the commonest first. `COMMON_LINES` gives those over one in a million."""
    with gzip.open(FREQUENCIES, "rt", encoding="utf-8") as file:
        next(file)
        shares = ((line, 10 ** (-place / 100)) for place, line in enumerate(islice(file, lines)))
        return {word: share for line, share in shares for word in line.split()}


def share_of(words: str) -> float:
    """A phrase is rarer than its rarest word."""
    shares = [_share(word) for word in WORD.findall(words.casefold())]
    return 1 / sum(1 / share for share in shares) if shares and all(shares) else 0.0


def zipf(words: str) -> float:
    """The logarithm of its uses in a billion words, or 0 for one that is not listed."""
    return round(log10(max(share_of(words), 1e-9)) + 9, 2)


def commonest(count: int) -> list[str]:
    return list(islice((word for word in frequencies() if not re.match(r"\d[\d.,]+", word)), count))


@lru_cache(maxsize=20_000)
def _share(word: str) -> float:
    words, shares = _in_order()
    spelling = word.encode()
    at = words.searchsorted(spelling[: words.itemsize], side="right") - 1
    return float(shares[at]) if words[at] == spelling else 0.0


@cache
def _in_order() -> list["np.ndarray"]:
    """The words and their shares, searched on the disk: to load them all would hold up an answer by 0.3 s."""
    import numpy as np

    def write(path: Path, part: int) -> None:
        np.save(path, np.array([pair[part] for pair in sorted((w.encode(), s) for w, s in frequencies().items())]))

    stem = f"frequencies/{FREQUENCIES.stat().st_size}"
    return [np.load(kept_file(f"{stem}-{part}.npy", partial(write, part=part)), mmap_mode="r") for part in (0, 1)]

"""The level of a single word: from the shipped table, from the operator's own texts, or else estimated."""

import gzip
import json
import os
import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from howcome.core.audience import HIGHEST_LEVEL
from howcome.core.errors import HowcomeError
from howcome.core.files import DATA, home_folder

WORDS = DATA / "words"
SHIPPED_TABLE = WORDS / "levels.json.gz"

INFLECTIONS = {"ies": ("y",), "es": ("e", ""), "s": ("",), "ied": ("y",), "ed": ("e", ""), "ying": ("y", "ie"),
               "ing": ("e", ""), "ier": ("y",), "iest": ("y",), "est": ("e", "")}  # fmt: skip
SUFFIXES = {"ily": ("y",), "ally": ("al", ""), "ly": ("", "le"), "iness": ("y",), "ness": ("",), "less": ("",),
            "ful": ("",), "er": ("e", ""), "able": ("e", ""), "ish": ("e", ""), "ment": ("",), "like": ("",),
            "y": ("e", ""), "ise": ("ize",), "isation": ("ization",)}  # fmt: skip
PREFIXES = ("un", "re", "non", "pre", "mis", "over", "under", "anti", "semi", "super")
CONTRACTION = re.compile(r"(?:n't|'s|'re|'ve|'ll|'d|'m)$")
IRREGULAR_CONTRACTIONS = {"can't": "can", "won't": "will", "shan't": "shall", "ain't": "is"}

DERIVED_STEP = 2.0
COMPOUND_STEP = 3.0
SHORTEST_STEM = 3
LONGEST_WORD = 45


@dataclass(frozen=True, eq=False)
class Table:
    shipped: dict[str, float]
    names: frozenset[str]
    own: dict[str, float]

    def level(self, word: str) -> float:
        """`word` is in lower case."""
        if (level := self.shipped.get(word)) is None:
            word = self.headword(word)
            level = self.shipped.get(word)
        if level is None:
            return min(self._estimate(word), self.own.get(word, HIGHEST_LEVEL))
        return self.lowered(word, level)

    def lowered(self, word: str, level: float) -> float:
        """Routine use in easy texts shows that a word is known. Use in hard texts alone shows nothing."""
        return min(level, (level + self.own.get(word, level)) / 2)

    def headword(self, word: str) -> str:
        """The form that the tables hold, if they hold any."""
        plain = "".join(char for char in unicodedata.normalize("NFKD", word) if not unicodedata.combining(char))
        plain = IRREGULAR_CONTRACTIONS.get(plain) or CONTRACTION.sub("", plain)
        forms = (plain, *stems(plain, INFLECTIONS))
        return next((form for form in forms if form in self.shipped or form in self.own), plain)

    def has(self, word: str) -> bool:
        return word in self.shipped or self.headword(word) in self.shipped

    def _estimate(self, word: str) -> float:
        """A step above the known words that it is made of. Failing that it is rare, and the longer the harder."""
        levels = [min(11 + len(word) / 2, HIGHEST_LEVEL)]
        if len(word) <= LONGEST_WORD:
            for form in (word, *stems(word, INFLECTIONS)):
                levels += self._levels_by_parts(form)
        return min(levels)

    def _levels_by_parts(self, word: str) -> Iterator[float]:
        unprefixed = (word.removeprefix(prefix) for prefix in PREFIXES if word.startswith(prefix))
        for stem in (*stems(word, SUFFIXES), *unprefixed):
            if len(stem) > SHORTEST_STEM and stem in self.shipped and stem not in self.names:
                yield self.shipped[stem] + DERIVED_STEP
        for cut in range(SHORTEST_STEM + 1, len(word) - SHORTEST_STEM):
            parts = word[:cut], word[cut:]
            if all(part in self.shipped and part not in self.names for part in parts):
                yield max(self.shipped[part] for part in parts) + COMPOUND_STEP


def stems(word: str, endings: dict[str, tuple[str, ...]]) -> Iterator[str]:
    """What `word` may be with one of `endings` taken off: "hope" and "hop" for "hoping", "hop" for "hopping"."""
    for ending, replacements in endings.items():
        if word.endswith(ending) and len(word) > len(ending) + 1:
            stem = word.removesuffix(ending)
            yield from (stem + replacement for replacement in replacements)
            if stem[-1] == stem[-2] and ending[0] in "aeiy":
                yield stem[:-1]


def own_table_path() -> Path:
    return home_folder() / "complexity" / "levels.json"


def table() -> Table:
    return table_at(os.environ.get("HOWCOME_HOME"))


@cache
def table_at(_home: str | None) -> Table:
    """Keyed by the variable itself, since finding the folder takes longer than grading a word."""
    shipped, names = _shipped()
    path = own_table_path()
    try:
        return Table(shipped, names, _by_word(json.loads(path.read_bytes())) if path.is_file() else {})
    except (ValueError, AttributeError):
        raise HowcomeError(f"{path} is damaged. Delete it, or run `howcome complexity build` again.") from None


@cache
def _shipped() -> tuple[dict[str, float], frozenset[str]]:
    content = json.loads(gzip.decompress(SHIPPED_TABLE.read_bytes()))
    return _by_word(content["levels"]), frozenset(content["names"].split())


def by_level(levels: dict[str, float]) -> dict[str, str]:
    """The form in which a table is saved: each level once, with its words."""
    groups: dict[float, list[str]] = {}
    for word, level in sorted(levels.items()):
        groups.setdefault(level, []).append(word)
    return {str(level): " ".join(words) for level, words in sorted(groups.items())}


def _by_word(groups: dict[str, str]) -> dict[str, float]:
    levels: dict[str, float] = {}
    for level, words in groups.items():
        levels |= dict.fromkeys(words.split(), float(level))
    return levels

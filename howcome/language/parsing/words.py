"""The word lists in data/questions/words, and looking for their phrases in a sentence."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from howcome.core.files import DATA, read_yaml
from howcome.language.kept import kept_file

QUESTIONS = DATA / "questions"
PLURAL_INITIALS = re.compile(r".*is|[^aeiouy]*s")
"""Such as "bmis" and "bmws", whose "s" the stemmer would leave."""


class Phrases:
    def __init__(self, phrases: Iterable[str]) -> None:
        self.all = frozenset(tuple(form.split()) for phrase in phrases for form in _forms(phrase.strip()) if form)
        self._longest = max(map(len, self.all), default=0)
        self._firsts = frozenset(phrase[0] for phrase in self.all)

    def __contains__(self, word: str) -> bool:
        return (word,) in self.all

    def __or__(self, other: "Phrases") -> "Phrases":
        return Phrases(" ".join(phrase) for phrase in self.all | other.all)

    def starting(self, words: Sequence[str], start: int) -> int:
        """The length of the longest phrase that starts there, or 0."""
        if not 0 <= start < len(words) or words[start] not in self._firsts:
            return 0
        sizes = range(min(self._longest, len(words) - start), 0, -1)
        return next((size for size in sizes if tuple(words[start : start + size]) in self.all), 0)

    def ending(self, words: Sequence[str], end: int) -> int:
        """The length of the longest phrase that stops just before `end`, or 0."""
        sizes = range(min(self._longest, end), 0, -1)
        return next((size for size in sizes if tuple(words[end - size : end]) in self.all), 0)

    def spans(self, words: Sequence[str]) -> Iterator[range]:
        for start, word in enumerate(words):
            if word in self._firsts and (size := self.starting(words, start)):
                yield range(start, start + size)

    def within(self, words: Sequence[str]) -> bool:
        return any(self.spans(words))

    def skip(self, words: Sequence[str], start: int) -> int:
        """The first position from `start` that is in none of the phrases."""
        while size := self.starting(words, start):
            start += size
        return start

    def skip_back(self, words: Sequence[str], end: int) -> int:
        """Where the run of phrases that stops just before `end` begins."""
        while size := self.ending(words, end):
            end -= size
        return end


def _forms(phrase: str) -> list[str]:
    """ "drop~" is drop, drops, dropped and dropping, besides some spellings that nobody types."""
    if not phrase.endswith("~"):
        return [phrase]
    base = phrase[:-1]
    roots = [base[:-1]] if base.endswith("e") else [base, base + base[-1]]
    plural = base + ("es" if base.endswith(("s", "sh", "ch", "x", "o")) else "s")
    return [base, plural, *(root + ending for root in roots for ending in ("ed", "ing"))]


@cache
def word_file(name: str) -> dict[str, Any]:
    return read_yaml(QUESTIONS / "words" / f"{name}.yml")


def listed(entries: str) -> list[str]:
    return [entry.strip() for entry in entries.split(",")]


@cache
def grammar(*names: str) -> Phrases:
    """The named lists of grammar.yml, as one."""
    return Phrases(entry for name in names for entry in listed(word_file("grammar")[name]))


@cache
def grammar_words() -> frozenset[str]:
    names = [name for name in word_file("grammar") if name not in {"foreign", "idiom"}]
    return frozenset(word for phrase in grammar(*names).all for word in phrase)


@cache
def table(file: str, name: str) -> dict[Any, Phrases]:
    return {key: Phrases(listed(entries)) for key, entries in word_file(file)[name].items()}


@lru_cache(maxsize=20_000)
def stem(word: str) -> str:
    from snowballstemmer.english_stemmer import EnglishStemmer

    if len(word) > 3 and PLURAL_INITIALS.fullmatch(word) and word not in english():
        return word[:-1]
    # A stemmer keeps its place in the word as it works, so threads can't share one.
    return EnglishStemmer().stemWord(word)


@cache
def english() -> dict[str, float]:
    """The frequency of each word that turns up at least once in a million."""
    return json.loads(kept_file("words/english.json", _write_english).read_bytes())


def _write_english(path: Path) -> None:
    # Importing wordfreq takes far longer than reading this copy of its list.
    from wordfreq import get_frequency_dict

    path.write_text(json.dumps(get_frequency_dict("en", "small")))


def is_content(word: str) -> bool:
    return word[:1].isalpha() and word not in grammar("function")

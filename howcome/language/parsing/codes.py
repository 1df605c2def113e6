"""Which words of a message a column's code is cut from: "tothrs" from total hours, "bp" from blood pressure."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from os.path import commonprefix

from howcome.language.parsing.words import english

SHORT, LONGEST = 3, 12
"""A name as short as the first may be a code even where it is a word as well."""


class Codes:
    def __init__(self, spellings: Sequence[Iterable[str]]) -> None:
        """`spellings` has the words of each entry's names."""
        self._entries: dict[str, list[int]] = defaultdict(list)
        for entry, code in ((at, part) for at, parts in enumerate(spellings) for part in parts if is_a_code(part)):
            self._entries[code].append(entry)
        self._by_letter: dict[str, list[tuple[str, int]]] = defaultdict(list)
        for code in self._entries:
            for at, letter in enumerate(code):
                self._by_letter[letter].append((code, at))
        self._pieces = lru_cache(1024)(self._pieces_from)

    def __call__(self, words: Sequence[str]) -> Iterator[tuple[slice, list[int], float]]:
        """Each run of words, the entries with a code that it spells, and how much of that code."""
        open_ends: dict[tuple[str, int], tuple[int, int]] = {}
        for at, word in enumerate(words):
            before, open_ends = open_ends, {}
            for code, start, stop in self._pieces(word):
                first_word, first_letter = run = before.get((code, start), (at, start))
                for end in range(start + 1, stop + 1):
                    open_ends.setdefault((code, end), run)
                if _is_telling(code, stop - first_letter, is_one_word=first_word == at):
                    yield slice(first_word, at + 1), self._entries[code], (stop - first_letter) / len(code)

    def _pieces_from(self, word: str) -> list[tuple[str, int, int]]:
        """The longest stretches of codes that the word could have been cut down to."""
        return [
            (code, at, at + (_cut_from(code[at:], word) if code[at + 1 : at + 2] in word else 1))
            for code, at in self._by_letter.get(word[0], ())
        ]


def is_a_code(name: str) -> bool:
    return name.isalpha() and 1 < len(name) <= LONGEST and (len(name) <= SHORT or name not in english())


def _is_telling(code: str, letters: int, *, is_one_word: bool) -> bool:
    if code in english():
        return letters == len(code) and not is_one_word
    return letters >= SHORT or (letters == 2 and len(code) <= SHORT and not is_one_word)


def _cut_from(letters: str, word: str) -> int:
    """How many of the letters are the word's beginning and then some of its consonants: "dept", "hrs"."""
    begun = len(commonprefix([letters, word]))  # noqa: RUF071
    rest = (letter for letter in word[begun:] if letter not in "aeiou")
    return next((at for at in range(begun, len(letters)) if letters[at] not in rest), len(letters))

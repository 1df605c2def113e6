"""Looks a column's name up in data/cards/phrasebook.yml."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import product

from howcome.core.card import Subject
from howcome.language.grammar import lemmas
from howcome.models.naming.english import commonest_from
from howcome.models.naming.lists import found_in, listed, pairs, shipped, split

SHORTEST_CLIPPING = 3


@dataclass(frozen=True)
class Saying:
    rows: str
    needs: str
    said: str
    name: str
    unit: str
    matched: str = ""
    part: str = ""
    """The words that X stood for."""


def sayings(holds: str, names: Iterable[str], subject: Subject) -> Iterator[Saying]:
    """Those for any of the names, whatever the column's values are."""
    (exact, patterns), rows, names = _book(holds), _sorts_of(subject), list(dict.fromkeys(names))
    for name in names:
        yield from (saying for saying in exact.get(name.lower(), ()) if saying.rows in rows)
    for name, (pattern, saying) in product(names, patterns):
        if saying.rows in rows and (found := pattern.fullmatch(name)):
            part = found.groupdict().get("part") or ""
            is_of_another = found_in(re.split("[ ']", part), listed("of_another", "grammar")) and name.startswith(part)
            if not is_of_another:
                yield replace(saying, matched=name, part=part)


def opposite(clause: str) -> str | None:
    """Where the book has a better word than "not"."""
    both = (saying.said.partition("; ") for holds in ("outcome", "yes_no") for saying in _entries(holds).values())
    return next((no for yes, _, no in both if yes == clause and no), None)


def spelled_out(key: str, holds: str, subject: Subject, short: Mapping[str, str]) -> str | None:
    """The one name that a key spells with clipped words: "unemployment rate" for "unemprate"."""
    letters, rows = re.sub(r"[\W_]", "", key.lower()), _sorts_of(subject)
    found = {
        name: next(saying for saying in entries if saying.rows in rows)
        for name, entries in _book(holds)[0].items()
        if name[:1] == letters[:1] and any(saying.rows in rows for saying in entries)
        if _spells(letters, name.split(), short) and (" " in name or _is_the_likeliest(name, letters))
    }
    meanings = {(saying.said, saying.name, *(word[:5] for word in name.split())) for name, saying in found.items()}
    whole = [name for name in found if name.replace(" ", "") == letters]
    return found[min(whole or found, key=len)].matched if whole or len(meanings) == 1 else None


def _is_the_likeliest(word: str, letters: str) -> bool:
    """A book has few of the words that start alike."""
    if word == letters or len(letters) <= SHORTEST_CLIPPING or lemmas(letters):
        return word == letters
    return len(letters) > 4 or commonest_from(letters).startswith(word[: len(letters) + 1])


def _spells(letters: str, words: Sequence[str], short: Mapping[str, str]) -> bool:
    if not (letters and words):
        return not (letters or words)
    word = words[0].removesuffix("'s").replace("-", "")
    least = min(len(word), SHORTEST_CLIPPING)
    for size in range(1, len(letters) + 1):
        full = (
            (short.get(letters[:size]) or pairs("in_clipped_names").get(letters[:size], "")).partition("|")[0].split()
        )
        is_clipped = word.startswith(letters[:size]) or letters[:size] == re.sub("(?<=.)[aeiou]", "", word)
        taken = 1 if size >= least and is_clipped else len(full) * (words[: len(full)] == full)
        if taken and _spells(letters[size:], words[taken:], short):
            return True
    return word in listed("small_words") and word not in ("no", "not") and _spells(letters, words[1:], short)


def _sorts_of(subject: Subject) -> set[str]:
    sorts = {sort for sort, nouns in shipped("grammar")["rows"].items() if subject.one in split(nouns)}
    return {
        "any",
        *sorts,
        *(["people"] if subject.personal else ["no one", "things" if subject.one != "case" else "any"]),
    }


@cache
def _entries(holds: str) -> dict[tuple[str, str], Saying]:
    found = {}
    for rows, entries in shipped("phrasebook")[holds].items():
        for key, text in entries.items():
            names, _, needs = key.removesuffix(")").partition(" (")
            said, name, unit, *_ = (part.strip() for part in f"{text}||".split("|"))
            found[f"{rows} {needs}", names] = Saying(rows, needs, said, name, unit)
    return found


@cache
def _book(holds: str) -> tuple[dict[str, list[Saying]], list[tuple[re.Pattern[str], Saying]]]:
    exact, patterns = defaultdict(list), []
    for (_, names), saying in _entries(holds).items():
        for name in split(names):
            slots = [[*word.removesuffix("?").split("/"), *[""] * word.endswith("?")] for word in name.split()]
            if {"X", "N"} & {slot[0] for slot in slots}:
                wild = {"X": "(?P<part>.+?)", "N": r"\d+"}
                parts = (f"(?:(?:{wild.get(slot[0]) or '|'.join(filter(None, slot))})(?: |$))" for slot in slots)
                optional = (part + "?" * ("" in slot) for part, slot in zip(parts, slots, strict=True))
                patterns.append((re.compile("".join(optional)), saying))
            else:
                for text in (" ".join(filter(None, words)) for words in product(*slots)):
                    exact[text.lower()].append(replace(saying, matched=text))
    return dict(exact), patterns

"""The words that can be said of one table, from its phrasebook or picked out of its sentences."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from random import Random

from lemminflect import getInflection

from howcome.language.parsing.lexicon import terms_in, words_of
from howcome.language.parsing.linker import is_pronoun
from scripts.reader.corpus import UNKNOWN, Column
from scripts.reader.examples import Example, Mark, Setting
from scripts.reader.phrasebooks import OUTCOME

BEFORE = {
    "n": {"my", "the", "their", "his", "her", "average", "by", "its", "per", "our", "median", "mean", "whose", "does"},
    "verb": {"i", "he", "she", "they", "we", "who", "don't", "dont", "didn't", "didnt", "never", "can't", "cant"},
    "will": {"will", "to", "i'll", "would", "he'll", "won't"},
    "was": {"was", "be", "been", "get", "being", "were"},
}
BRACED = re.compile(r"\{([^{}]+)\}")
LITERALLY = 0.3
TENSES = {"past": "VBD", "third": "VBZ", "ing": "VBG"}
TO_BE = {"base": "be", "past": "was", "third": "is", "ing": "being", "dont": "aren't", "didnt": "wasn't"}


class Unsayable(LookupError):
    """The table has no words of the sort that a sentence needs."""


class Sayings:
    """Phrases are kept by their sort, their column and their value."""

    def __init__(self, setting: Setting, random: Random) -> None:
        self.setting, self._random, self._choose = setting, random, random.choice
        self.columns = [one for one in setting.table.columns.values() if one.name in setting.lexicon.by_key]
        self._phrases = defaultdict(list, {key: [*phrases] for key, phrases in setting.table.phrases.items()})
        for key, words in (*self._within_predicates(), *self._within_sentences()):
            self._phrases[key].append(words)

    def any(self, sort: str, column: str, value: str = "", *others: str) -> str:
        """`others` are sorts that will do as well."""
        found = [phrase for one in (sort, *others) for phrase in self._phrases.get((one, column, value), ())]
        if not found:
            raise Unsayable
        return self._choose(found)

    def has(self, sort: str, column: str, value: str = "") -> bool:
        return bool(self._phrases.get((sort, column, value)))

    def sort_of(self, column: Column) -> str:
        entry = self.setting.lexicon.named(column.name)
        if entry.sort == "number" and entry.phrases[0] == "age":
            return "years"
        return "flag" if entry.sort == "yes" and column.values else "value" if column.values else "number"

    def name(self, column: Column) -> str:
        literal = [self.setting.lexicon.named(column.name).phrases[0], " ".join(words_of(column.name)), column.name]
        own = [*self._phrases["n", column.name, ""]]
        own += self._phrases["is", column.name, column.values[0]] if self.sort_of(column) == "flag" else []
        return self._choose(own if own and self._random.random() > LITERALLY else literal)

    def value(self, column: Column, value: str) -> str:
        entry = next((one for one in self.setting.lexicon.by_key[column.name] if str(one.value) == value), None)
        own = self._phrases["is", column.name, value]
        return self._choose(own if own and self._random.random() > LITERALLY else entry.phrases if entry else [value])

    def figure(self, low: float, high: float, column: Column) -> float:
        digits = self._choose([2, 2, 3]) + 2 * (low > 1800 and high < 2100)
        figure = float(f"{self._random.uniform(low, high):.{digits}g}")
        return round(figure) if column.whole or figure % 1 == 0 else figure

    def amount(self, column: Column) -> float:
        return self.figure(column.whole or (column.high - column.low) / 20, (column.high - column.low) / 4 + 1, column)

    def id(self) -> str:
        example = self.setting.table.header.get("id", "120").split()[-1]
        drawn = re.sub(r"\d", lambda _: self._choose("0123456789"), example)
        return (drawn.lstrip("0") or "7")[: self._choose([2, 3, 9, 9])] if example.isdigit() else drawn

    def _within_predicates(self) -> Iterator[tuple[tuple[str, str, str], str]]:
        for (sort, column, value), phrases in self.setting.table.phrases.items():
            for found in (found for phrase in phrases if sort in ("p", "does") for found in BRACED.finditer(phrase)):
                is_a_unit = found.string[: found.start()].endswith("N ")
                if found.start() == 0 or is_a_unit or sort == "does":
                    yield ("verb" if found.start() == 0 else "unit" if is_a_unit else "is", column, value), found[1]

    def _within_sentences(self) -> Iterator[tuple[tuple[str, str, str], str]]:
        for example in self.setting.examples:
            for mark in example.marks:
                if sort := sort_of_span(mark, example):
                    column = OUTCOME if mark.entry and mark.entry.sort == "outcome" else mark.column
                    value = "" if mark.entry is None or mark.entry.value is None else str(mark.entry.value)
                    yield (sort, str(column), value), example.message.quote(mark.places)


def sort_of_span(mark: Mark, example: Example) -> str | None:
    """Which sort of phrase its words are, as far as the word before them tells."""
    message, entry = example.message, mark.entry
    tokens, before = message.tokens[mark.places.start : mark.places.stop], message.word(mark.places.start - 1)
    if not (entry or mark.column == UNKNOWN) or tokens[0].number is not None or is_pronoun(message, mark.places):
        return None
    if entry and entry.sort == "outcome":
        return next((sort for sort in ("will", "was") if before in BEFORE[sort]), "class")
    if before in BEFORE["verb"] and len(tokens) == 1:
        return "verb"
    if entry and entry.value is not None:
        return "is"
    is_spelt = entry is not None and any(set(terms_in(tokens)) == set(name) for name in entry.terms)
    if re.search(r"(er|est)$|^(more|less|most|least)\b", " ".join(token.word for token in tokens)) and not is_spelt:
        return mark.role if mark.role in ("hi", "lo") else None
    if mark.places.start and message.tokens[mark.places.start - 1].number is not None and mark.role == "name":
        return "unit"
    return "n" if before in BEFORE["n"] or is_spelt else "is" if entry is None and mark.role in "fc" else None


@cache
def inflected(predicate: str, form: str) -> str:
    """From the plural present."""
    brace, verb, rest = re.fullmatch(r"(\{?)([\w'-]*)(.*)", predicate).groups()
    if verb == "are":
        return f"{brace}{TO_BE.get(form, verb)}{rest}"
    if form in TENSES:
        return f"{brace}{next(iter(getInflection(verb, TENSES[form])), verb)}{rest}"
    return {"dont": "don't ", "didnt": "didn't "}.get(form, "") + predicate

"""A card's columns, values and outcomes as a message's arguments."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import groupby

from howcome.core.case import Cell
from howcome.language.english import subjunctive
from howcome.narration import details
from howcome.narration.messages import Message, Phrase, listed, quoted, render, say
from howcome.narration.speaker import Noun, Speaker, Who


@dataclass(frozen=True)
class Name(Phrase):
    """A column by itself: "debt"."""

    feature: str

    def words(self, speaker: Speaker) -> str:
        return details.name_of(self.feature, speaker)


@dataclass(frozen=True)
class Their(Phrase):
    """A column of the case in view: "your debt", "the number of rooms"."""

    feature: str

    def words(self, speaker: Speaker) -> str:
        return details.your(self.feature, speaker)


@dataclass(frozen=True)
class Value(Phrase):
    """ "$18,400", "month-to-month". For a one-hot group, `value` is the table column that is set."""

    feature: str
    value: Cell

    def words(self, speaker: Speaker) -> str:
        return details.value_words(self.feature, self.value, speaker)


@dataclass(frozen=True)
class Entry(Value):
    """For a list or a chart: "debt: $18,400"."""

    def words(self, speaker: Speaker) -> str:
        return details.entry(self.feature, self.value, speaker)


@dataclass(frozen=True)
class Facts(Phrase):
    """Values as clauses: "he works overtime and has no stock options", "your debt is $18,400"."""

    values: Mapping[str, Cell]
    """By the card's columns, or by the table's."""
    case: str | None = None
    """Where it is not the case in view."""
    supposed: bool = False
    """To follow "if": "he didn't work overtime", "your debt were $9,000"."""

    def words(self, speaker: Speaker) -> str:
        who, values = speaker.who(self.case), details.by_column(self.values, speaker)
        if speaker.technical:
            return listed(details.detail(key, value, speaker) for key, value in values.items())
        clauses = [_clause(key, value, who, speaker) for key, value in values.items()]
        return listed(
            f"{subject.text} {listed(self._agreeing(subject, clause) for _, clause in group)}"
            for subject, group in groupby(clauses, key=lambda clause: clause[0])
        )

    def _agreeing(self, subject: Noun, clause: str) -> str:
        return subjunctive(clause) if self.supposed else subject.verb(clause)


def _clause(key: str, value: Cell, who: Who, speaker: Speaker) -> tuple[Noun, str]:
    """A subject, and what is said of it as if it were "he"."""
    column, words = details.column_of(key, speaker), details.value_words(key, value, speaker)
    own = details.their(key, who, speaker)
    if column.is_missing(value) and not column.otherwise:
        return own, render(say("phrases.not_given"), speaker)
    if written := column.clause_for(value):
        words = words.removesuffix(f" {column.unit}") if column.kind == "count" else words
        return who.they, re.sub(r"\btheir\b", who.their, written).replace("{value}", words)
    if column.readable and column.kind == "count" and isinstance(value, int | float):
        return who.they, f"has {details.counted(value, key, speaker)}"
    if column.readable and column.phrase:
        return who.they, f"has {column.phrase.replace('{value}', words)}"
    if column.kind in ("number", "count", "date"):
        return own, f"is {details.beside_its_name(words, key, speaker)}"
    return own, f"is {quoted(words)}"


def fact(feature: str, value: Cell, case: str | None = None) -> Facts:
    return Facts({feature: value}, case)


def supposing(changes: Mapping[str, Cell], case: str | None = None) -> Message:
    """ "if your debt were $9,000 and you had no late payments"."""
    return say("phrases.supposing", changes=Facts(changes, case, supposed=True))


@dataclass(frozen=True)
class Outcome(Phrase):
    """A class by its name: "turned down", "“Adelie”"."""

    label: str

    def words(self, speaker: Speaker) -> str:
        described = speaker.card.outcomes.get(self.label)
        name = described.name if described else self.label
        return name if speaker.card.decides else quoted(name)

    @property
    def verb(self) -> Phrase:
        """Fits "is likely to …": "leave", "be approved", "get the result “Adelie”"."""
        return _OutcomeForm(self.label, "verb")

    @property
    def noun(self) -> Phrase:
        """Fits "a 71% chance of …": "leaving", "being approved", "“Adelie”"."""
        return _OutcomeForm(self.label, "noun")

    @property
    def p(self) -> Phrase:
        """For a specialist: "P(declined)"."""
        return _OutcomeForm(self.label, "p")


@dataclass(frozen=True)
class _OutcomeForm(Phrase):
    label: str
    form: str

    def words(self, speaker: Speaker) -> Phrase | str:
        described = speaker.card.outcomes.get(self.label)
        if self.form == "p":
            says_nothing = len(self.label) == 1 or not self.label[:1].isalpha()
            by_name = described and (says_nothing or self.label.casefold() in details.BARE_WORDS)
            return f"P({described.name if described and by_name else self.label})"
        fallback = "phrases.outcome_verb" if self.form == "verb" else "phrases.outcome_noun"
        return getattr(described, self.form, None) or say(fallback, outcome=Outcome(self.label))


@dataclass(frozen=True)
class Target(Phrase):
    """What a regressor estimates: "sale price"."""

    def words(self, speaker: Speaker) -> str:
        target = speaker.card.target
        return speaker.name(target.name, target.easy_name) if target and target.readable else "value"

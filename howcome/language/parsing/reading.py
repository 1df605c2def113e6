"""A sentence while it is being read: its words, and what has been made of them so far."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property

from howcome.core.question import Change, Condition, Doubt
from howcome.language.parsing.lexicon import Lexicon
from howcome.language.parsing.mentions import Mention
from howcome.language.parsing.tokens import Token
from howcome.language.parsing.words import Phrases, grammar, grammar_words, is_content, stem

GROUP, CASE, CHANGE, COLUMN, OUTCOME = "{group}", "{case}", "{change}", "{column}", "{outcome}"
TARGET = "{target}"
"""The name of what is predicted, such as a price or a species."""


@dataclass(frozen=True)
class Term:
    """Something said of one column: a condition or a change."""

    start: int
    end: int
    conditions: tuple[Condition, ...] = ()
    """All of them hold, as in a range."""
    either: bool = False
    """Any of them may hold: "a car", where there are new cars and used cars."""
    change: Change | None = None
    certain: bool = True
    """The column was named outright, and not inferred."""

    def as_correction(self) -> "Term":
        """In a dispute, "the age is 45" corrects the age and picks no rows."""
        column, comparison, value = self.conditions[0]
        return replace(self, change=Change(column, "set", value) if comparison == "=" else None)


@dataclass
class Reading:
    text: str
    tokens: list[Token]
    lexicon: Lexicon
    people: Phrases
    """The words for rows, the card's own among them."""
    common: Collection[str]
    """The stems of the words that questions about any model use."""
    case: str | None = None
    mentions: list[Mention] = field(default_factory=list)
    """Those that no term has used yet."""
    hints: list[Mention] = field(default_factory=list)
    """Everyday words that point to a column if nothing else does: "how old"."""
    filters: list[Term] = field(default_factory=list)
    changes: list[Term] = field(default_factory=list)
    facts: list[Term] = field(default_factory=list)
    """What is stated of the case in view: "I was late twice"."""
    loose: list[int] = field(default_factory=list)
    """Where the numbers that have no column stand."""
    slots: dict[int, str] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)

    @cached_property
    def words(self) -> list[str]:
        return [token.word for token in self.tokens]

    @cached_property
    def first_person(self) -> bool:
        framing = {at for span in grammar("framing").spans(self.words) for at in span}
        return any(word in grammar("first_person") and at not in framing for at, word in enumerate(self.words))

    @cached_property
    def people_at(self) -> list[int]:
        """Where the words for rows start."""
        return [span.start for span in self.people.spans(self.words)]

    def word(self, at: int) -> str:
        return self.words[at] if 0 <= at < len(self.words) else ""

    def is_common(self, word: str) -> bool:
        return stem(word) in self.common

    def is_strange(self, at: int) -> bool:
        """The word there means something, and neither the card nor the way that questions are put has it."""
        word = self.word(at)
        if (
            not is_content(word)
            or at in self.slots
            or self.is_common(word)
            or word in self.people
            or word in grammar_words()
        ):
            return False
        return stem(word) not in self.lexicon.topic and not self.lexicon.matches(word)

    def free_words(self, places: range | None = None) -> list[str]:
        """The words, with slots for those in names, conditions and changes, such as the "total" of "total charges"."""
        return [self.slots.get(at) or self.words[at] for at in (range(len(self.words)) if places is None else places)]

    def quote(self, start: int, end: int) -> str:
        """These tokens as they were typed."""
        return self.text[self.tokens[start].start : self.tokens[end - 1].end]

    def fill(self, slot: str, places: Iterable[int]) -> None:
        for at in places:
            self.slots.setdefault(at, slot)

    def ask_back(self, mention: Mention) -> None:
        """Notes a doubt where the mention fits several columns equally well."""
        keys = tuple(
            dict.fromkeys(
                option.entry.key for option in mention.rivals if option.entry.key in self.lexicon.card.columns
            )
        )
        if len(keys) > 1:
            is_unbroken = mention.end - mention.start == len(mention.places)
            words = self.quote(mention.start, mention.end if is_unbroken else mention.start + 1)
            self.doubts.append(Doubt("which_column", words, options=keys))

"""Who is being spoken to, about what."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from howcome.core.audience import Audience
from howcome.core.card import Card, Subject, value_key
from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.question import DESCRIBED
from howcome.language.complexity import hard_terms
from howcome.language.english import agree, with_article
from howcome.models.naming.lists import listed
from howcome.models.naming.terms import in_easy_words
from howcome.narration.choice import choose
from howcome.narration.messages import Message, Phrase, Worded, render, say
from howcome.narration.times import Clock, When

LAST_YOUNG_LEVEL = 5
LAST_RENAMED_LEVEL = 7
FIRST_UNIVERSITY_LEVEL = 13
FIRST_SPECIALIST_LEVEL = 16
SEXES = {"woman": "she", "man": "he"}
PRONOUNS = {
    "you": ("you", "your"),
    "he": ("him", "his"),
    "she": ("her", "her"),
    "they": ("them", "their"),
    "it": ("it", "its"),
}


@dataclass(frozen=True)
class Noun(Phrase):
    """The subject of a sentence. Called with a clause that is written for "he", it gives both, in agreement."""

    text: str
    plural: bool = False

    def words(self, speaker: "Speaker") -> str:
        return self.text

    def verb(self, clause: str) -> str:
        return agree(clause) if self.plural else clause

    def __call__(self, clause: str) -> str:
        return f"{self.text} {self.verb(clause)}"


@dataclass(frozen=True)
class Who(Noun):
    """A case: "you", "employee 1862", "this house"."""

    pronoun: str = "it"
    when: When | None = None
    """Of a reading."""

    def words(self, speaker: "Speaker") -> Phrase | str:  # type: ignore[override]
        """An id is said as it is written, even one that looks like a range. After "for", a reading is its time."""
        return replace(self.when, at=False) if self.when else Worded(self.text)

    def __call__(self, clause: str) -> str:
        return Worded(super().__call__(clause))

    @property
    def they(self) -> Noun:
        return Noun(self.pronoun, self.pronoun in ("you", "they"))

    @property
    def them(self) -> str:
        return PRONOUNS[self.pronoun][0]

    @property
    def their(self) -> str:
        return PRONOUNS[self.pronoun][1]

    @property
    def whose(self) -> str:
        return self.their if self.pronoun == "you" else Worded(f"{self.text}'s")


@dataclass(frozen=True)
class Speaker:
    card: Card
    audience: Audience
    own_case: bool = False
    aloud: bool = False
    """Words for the ear leave out what is only nice to know."""
    gives_probabilities: bool = True
    in_words: bool = False
    """Even a specialist gets no column codes beside an everyday comparison."""
    cases: tuple[Case, ...] = ()
    """Those that the answer is about, the one in view first."""
    said: frozenset[str] = frozenset()
    """The marks of the conversation's caveats so far, and of all that the last answer said."""
    clock: Clock | None = None
    """Where the rows are moments."""

    @property
    def register(self) -> str:
        return "young" if self.young else "technical" if self.technical else "general"

    def who(self, id: str | None = None) -> Who:
        """With no id, the case in view."""
        subject = self.card.subject
        case = next((case for case in self.cases if id in (None, case.id)), None)
        if self.clock and (named := case.id if case else id) and (when := self.clock.when(named)):
            first = self.clock.when(self.cases[0].id) if self.cases and named != self.cases[0].id else None
            when = replace(when, place=None) if first and first.place == when.place else when
            return Who(render(say("times.reading", when=when), replace(self, cases=())), when=when)
        if self.own_case and (id is None or not self.cases or case is self.cases[0]):
            return Who("you", True, "you") if subject.personal else Who(f"this {subject.one}")
        id, values = case.id if case else id, case.values if case else {}
        known = (words.get(value_key(values.get(column))) for column, words in subject.pronouns.items())
        pronoun = next(filter(None, known), SEXES.get(subject.one, "they") if subject.personal else "it")
        if id == DESCRIBED:
            return Who(f"such {with_article(subject.one)}", False, pronoun)
        return Who(f"{subject.one} {id}" if id else f"this {subject.one}", False, pronoun)

    def called(self, id: str) -> Phrase | str:
        """In a list: the id, or a reading's time."""
        return self.who(id) if self.clock and self.clock.when(id) else id

    @cached_property
    def pronouns(self) -> dict[str, object]:
        """What every message may use with no argument for it."""
        who, subject = self.who(), self.card.subject
        peers = "others" if subject.many == Subject().many else subject.many
        of_case = {"who": who, "whose": who.whose, "they": who.they, "them": who.them, "their": who.their}
        return of_case | {"model": self.the_model, "one": subject.one, "many": subject.many, "peers": peers}

    def has_said(self, message: Message) -> bool:
        return message.mark in self.said

    @property
    def level(self) -> int:
        return self.audience.level

    @property
    def counts_people(self) -> bool:
        """Whether the rows are "who". Cases and applications may be about people, and still are not."""
        subject = self.card.subject
        return subject.personal and subject.many != "cases" and subject.one not in listed("requests", "fields")

    @property
    def young(self) -> bool:
        return self.level <= LAST_YOUNG_LEVEL

    @property
    def educated(self) -> bool:
        return self.level >= FIRST_UNIVERSITY_LEVEL

    @property
    def technical(self) -> bool:
        """Whether to use the table's own column names and the terms of statistics. Neither can be listened to."""
        versed = self.level >= FIRST_SPECIALIST_LEVEL or (self.educated and "statistics" in self.audience.knows)
        return versed and not (self.aloud or self.in_words)

    @property
    def personal(self) -> bool:
        """Whether the case is "you"."""
        return self.own_case and self.card.subject.personal

    @property
    def the_model(self) -> str:
        return f"the {self.machine}" if self.young else "the model"

    @property
    def machine(self) -> str:
        """What a child is told that the model is. Where the rows are computers, it can't be one too."""
        return "program" if self.card.subject.one in ("computer", "laptop") else "computer"

    @property
    def your(self) -> str:
        return self.who().their if self.card.subject.personal else "the"

    @property
    def to_a_patient(self) -> bool:
        return self.own_case and self.card.field == "medicine"

    def pick(self, *candidates: str) -> str:
        """Of several true wordings, the most informative that this reader can grasp."""
        return choose(candidates, self.audience)

    def too_hard(self, words: str) -> list[str]:
        """The terms in `words` that this reader can't be expected to know."""
        audience = self.audience
        return hard_terms(
            words, self.level, known_terms=audience.known_terms, fields=audience.knows, about=self.card.field
        )

    def name(self, proper: str, easy: str | None) -> str:
        """An older reader keeps the proper name, which they will meet elsewhere, and is taught it where it is hard."""
        hard = self.too_hard(proper) if easy and self.level <= LAST_RENAMED_LEVEL else []
        if not (easy and hard):
            return proper
        is_easier = (len(self.too_hard(easy)), len(easy)) <= (len(hard), len(proper))
        return easy if is_easier else proper

    def plainly(self, words: str) -> str:
        """A card's clause, with easy words that mean the same for those that a young reader doesn't know."""
        return in_easy_words(words, self.too_hard) if self.young else words

    def adopt(self, words: str) -> str:
        """A shipped sentence about "the model", with what this reader calls it."""
        return re.sub(r"\b([Tt]he) model\b", rf"\1 {self.machine}", words) if self.young else words


Wording = Callable[[Sequence[Claim], Speaker], Iterable[Message | str]]
"""Claims in, messages out. One that starts with a line break starts a new line."""


def joined(sentences: Iterable[str]) -> str:
    return (
        "".join(part if part.startswith("\n") else f" {part}" for part in sentences if part)
        .replace("\n ", "\n")
        .strip()
    )

"""Who is being spoken to, about what."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from howcome.core.audience import Audience
from howcome.core.card import Card
from howcome.core.claims.base import Claim
from howcome.language.complexity import hard_terms
from howcome.narration.choice import choose

LAST_YOUNG_LEVEL = 5
LAST_RENAMED_LEVEL = 7
FIRST_UNIVERSITY_LEVEL = 13
FIRST_SPECIALIST_LEVEL = 16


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

    @property
    def level(self) -> int:
        return self.audience.level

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
        return "the computer" if self.young else "the model"

    @property
    def your(self) -> str:
        if self.personal:
            return "your"
        return "their" if self.card.subject.personal else "the"

    @property
    def you(self) -> str:
        """The case as an object: "counted against you"."""
        return {"your": "you", "their": "them", "the": "it"}[self.your]

    @property
    def to_a_patient(self) -> bool:
        return self.own_case and self.card.field == "medicine"

    def by_level(self, young: str, general: str, technical: str | None = None) -> str:
        if self.young:
            return young
        return technical if technical and self.technical else general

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
        wants_easy = easy and self.level <= LAST_RENAMED_LEVEL and self.too_hard(proper)
        return easy if easy and wants_easy and len(self.too_hard(easy)) <= len(wants_easy) else proper

    def adopt(self, words: str) -> str:
        """A shipped sentence about "the model", with what this reader calls it."""
        return re.sub(r"\b([Tt]he) model\b", r"\1 computer", words) if self.young else words


Wording = Callable[[Sequence[Claim], Speaker], Iterable[str]]
"""Claims in, sentences out. One that starts with a line break starts a new line."""


def capitalised(words: str) -> str:
    """A name with a case of its own, such as pH or a column's code, keeps it."""
    return words if re.match(r".[A-Z]|[^ ]*_|[^ ]+ = ", words) else words[:1].upper() + words[1:]


def sentence(words: str) -> str:
    return capitalised(words) + ("" if words.endswith((".", "?", "!", ":", "?”", ".”")) else ".")


def listed(items: Iterable[str], last: str = "and") -> str:
    *rest, final = items
    if not rest:
        return final
    needs_comma = any(f" {last} " in item or ", " in item for item in (*rest, final))
    return f"{', '.join(rest)}{',' if needs_comma else ''} {last} {final}"


def quoted(words: object) -> str:
    return f"“{words}”"


def joined(sentences: Iterable[str]) -> str:
    return "".join(part if part.startswith("\n") else f" {part}" for part in sentences if part).strip()

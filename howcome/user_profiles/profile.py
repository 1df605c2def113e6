"""What is known of a reader, and the audience that follows from it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

from howcome.core.answer import Answer
from howcome.core.audience import Audience, Length, Style
from howcome.store.answers import AnswerRecord
from howcome.user_profiles.feedback import Setting


class Basis(StrEnum):
    """Why a level, style or length was chosen."""

    ASKED = "asked"
    STATED = "stated"
    ASSIGNED = "assigned"
    LEARNED = "learned"
    TRYING = "trying"
    DEFAULT = "default"


@dataclass(frozen=True)
class Stated:
    level: int | None = None
    style: Style | None = None
    length: Length | None = None
    interests: tuple[str, ...] = ()
    knows: tuple[str, ...] = ()

    @property
    def parts(self) -> dict[str, Any]:
        return {part: value for part in Setting._fields if (value := getattr(self, part)) is not None}


@dataclass(frozen=True)
class Learned:
    parts: Mapping[str, Any] = field(default_factory=dict)
    """The level, style and length that feedback has led to. Stating one takes it out of here."""
    trying: tuple[str, ...] = ()
    """The parts that were changed on a guess, and that no rating has yet borne out."""
    probability: float = 1.0
    """The chance that the last draw would come out as it did."""
    settled: bool = False
    """Another rating would be unlikely to lead to a better setting."""
    domain_appeal: Mapping[str, float] = field(default_factory=dict)
    belief: Mapping[str, list[float]] = field(default_factory=dict)
    """For each part, the chance that each of its values suits the reader best."""


@dataclass(frozen=True)
class Profile:
    user: str
    stated: Stated = Stated()
    learned: Learned = Learned()
    known_terms: tuple[str, ...] = ()
    """Newest first."""
    operator: bool | None = None
    """Whether they last gave feedback as an operator. None until they give some."""

    def setting(
        self, default: Setting, asked: Mapping[str, Any] | None = None, assigned: Style | None = None
    ) -> tuple[Setting, dict[str, Basis]]:
        """The setting of the next answer, and the basis of each part. A study's style gives way to a stated one."""
        layers = {
            Basis.DEFAULT: default._asdict(),
            Basis.STATED: self.stated.parts,
            Basis.LEARNED: self.learned.parts,
            Basis.TRYING: {part: value for part, value in self.learned.parts.items() if part in self.learned.trying},
            Basis.ASSIGNED: {"style": assigned} if assigned and not self.stated.style else {},
            Basis.ASKED: asked or {},
        }
        values = {part: value for layer in layers.values() for part, value in layer.items()}
        setting = Setting(values["level"], Style(values["style"]), Length(values["length"]))
        return setting, {part: basis for basis, layer in layers.items() for part in layer}


@dataclass(frozen=True)
class Choice:
    user: str
    operator: bool
    audience: Audience
    probability: float
    """The chance that this reader would get this setting, given their feedback so far. In a study, this style."""
    basis: Mapping[str, Basis]
    """For each of "level", "style" and "length"."""
    settled: bool
    study: str | None = None
    """The study that chose the style."""

    def record(
        self, answer: Answer, question: str, *, analogy: str | None = None, domain: str | None = None
    ) -> AnswerRecord:
        """What is stored of an answer that was made for this choice."""
        return AnswerRecord(
            id=answer.id,
            user=self.user,
            operator=self.operator,
            model=answer.model,
            version=answer.version,
            case=answer.case,
            question=question,
            kind=answer.kind,
            text=answer.text,
            claims=[claim.to_dict() for claim in answer.claims],
            style=str(answer.style),
            level=answer.level,
            length=str(self.audience.length),
            basis=self.basis,
            probability=self.probability,
            analogy=analogy,
            domain=domain,
            asks_feedback=answer.asks_feedback,
            chosen_style=str(self.audience.style),
            study=self.study,
            chart=answer.chart.to_dict() if answer.chart else None,
        )

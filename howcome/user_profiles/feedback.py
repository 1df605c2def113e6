"""What readers say and do, and the setting of the answer that they did it to."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple, Self

from howcome.core.audience import Length, Style
from howcome.store.ratings import DISLIKE_OUTCOME


class Setting(NamedTuple):
    level: int
    style: Style
    length: Length

    @classmethod
    def of(cls, answer: Any) -> Self:
        return cls(answer.level, Style(answer.style), Length(answer.length))


class Verdict(StrEnum):
    """A rating that comes with no reason."""

    HELPED = "helped"
    DID_NOT_HELP = "did_not_help"


class Reason(StrEnum):
    """Why an answer didn't help."""

    TOO_HARD = "too_hard"
    TOO_SIMPLE = "too_simple"
    TOO_LONG = "too_long"
    TOO_SHORT = "too_short"
    OTHER_STYLE = "other_style"
    WRONG = "wrong"
    DISLIKE_OUTCOME = DISLIKE_OUTCOME


class Signal(StrEnum):
    """What a reader did after an answer."""

    SIMPLER = "simpler"
    MORE_DETAIL = "more_detail"
    ASKED_MEANING = "asked_meaning"
    ASKED_AGAIN = "asked_again"
    ASKED_FOR_ANALOGY = "asked_for_analogy"
    PASSED_TEST = "passed_test"
    FAILED_TEST = "failed_test"


Reaction = Verdict | Reason | Signal

HINTS = frozenset({Signal.MORE_DETAIL, Signal.ASKED_MEANING, Signal.ASKED_AGAIN, Signal.ASKED_FOR_ANALOGY})
"""What a contented reader does too, now and then."""


@dataclass(frozen=True)
class Feedback:
    reaction: Reaction
    setting: Setting
    domain: str | None = None
    """That of the answer's analogy, if it had one."""


def reaction_to(helpful: bool, reason: str | None) -> Verdict | Reason:
    if reason:
        return Reason(reason)
    return Verdict.HELPED if helpful else Verdict.DID_NOT_HELP

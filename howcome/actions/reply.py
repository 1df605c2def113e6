"""What an action gives back. It changes nothing itself: the dialogue carries out its events."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from howcome.core.answer import Button, Chart
from howcome.core.audience import Length, Style
from howcome.core.claims.base import Claim
from howcome.core.question import Question
from howcome.narration.messages import Message
from howcome.narration.speaker import Speaker, Wording
from howcome.store.disputes import Correction
from howcome.user_profiles.feedback import Signal
from howcome.user_profiles.questionnaires import Response


@dataclass(frozen=True)
class Rated:
    helpful: bool
    reason: str | None = None


@dataclass(frozen=True)
class Noticed:
    signal: Signal


@dataclass(frozen=True)
class Stated:
    parts: Mapping[str, Any]


@dataclass(frozen=True)
class Disputed:
    """Of the question's case, with its words as the grounds."""

    corrections: tuple[Correction, ...] = ()


@dataclass(frozen=True)
class Withdrawn:
    disputes: tuple[int, ...]


@dataclass(frozen=True)
class Responded:
    response: Response


@dataclass(frozen=True)
class Misunderstood:
    pass


@dataclass(frozen=True)
class Forgotten:
    pass


Event = Rated | Noticed | Stated | Disputed | Withdrawn | Responded | Misunderstood | Forgotten


@dataclass(frozen=True)
class Retell:
    """Answer the last question again, for the profile as it now stands."""

    style: Style | None = None
    length: Length | None = None
    domain: str | None = None
    """The domain or interest that an analogy was asked for in."""
    question: Question | None = None
    """In place of the last one. It may point back, as the reader's do."""
    follow_ups: Sequence[Button] = ()
    """In place of its answer's."""
    otherwise: Literal["easier", "fuller"] | None = None
    """Which way to go, where the same words again would be no answer."""


def silence(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    yield from ()


def in_turn(*wordings: Wording) -> Wording:
    return lambda claims, speaker: (said for wording in wordings for said in wording(claims, speaker))


def saying(*messages: Message) -> Wording:
    """For a reply that claims nothing."""
    return lambda claims, speaker: messages


@dataclass(frozen=True)
class Reply:
    wording: Wording = silence
    claims: Sequence[Claim] = ()
    follow_ups: Sequence[Button] = ()
    style: Style | None = None
    """The style that it came out in, where that is not the reader's."""
    chart: Chart | None = None
    """In place of the one drawn from the claims."""
    charted: bool = True
    """False where the claims are those of several answers, which no one chart fits."""
    events: Sequence[Event] = ()
    remember: Mapping[str, Any] = field(default_factory=dict)
    """New values for fields of the Conversation."""
    retell: Retell | None = None
    sequel: Question | None = None
    """A whole question that a conversation answers too, as it may be what was meant."""
    speaker: Speaker | None = None
    version: str | None = None
    """Both for an answer by another version of the model than the one in use."""


class Unanswerable(Exception):
    """The question can't be answered as put, and this reply says why."""

    def __init__(self, reply: Reply) -> None:
        self.reply = reply

"""What a conversation has in view. It is stored after every turn, so no process holds it."""

from dataclasses import dataclass
from typing import Literal

from howcome.core.question import Change, Question, Where


@dataclass(frozen=True)
class Pending:
    """A question of ours that awaits its reply."""

    kind: Literal["case", "doubt", "forget", "feedback", "dispute", "cannot_change"]
    question: Question | None = None
    """The reader's question, to be taken up again once the reply completes it."""


@dataclass(frozen=True)
class Conversation:
    model: str | None = None
    version: str | None = None
    newest_model: str | None = None
    """The model added last, as of this turn. When another is added, the talk turns to it."""
    case: str | None = None
    own_case: str | None = None
    """The case that "I" and "my" mean."""
    addressed: bool = False
    """Whether the case in view is spoken of as the reader's."""
    where: Where = ()
    about_rows: bool = False
    """Whether rows were named more lately than a case."""
    steps: tuple[tuple[Change, ...], ...] = ()
    """The what-ifs in force, oldest first."""
    columns: tuple[str, ...] = ()
    """The card's columns last spoken of: what "that" means in "I can't change that"."""
    ruled_out: tuple[str, ...] = ()
    ways_offered: int = 0
    last: Question | None = None
    """The last question that got an explanation, to be asked again more simply or with other values."""
    last_answer: str | None = None
    pending: Pending | None = None

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(change for step in self.steps for change in step)

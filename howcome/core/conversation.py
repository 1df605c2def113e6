"""What a conversation has in view. It is stored after every turn, so no process holds it."""

from dataclasses import dataclass
from typing import Literal

from howcome.core.case import Cell
from howcome.core.question import Change, Question, Where


@dataclass(frozen=True)
class Pending:
    """A question of ours that awaits its reply."""

    kind: Literal["case", "doubt", "forget", "feedback", "dispute", "cannot_change", "choice"]
    question: Question | None = None
    """The reader's question, to be taken up again once the reply completes it."""
    options: tuple[str, ...] = ()
    """choice: the replies to pick from. The one picked becomes the `term` of the question's ask."""


@dataclass(frozen=True)
class Sitting:
    """A questionnaire under way."""

    id: str
    questionnaire: str
    items: tuple[str, ...]
    """Those still to be answered. The first has been asked, and the fields below are about it."""
    options: tuple[str, ...] = ()
    expected: str | None = None
    """In a test, the right option."""
    main: tuple[str, Cell] | None = None
    """The column and value that count most in the case to predict."""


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
    listed: tuple[str, ...] = ()
    """The cases last listed or compared, in the order told."""
    said: tuple[str, ...] = ()
    """Marks of the caveats given so far, and of what the last answer said."""
    ruled_out: tuple[str, ...] = ()
    ways_offered: int = 0
    last: Question | None = None
    """The last question that got an explanation, to be asked again more simply or with other values."""
    last_answer: str | None = None
    pending: Pending | None = None
    sitting: Sitting | None = None

    @property
    def changes(self) -> tuple[Change, ...]:
        return tuple(change for step in self.steps for change in step)

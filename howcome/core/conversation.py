"""What a conversation has in view. It is stored after every turn, so no process holds it."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, Self

from howcome.core.answer import Button
from howcome.core.case import Cell
from howcome.core.question import Ask, Change, Question, Where

MOST_RULED_OUT = 200

WhatIf = tuple[Change, ...]


@dataclass(frozen=True)
class Pending:
    """A question of ours that awaits its reply, or one of the reader's that was declined."""

    kind: Literal["doubt", "forget", "feedback", "dispute", "cannot_change", "choice", "declined", "time"]
    question: Question | None = None
    """The reader's question, to be taken up again once the reply completes it."""
    options: tuple[str, ...] = ()
    """choice: the replies to pick from. The one picked becomes the `option` of the question's ask.
    doubt: the payloads of the buttons that settle it."""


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


class RuledOut(NamedTuple):
    case: str | None
    """None for a described one."""
    column: str


@dataclass(frozen=True)
class Conversation:
    model: str | None = None
    version: str | None = None
    newest_model: str | None = None
    """The model added last, as of this turn."""

    me: str | None = None
    """The case that "I" and "my" mean, whatever else is spoken of."""
    addressed: bool = False
    """Whether `me` is spoken to as "you". An operator's is once they have called it theirs."""

    case: str | None = None
    described: tuple[Change, ...] = ()
    """With `case`, the one last spoken of: "he", "this one". At most one of the two is set."""
    described_is_me: bool = False
    earlier_case: str | None = None
    """The one spoken of just before `case`: "compare them"."""
    where: Where = ()
    """The rows last spoken of: "them"."""
    earlier_where: Where = ()
    """Those spoken of just before: "what is the difference?"."""
    about_rows: bool = False
    """Whether the rows were spoken of more lately than the case."""
    time: str | None = None
    """Of a table of moments, the period last asked about, or "latest"."""
    earlier_time: str | None = None
    """The one before it: "why was it lower?"."""
    place: str | None = None
    earlier_place: str | None = None
    """And the room or meter of each."""
    listed: tuple[str, ...] = ()
    """The cases last listed or compared, in the order told."""
    listing: Question | None = None
    """The question that made the last list."""
    columns: tuple[str, ...] = ()
    """The card's columns last spoken of: what "that" means in "I can't change that"."""

    steps: tuple[WhatIf, ...] = ()
    """The what-ifs in force on the case or the rows, or a network's findings, oldest first."""
    news: WhatIf = ()
    """The last of `steps`, if the last question brought it."""
    tried: tuple[WhatIf, ...] = ()
    """The last two that were tried or advised, apart: "both"."""
    ruled_out: tuple[RuledOut, ...] = ()
    aim: Ask | None = None
    """The result or the figure that was last wanted for the case."""

    last: Question | None = None
    """The last question that got an explanation, made whole."""
    last_answer: str | None = None
    said: tuple[str, ...] = ()
    """Marks of the caveats given so far, and of what the last answer said."""
    offered: tuple[Button, ...] = ()
    pending: Pending | None = None
    sitting: Sitting | None = None

    @property
    def changes(self) -> WhatIf:
        return tuple(change for step in self.steps for change in step)

    @property
    def has_case(self) -> bool:
        return self.case is not None or bool(self.described)

    @property
    def about_case(self) -> bool:
        return self.has_case and not self.about_rows

    @property
    def fixed(self) -> tuple[str, ...]:
        """The table columns that advice on the case in view must leave alone."""
        return tuple(column for case, column in self.ruled_out if case == self.case)

    @property
    def last_kinds(self) -> frozenset[str]:
        return frozenset(ask.kind for ask in self.last.asks) if self.last else frozenset()

    @property
    def missed(self) -> Question | None:
        """The last question, if it was asked back for anything but its case."""
        asked = self.pending.question if self.pending and self.pending.kind == "doubt" else None
        return asked if asked and asked.doubt and asked.doubt.kind != "which_case" else None

    def listed_at(self, place: int | None) -> str | None:
        """From 1, or from -1 for the last."""
        return self.listed[place - (place > 0)] if place and abs(place) <= len(self.listed) else None

    def ruling_out(self, columns: Iterable[str]) -> Self:
        ruled_out = dict.fromkeys([*self.ruled_out, *(RuledOut(self.case, column) for column in columns)])
        return replace(self, ruled_out=tuple(ruled_out)[-MOST_RULED_OUT:])

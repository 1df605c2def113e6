"""What is asked, of which case or rows, with which changes: the one language of the product."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, fields, is_dataclass, replace
from typing import Annotated, Any, Literal, NamedTuple, Self

from pydantic import BeforeValidator, ConfigDict, Field, with_config

from howcome.core.case import Cell

TRUE_LABEL = "@label"
PREDICTED_LABEL = "@prediction"
SCORE = "@score"
"""The probability of the second of two classes, or a regressor's estimate. `@score:CLASS` is that class's."""
CONFIDENCE = "@confidence"
"""The probability of the class that was decided on."""
MARGIN = "@margin"
"""How far the case is from getting another class."""
CLOSE = "@close"
"""True for a close call."""
WRONG = "@wrong"
"""True where the model's class is not the true one."""
ERROR = "@error"
"""How far off the model is: the probability that it denies the true class, or a regressor's absolute error."""
RESIDUAL = "@residual"
"""A regressor's estimate less the true figure."""
CASE = "@case"
"""The row's id."""
TIME = "@time"
DATE, WEEK, MONTH = "@day", "@week", "@month"
"""Of a reading, as the ISO date of the first day. Weeks start on Monday."""
HOUR, WEEKDAY, WEEKEND = "@hour", "@weekday", "@weekend"
"""Of a reading: 0 to 23, 1 for Monday to 7, and 1 or 0."""
CALENDAR = (DATE, WEEK, MONTH, HOUR, WEEKDAY, WEEKEND)

DESCRIBED = "described"
"""The id of a case that the asker describes."""
POINTERS = ("same_rows", "same_case", "first_person", "everyone", "listed", "supposing", "loose_value", "doubt")
"""The fields that mean something only in a conversation."""

Comparison = Literal["=", "!=", "<", "<=", ">", ">="]
Operation = Literal["set", "add", "scale"]
Metric = Literal[
    "accuracy",
    "precision",
    "recall",
    "specificity",
    "false_positive_rate",
    "false_negative_rate",
    "error_rate",
    "f1",
    "roc_auc",
    "mae",
    "rmse",
    "r2",
]
Names = Annotated[tuple[str, ...], BeforeValidator(lambda names: (names,) if isinstance(names, str) else names)]

_validated = with_config(
    ConfigDict(extra="forbid", use_attribute_docstrings=True, coerce_numbers_to_str=True, allow_inf_nan=False)
)


def score_of(label: str) -> str:
    return f"{SCORE}:{label}"


def follows_the_model(name: str) -> bool:
    """Whether an operand moves when a what-if moves the model's results."""
    return name.startswith("@") and name not in (CASE, TRUE_LABEL, TIME, *CALENDAR)


@_validated
@dataclass(frozen=True)
class Reference:
    """What a condition compares with, in place of a figure: one of the three."""

    column: str | None = None
    """Another column of the same row."""
    quantile: Annotated[float, Field(ge=0, le=1)] | None = None
    """Of the condition's own column over the whole table, from 0 to 1."""
    mean: bool = False
    """The mean of the condition's own column over the whole table."""


class Cut(float):
    """The figure that a Reference to a quantile, or with None to the mean, came to."""

    quantile: float | None

    def __new__(cls, figure: float, quantile: float | None = None) -> Self:
        cut = super().__new__(cls, figure)
        cut.quantile = quantile
        return cut


class Condition(NamedTuple):
    """A column or an operand, a comparison, and a value. Only "= null" is met by a missing value."""

    column: str
    comparison: Comparison
    value: Cell | Reference


class Change(NamedTuple):
    """A column, and a value to set it to, add to it or scale it by."""

    column: str
    operation: Operation
    value: Cell


Where = tuple[tuple[Condition, ...], ...]
"""An OR of ANDs."""


@_validated
@dataclass(frozen=True)
class Scope:
    """One side of a comparison. It is laid over the question's own scope, so an empty one is that scope itself.

    Its case, time and version replace the question's. Its conditions and changes come on top.
    """

    case: str | None = None
    """The id of a case."""
    where: Where = ()
    """Rows, as an OR of ANDs."""
    changes: tuple[Change, ...] = ()
    """What-ifs, made in order."""
    rest: bool = False
    """The question's rows that are in none of the other scopes: "everyone else"."""
    time: str | None = None
    """A moment or a span."""
    version: str | None = None
    """Of the model."""
    listed: int | None = None
    """The case at this place in the last list, as the Question's own `listed` is."""


@_validated
@dataclass(frozen=True)
class Ask:
    """One thing that is asked of the question's scope."""

    kind: str
    """The kind of question."""
    features: Names = ()
    """The table columns that are measured or varied. For recourse, the only ones that may change."""
    about: Names = ()
    """Columns that are only named, as in "I can't change my debt" or "what does BMI mean?"."""
    without: Names = ()
    """recourse: the columns that must stay as they are."""
    scopes: tuple[Scope, ...] = ()
    """compare: the sides. A measure, such as a count or a score, is given for each."""
    by: Names = ()
    """One or two columns or operands to split the rows by: "accuracy by sex"."""
    order: str | None = None
    """show: the column or operand to sort by."""
    descending: bool = False
    """show: the highest first."""
    top: Annotated[int, Field(ge=1)] | None = None
    """How many cases or reasons to give."""
    least: bool = False
    """importance: the columns that count least, in place of those that count most."""
    skip: Annotated[int, Field(ge=0)] = 0
    """How many cases of a list, or ways to another result, have been given already."""
    metric: Metric | None = None
    """score: what to measure. The default is accuracy, or a regressor's mean absolute error."""
    statistic: Literal["mean", "median", "min", "max", "sum", "spread", "share"] | None = None
    """statistic: which one. count: share, where a part of the whole is asked for."""
    threshold: Annotated[float, Field(gt=0, lt=1)] | None = None
    """The probability from which the second of two classes is chosen, in place of the card's."""
    outcome: str | None = None
    """The class that the words name: the premise of "why was I approved?", the goal of "how do I get approved?"."""
    negated: bool = False
    """The words say that `outcome` did not happen: "why wasn't I approved?"."""
    goal: Condition | None = None
    """recourse, tipping_point: a figure for the score to pass. With no value, just higher or lower."""
    side: Literal["for", "against", "up", "down"] | None = None
    """Only the reasons that helped or hurt the one concerned, or that raised or lowered the score."""
    direction: Literal["up", "down"] | None = None
    """dependence, tipping_point: the way that the column is supposed to move, as in "what if I was younger?"."""
    term: str | None = None
    """Words that are asked about and are not on the card: a term to define, or a word in a text."""
    domain: str | None = None
    """analogy, another: the domain or interest to draw on."""
    style: str | None = None
    """restyle: the style asked for."""
    model: str | None = None
    """switch_model: the model's name."""
    fault: str | None = None
    """unhelpful, simpler: too_hard, too_simple, too_long or too_short, where the words say so."""
    option: str | None = None
    """The reply picked from a fixed set of ours."""
    profile: tuple[tuple[str, Cell], ...] = ()
    """set_profile: pairs of level, style, length, interest or knows, and the value stated."""


@_validated
@dataclass(frozen=True)
class Doubt:
    """Something that the words leave open, and that is asked back rather than guessed."""

    kind: Literal[
        "which_column",
        "which_case",
        "unknown_column",
        "unknown_value",
        "which_value",
        "no_value",
        "no_column",
        "language",
        "unclear",
    ]
    """which_value is one that the words point to, as in "her department". The dialogue may know it."""
    words: str = ""
    """The part of the message at issue."""
    column: str | None = None
    options: tuple[str, ...] = ()
    """which_column, unknown_column: keys of the card's columns. which_case: ids. unclear: kinds of question."""


@_validated
@dataclass(frozen=True)
class Question:
    """It is about a case if it has `case` or `described`, and otherwise about the rows that meet `where`."""

    asks: Annotated[tuple[Ask, ...], Field(min_length=1)]
    """Answered in order."""
    case: str | None = None
    """The id of a case."""
    where: Where = ()
    """An OR of ANDs, on columns and on the operands @label (what really happened), @prediction, @score, @score:CLASS,
    @confidence, @margin, @close, @wrong, @error, @residual and @case. With none, the whole table."""
    changes: tuple[Change, ...] = ()
    """What-ifs, made in order to the case or to each row."""
    described: tuple[Change, ...] = ()
    """A case that is not in the table, by the values that the asker gave for it. The usual is assumed for the rest."""
    time: str | None = None
    """A moment or a span, in ISO form or in words: "last night"."""
    version: str | None = None
    """Of the model, or "previous"."""

    # What the words point back to. The dialogue fills these in, and the executor sees none of them.
    same_rows: bool = False
    """ "Of those", "them": the rows in view, narrowed by `where`."""
    same_case: bool = False
    """ "He", "this one": the case in view."""
    first_person: bool = False
    everyone: bool = False
    """The words ask about the model or the table as a whole ("overall", "for everybody"), not what is in view.
    With `same_rows`, they ask about the whole group that a list was drawn from: "there"."""
    listed: int | None = None
    """The case at this place in the last list, from 1. The last is -1."""
    supposing: Literal["keep", "more", "drop", "both"] | None = None
    """The what-ifs in force are built on ("on top of that", "then"), or left ("instead", "as things stand").
    With "more", a change comes on top even of one to the same column ("another 3000").
    With "both", the two that were just compared are made together."""
    loose_value: Cell = None
    """A number that comes with no column, as in "what about 40?". The dialogue knows which one is meant."""
    doubt: Doubt | None = None
    text: str = ""
    """The words that it was read from, for the record."""

    @property
    def has_case(self) -> bool:
        return self.case is not None or bool(self.described)

    @property
    def is_a_follow_up(self) -> bool:
        return any(ask.kind == "again" for ask in self.asks)

    @property
    def columns(self) -> list[str]:
        """All that it names, but for those of its asks' scopes."""
        asked = (name for ask in self.asks for name in (*ask.features, *ask.about, *ask.by, ask.order) if name)
        return [*asked, *(part[0] for parts in (self.changes, *self.where) for part in parts)]

    def has_only(self, *names: str) -> bool:
        """Whether it has no field but these, its asks and its words."""
        return given_fields(self).keys() <= {"asks", "text", *names}

    def with_ask(self, **fields: Any) -> Self:
        """Its first ask alone, with these fields."""
        return replace(self, asks=(replace(self.asks[0], **fields),))

    def with_each(self, altered: Callable[[Ask], Ask]) -> Self:
        """Asks that come out alike are asked once."""
        return replace(self, asks=tuple(dict.fromkeys(map(altered, self.asks))))

    def within(self, scope: Scope) -> Self:
        """With the scope laid over its own. A scope of rows leaves the case behind, and a case the rows."""
        question = replace(self, time=scope.time or self.time, version=scope.version or self.version)
        if scope.case is not None:
            question = replace(question, case=scope.case, described=(), where=())
        elif scope.where or scope.rest:
            question = replace(question, case=None, described=(), where=both(self.where, scope.where))
        return replace(question, changes=self.changes + scope.changes)

    def to_dict(self) -> dict[str, Any]:
        always = {"case": self.case, "where": self.where, "same_rows": self.same_rows, "changes": self.changes}
        given = {name: value for name, value in plain(self).items() if name != "text"}
        return plain(always) | given | ({"doubt": plain(asdict(self.doubt))} if self.doubt else {})


def both(one: Where, other: Where) -> Where:
    """The rows that are in the two."""
    combined = (tuple(dict.fromkeys(first + second)) for first in one or ((),) for second in other or ((),))
    return tuple(group for group in combined if group)


def columns_in(where: Where) -> set[str]:
    return {one.column for group in where for one in group}


def given_fields(part: Any) -> dict[str, Any]:
    """Those of a Question, an Ask or a Scope that are not left at their defaults."""
    return {field.name: value for field in fields(part) if (value := getattr(part, field.name)) != field.default}


def plain(value: Any) -> Any:
    """As JSON has it, without the fields that are left at their defaults."""
    if is_dataclass(value):
        value = given_fields(value)
    if isinstance(value, dict):
        return {name: plain(item) for name, item in value.items()}
    return [plain(item) for item in value] if isinstance(value, tuple) else value

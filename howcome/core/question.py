"""What is asked, of which case or rows, with which changes: the one language of the product."""

from dataclasses import asdict, dataclass, fields, is_dataclass
from typing import Any, Literal, NamedTuple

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
TIME = "@time"

Comparison = Literal["=", "!=", "<", "<=", ">", ">="]
Operation = Literal["set", "add", "scale"]


def score_of(label: str) -> str:
    return f"{SCORE}:{label}"


@dataclass(frozen=True)
class Reference:
    """What a condition compares with, in place of a figure: one of the three."""

    column: str | None = None
    """Another column of the same row."""
    quantile: float | None = None
    """Of the condition's own column over the whole table, from 0 to 1."""
    mean: bool = False


class Condition(NamedTuple):
    column: str
    comparison: Comparison
    value: Cell | Reference


class Change(NamedTuple):
    column: str
    operation: Operation
    value: Cell


Where = tuple[tuple[Condition, ...], ...]
"""An OR of ANDs."""


@dataclass(frozen=True)
class Scope:
    """One side of a comparison. It is laid over the question's own scope, so an empty one is that scope itself.

    Its case, time and version replace the question's. Its conditions and changes come on top.
    """

    case: str | None = None
    where: Where = ()
    changes: tuple[Change, ...] = ()
    rest: bool = False
    """The question's rows that are in none of the other scopes: "everyone else"."""
    time: str | None = None
    version: str | None = None


@dataclass(frozen=True)
class Ask:
    kind: str
    features: tuple[str, ...] = ()
    """The table columns that are measured or varied. For recourse, the only ones that may change."""
    about: tuple[str, ...] = ()
    """Columns that are only named, as in "I can't change my debt" or "what does BMI mean?"."""
    without: tuple[str, ...] = ()
    """recourse: the columns that must stay as they are."""
    scopes: tuple[Scope, ...] = ()
    """compare: the sides. A measure, such as a count or a score, is given for each."""
    by: tuple[str, ...] = ()
    """One or two columns or operands to split the rows by: "accuracy by sex"."""
    order: str | None = None
    """show: the column or operand to sort by."""
    descending: bool = False
    top: int | None = None
    metric: str | None = None
    """score: accuracy, precision, recall, specificity, false_positive_rate, false_negative_rate, error_rate, f1,
    roc_auc, mae, rmse or r2."""
    statistic: str | None = None
    """statistic: mean, median, min, max, sum or spread. count: share, where a part of the whole is asked for."""
    threshold: float | None = None
    """In place of the card's."""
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


@dataclass(frozen=True)
class Doubt:
    """Something that the words leave open, and that is asked back rather than guessed."""

    kind: Literal[
        "which_column", "which_case", "unknown_column", "unknown_value", "no_value", "no_column", "language", "unclear"
    ]
    words: str = ""
    """The part of the message at issue."""
    column: str | None = None
    options: tuple[str, ...] = ()
    """which_column: keys of the card's columns. which_case: ids. unclear: kinds of question."""


@dataclass(frozen=True)
class Question:
    asks: tuple[Ask, ...]
    case: str | None = None
    where: Where = ()
    changes: tuple[Change, ...] = ()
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
    """The words ask about the model or the table as a whole ("overall", "for everybody"), not what is in view."""
    listed: int | None = None
    """The case at this place in the last list, from 1. The last is -1."""
    supposing: Literal["keep", "drop", "both"] | None = None
    """The what-ifs in force are built on ("on top of that", "more", "then"), or left ("instead", "as things stand").
    With "both", the two that were just compared are made together."""
    loose_value: Cell = None
    """A number that comes with no column, as in "what about 40?". The dialogue knows which one is meant."""
    doubt: Doubt | None = None
    text: str = ""

    def to_dict(self) -> dict[str, Any]:
        always = {"case": self.case, "where": self.where, "same_rows": self.same_rows, "changes": self.changes}
        given = {name: getattr(self, name) for name in ("described", "time", "version", "listed")}
        return {
            **{name: _plain(value) for name, value in always.items()},
            **{name: _plain(value) for name, value in given.items() if value},
            "asks": _plain(self.asks),
            **({"doubt": asdict(self.doubt)} if self.doubt else {}),
        }


def _plain(value: Any) -> Any:
    """As JSON has it, without the fields that are left at their defaults."""
    if is_dataclass(value):
        given = (field for field in fields(value) if getattr(value, field.name) != field.default)
        return {field.name: _plain(getattr(value, field.name)) for field in given}
    return [_plain(item) for item in value] if isinstance(value, tuple) else value

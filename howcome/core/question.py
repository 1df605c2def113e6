"""What is asked, of which case or rows, with which changes."""

from dataclasses import asdict, dataclass
from typing import Any, Literal, NamedTuple

from howcome.core.case import Cell

TRUE_LABEL = "@label"
PREDICTED_LABEL = "@prediction"

Comparison = Literal["=", "!=", "<", "<=", ">", ">="]
Operation = Literal["set", "add", "scale"]


class Condition(NamedTuple):
    column: str
    comparison: Comparison
    value: Cell


class Change(NamedTuple):
    column: str
    operation: Operation
    value: Cell


Where = tuple[tuple[Condition, ...], ...]
"""An OR of ANDs."""


@dataclass(frozen=True)
class Ask:
    kind: str
    features: tuple[str, ...] = ()
    """importance, statistic: the table columns asked about."""
    about: tuple[str, ...] = ()
    """Any other kind: the columns that it names, as in "I can't change my debt" or "what does BMI mean?"."""
    top: int | None = None
    metric: str | None = None
    """score: accuracy, precision, recall, f1, roc_auc, mae, rmse or r2."""
    statistic: str | None = None
    """statistic: mean, median, min, max, sum or spread, where the words name one.
    show: max or min, for the rows at that end."""
    by: str | None = None
    """The column to split the result by: "accuracy by sex"."""
    outcome: str | None = None
    """The class that the words name: the premise of "why was I approved?", the goal of "how do I get approved?"."""
    negated: bool = False
    """The words say that `outcome` did not happen: "why wasn't I approved?"."""
    goal: Condition | None = None
    """recourse, for a regressor: "above 200,000". With no value, just higher or lower."""
    term: str | None = None
    """define: the words to explain. analogy: the domain or interest asked for. restyle: the style.
    switch_model: the model's name. unhelpful: too_long, too_short or too_simple, where the words say so.
    why, importance: for or against, where only the reasons on that side are asked for."""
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
    same_rows: bool = False
    changes: tuple[Change, ...] = ()
    first_person: bool = False
    everyone: bool = False
    """The words ask about the model or the table as a whole ("overall", "for everybody"), not the case in view."""
    loose_value: Cell = None
    """A number that comes with no column, as in "what about 40?". The dialogue knows which one is meant."""
    doubt: Doubt | None = None
    text: str = ""

    def to_dict(self) -> dict[str, Any]:
        return {
            "case": self.case,
            "where": [[list(condition) for condition in group] for group in self.where],
            "same_rows": self.same_rows,
            "changes": [list(change) for change in self.changes],
            "asks": [{key: value for key, value in asdict(ask).items() if value} for ask in self.asks],
            **({"doubt": asdict(self.doubt)} if self.doubt else {}),
        }

"""What the reader gets back."""

from dataclasses import asdict, dataclass
from html import escape
from typing import TYPE_CHECKING, Any, NamedTuple

from pydantic import ConfigDict, with_config

from howcome.core.audience import Style
from howcome.core.claims.base import Claim
from howcome.core.errors import HowcomeError, suggest
from howcome.core.question import Question

if TYPE_CHECKING:
    import pandas as pd


@dataclass(frozen=True)
class Button:
    title: str
    payload: str
    """The message that pressing it sends."""
    question: Question | None = None
    """What that message means. Its words are never parsed."""

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {"question": self.question and self.question.to_dict()}


@dataclass(frozen=True)
class Bar:
    label: str
    size: float
    note: str
    """The size as the reader sees it. Empty for readers who get no figures."""
    interval: tuple[float, float] | None = None
    """Where the size may truly lie."""


class Tick(NamedTuple):
    at: float
    words: str


class Mark(NamedTuple):
    x: float
    y: float
    words: str


@dataclass(frozen=True)
class Line:
    name: str
    ys: tuple[float | None, ...]
    """One for each of the plot's places. None is a gap."""
    notes: tuple[str, ...]
    """Each as the reader sees it."""
    stepped: bool = False
    """Each value holds until the next."""


@dataclass(frozen=True)
class Plot:
    """Lines over one axis, with every figure already in the reader's words."""

    across: str
    places: tuple[Tick, ...]
    """In ascending order."""
    lines: tuple[Line, ...]
    x_ticks: tuple[Tick, ...]
    y_ticks: tuple[Tick, ...]
    """The first and the last are the ends of the axis."""
    rule: Tick | None = None
    """A level to hold the lines against, such as the threshold."""
    marks: tuple[Mark, ...] = ()
    """The first is the one that matters most, such as the case's own place."""
    spans: tuple[tuple[float, float], ...] = ()
    """Stretches of the axis to shade."""
    spans_mean: str = ""


@dataclass(frozen=True)
class Matrix:
    """Counts by the true class, down, and by the model's, across."""

    names: tuple[str, ...]
    counts: tuple[tuple[int, ...], ...]
    down: str
    across: str


@dataclass(frozen=True)
class Chart:
    title: str
    svg: str
    """A picture that stands alone, with all text escaped."""
    bars: tuple[Bar, ...] = ()
    """The same as data, for channels that draw their own."""
    positive: str = ""
    """What a bar to the right means."""
    negative: str = ""
    plot: Plot | None = None
    matrix: Matrix | None = None
    """What the bars say, for a channel that can draw a grid."""
    picture: bool = False
    """The SVG shows what the bars don't, as a network's graph does."""

    def to_dict(self) -> dict[str, Any]:
        parts = {"plot": self.plot and asdict(self.plot), "matrix": self.matrix and asdict(self.matrix)}
        return vars(self) | parts | {"bars": tuple({**vars(bar)} for bar in self.bars)}


@with_config(ConfigDict(use_attribute_docstrings=True))
@dataclass(frozen=True, kw_only=True)
class Answer:
    id: str
    """To rate it by. Empty for an answer outside a conversation."""
    kind: str
    """The kind of question answered; the first, where there were several."""
    text: str
    """Plain text. A line that starts with "• " is an item of a list."""
    speech: str
    """The same, for reading aloud."""
    style: Style
    """The style that it came out in."""
    level: int
    """The years of schooling that it is worded for, from 1 to 18."""
    claims: tuple[Claim, ...]
    """All that it says, as data with every figure unrounded. Each has a `kind`."""
    model: str
    """The name of the model that it is about."""
    version: str
    """Of that model."""
    case: str | None = None
    """The id of the case that it is about, if any."""
    about: Question | None = None
    """What was answered, with its case or rows and its what-ifs filled in. None where nothing was explained."""
    chart: Chart | None = None
    """Drawn from the claims."""
    buttons: tuple[Button, ...] = ()
    """Questions to offer next."""
    asks_feedback: bool = False
    """Whether this is a good time to ask the reader if it helped."""

    def to_dict(self) -> dict[str, Any]:
        return vars(self) | {
            "claims": [claim.to_dict() for claim in self.claims],
            "about": self.about and self.about.to_dict(),
            "chart": self.chart and self.chart.to_dict(),
            "buttons": tuple(button.to_dict() for button in self.buttons),
        }

    def __str__(self) -> str:
        return self.text

    def to_frame(self, kind: str = "row") -> "pd.DataFrame":
        """The claims of one kind as a table: a list's rows by default, or else "reason", "split" and so on."""
        import pandas as pd

        claims = [claim.to_dict() for claim in self.claims if claim.kind == kind]
        if not claims:
            kinds = dict.fromkeys(claim.kind for claim in self.claims)
            raise HowcomeError(f'This answer has no claim of the kind "{kind}". {suggest(kind, kinds)}')
        frame = pd.json_normalize(claims, max_level=1).drop(columns="kind").dropna(axis=1, how="all")
        return (
            frame.set_index("case").rename(columns=lambda name: name.removeprefix("values."))
            if kind == "row"
            else frame
        )

    def _repr_html_(self) -> str:
        is_list = sum(claim.kind == "row" for claim in self.claims) > 1
        shown = self.to_frame().to_html(border=0) if is_list else self.chart.svg if self.chart else ""
        return f'<p style="white-space: pre-wrap">{escape(self.text)}</p>{shown}'

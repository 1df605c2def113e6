"""A curve in the reader's terms: the class whose chance is told, its figures, and its chart."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from howcome.core.answer import Bar, Chart
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import Output, Prediction, Premise
from howcome.core.claims.varying import Curve
from howcome.narration.charts import AWAY, TOWARDS, WIDTH, bar_chart, escape
from howcome.narration.details import column_of
from howcome.narration.figures import Figure
from howcome.narration.messages import Message, capitalised, render, say
from howcome.narration.phrases import Name, Outcome, Target, Value
from howcome.narration.results import is_scored, line_for, main_label
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import figure, focus

HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 280, 90, 50, 44, 50
MOST_BARS = 12


@dataclass(frozen=True)
class Told:
    """A curve's points, with the scores of the class that is spoken of."""

    curve: Curve
    label: str | None
    values: tuple[Cell, ...]
    scores: tuple[float, ...]
    ordered: bool

    @property
    def place(self) -> int | None:
        """The case's own."""
        return self.values.index(self.curve.own) if self.curve.case and self.curve.own in self.values else None

    def figure(self, place: int, speaker: Speaker) -> Figure:
        return score_figure(self.scores[place], self.label, speaker)

    def value(self, place: int) -> Value:
        return Value(self.curve.feature, self.values[place])


def curves_told(claims: Sequence[Claim]) -> list[Curve]:
    """One for each column. Where other columns follow it, that is the one in which they do."""
    return list({curve.feature: curve for curve in all_of(Curve, claims)}.values())


def told(curve: Curve, claims: Sequence[Claim], speaker: Speaker) -> Told:
    now, premise, label = first_of(Prediction, claims), first_of(Premise, claims), curve.label
    if len(speaker.card.outcomes) == 2:
        asked = premise.label if premise and not is_scored(speaker) else main_label(speaker)
        label = focus(now, speaker, claims) if now else asked
    values, scores = zip(*curve.points, strict=True)
    ordered = column_of(curve.feature, speaker).kind in ("number", "count")
    return Told(curve, label, values, scores if label == curve.label else tuple(1 - s for s in scores), ordered)


def score_figure(score: float, label: str | None, speaker: Speaker) -> Figure:
    return figure(Output(value=score, probabilities={label: score} if label else {}), label, speaker)


def score_name(label: str | None, speaker: Speaker) -> Message:
    """What the figure is, for no one case: "the chance of leaving"."""
    outcome = Outcome(label) if label else None
    counted = not speaker.gives_probabilities
    return say("curve.score_name", outcome=outcome, target=Target(), scored=is_scored(speaker), counted=counted)


def curve_chart(curve: Curve, claims: Sequence[Claim], speaker: Speaker) -> Chart | None:
    """A line for a number, and bars for anything else."""
    shown = told(curve, claims, speaker)
    title = say("curve.title", measure=score_name(shown.label, speaker), name=Name(curve.feature))
    return (_line if shown.ordered else _bars)(shown, capitalised(render(title, speaker)), speaker)


def _bars(shown: Told, title: str, speaker: Speaker) -> Chart | None:
    places = {*range(len(shown.values))[:MOST_BARS], shown.place or 0}
    bars = [
        Bar(
            render(say("curve.bar", value=shown.value(place), own=place == shown.place), speaker),
            shown.scores[place],
            render(shown.figure(place, speaker), speaker),
        )
        for place in sorted(places, key=lambda place: -shown.scores[place])
    ]
    return bar_chart(title, bars)


def _line(shown: Told, title: str, speaker: Speaker) -> Chart:
    values, scores = np.array(shown.values, dtype=float), np.array(shown.scores)
    line = line_for(shown.label, speaker) if shown.label and shown.curve.case else None
    low, high = (0, 1 if shown.curve.case else scores.max()) if shown.label else (scores.min(), scores.max())

    def y_of(score: float) -> float:
        return HEIGHT - BOTTOM - (HEIGHT - BOTTOM - TOP) * (score - low) / (high - low or 1)

    def text(x: float, y: float, anchor: str, words: object) -> str:
        return f'<text x="{x:.1f}" y="{y:.1f}" text-anchor="{anchor}">{escape(render(words, speaker))}</text>'

    xs = LEFT + (WIDTH - LEFT - RIGHT) * (values - values[0]) / np.ptp(values)
    shapes = []
    for level in dict.fromkeys([low, high, *([line] if line else [])]):
        dashes = ' stroke-dasharray="5 4"' if level == line else ""
        shapes.append(f'<path d="M{LEFT} {y_of(level):.1f}H{WIDTH - RIGHT}" stroke="#999"{dashes}/>')
        shapes.append(text(LEFT - 8, y_of(level) + 5, "end", score_figure(float(level), shown.label, speaker)))
    ticks = {int(np.abs(xs - x).argmin()) for x in np.linspace(xs[0], xs[-1], 3)}
    shapes += [text(xs[place], HEIGHT - BOTTOM + 20, "middle", shown.value(place)) for place in sorted(ticks)]
    shapes.append(text((xs[0] + xs[-1]) / 2, HEIGHT - 6, "middle", Name(shown.curve.feature)))
    points = " ".join(f"{x:.1f},{y_of(score):.1f}" for x, score in zip(xs, scores, strict=True))
    shapes.append(f'<polyline points="{points}" fill="none" stroke="{TOWARDS}" stroke-width="3"/>')
    if (place := shown.place) is not None:
        x, y = xs[place], y_of(scores[place])
        shapes.append(f'<circle cx="{x:.1f}" cy="{y:.1f}" r="6" fill="{AWAY}"/>')
        mark = say("curve.bar", value=shown.value(place), own=True)
        shapes.append(text(x, y - 12, "start" if x < WIDTH / 2 else "end", mark))
    # As an image on a page, it can't take the page's colours.
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" role="img" '
        f'font-family="sans-serif" font-size="14" fill="#222"><title>{escape(title)}</title>'
        f'<rect width="{WIDTH}" height="{HEIGHT}" rx="6" fill="#fff"/>'
        f'<text x="8" y="18" font-weight="bold">{escape(title)}</text>{"".join(shapes)}</svg>'
    )
    return Chart(title, svg)

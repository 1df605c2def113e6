"""A curve in the reader's terms: the class whose chance is told, its figures, and its chart."""

from collections.abc import Sequence
from dataclasses import dataclass

from howcome.core.answer import Bar, Chart, Mark, Tick
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import Output, Prediction, Premise
from howcome.kinds.tables.claims.varying import Curve, Tipping
from howcome.narration.charts import bar_chart
from howcome.narration.details import column_of
from howcome.narration.figures import Figure
from howcome.narration.line_charts import line_chart
from howcome.narration.messages import Message, capitalised, render, say
from howcome.narration.phrases import Name, Outcome, Target, Value
from howcome.narration.results import is_scored, line_for, main_label
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import figure, focus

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
    named = say("curve.title", measure=score_name(shown.label, speaker), name=Name(curve.feature))
    title = capitalised(render(named, speaker))
    tips = [tip for tip in all_of(Tipping, claims) if tip.feature == curve.feature and tip.reached]
    return _line(shown, title, speaker, tips) if shown.ordered else _bars(shown, title, speaker)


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


def _line(shown: Told, title: str, speaker: Speaker, tips: Sequence[Tipping]) -> Chart:
    curve, label = shown.curve, shown.label

    def value(number: float) -> str:
        return render(Value(curve.feature, number), speaker)

    def score(number: float) -> str:
        return render(score_figure(number, label, speaker), speaker)

    def mark(place: int, words: Message) -> Mark:
        return Mark(xs[place], shown.scores[place], render(words, speaker))

    xs = [float(number) for number in shown.values]  # type: ignore[arg-type]
    own = [] if shown.place is None else [shown.place]
    tipping = [shown.values.index(tip.tried) for tip in tips if tip.tried in shown.values]
    marks = [mark(place, say("curve.bar", value=shown.value(place), own=True)) for place in own]
    marks += [mark(place, say("curve.tips", value=shown.value(place))) for place in tipping]
    line = line_for(label, speaker) if label and curve.case and speaker.gives_probabilities else None
    return line_chart(
        title,
        xs,
        {capitalised(render(score_name(label, speaker), speaker)): shown.scores},
        across=capitalised(render(Name(curve.feature), speaker)),
        x_words=value,
        y_words=score,
        reach=((0, 1) if curve.case else (0,)) if label else (),
        rule=None if line is None else Tick(line, render(say("curve.rule", figure=score(line)), speaker)),
        marks=marks,
    )

"""Two spans side by side: each one's figure, which is the greater, and why."""

from collections.abc import Iterator, Sequence
from math import isclose

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.table import Statistic
from howcome.core.question import Ask, Where
from howcome.kinds.tables.claims.times import Contrast, Span, Spells
from howcome.kinds.tables.wording import time_amounts, time_runs
from howcome.kinds.tables.wording.time_spans import gaps
from howcome.kinds.tables.wording.times import held_flag, joint_name, typical
from howcome.narration.details import column_of
from howcome.narration.figures import Share
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.operands import Called, Valued
from howcome.narration.speaker import Speaker
from howcome.narration.times import During, Lasting

AS_LONG = 0.05
"""Totals are set side by side only where the spans' lengths are this near."""
LEVEL = 0.005


def of_a_column(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    spans, figures = all_of(Span, claims), all_of(Statistic, claims)
    is_summed = time_amounts.adds_up(figures[0].feature, speaker.card)
    for span, figure in zip(spans, figures, strict=True):
        yield from time_amounts.level([span, figure], speaker, None)
        yield from gaps(span, speaker)
    yield _greater_amount(spans, figures, speaker, by_totals=is_summed)[0]


def of_results(
    claims: Sequence[Claim],
    speaker: Speaker,
    *,
    sides: Sequence[Sequence[Claim]],
    where: Where,
    has_reasons: bool = True,
) -> Iterator[Message]:
    """The reasons are for the gap in the model's scores, so they are told only where that goes the same way."""
    spans = [the(Span, side) for side in sides]
    if where:
        for side in sides:
            yield from time_runs.episodes(side, speaker, where=where, ask=Ask("count"))
        verdict, gap = _longer(spans, [the(Spells, side) for side in sides], time_runs.held(where, speaker))
    else:
        for side, span in zip(sides, spans, strict=True):
            yield time_amounts.came_to(side, speaker)
            yield from time_amounts.to_come(side, speaker)
            yield from gaps(span, speaker)
        verdict, gap = _greater_amount(spans, list(map(time_amounts.in_all, sides)), speaker, by_totals=True)
    yield verdict
    said = [reason for reason in all_of(Contrast, claims) if reason.said and reason.effect * gap > 0]
    if gap and has_reasons and not said:
        yield say("times.no_reason")
    yield from (_reason(reason, speaker, first=not place) for place, reason in enumerate(said))


def _are_as_long(spans: Sequence[Span]) -> bool:
    return isclose(spans[0].seconds, spans[1].seconds, rel_tol=AS_LONG)


def _longer(spans: Sequence[Span], spells: Sequence[Spells], held: Phrase) -> tuple[Message, float]:
    shares = [Share(one.rows / span.rows) for one, span in zip(spells, spans, strict=True)]
    seconds, by_totals = spells[0].seconds - spells[1].seconds, _are_as_long(spans)
    gap = 0 if shares[0].is_told_as(shares[1]) else shares[0].number - shares[1].number
    gap = seconds if by_totals else gap
    about = {"first": _first(spans), "held": held, "up": gap > 0, "level": not gap}
    return say("times.longer", by=Lasting(abs(seconds)) if by_totals else None, shares=shares, **about), gap


def _greater_amount(
    spans: Sequence[Span], figures: Sequence[Statistic], speaker: Speaker, *, by_totals: bool
) -> tuple[Message, float]:
    name, has_totals = figures[0].feature, by_totals and "total" in figures[0].figures
    measure = "total" if has_totals and _are_as_long(spans) else "mean"
    if has_totals and measure == "mean" and all("daily" in figure.figures for figure in figures):
        days = [time_amounts.Totalled(name, figure.figures["daily"]) for figure in figures]
        return say("times.each_day", sizes=days), figures[0].figures["daily"] - figures[1].figures["daily"]
    one, other = (figure.figures[measure] for figure in figures)
    gap = 0 if isclose(one, other, rel_tol=LEVEL) else one - other
    size = time_amounts.Totalled(name, abs(gap)) if measure == "total" else Valued(name, abs(gap), exact=False)
    about = {"first": _first(spans), "up": gap > 0, "level": not gap}
    return say("times.greater", by=None if has_totals and measure == "mean" else size, **about), gap


def _first(spans: Sequence[Span]) -> Phrase:
    """By what sets it apart from the other."""
    one, other = spans
    period, place = (own if own != its else None for own, its in ((one.period, other.period), (one.place, other.place)))
    return During(period, place, brief=True)


def _reason(reason: Contrast, speaker: Speaker, *, first: bool) -> Message:
    key, joint = reason.features[0], joint_name(reason.features, speaker)
    column = column_of(key, speaker)
    is_told = not joint and None not in reason.values and len(set(reason.values)) > 1
    return say(
        "times.differs",
        first=first,
        name=joint or Called(key),
        held=held_flag(key, speaker),
        values=[typical(key, value, speaker) for value in reason.values] if is_told else [],
        is_amount=column.kind in ("number", "count"),
    )

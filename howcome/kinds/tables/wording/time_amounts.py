"""How much a span came to."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from howcome.core.card import Card, Column
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Statistic
from howcome.core.question import SCORE, TRUE_LABEL, Where
from howcome.kinds.tables.claims.times import Extreme, SoFar, Span
from howcome.kinds.tables.wording.time_runs import held
from howcome.kinds.tables.wording.time_spans import during, gaps, is_ahead, since
from howcome.language.times.words import home_words
from howcome.narration.figures import Amount, Estimate
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.operands import Called, Valued
from howcome.narration.phrases import Target
from howcome.narration.speaker import Speaker

ADDS_UP = frozenset({"kWh", "Wh", "MWh", "L", "litres", "m³", "gallons", "mm", "in", "$", "€", "£"})
"""The units in which a reading is an amount for its own stretch of time."""
LENGTHS = ("seconds", "minutes")
KILOWATTS = {"W": 0.001, "kW": 1}
ENERGY = Column(name="energy", unit="kWh")


def unit_of(name: str, card: Card) -> str | None:
    column = card.target if name in (SCORE, TRUE_LABEL) else card.all_columns.get(name)
    return column.unit if column else None


def adds_up(name: str, card: Card) -> bool:
    """As an amount does, and a count of events, and the minutes for which something was so."""
    column = card.target if name in (SCORE, TRUE_LABEL) else card.all_columns.get(name)
    words = set(column.name.split()) if column else set()
    is_tallied = column and (column.unit in LENGTHS or not home_words("tallies").isdisjoint(words))
    return bool(column and (column.unit in ADDS_UP or is_tallied) and home_words("no tally").isdisjoint(words))


def called(name: str, speaker: Speaker) -> Phrase:
    """What a meter gave is just "the usage"."""
    return Target() if name == TRUE_LABEL and not speaker.card.outcomes else Called(name)


@dataclass(frozen=True)
class Totalled(Phrase):
    """Power adds up to energy."""

    name: str
    size: float

    def words(self, speaker: Speaker) -> Phrase:
        is_power = unit_of(self.name, speaker.card) in KILOWATTS
        return Amount(self.size, ENERGY, 3) if is_power else Valued(self.name, self.size, exact=False)


def amount(name: str, figures: Mapping[str, float], speaker: Speaker) -> Message:
    """ "27 kWh in all", or "20°C on average"."""
    has_total = "total" in figures
    size = Totalled(name, figures["total"]) if has_total else Valued(name, figures["mean"], exact=False)
    return say("times.amount", size=size, is_total=has_total)


def leading(claims: Sequence[Claim]) -> Statistic:
    """What was really measured, if that is known."""
    return all_of(Statistic, claims)[-1]


def came_to(claims: Sequence[Claim], speaker: Speaker) -> Message:
    span, part = the(Span, claims), first_of(SoFar, claims)
    figure = part or leading(claims)
    return say(
        "times.came_to",
        during=during(replace(span, is_under_way=True) if part else span),
        target=Target(),
        amount=amount(figure.feature, figure.figures, speaker),
        is_real=figure.feature == TRUE_LABEL,
        ahead=is_ahead(span.last, speaker) and not part,
        together=span.is_of_several,
    )


def to_come(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if part := first_of(SoFar, claims):
        whole = Totalled(SCORE, part.rest["whole"]) if "whole" in part.rest else None
        size = Totalled(SCORE, part.rest["total"]) if whole else Estimate(part.rest["mean"])
        yield say("times.to_come", size=size, whole=whole)


def in_all(claims: Sequence[Claim]) -> Statistic:
    """With what has really been so far, and the forecast for the rest."""
    figure, part = leading(claims), first_of(SoFar, claims)
    return (
        replace(figure, figures={**figure.figures, "total": part.rest["whole"]})
        if part and "whole" in part.rest
        else figure
    )


def estimates(claims: Sequence[Claim], speaker: Speaker, *, usual: float | None = None) -> Iterator[Message]:
    """With `usual`, as the opening of a why."""
    span, (estimate, *real) = the(Span, claims), all_of(Statistic, claims)
    yield came_to(claims, speaker)
    yield from to_come(claims, speaker)
    if (
        {"daily", "total"} <= (figures := leading(claims).figures).keys()
        and usual is None
        and not first_of(SoFar, claims)
    ):
        yield say("times.each", size=Totalled(SCORE, figures["daily"]), is_a_day="minutes" not in (span.period or ""))
    elif unit_of(SCORE, speaker.card) in KILOWATTS and usual is None and not first_of(SoFar, claims):
        yield say("times.mean_power", size=Estimate(figures["mean"]))
    if real:
        yield say("times.expected", amount=amount(SCORE, estimate.figures, speaker))
    if usual is not None:
        figures = estimate.figures
        has_total = bool("total" in figures and figures["mean"])
        size = Totalled(SCORE, usual * figures["total"] / figures["mean"]) if has_total else Estimate(usual)
        yield say("times.beside_usual", usual=size, is_total=has_total)
    elif span.rows > 1 and len({one.value for one in all_of(Extreme, claims)}) > 1:
        high, low = all_of(Extreme, claims)
        ends = {"high": Estimate(float(high.value or 0)), "low": Estimate(float(low.value or 0))}
        whens = {"high_at": extreme_at(high, span, speaker), "low_at": extreme_at(low, span, speaker)}
        when = speaker.who(high.case).when
        ahead = bool(when and speaker.clock and not speaker.clock.is_over(when))
        yield say("times.ends", ahead=ahead, is_nil=not low.value, **ends, **whens)
    yield from gaps(span, speaker)


def extreme_at(found: Extreme, span: Span, speaker: Speaker) -> Phrase:
    """Without the room or the day, where the span has named it."""
    when = speaker.who(found.case).when
    assert when
    is_one_day = span.period is not None and span.first[:10] == span.last[:10]
    return replace(
        when,
        place=when.place if span.is_of_several and not found.is_a_sum else None,
        beside=span.first if is_one_day else None,
    )


def level(claims: Sequence[Claim], speaker: Speaker, statistic: str | None, among: Where = ()) -> Iterator[Message]:
    """All that may have been meant: the total and a day's share of it, or else the mean, and the two ends."""
    span, figure, ends = the(Span, claims), the(Statistic, claims), all_of(Extreme, claims)
    name, figures = figure.feature, figure.figures
    is_summed = unit_of(name, speaker.card) not in KILOWATTS if "total" in figures else statistic == "sum"
    size = figures.get("total", figures["sum"] if is_summed else None)
    yield say(
        "times.level",
        during=during(span),
        since=since(span),
        among=held(among, speaker) if among else None,
        name=called(name, speaker),
        total=None if size is None else Totalled(name, size),
        is_summed=is_summed,
        mean=Valued(name, figures["mean"], exact=False),
        steady=figures["min"] == figures["max"],
        ahead=is_ahead(span.first, speaker),
        together=span.is_of_several,
    )
    if size and "daily" in figures and not among:
        yield say("times.each", size=Totalled(name, figures["daily"]), is_a_day="minutes" not in (span.period or ""))
    if ends and figures["min"] != figures["max"] and not (is_summed and span.place):
        sizes = {end: Valued(name, one.value) for end, one in zip(("high", "low"), ends, strict=True)}
        whens = {"high_at": extreme_at(ends[0], span, speaker), "low_at": extreme_at(ends[1], span, speaker)}
        yield say("times.ends", ahead=is_ahead(span.first, speaker), is_nil=is_summed, **sizes, **whens)


def levels(
    claims: Sequence[Claim], speaker: Speaker, *, sides: Sequence[Sequence[Claim]], statistic: str | None, among: Where
) -> Iterator[Message]:
    for side in filter(None, sides):
        yield from level(side, speaker, statistic, among)
    yield from gaps(all_of(Span, claims)[0], speaker)

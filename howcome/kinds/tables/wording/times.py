"""What happened over a span of time, when, and whether that is normal."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime

from howcome.core.card import value_key
from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.table import Group, Split, Statistic
from howcome.core.periods import Period
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Where
from howcome.kinds.tables.claims.times import Contrast, Episode, Extreme, Normality, Span, Spells, Typical
from howcome.kinds.tables.wording.rows import row_lines
from howcome.narration.details import column_of
from howcome.narration.figures import Amount, Estimate, Share, Small
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.operands import Called, Valued
from howcome.narration.phrases import Outcome, Target, Value
from howcome.narration.speaker import Speaker, Wording
from howcome.narration.times import During, Lasting, Place, When

ADDS_UP = frozenset({"kWh", "Wh", "MWh", "L", "litres", "m³", "$", "€", "£"})
"""The units in which a reading is an amount for its own stretch of time."""
MOST_ALOUD = 2


def taken(
    claims: Sequence[Claim], speaker: Speaker, *, found: tuple[Period, str | None], label: str | None, starts: int
) -> Iterator[Message]:
    if label is None:
        yield say("times.typical_taken", during=During(*found))
    else:
        yield say("times.first_taken", began=_began(label), n=Small(starts), during=During(*found))


def with_gaps(claims: Sequence[Claim], speaker: Speaker, *, said: Wording) -> Iterator[Message | str]:
    yield from said(claims, speaker)
    yield from _gaps(the(Span, claims))


def with_the_real(claims: Sequence[Claim], speaker: Speaker, *, said: Wording, real: float) -> Iterator[Message | str]:
    yield from said(claims, speaker)
    yield say("times.really", figure=Valued(TRUE_LABEL, real), total=None, target=Target())


def beside(claims: Sequence[Claim], speaker: Speaker, *, key: str, values: dict[str, Cell]) -> Iterator[Message]:
    """`values` are by case."""
    whens = [speaker.who(case).when for case in values]
    yield say("times.beside", name=Called(key), values=[Valued(key, value) for value in values.values()], whens=whens)


def with_the_time(claims: Sequence[Claim], speaker: Speaker, *, said: Wording, of_all: bool) -> Iterator[Message | str]:
    """For answers that name no case."""
    yield from said(claims, speaker)
    if of_all and speaker.clock:
        timeline = speaker.clock.timeline
        first, last = (When(timeline.time(row), at=False) for row in timeline.rows(None)[[0, -1]])
        yield say("times.extent", first=first, last=last)
    elif when := speaker.who().when:
        yield say("times.about", when=when)


def episodes(claims: Sequence[Claim], speaker: Speaker, *, where: Where, ask: Ask) -> Iterator[Message]:
    span, spells, found = the(Span, claims), the(Spells, claims), all_of(Episode, claims)
    (column, comparison, value), is_alone = where[0][0], len(where) == len(where[0]) == 1
    is_a_state = is_alone and (column, comparison) == (PREDICTED_LABEL, "=") and speaker.card.subject.decided
    state = Outcome(str(value)) if is_a_state else None
    during = During(span.period, span.place) if span.period or span.place else None
    about: dict[str, object] = {"state": state, "during": during, "ahead": _is_ahead(span.last, speaker)}
    about |= {"rows": RowsCalled(where), "row": RowsCalled(where, 1)}
    if not spells.rows:
        yield say("times.never", since=None if span.period else When(span.first, at=False), **about)
    elif ask.order and len(found) == 1:
        yield _one_episode(found[0], ask, span, about)
    else:
        yield from _how_much(spells, span, ask, about | {"began": state and _began(str(value))})
        yield from _lines(found, spells, span, speaker) if spells.rows < span.rows and ask.kind != "count" else ()
    if (split := first_of(Split, claims)) and len(split.shares) > 2:
        shares = [say("times.share", outcome=Outcome(key), share=Share(n)) for key, n in split.shares.items() if n]
        yield say("times.shares", shares=shares)
    yield from _gaps(span)


def _is_ahead(time: str, speaker: Speaker) -> bool:
    return speaker.clock is not None and datetime.fromisoformat(time) > speaker.clock.now


def _began(label: str, *, last: str = "") -> Message:
    return say("times.began", outcome=Outcome(label), last=last)


def _one_episode(episode: Episode, ask: Ask, span: Span, about: dict[str, object]) -> Message:
    state, which = about["state"], "last" if ask.descending else "first"
    is_to_come = span.period is not None and span.period.endswith("..")
    return say(
        "times.one_episode",
        which="next" if is_to_come else which,
        began=_began(state.label, last=which) if isinstance(state, Outcome) and not is_to_come else None,
        start=When(episode.start, episode.place),
        since=When(episode.start, episode.place, at=False),
        end=When(episode.end, at=not episode.ends, beside=episode.start),
        lasting=_length(episode),
        episode=episode,
        **about | {"during": During(span.period) if span.period and not is_to_come else None},
    )


def _length(episode: Episode) -> Lasting:
    return Lasting((datetime.fromisoformat(episode.end) - datetime.fromisoformat(episode.start)).total_seconds())


def _how_much(spells: Spells, span: Span, ask: Ask, about: dict[str, object]) -> Iterator[Message]:
    about = about | {"since": None if span.period else When(span.first, at=False)}
    if spells.rows == span.rows:
        yield say("times.throughout", n=span.rows, **about)
    elif about["state"]:
        share = Share(spells.rows / span.rows) if ask.statistic == "share" else None
        yield say("times.spells", starts=spells.starts, lasting=Lasting(spells.seconds), share=share, **about)
    else:
        lasting, share = Lasting(spells.seconds), Share(spells.rows / span.rows)
        counted = {"count": spells.rows, "total": span.rows}
        yield say("times.matches", lasting=lasting, share=share, **counted, **about)


def _lines(found: Sequence[Episode], spells: Spells, span: Span, speaker: Speaker) -> Iterator[Message]:
    shown = found[: MOST_ALOUD if speaker.aloud else None]
    items = [
        say(
            "times.episode",
            at=When(one.start),
            start=When(one.start, at=False),
            end=When(one.end, at=False, beside=one.start),
            place=Place(None if span.place else one.place),
            episode=one,
        )
        for one in shown
    ]
    if items:
        yield say("times.episodes", items=items, more=spells.episodes - len(shown))


def _gaps(span: Span) -> Iterator[Message]:
    if not span.is_covered:
        yield say("times.gaps", first=When(span.first, at=False), last=When(span.last, at=False, beside=span.first))


def estimates(
    claims: Sequence[Claim], speaker: Speaker, *, usual: float | None = None, brief: bool = False
) -> Iterator[Message]:
    span, figures, target = the(Span, claims), the(Statistic, claims).figures, speaker.card.target
    places = speaker.clock and span.place is None and len(speaker.clock.timeline.place_names) > 1
    yield say(
        "times.estimates",
        during=During(span.period, span.place),
        target=Target(),
        mean=Estimate(figures["mean"]),
        total=Estimate(figures["sum"]) if target and target.unit in ADDS_UP else None,
        together=bool(places),
        usual=None if usual is None else Estimate(usual),
    )
    if real := next((one.figures for one in all_of(Statistic, claims) if one.feature == TRUE_LABEL), None):
        adds_up = bool(target and target.unit in ADDS_UP)
        yield say("times.really", figure=Estimate(real["sum" if adds_up else "mean"]), total=adds_up, target=Target())
    if usual is None and not brief:
        ends = [(Estimate(float(one.value or 0)), speaker.who(one.case).when) for one in all_of(Extreme, claims)]
        yield say("times.ends", high=ends[0][0], high_at=ends[0][1], low=ends[1][0], low_at=ends[1][1])
    yield from _gaps(span)


def extreme(claims: Sequence[Claim], speaker: Speaker, *, where: Where) -> Iterator[Message]:
    span, found = the(Span, claims), the(Extreme, claims)
    yield say(
        "times.extreme",
        name=Called(found.feature),
        highest=found.highest,
        ahead=_is_ahead(span.last, speaker),
        during=During(span.period, span.place) if span.period or span.place else None,
        among=RowsCalled(where) if where else None,
        value=Valued(found.feature, found.value, exact=not found.feature.startswith("@")),
        when=replace(speaker.who(found.case).when, **({"place": None} if span.place else {})),  # type: ignore[type-var]
    )
    yield from _gaps(span)


def each_place(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("times.each_place", n=the(Group, claims).count)
    yield from row_lines(claims, replace(speaker, aloud=False))


def why_then(
    claims: Sequence[Claim], speaker: Speaker, *, result: Wording, label: str | None, usual: float | None
) -> Iterator[Message | str]:
    yield from result(claims, speaker) if label else estimates(claims, speaker, usual=usual)
    said = [reason for reason in all_of(Typical, claims) if reason.said]
    if not said:
        yield say("times.no_reason")
    for place, reason in enumerate(said):
        key, column = reason.features[0], column_of(reason.features[0], speaker)
        joint = _joint(reason.features, speaker)
        is_amount = column.kind in ("number", "count")
        stated = column.statements.get(value_key(reason.value))
        yield say(
            "times.reason",
            stated=stated,
            first=not place,
            outcome=label and Outcome(label),
            up=reason.effect > 0,
            name=joint or Called(key),
            value=None if joint or reason.value is None else Value(key, reason.value),
            usual=Value(key, reason.usual) if is_amount and reason.usual != reason.value else None,
            is_amount=is_amount,
        )


def compared(
    claims: Sequence[Claim], speaker: Speaker, *, sides: Sequence[tuple[Wording, Sequence[Claim]]], label: str | None
) -> Iterator[Message | str]:
    for words, own in sides:
        yield from words(own, speaker)
    reasons, first = all_of(Contrast, claims), the(Span, claims)
    gap, said = sum(reason.effect for reason in reasons), [reason for reason in reasons if reason.said]
    about = {"label": label and Outcome(label), "size": Amount(abs(gap), speaker.card.target, 2), "up": gap > 0}
    yield say("times.gap", first=During(first.period, first.place), level=not said, **about)
    for place, reason in enumerate(said):
        key, joint = reason.features[0], _joint(reason.features, speaker)
        values = [Value(key, value) for value in reason.values] if not joint and len(set(reason.values)) > 1 else []
        is_amount = column_of(key, speaker).kind in ("number", "count")
        yield say("times.differs", first=not place, name=joint or Called(key), values=values, is_amount=is_amount)


def _joint(keys: tuple[str, ...], speaker: Speaker) -> str | None:
    return next((name for name, joined in speaker.card.joint.items() if joined == keys), None)


def normal(claims: Sequence[Claim], speaker: Speaker, *, period: Period, place: str | None) -> Iterator[Message]:
    for claim in all_of(Normality, claims):
        is_result = claim.feature in (PREDICTED_LABEL, SCORE)
        about = {
            "during": During(period, place),
            "among": During(claim.among) if claim.among != str(Period()) else None,
            "name": Called(claim.feature),
            "thing": speaker.card.subject.decided if is_result else None,
            "verdict": claim.verdict,
            "days": claim.days,
        }
        if claim.alike is not None:
            yield say("times.normal_class", value=Valued(claim.feature, claim.value), alike=claim.alike, **about)
        else:
            figures = {name: _figure(claim, getattr(claim, name)) for name in ("value", "low", "high")}
            label = None if claim.label is None else Valued(claim.feature, claim.label)
            yield say("times.normal_figure", label=label, mean=not period.is_moment, **figures, **about)


def _figure(claim: Normality, number: float | None) -> Phrase:
    is_share = claim.label is not None and number is not None
    return Share(number or 0) if is_share else Valued(claim.feature, number, exact=False)

"""Which moment was taken, its peak, its reasons, and whether it is normal."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.decision import Prediction
from howcome.core.claims.table import Group
from howcome.core.periods import Period, iso
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Condition, Where
from howcome.kinds.tables.claims.times import Extreme, Normality, Span, Typical
from howcome.kinds.tables.wording.rows import row_lines
from howcome.kinds.tables.wording.time_amounts import called, estimates, extreme_at
from howcome.kinds.tables.wording.time_runs import began, held, stated
from howcome.kinds.tables.wording.time_spans import during, gaps, is_ahead
from howcome.narration.details import column_of
from howcome.narration.figures import Share, Small
from howcome.narration.groups import RowsCalled
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.operands import Called, Valued
from howcome.narration.phrases import Outcome, Target, Value
from howcome.narration.speaker import Speaker, Wording
from howcome.narration.times import During, Place, When


def taken(
    claims: Sequence[Claim], speaker: Speaker, *, found: tuple[Period, str | None], label: str | None, starts: int
) -> Iterator[Message]:
    if label is None:
        yield say("times.typical_taken", during=During(*found))
    else:
        yield say("times.first_taken", began=began(label), n=Small(starts), during=During(*found))


def with_gaps(claims: Sequence[Claim], speaker: Speaker, *, said: Wording) -> Iterator[Message | str]:
    yield from said(claims, speaker)
    yield from gaps(the(Span, claims), speaker)


def with_the_real(claims: Sequence[Claim], speaker: Speaker, *, said: Wording, real: float) -> Iterator[Message | str]:
    yield say("times.really", figure=Valued(TRUE_LABEL, real), target=Target(), when=speaker.who().when)
    yield from said(claims, speaker)


def not_as_recorded(claims: Sequence[Claim], speaker: Speaker, *, real: str) -> Iterator[Message]:
    given = Outcome(str(the(Prediction, claims).label))
    yield say("times.not_as_recorded", real=Outcome(real), given=given, when=speaker.who().when)


def as_the_model_has_it(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("times.as_the_model_has_it")


def value_then(claims: Sequence[Claim], speaker: Speaker, *, key: str, value: Cell) -> Iterator[Message]:
    when = speaker.who().when
    ahead = bool(when and speaker.clock and not speaker.clock.is_over(when))
    yield say("times.value_then", name=Called(key), value=Valued(key, value), when=when, ahead=ahead)


def beside(claims: Sequence[Claim], speaker: Speaker, *, key: str, values: dict[str, Cell]) -> Iterator[Message]:
    """`values` are by case."""
    whens = [speaker.who(case).when for case in values]
    one, other = values.values()
    is_measured = isinstance(one, int | float) and isinstance(other, int | float) and column_of(key, speaker).range
    gap = Valued(key, abs(one - other), exact=False) if is_measured and one != other else None  # type: ignore[operator]
    yield say("times.beside", name=Called(key), values=[Valued(key, one), Valued(key, other)], whens=whens, gap=gap)


def with_the_time(claims: Sequence[Claim], speaker: Speaker, *, said: Wording, of_all: bool) -> Iterator[Message | str]:
    """For answers that name no case."""
    yield from said(claims, speaker)
    if of_all and speaker.clock:
        timeline = speaker.clock.timeline
        first, last = (When(timeline.time(row), at=False) for row in timeline.rows(None)[[0, -1]])
        yield say("times.extent", first=first, last=last)
    elif when := speaker.who().when:
        yield say("times.about", when=when)


def extreme(claims: Sequence[Claim], speaker: Speaker, *, where: Where) -> Iterator[Message]:
    span, found = the(Span, claims), the(Extreme, claims)
    is_so_far = found.feature == TRUE_LABEL and is_ahead(span.last, speaker)
    yield say(
        "times.extreme",
        name=called(found.feature, speaker),
        highest=found.highest,
        ahead=is_ahead(span.last, speaker) and not is_so_far,
        during=during(replace(span, is_under_way=True) if is_so_far else span),
        among=RowsCalled(where) if where else None,
        value=Valued(found.feature, found.value, exact=not found.feature.startswith("@")),
        together=found.is_a_sum,
        when=extreme_at(found, span, speaker),
    )
    yield from gaps(span, speaker)


def by_place(
    claims: Sequence[Claim], speaker: Speaker, *, values: Mapping[str, Mapping[str, Cell]]
) -> Iterator[Message]:
    """`values` are by column, and then by place. Places that are alike are told together."""
    last = the(Span, claims).last
    for key, own in values.items():
        ahead, kinds = is_ahead(last, speaker), dict.fromkeys(own.values())
        is_stated = all(stated(key, value, speaker, ahead=ahead) for value in kinds)
        is_of_all = speaker.clock and len(own) == len(speaker.clock.timeline.place_names)
        is_everywhere = is_of_all and len(kinds) == 1 and not is_stated and (len(own) > 2 or not speaker.card.outcomes)
        parts = [
            say(
                "times.in_places",
                value=stated(key, value, speaker, ahead=ahead) if is_stated else Valued(key, value, exact=key != SCORE),
                places=[Place(place, space=False) for place in own if own[place] == value and not is_everywhere],
                everywhere=isinstance(value, str),
            )
            for value in kinds
        ]
        is_result = key in (PREDICTED_LABEL, TRUE_LABEL)
        about = {"when": When(last), "ahead": ahead, "is_stated": is_stated, "name": called(key, speaker)}
        thing = speaker.card.subject.decided or (f"the {speaker.card.subject.one}" if speaker.card.decides else None)
        yield say("times.by_place", thing=thing if is_result else None, parts=parts, **about)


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
        joint = joint_name(reason.features, speaker)
        is_amount = column.kind in ("number", "count")
        is_measured = is_amount or column.kind == "yes_no"
        yield say(
            "times.reason",
            held=held_flag(key, speaker),
            first=not place,
            outcome=label and Outcome(label),
            up=reason.effect > 0,
            name=joint or Called(key),
            value=None if joint or reason.value is None else typical(key, reason.value, speaker),
            usual=typical(key, reason.usual, speaker) if is_measured and reason.usual != reason.value else None,
            is_amount=is_amount,
        )


def held_flag(key: str, speaker: Speaker) -> Phrase | None:
    """Of a yes/no column: "the oven was on"."""
    column = column_of(key, speaker)
    return held(((Condition(key, "=", column.yes),),), speaker) if column.kind == "yes_no" else None


def typical(key: str, value: Cell, speaker: Speaker) -> Phrase:
    is_share = column_of(key, speaker).kind == "yes_no" and isinstance(value, float)
    return Share(value) if is_share else Value(key, value)  # type: ignore[arg-type]


def joint_name(keys: tuple[str, ...], speaker: Speaker) -> str | None:
    return next((name for name, joined in speaker.card.joint.items() if joined == keys), None)


def normal(claims: Sequence[Claim], speaker: Speaker, *, during: During, days: int) -> Iterator[Message]:
    """`days` are those that the time asked about has readings on."""
    period = during.period
    assert isinstance(period, Period)
    for claim in all_of(Normality, claims):
        is_result = claim.feature in (PREDICTED_LABEL, SCORE)
        about = {
            "during": during,
            "among": During(claim.among) if claim.among != str(Period()) else None,
            "name": called(claim.feature, speaker),
            "thing": speaker.card.subject.decided if is_result else None,
            "verdict": claim.verdict,
            "days": claim.days,
            "ahead": period.start is not None and is_ahead(iso(period.start), speaker),
        }
        if claim.alike is not None:
            yield say("times.normal_class", value=Valued(claim.feature, claim.value), alike=claim.alike, **about)
        else:
            figures = {name: _figure(claim, getattr(claim, name)) for name in ("value", "low", "high")}
            label = None if claim.label is None else Valued(claim.feature, claim.label)
            holds = held(claim.event, speaker) if claim.event else None
            measure = {"held": holds, "mean": not period.is_moment, "total": claim.is_total, "each_day": days > 1}
            yield say("times.normal_figure", label=label, **measure, **figures, **about)


def _figure(claim: Normality, number: float | None) -> Phrase:
    is_share = (claim.label is not None or claim.event) and number is not None
    return Share(number or 0) if is_share else Valued(claim.feature, number, exact=False)

"""How groups fare, told as figures and never as a verdict."""

from collections.abc import Iterator, Sequence
from functools import partial

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Baseline, Reason, Supposed
from howcome.core.claims.table import Disparity, Group, GroupRate, Measure, StandIn
from howcome.core.question import ERROR, SCORE, Scope, score_of
from howcome.narration.breakdown import lines, metric_figure, reading
from howcome.narration.figures import Fixed, Points, Rank, Share
from howcome.narration.groups import IfChanged, PartCalled, RowsCalled, called
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.operands import Called, Fare, Valued
from howcome.narration.phrases import Name, Outcome, Their, Topic, supposing
from howcome.narration.speaker import Speaker

BY_CHANCE = 0.05
FOUR_FIFTHS = 0.8
FEWEST_COMPARED = 10
NO_PART = 0.02
"""Of the largest effect in the case."""
ERRORS = ("false_negative_rate", "false_positive_rate", "mae", "residual")


def nothing_sensitive(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("fairness.nothing_sensitive")


def no_such_group(scope: Scope | None, speaker: Speaker) -> str:
    where = scope.where if scope else ()
    return render(say("table.nobody", rows=RowsCalled(where)) if where else say("fairness.no_others"), speaker)


def offer(key: str, speaker: Speaker) -> str:
    return render(say("fairness.offer", name=Name(key)), speaker)


def among_groups(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    group, lead = the(Group, claims), the(GroupRate, claims)
    condition = IfChanged((), group.threshold) if group.threshold else None
    title, by = reading(lead, speaker).title, list(map(Called, lead.by))
    gaps = {claim.metric: claim for claim in all_of(Disparity, claims)}
    about = {"title": title, "rows": called(group), "by": by, "condition": condition, "some": bool(group.where)}
    if gap := gaps.get(lead.metric):
        yield say("fairness.gap", by_chance=gap.p_value >= BY_CHANCE, p=_p(gap), **about)
    else:
        yield say("parts.heading", fare=None, **about)
    yield from lines(lead, claims, speaker, partial(_aside, claims=claims, speaker=speaker))
    if not gap:
        yield say("fairness.too_few")
        return
    yield "\n"
    if not speaker.young:
        yield from _ratio(gap, speaker)
        errors = [gaps[metric] for metric in ERRORS if metric in gaps and not speaker.aloud]
        for error in (one for one in errors if one is errors[0] or one.p_value < BY_CHANCE or speaker.technical):
            yield _errors(error, claims, speaker)
        if any(rate.rows < FEWEST_COMPARED for rate in all_of(GroupRate, claims) if rate.metric == lead.metric):
            yield say("fairness.small_groups")
        yield from _sources(lead.by, claims, speaker)
    yield say("fairness.no_verdict")


def overview(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """A line for each sensitive column."""
    group, lead = the(Group, claims), the(GroupRate, claims)
    condition = IfChanged((), group.threshold) if group.threshold else None
    title = (
        reading(lead, speaker).title
        if len({rate.label for rate in all_of(GroupRate, claims) if rate.metric == lead.metric}) == 1
        else None
    )
    yield say("fairness.overview", rows=called(group), condition=condition, title=title)
    gaps = {gap.by: gap for gap in all_of(Disparity, claims) if gap.metric == lead.metric}
    for by in dict.fromkeys(rate.by for rate in all_of(GroupRate, claims)):
        if (gap := gaps.get(by)) is None:
            yield say("fairness.no_line", name=Name(by[0]))
            continue
        yield say(
            "fairness.line",
            name=Name(by[0]),
            title=None if title else reading(_rate(gap, gap.lowest, claims), speaker).title,
            ends=_ends(gap, claims),
            by_chance=gap.p_value >= BY_CHANCE,
            ratio=None if gap.ratio is None or not speaker.technical else _below(gap.ratio),
            used=by[0] in speaker.card.columns,
        )
    ratio_of = next((gap.ratio_of for gap in gaps.values() if gap.ratio is not None), None)
    yield say("fairness.ask_for_one", outcome=Outcome(ratio_of) if ratio_of and speaker.technical else None)
    yield say("fairness.no_verdict")


def _below(ratio: float) -> Fixed:
    """Never rounded up to four fifths."""
    return Fixed(min(ratio, FOUR_FIFTHS - 0.01) if ratio < FOUR_FIFTHS else ratio)


def _p(gap: Disparity) -> Fixed | None:
    return Fixed(gap.p_value, 3) if gap.p_value >= 0.001 else None


def _rate(gap: Disparity, part: Scope, claims: Sequence[Claim]) -> GroupRate:
    return next(
        rate for rate in all_of(GroupRate, claims) if (rate.by, rate.metric, rate.part) == (gap.by, gap.metric, part)
    )


def _ends(gap: Disparity, claims: Sequence[Claim]) -> list[Message]:
    rates = (_rate(gap, part, claims) for part in (gap.lowest, gap.highest))
    return [
        say(
            "fairness.end",
            figure=metric_figure(gap.metric, rate.value),
            part=PartCalled(rate.part or Scope()),
            interval=_interval(rate),
        )
        for rate in rates
    ]


def _interval(rate: GroupRate) -> list[Phrase]:
    return [metric_figure(rate.metric, end) for end in rate.interval]


def _aside(claim: Measure, claims: Sequence[Claim], speaker: Speaker) -> Phrase | None:
    assert isinstance(claim, GroupRate)
    true = next(
        (rate for rate in all_of(GroupRate, claims) if (rate.metric, rate.part) == ("true_rate", claim.part)), None
    )
    if claim.rows == 1 and claim.label is None:
        return say("fairness.one_row")
    if not (true or speaker.technical):
        return None
    return say("fairness.aside", interval=_interval(claim), real=true and metric_figure(true.metric, true.value))


def _ratio(gap: Disparity, speaker: Speaker) -> Iterator[Message]:
    if gap.ratio is not None and (gap.ratio < FOUR_FIFTHS or speaker.technical):
        yield say(
            "fairness.ratio", ratio=_below(gap.ratio), outcome=Outcome(str(gap.ratio_of)), under=gap.ratio < FOUR_FIFTHS
        )


def _errors(gap: Disparity, claims: Sequence[Claim], speaker: Speaker) -> Message:
    low, high = (metric_figure(gap.metric, _rate(gap, end, claims).value) for end in (gap.lowest, gap.highest))
    same = low if low == high or (isinstance(low, Share) and isinstance(high, Share) and low.is_told_as(high)) else None
    about = {"ends": _ends(gap, claims), "clear": gap.p_value < BY_CHANCE, "same": same}
    if gap.label is None or speaker.technical:
        return say("fairness.measure", title=reading(_rate(gap, gap.lowest, claims), speaker).title, **about)
    return say(
        "fairness.error_rate", real=Fare(gap.label, "really", negated=gap.metric == "false_positive_rate"), **about
    )


def _sources(by: tuple[str, ...], claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    card = speaker.card
    rates = [rate for rate in all_of(GroupRate, claims) if rate.part and not by]
    named = (one.column for rate in rates if rate.part for group in rate.part.where for one in group)
    keys = by or dict.fromkeys(card.owner.get(name, name) for name in named)
    used, unused = ([Name(key) for key in keys if key in columns] for columns in (card.columns, card.unused))
    if used or unused:
        yield say("fairness.uses", used=used, unused=unused)
    if stand_ins := [claim for claim in all_of(StandIn, claims) if claim.by == by]:
        names = [say("fairness.stand_in", name=Topic(claim.feature), v=Fixed(claim.association)) for claim in stand_ins]
        yield say(
            "fairness.stand_ins", names=names, n=len(names), also=not unused, by=Called(by[0]) if len(by) == 1 else None
        )
    elif unused:
        yield say("fairness.no_stand_in")


def of_a_case(claims: Sequence[Claim], speaker: Speaker, *, keys: Sequence[str]) -> Iterator[Message]:
    if not keys:
        yield say("fairness.none_used")
    if supposed := first_of(Supposed, claims):
        yield say("rows.supposed", condition=supposing(supposed.changes))
    effects: dict[str, float] = {}
    for reason in all_of(Reason, claims):
        key = speaker.card.owner.get(reason.feature, reason.feature)
        effects[key] = effects.get(key, 0) + reason.effect
    ranked, used = sorted(effects, key=lambda key: -abs(effects[key])), [key for key in keys if key in effects]
    if used:
        yield say("fairness.uses", used=list(map(Name, used)), unused=[])
    for place, key in enumerate(sorted(used, key=ranked.index)):
        label, effect = the(Baseline, claims).label, effects[key]
        if abs(effect) <= NO_PART * abs(effects[ranked[0]]):
            yield say("fairness.no_part", name=Their(key), first=not place)
            continue
        size = Points(effect) if label else Valued(ERROR, abs(effect), exact=False)
        has_figure = label is None or speaker.gives_probabilities
        measure = Called(score_of(label) if label else SCORE)
        yield say(
            "fairness.part",
            name=Their(key),
            up=effect > 0,
            first=not place,
            measure=measure,
            size=size if has_figure else None,
            rank=Rank(ranked.index(key) + 1),
            of=len(ranked),
        )
    for key in (key for key in keys if key not in effects):
        yield from _sources((key,), claims, speaker)
    yield say("fairness.not_mine_to_say", contact=speaker.card.contact)

"""The value of a column at which the result tips."""

from collections.abc import Iterator, Sequence

from howcome.core.case import Cell
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Aim, Prediction, Supposed
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.wording.aims import goal_label, wanted
from howcome.narration.details import column_of, holds_years, their
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Facts, Value, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import (
    cautions,
    figure,
    focus,
    headline,
    movement,
    new_verdict,
    verdict,
    what_would_happen,
)

FURTHEST_WORTH_TELLING = 3
"""How many times as far a tipping point on the other side may be."""


def tipping_points(claims: Sequence[Claim], speaker: Speaker, *, direction: str | None = None) -> Iterator[Message]:
    now, tips = the(Prediction, claims), all_of(Tipping, claims)
    if supposed := bool(first_of(Supposed, claims)):
        yield from headline(now, claims, speaker)
    for place, feature in enumerate(dict.fromkeys(tip.feature for tip in tips)):
        sides = [tip for tip in tips if tip.feature == feature]
        asked = [tip for tip in sides if direction and _way(tip, speaker) == direction]
        reached, named = [tip for tip in sides if tip.reached], not (place or supposed)
        if not reached:
            yield from _falls_short((asked or sides)[0], asked or sides, claims, speaker, named=named)
            continue
        best = next((tip for tip in asked if tip.reached), reached[0])
        others = [tip for tip in reached if tip is not best and tip.label == best.label and _is_as_near(tip, best)]
        yield from _tips(best, others, claims, speaker, named=named)
        yield from [say("tipping.not_that_way", up=direction == "up")] * bool(asked and not asked[0].reached)
    yield from cautions(claims, speaker)


def no_line(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("tipping.no_line")


def at_the_tips(tips: Sequence[Tipping], speaker: Speaker, *, is_said: bool = False) -> Iterator[Message]:
    """ "At $4,100 or more, you would be approved." With `is_said`, the value has just been given."""
    for label in dict.fromkeys(tip.label for tip in tips):
        first, *others = (tip for tip in tips if tip.label == label)
        clause = new_verdict(first, speaker)
        if is_said:
            yield say("result.then", clause=clause, same=False, chance=None, just=False)
            continue
        values = [_from(tip, speaker) for tip in (first, *others) if _is_as_near(tip, first)]
        yield say("tipping.at", values=values, clause=clause, ordered=first.searched is not None)


def and_beyond(feature: str, value: Cell, way: str | None, speaker: Speaker) -> Message:
    """ "$4,100 or more"."""
    column = column_of(feature, speaker)
    return say(
        "tipping.from", value=Value(feature, value), way=way, year=holds_years(column), count=column.kind == "count"
    )


def _is_as_near(tip: Tipping, other: Tipping) -> bool:
    return tip is other or abs(tip.tried - tip.original) <= FURTHEST_WORTH_TELLING * abs(other.tried - other.original)  # type: ignore[operator]


def _way(tip: Tipping, speaker: Speaker) -> str | None:
    old, new = tip.original, tip.tried
    is_known = tip.searched and not column_of(tip.feature, speaker).is_missing(old)
    if not (is_known and isinstance(old, int | float) and isinstance(new, int | float)):
        return None
    return "up" if new > old else "down"


def _from(tip: Tipping, speaker: Speaker) -> Message:
    is_open = tip.lasts and tip.tried not in (tip.searched or ())
    return and_beyond(tip.feature, tip.tried, _way(tip, speaker) if is_open else None, speaker)


def _tips(
    tip: Tipping, others: Sequence[Tipping], claims: Sequence[Claim], speaker: Speaker, *, named: bool
) -> Iterator[Message]:
    now, way, told = the(Prediction, claims), _way(tip, speaker), goal_label(the(Aim, claims), speaker)
    if way is None:
        yield from what_would_happen(supposing({tip.feature: tip.tried}, named=named), now, tip, speaker, told)
    else:
        same, moved = tip.label == now.label, movement(now, tip, speaker, told, in_full=True)
        yield say(
            "tipping.would_take",
            name=their(tip.feature, speaker.who(), speaker, named=named and not speaker.own_case),
            named=named,
            up=way == "up",
            old=Value(tip.feature, tip.original),
            new=Value(tip.feature, tip.tried),
        )
        clause = verdict(tip, speaker, named=False, mood="would") if speaker.young else new_verdict(tip, speaker)
        yield say("tipping.then", clause=None if same else clause, moved=moved)
        if others and not speaker.young:
            yield say("tipping.other_way", up=way != "up", value=Value(tip.feature, others[0].tried))
        elif not (tip.lasts or speaker.young or speaker.aloud):
            yield say("tipping.not_beyond", up=way == "up")
    if tip.along:
        yield say("tipping.along", facts=Facts(tip.along))


def _falls_short(
    best: Tipping, tried: Sequence[Tipping], claims: Sequence[Claim], speaker: Speaker, *, named: bool
) -> Iterator[Message]:
    ends = [end for tip in tried for end in tip.searched or ()]
    span = [Value(best.feature, end) for end in (min(ends), max(ends))] if ends else []
    name = their(best.feature, speaker.who(), speaker, named=named and not speaker.own_case)
    yield say("tipping.none", name=name, named=named, wanted=wanted(the(Aim, claims), speaker), span=span)
    yield from how_near(best, claims, speaker)


def how_near(best: Tipping, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """For a column that falls short of the aim."""
    now, aim = the(Prediction, claims), the(Aim, claims)
    if speaker.young or (now.label and not speaker.gives_probabilities):
        return
    label = next((premise.label for premise in goal_label(aim, speaker)), focus(now, speaker))
    old, new = figure(now, label, speaker), figure(best, label, speaker)
    if old.rounded(speaker) != new.rounded(speaker) and _gains(now, best, aim):
        moved = movement(now, best, speaker, goal_label(aim, speaker))
        yield say("tipping.nearest", value=Value(best.feature, best.tried), ordered=bool(best.searched), moved=moved)


def _gains(now: Prediction, best: Tipping, aim: Aim) -> bool:
    if aim.goal and isinstance(aim.goal.value, int | float):
        label = aim.goal.column.partition(":")[2]
        old, new = (abs(each.probabilities.get(label, each.amount) - aim.goal.value) for each in (now, best))
        return new < old
    label = aim.label or str(now.label)
    return (best.probabilities[label] > now.probabilities[label]) == bool(aim.label)

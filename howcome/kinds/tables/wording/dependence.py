"""How the result moves with a column."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Supposed
from howcome.core.claims.table import Group
from howcome.kinds.tables.claims.varying import Curve, Tipping
from howcome.kinds.tables.wording.curves import Told, curves_told, score_figure, score_name, told
from howcome.kinds.tables.wording.shapes import little, shape_of
from howcome.kinds.tables.wording.tipping import and_beyond, at_the_tips
from howcome.language.english import head, is_plural
from howcome.narration.details import column_of, holds_years, name_of, scale_of
from howcome.narration.groups import group_called
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Facts, Matter, Name, Outcome, Their, Topic, Value, can_be_had, supposing
from howcome.narration.results import is_scored
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import LONGEST_REPEATED, care, cautions, headline, measure, moving, task

MOST_LISTED = 6
ABOUT_EQUAL = 0.1


def dependence(
    claims: Sequence[Claim], speaker: Speaker, *, direction: str | None = None, unused: Sequence[str] = ()
) -> Iterator[Message]:
    curves, now, supposed = curves_told(claims), first_of(Prediction, claims), first_of(Supposed, claims)
    yield from (say("curve.unused", name=Topic(key)) for key in unused)
    if opened := bool(now and (supposed or (not speaker.gives_probabilities and now.label))):
        yield from headline(the(Prediction, claims), claims, speaker)
    yield from task(speaker) if curves and not opened else ()
    for place, curve in enumerate(curves):
        yield from how_it_moves(curve, claims, speaker, direction=direction, named=not (place or opened))
        yield from _own_place(told(curve, claims, speaker), claims, speaker, direction) if curve.case else ()
    if len(curves) > 1:
        yield _which_does_more([told(curve, claims, speaker) for curve in curves], direction)
    if curves and speaker.technical:
        yield say("curve.all_else" if now else "curve.averaged")
    yield from care([curve.feature for curve in curves if not _is_flat(told(curve, claims, speaker))], speaker)
    yield from cautions(claims, speaker)


def how_it_moves(
    curve: Curve,
    claims: Sequence[Claim],
    speaker: Speaker,
    *,
    direction: str | None = None,
    named: bool = False,
    brief: bool = False,
) -> Iterator[Message]:
    """A case's curve needs its `Prediction` among the claims, and one over rows their `Group`."""
    shown, tips = told(curve, claims, speaker), _tips(curve, claims)
    what = score_name(shown.label, speaker)
    if curve.case:
        is_named = named and (shown.label is not None or not speaker.technical)
        what = measure(shown.label, speaker, named=is_named, in_full=named)
    lead = say("curve.among", rows=group_called(the(Group, claims), speaker)) if named and not curve.case else ""
    about = {"lead": lead, "measure": what, "brief": brief or speaker.young}
    if curve.case and shown.label and not speaker.gives_probabilities:
        yield from at_the_tips(tips, speaker) if tips else [say("curve.never_tips", name=Their(curve.feature))]
    elif not tips and _is_flat(shown):
        exact, level = max(shown.scores) == min(shown.scores), shown.figure(shown.place or 0, speaker)
        yield say("curve.flat", name=Matter(curve.feature), level=level, exact=exact, **about)
    elif not shown.ordered:
        yield _by_value(shown, about, speaker, named=named)
    else:
        yield from _along(shown, about, speaker, direction)
    if not (curve.case or brief) and curve.others and shown.ordered:
        yield from _the_class_that_gives_way(shown, speaker)
    if curve.along and not speaker.young:
        yield say("curve.along", names=[Name(key) for key in curve.along], name=Name(curve.feature))


def _tips(curve: Curve, claims: Sequence[Claim]) -> list[Tipping]:
    return [tip for tip in all_of(Tipping, claims) if tip.feature == curve.feature and tip.reached]


def _own_place(shown: Told, claims: Sequence[Claim], speaker: Speaker, direction: str | None) -> Iterator[Message]:
    """Where the case is on its curve, and where its result would change."""
    curve, tips = shown.curve, _tips(shown.curve, claims)
    if (shown.label and not speaker.gives_probabilities) or (_is_flat(shown) and not tips):
        return
    if shown.ordered and direction and shown.place is not None:
        tips = [tip for tip in tips if (shown.values.index(tip.tried) > shown.place) == (direction == "up")] or tips
    elif shown.ordered or (speaker.young and shown.values[2:]):
        figure = None if shown.place is None else shown.figure(shown.place, speaker)
        is_long = figure and shown.ordered and len(name_of(curve.feature, speaker).split()) > LONGEST_REPEATED
        fact = None if is_long else Facts({curve.feature: curve.own})
        yield say("curve.now", fact=fact, value=Value(curve.feature, curve.own), figure=figure)
    if tips:
        yield from at_the_tips(tips, speaker, is_said=len(shown.values) == 2 and not shown.ordered)
    elif shown.label:
        yield say("curve.still", of_two=len(shown.values) == 2)


def more_or_less(feature: str, speaker: Speaker, *, up: bool) -> Message:
    """ "a higher income", "fewer late payments", "a later year built"."""
    scale = scale_of(column_of(feature, speaker))
    if scale == "count" and column_of(feature, speaker).kind == "count" and not can_be_had(feature, speaker):
        scale = "value"
    plural = is_plural(noun := head(name_of(feature, speaker))) or noun in ("pay", "spending", "money", "owed")
    scale = "size" if scale == "length" and "length" in name_of(feature, speaker).split() else scale
    name = Topic(feature) if scale in ("rank", "value") else Name(feature)
    return say("curve.more_or_less", name=name, up=up, scale=scale, plural=plural)


def _little(shown: Told) -> float:
    return little(shown.scores, chances=shown.label is not None) / (1 if shown.curve.case else 2)


def _is_flat(shown: Told) -> bool:
    return max(shown.scores) - min(shown.scores) <= _little(shown)


def _runs(shown: Told, direction: str | None) -> list[list[int]]:
    """The whole curve or, where a way was asked for, the places outwards from the case's own: that way first."""
    places, own = list(range(len(shown.values))), shown.place
    if own is None or direction is None:
        return [places[:: -1 if direction == "down" else 1]]
    return [places[own:], places[own::-1]][:: -1 if direction == "down" else 1]


def _reach(shown: Told, run: Sequence[int]) -> float:
    scores = [shown.scores[place] for place in run]
    return max(scores) - min(scores)


def _along(shown: Told, about: dict[str, Any], speaker: Speaker, direction: str | None) -> Iterator[Message]:
    """The other way is told only where the one that was asked for does nothing."""
    feature, runs = shown.curve.feature, _runs(shown, direction)
    for run in runs:
        if not run[1:]:
            yield from [
                say("curve.at_the_end", fact=Facts({feature: shown.curve.own}, named=True), up=direction == "up")
            ] * (run is runs[0])
            continue
        change = more_or_less(feature, speaker, up=run[1] > run[0])
        if not _reach(shown, run) or (runs[1:] and _reach(shown, run) <= _little(shown)):
            yield say("curve.hardly", change=change, start=shown.figure(run[0], speaker), **about)
            continue
        values, scores = [shown.values[place] for place in run], [shown.scores[place] for place in run]
        shape = shape_of(values, scores, chances=shown.label is not None)  # type: ignore[arg-type]
        places = [run[stop] for stop in shape.stops]
        ends = {places[0]: run[1] < run[0]} if shape.waits and not runs[1:] else {}
        ends |= {places[-1]: run[1] > run[0]} if shape.levels_off else {}
        if runs[1:] and shape.way and places[0] != run[0]:
            places = [run[0], places[0], places[-1]]
        stops = [
            _point(shown, place, ends.get(place), speaker, now=bool(runs[1:]) and place == run[0]) for place in places
        ]
        name = Their(feature) if shown.curve.case else Topic(feature)
        yield say(
            "curve.moves" if shape.way else "curve.no_trend",
            change=change,
            name=name,
            shape=shape,
            stops=stops,
            **about,
        )
        return


def _point(shown: Told, place: int, upwards: bool | None, speaker: Speaker, *, now: bool) -> Message:
    """With `upwards`, it stands for all the values on that side too."""
    feature, column = shown.curve.feature, column_of(shown.curve.feature, speaker)
    value = and_beyond(feature, shown.values[place], {True: "up", False: "down", None: None}[upwards], speaker)
    # Two bare numbers side by side would not show which is which.
    is_bare = not (column.unit or holds_years(column) or speaker.technical) and (
        shown.label is None or is_scored(speaker)
    )
    figure = shown.figure(place, speaker)
    rough = say("why.about", amount=figure) if upwards is not None and figure.is_a_point else figure
    return say("curve.point", figure=rough, value=value, bare=is_bare, now=now)


def _by_value(shown: Told, about: dict[str, Any], speaker: Speaker, *, named: bool) -> Message:
    feature, own = shown.curve.feature, shown.place
    ranked = sorted(range(len(shown.values)), key=lambda place: -shown.scores[place])
    if own is not None and len(ranked) == 2:
        old, new = shown.figure(own, speaker), shown.figure(1 - own, speaker)
        moved = moving(measure(shown.label, speaker, in_full=True), old, new, speaker, exact=shown.label is None)
        return say("result.if_then", condition=supposing({feature: shown.values[1 - own]}, named=named), clause=moved)
    is_long = len(ranked) > (2 if speaker.aloud else MOST_LISTED)
    said = [place for place in ranked if place != own and not (is_long and place not in (ranked[0], ranked[-1]))]
    alike = [list(same) for _, same in groupby(said, lambda place: shown.figure(place, speaker).rounded(speaker))]

    def point(places: Sequence[int]) -> Message:
        values = [say("groups.quoted", value=shown.value(place)) for place in places]
        return say("curve.with", figure=shown.figure(places[0], speaker), values=values)

    ends = {"lowest": shown.value(ranked[-1]), "highest": shown.value(ranked[0]), "name": Topic(feature)}
    now = None if own is None else point([own])
    return say("curve.by_value", now=now, points=list(map(point, alike)), only_ends=is_long, **ends, **about)


def _the_class_that_gives_way(shown: Told, speaker: Speaker) -> Iterator[Message]:
    rise = shown.scores[-1] - shown.scores[0]
    label, scores = min(shown.curve.others.items(), key=lambda item: (item[1][-1] - item[1][0]) * rise)
    if abs(scores[-1] - scores[0]) > _little(shown) and not speaker.young:
        ends = [
            say(
                "curve.point",
                figure=score_figure(scores[end], label, speaker),
                value=shown.value(end),
                bare=False,
                now=False,
            )
            for end in (0, -1)
        ]
        yield say("curve.gives_way", outcome=Outcome(label), start=ends[0], stop=ends[1])


def _which_does_more(curves: Sequence[Told], direction: str | None) -> Message:
    def reach(shown: Told) -> float:
        return _reach(shown, _runs(shown, direction)[0] if direction and shown.ordered else range(len(shown.values)))

    first, second, *_ = sorted(curves, key=reach, reverse=True)
    if reach(first) - reach(second) <= max(_little(first) / 2, ABOUT_EQUAL * reach(first)):
        return say("curve.about_equal", names=[Topic(first.curve.feature), Topic(second.curve.feature)])
    return say("curve.does_more", name=Topic(first.curve.feature), of_two=len(curves) == 2)

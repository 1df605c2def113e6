"""How the result moves with a column."""

from collections.abc import Iterator, Sequence
from functools import partial

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Supposed
from howcome.core.claims.table import Group
from howcome.kinds.tables.claims.varying import Curve, Tipping
from howcome.kinds.tables.wording.curves import Told, curves_told, score_figure, score_name, told
from howcome.kinds.tables.wording.shapes import Shape, little, shape_of, trend
from howcome.kinds.tables.wording.tipping import at_the_tip
from howcome.language.english import head, is_plural
from howcome.narration.details import column_of, counted, holds_years, name_of, scale_of
from howcome.narration.figures import Small
from howcome.narration.groups import group_called
from howcome.narration.messages import Message, Phrase, say
from howcome.narration.phrases import Facts, Matter, Name, Outcome, Their, Topic, can_be_had, supposing
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import cautions, headline, measure, moving, task, verdict

MOST_LISTED = 5
ABOUT_EQUAL = 0.1
SLIGHT = 0.05
"""Of all that a curve moves, a wobble that is not worth telling."""


def dependence(
    claims: Sequence[Claim], speaker: Speaker, *, direction: str | None = None, unused: Sequence[str] = ()
) -> Iterator[Message]:
    curves, now, supposed = curves_told(claims), first_of(Prediction, claims), first_of(Supposed, claims)
    yield from (say("curve.unused", name=Topic(key)) for key in unused)
    if opened := bool(now and (supposed or (not speaker.gives_probabilities and now.label))):
        yield from headline(the(Prediction, claims), claims, speaker)
    yield from task(speaker) if curves and not opened else ()
    for place, curve in enumerate(curves):
        yield from how_it_moves(curve, claims, speaker, direction=direction, named=not (place or opened), now=True)
    if len(curves) > 1:
        yield _which_does_more([told(curve, claims, speaker) for curve in curves], direction)
    if curves and not (speaker.aloud or now):
        yield say("curve.averaged")
    elif curves and not (speaker.aloud or speaker.young):
        yield say("curve.all_else")
    yield from cautions(claims, speaker)


def how_it_moves(
    curve: Curve,
    claims: Sequence[Claim],
    speaker: Speaker,
    *,
    direction: str | None = None,
    named: bool = False,
    now: bool = False,
) -> Iterator[Message]:
    """A case's curve needs its `Prediction` among the claims, and one over rows their `Group`.

    With `now`, the case's own value has yet to be said.
    """
    shown, tips = told(curve, claims, speaker), [t for t in all_of(Tipping, claims) if t.feature == curve.feature]
    # Where a figure has a unit, it can stand beside another without its name.
    opens = (
        now and curve.case and shown.place is not None and (speaker.young or (shown.ordered and not speaker.technical))
    )
    yield from [say("curve.now", fact=Facts({curve.feature: curve.own}, named=named))] if opens else ()
    whose = named and not opens
    what = score_name(shown.label, speaker)
    if curve.case:
        is_named = whose and (shown.label is not None or not speaker.technical)
        what = measure(shown.label, speaker, named=is_named, in_full=named)
    lead = say("curve.among", rows=group_called(the(Group, claims), speaker)) if named and not curve.case else None
    tipped = [tip for tip in tips if tip.reached]
    if curve.case and shown.label and not speaker.gives_probabilities:
        yield from (at_the_tip(tip, speaker) for tip in tipped)
        yield from () if tipped else [say("curve.never_tips", name=Their(curve.feature))]
    elif not tipped and max(shown.scores) - min(shown.scores) <= _little(shown):
        exact, level = max(shown.scores) == min(shown.scores), shown.figure(shown.place or 0, speaker)
        yield say("curve.flat", lead=lead, name=Matter(curve.feature), measure=what, level=level, exact=exact)
    elif not shown.ordered:
        yield from _by_value(shown, what, lead, speaker, named=whose)
        for tip in tipped:
            yield at_the_tip(tip, speaker, brief=len(shown.values) == 2, among_others=len(shown.values) > 2)
    else:
        yield from _along(shown, what, lead, tipped, speaker, direction, is_told=bool(opens))
    if not curve.case and curve.others and shown.ordered:
        yield from _the_class_that_gives_way(shown, speaker)
    elif curve.case and shown.label and not tipped and speaker.gives_probabilities and named:
        clause = verdict(the(Prediction, claims), speaker, named=False, mood="still")
        yield say("curve.still", clause=clause, of_two=len(shown.values) == 2)
    if curve.along and not speaker.young:
        yield say("curve.along", names=[Name(key) for key in curve.along], name=Name(curve.feature))


def more_or_less(feature: str, speaker: Speaker, *, up: bool, again: bool = False) -> Message:
    """ "a higher income", "fewer late payments", "a later year built"."""
    scale = scale_of(column_of(feature, speaker))
    if scale == "count" and column_of(feature, speaker).kind == "count" and not can_be_had(feature, speaker):
        scale = "value"
    plural = is_plural(noun := head(name_of(feature, speaker))) or noun in ("pay", "spending", "money", "owed")
    name = Topic(feature) if scale in ("rank", "value") else Name(feature)
    return say("curve.more_or_less", name=name, up=up, scale=scale, plural=plural, again=again)


def _is_bare(shown: Told, speaker: Speaker) -> bool:
    column = column_of(shown.curve.feature, speaker)
    return shown.ordered and column.kind != "date" and not (column.unit or holds_years(column) or speaker.technical)


def _little(shown: Told) -> float:
    return little(shown.scores, chances=shown.label is not None) / (1 if shown.curve.case else 2)


def _runs(shown: Told, direction: str | None) -> list[list[int]]:
    """Places outwards from the case's own: the way that was asked for first, or else the one that does more."""
    last, own = len(shown.values) - 1, shown.place
    if own is None:
        return [list(range(last + 1))[:: -1 if direction == "down" else 1]]
    runs = [list(range(own, last + 1)), list(range(own, -1, -1))]
    if direction:
        return runs[:: -1 if direction == "down" else 1]
    return sorted((run for run in runs if run[1:]), key=lambda run: -_reach(shown, run))


def _reach(shown: Told, run: Sequence[int]) -> float:
    scores = [shown.scores[place] for place in run]
    return max(scores) - min(scores)


def _along(
    shown: Told,
    what: Phrase,
    lead: Phrase | None,
    tips: Sequence[Tipping],
    speaker: Speaker,
    direction: str | None,
    *,
    is_told: bool,
) -> Iterator[Message]:
    """With `is_told`, the case's own value has just been said."""
    feature, runs = shown.curve.feature, _runs(shown, direction)
    if direction and runs[1:] and (_reach(shown, runs[0]) > _little(shown) or _reach(shown, runs[1]) <= _little(shown)):
        runs = runs[:1]
    if shown.curve.case and shown.place is None:
        yield say("curve.not_given", fact=Facts({feature: shown.curve.own}))
    shapes = [_shape(shown, run) for run in runs if run[1:]]
    if any(shape.uneven or (speaker.young and shape.back is not None) for shape in shapes):
        places = sorted({place for run in runs for place in run})
        yield from _ups_and_downs(shown, places, what, lead, tips, speaker)
        return
    if speaker.young and shapes[1:] and shapes[0].way and shapes[0].way != shapes[1].way:
        runs = runs[: 1 + any(tip.tried in [shown.values[place] for place in runs[1]] for tip in tips)]
    for place, run in enumerate(runs):
        if not run[1:]:
            fact = None if is_told else Facts({feature: shown.curve.own}, named=True)
            yield say("curve.at_the_end", fact=fact, up=direction == "up")
            continue
        up, is_first = run[1] > run[0], not (place and runs[0][1:])
        change = more_or_less(feature, speaker, up=up, again=not is_first)
        beyond = [shown.values[place] for place in run[1:]]
        tipped = [tip for tip in tips if shown.place is None or tip.tried in beyond]
        brief = speaker.young and (bool(tipped) or len(runs) > 1)
        moves, *turns_back = _run(
            shown, run, change, what if is_first else None, lead, speaker, brief=brief, is_told=is_told
        )
        yield moves
        yield from turns_back
        for tip in tipped:
            yield at_the_tip(tip, speaker)
            yield from [say("tipping.not_beyond", up=up)] * (shown.place is not None and not (tip.lasts or turns_back))


def _shape(shown: Told, run: Sequence[int]) -> Shape:
    slight = max(_little(shown), SLIGHT * _reach(shown, range(len(shown.values))))
    return shape_of([shown.scores[place] for place in run], slight)


def _ups_and_downs(
    shown: Told, places: Sequence[int], what: Phrase, lead: Phrase | None, tips: Sequence[Tipping], speaker: Speaker
) -> Iterator[Message]:
    """A jagged curve is told by its trend, if it has one, and by its highest and lowest points."""
    feature, own = shown.curve.feature, shown.place
    low, high = (pick(places, key=shown.scores.__getitem__) for pick in (min, max))
    yield say(
        "curve.uneven",
        lead=lead,
        measure=what,
        name=Their(feature) if shown.curve.case else Topic(feature),
        more=more_or_less(feature, speaker, up=True),
        trend=(way := trend([shown.scores[place] for place in places])),
    )
    figures, values = (
        [said(place) for place in (high, low)] for said in (partial(shown.figure, speaker=speaker), shown.value)
    )
    now = None if own is None else shown.figure(own, speaker)
    if not (speaker.young and way):
        yield say("curve.extremes", figures=figures, values=values, now=now, bare=_is_bare(shown, speaker))
    for tip in (tip for tip in tips if tip.tried in [shown.values[place] for place in places]):
        yield at_the_tip(tip, speaker, among_others=not tip.lasts)


def _run(
    shown: Told,
    run: Sequence[int],
    change: Phrase,
    what: Phrase | None,
    lead: Phrase | None,
    speaker: Speaker,
    *,
    brief: bool,
    is_told: bool,
) -> Iterator[Message]:
    shape, onward = _shape(shown, run), run[1] > run[0]

    def point(place: int) -> Message:
        feature, value = shown.curve.feature, shown.values[run[place]]
        if (
            is_bare
            and column_of(feature, speaker).kind == "count"
            and can_be_had(feature, speaker)
            and isinstance(value, int | float)
        ):
            return say(
                "curve.with_so_many", figure=shown.figure(run[place], speaker), things=counted(value, feature, speaker)
            )
        figure, at = shown.figure(run[place], speaker), shown.value(run[place])
        return say("curve.bare_point" if is_bare else "curve.point", figure=figure, value=at)

    is_bare, is_own = _is_bare(shown, speaker), shown.place is not None
    start = shown.figure(run[0], speaker) if is_own and (is_bare or is_told) else point(0)
    about = {"lead": lead, "change": change, "measure": what, "start": start, "now": is_own}
    if not shape.way:
        yield say("curve.hardly", **about)
        return
    stops = [point(place) for place in (shape.stops if what and not (speaker.aloud or is_bare) else shape.stops[-1:])]
    end = shown.value(run[shape.stops[-1]])
    about |= {"up": shape.way > 0, "levels_off": shape.levels_off and not brief}
    late = None if shape.starts is None or shape.stops[0] <= shape.starts else shown.value(run[shape.starts])
    yield say("curve.moves", late=late, stops=stops, end=end, turns=shape.back is not None, onward=onward, **about)
    if shape.back is not None:
        yield say("curve.turns_back", up=shape.way < 0, stop=point(shape.back), end=end, onward=onward)


def _by_value(shown: Told, what: Phrase, lead: Phrase | None, speaker: Speaker, *, named: bool) -> Iterator[Message]:
    feature, own = shown.curve.feature, shown.place
    ranked = sorted((place for place in range(len(shown.values)) if place != own), key=lambda p: -shown.scores[p])
    if own is not None and len(ranked) == 1:
        old, new = shown.figure(own, speaker), shown.figure(ranked[0], speaker)
        moved = moving(measure(shown.label, speaker, in_full=True), old, new, speaker, exact=shown.label is None)
        yield say("result.if_then", condition=supposing({feature: shown.values[ranked[0]]}, named=named), clause=moved)
        return
    most = 2 if speaker.young or speaker.aloud else MOST_LISTED
    said = ranked if len(ranked) <= most else [*ranked[: most // 2], *ranked[-(most // 2) :]]

    def point(place: int) -> Message:
        return say("curve.with", figure=shown.figure(place, speaker), value=shown.value(place))

    points, now = [point(place) for place in said], None if own is None else point(own)
    everyone = sorted(range(len(shown.values)), key=shown.scores.__getitem__)
    ends = {"lowest": shown.value(everyone[0]), "highest": shown.value(everyone[-1])}
    yield say("curve.by_value", lead=lead, name=Topic(feature), measure=what, now=now, points=points, **ends)
    if len(said) < len(ranked) and not speaker.young:
        yield say("curve.between", count=Small(len(ranked) - len(said)))


def _the_class_that_gives_way(shown: Told, speaker: Speaker) -> Iterator[Message]:
    rise = shown.scores[-1] - shown.scores[0]
    label, scores = min(shown.curve.others.items(), key=lambda item: (item[1][-1] - item[1][0]) * rise)
    if abs(scores[-1] - scores[0]) > _little(shown) and not speaker.young:
        ends = [
            say("curve.point", figure=score_figure(scores[end], label, speaker), value=shown.value(end))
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

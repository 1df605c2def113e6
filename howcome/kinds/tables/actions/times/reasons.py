"""Why a span came out as it did, and why two differ."""

from datetime import timedelta
from functools import partial

import numpy as np

from howcome.actions.registry import action_for
from howcome.actions.reply import Reply, in_turn
from howcome.core.case import Cell
from howcome.core.periods import Period, minutes_of
from howcome.core.question import SCORE, TRUE_LABEL, Ask
from howcome.kinds.tables.actions.results import label_asked
from howcome.kinds.tables.actions.scope import TableContext, within
from howcome.kinds.tables.actions.times.conditions import Conditions, rows_of, timeline_of
from howcome.kinds.tables.actions.times.events import at_rest, event_in
from howcome.kinds.tables.actions.times.spans import is_an_amount, measured, summary
from howcome.kinds.tables.actions.times.stretch import Stretch
from howcome.kinds.tables.claims.times import Contrast, Episode, Extreme, Typical
from howcome.kinds.tables.evidence.background import background_of, spread_evenly
from howcome.kinds.tables.evidence.importance import group_effects
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.wording import time_comparisons
from howcome.kinds.tables.wording import times as wording
from howcome.language.times.topics import holding
from howcome.models.cells import as_cell
from howcome.narration import buttons
from howcome.narration.numbers import to_figures
from howcome.narration.planner import WORTH_SAYING, reasons_wanted

Keys = tuple[str, ...]
MOST_EXPLAINED = 1000
"""Of a longer span, this many readings are taken, spread evenly over its results."""
LEVEL = 0.03
"""A gap of less than this, in chance or as a share of the estimate's spread, is none to explain."""


def why_then(ask: Ask, context: TableContext) -> Reply:
    """The reasons for the result asked about, over the readings that had it. If none had, for the commonest.

    With none asked about, that is whatever happened: its being on, and not its being off.
    """
    stretch, model = Stretch(context), context.model
    mask = stretch.mask & stretch.scored.meeting(stretch.conditions.rest)
    if not mask.any() or ask.side or stretch.is_one_moment:
        return action_for("why", model).run(ask, context)
    label, told = None, summary(ask, context)
    if model.classes:
        counts = np.bincount(stretch.scored.decided[mask], minlength=len(model.classes))
        asked = label_asked(ask, context) if ask.outcome else None
        wanted = [
            at for at, label in enumerate(model.classes) if (label == asked if asked else label != at_rest(model))
        ]
        label = model.classes[max(wanted, key=counts.__getitem__) if counts[wanted].any() else int(counts.argmax())]
        mask &= stretch.scored.decided == model.classes.index(label)
    like, effects = _like(stretch), _effects(stretch, mask, label)
    usual = None if model.classes else float(background_of(model).mean[0])
    if not (model.classes or like.all()):
        usual, theirs = float(model.outputs[like].mean()), _effects(stretch, like, None)
        effects = {keys: size - theirs[keys] for keys, size in effects.items()}
    said = _said(
        _but_the_room(effects, context) if stretch.conditions.place else effects,
        ask.top or reasons_wanted(context.audience),
        1 if label else sum(effects.values()),
    )
    reasons = [
        Typical(
            features=keys,
            effect=size,
            value=_typical(stretch, mask, keys[0]),
            usual=_usual(stretch, like, keys[0]),
            said=keys in said,
        )
        for keys, size in _by_size(effects)
    ]
    words = partial(wording.why_then, result=told.wording, label=label, usual=usual)
    columns = said[0][:1] if said else ()
    claims = [claim for claim in (*told.claims, *reasons) if not isinstance(claim, Episode)]
    return Reply(words, claims, (buttons.RECOURSE, buttons.NORMAL), chart=told.chart, remember={"columns": columns})


def compare_spans(ask: Ask, context: TableContext) -> Reply:
    """Each span's mean effects add up to its mean less the table's, so their differences add up to the gap."""
    sides, model = [Stretch(within(context, scope), ask.features) for scope in ask.scopes], context.model
    masks = [side.mask & side.scored.meeting(side.conditions.rest) for side in sides]
    is_plain = (
        not any(side.conditions.rest or (side.is_one_moment and not ask.features) for side in sides)
        and not ask.features[1:]
    )
    if is_plain and ask.features and (flag := holding(ask.features[0], context.card)):
        own = [[side.claim, side.episodes(flag, Ask("count"))[0]] for side in sides]
        words = partial(time_comparisons.of_results, sides=own, where=flag, has_reasons=False)
        return Reply(words, [*own[0], *own[1]], (buttons.NORMAL,))
    if not (is_plain and all(is_an_amount(name, side) for name in ask.features for side in sides)):
        return action_for("compare", model).run(ask, context)
    if ask.features and ask.features[0] not in (SCORE, TRUE_LABEL):
        return _of_a_column(ask.features[0], sides, asks_why="why" in context.question.text.lower())
    where = event_in(ask, context) if model.classes else ()
    label, sign = (str(where[0][0].value), 1 if where[0][0].comparison == "=" else -1) if where else (None, 1)
    told = [summary(Ask("prediction", outcome=ask.outcome), side.context) for side in sides]
    one, other = (_effects(side, mask, label) for side, mask in zip(sides, masks, strict=True))
    effects = {keys: sign * (one[keys] - other[keys]) for keys in one}
    gap, scale = sum(effects.values()), 1 if label else model.as_added.outputs.std()
    telling = _but_the_room(effects, context)
    said = _said(telling, reasons_wanted(context.audience), gap) if abs(gap) > LEVEL * scale else []
    reasons = [
        Contrast(
            features=keys,
            effect=size,
            values=tuple(_typical(side, mask, keys[0]) for side, mask in zip(sides, masks, strict=True)),
            said=keys in said,
        )
        for keys, size in _by_size(effects)
    ]
    own = [[claim for claim in reply.claims if not isinstance(claim, Episode | Extreme)] for reply in told]
    words = partial(time_comparisons.of_results, sides=own, where=where)
    return Reply(words, [*own[0], *own[1], *reasons], (buttons.NORMAL,), chart=told[0].chart)


def _of_a_column(name: str, sides: list[Stretch], *, asks_why: bool) -> Reply:
    """The model has no reasons for one of its inputs. What can be told is where the greater side had its peak."""
    figures = [measured(name, side) for side in sides]
    claims = [claim for side, figure in zip(sides, figures, strict=True) for claim in (side.claim, figure)]
    if not asks_why:
        return Reply(time_comparisons.of_a_column, claims, (buttons.NORMAL,))
    greater = sides[int(figures[1].figures["mean"] > figures[0].figures["mean"])]
    peak = greater.extreme(name, highest=True)
    words = in_turn(
        time_comparisons.of_a_column, lambda _, speaker: wording.extreme([greater.claim, *peak], speaker, where=())
    )
    return Reply(words, [*claims, *peak], (buttons.NORMAL,))


def _effects(stretch: Stretch, mask: np.ndarray, label: str | None) -> dict[Keys, float]:
    """Columns that mean nothing apart, such as an hour's sine and cosine, have one between them."""
    model, joint = stretch.context.model, stretch.context.card.joint.values()
    rows = np.flatnonzero(mask)
    rows = rows[spread_evenly(model.outputs[rows], MOST_EXPLAINED)]
    sizes = {effect.key: effect.size for effect in group_effects(model.as_added, model.table.iloc[rows], label)}
    groups = [*joint, *((key,) for key in sizes if not any(key in keys for keys in joint))]
    return {keys: sum(sizes[key] for key in keys) for keys in groups}


def _but_the_room(effects: dict[Keys, float], context: TableContext) -> dict[Keys, float]:
    """That the kitchen is the kitchen is no reason."""
    return {keys: size for keys, size in effects.items() if keys != (context.card.time and context.card.time.place,)}


def _by_size(effects: dict[Keys, float]) -> list[tuple[Keys, float]]:
    return sorted(effects.items(), key=lambda pair: -abs(pair[1]))


def _said(effects: dict[Keys, float], most: int, way: float) -> list[Keys]:
    along = [(keys, abs(size)) for keys, size in _by_size(effects) if size * way > 0]
    return [keys for keys, size in along[:most] if size >= WORTH_SAYING * along[0][1]]


def _like(stretch: Stretch) -> np.ndarray:
    """The readings that a span's are usual or unusual among: its room's and, for an amount, those of its hours."""
    model, (period, place, _) = stretch.context.model, stretch.conditions
    timeline, hours = timeline_of(model), None
    if period and period.start and period.length and period.length < timedelta(hours=20) and not model.classes:
        opens = int(minutes_of(period.start.astimezone(timeline.zone)))
        hours = Period(minutes=(opens, opens + int(period.length / timedelta(minutes=1))))
    like = rows_of(Conditions(None if timeline.is_daily else hours, place), model)
    return like if (like & ~stretch.mask).any() else np.ones_like(like)


def _usual(stretch: Stretch, like: np.ndarray, key: str) -> Cell:
    is_of_the_table = like.all() and not holding(key, stretch.context.card)
    return summaries(stretch.context.model)[key].usual if is_of_the_table else _typical(stretch, like, key)


def _typical(stretch: Stretch, mask: np.ndarray, key: str) -> Cell:
    values = stretch.scored.values(key)[mask].dropna()
    if values.empty:
        return None
    if flag := holding(key, stretch.context.card):
        return float(stretch.scored.meeting(flag)[mask].mean())
    if stretch.context.card.columns[key].kind not in ("number", "count"):
        return as_cell(values.mode()[0])
    return to_figures(float(values.mean()), 3)

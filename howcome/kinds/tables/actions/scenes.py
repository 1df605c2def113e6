"""An everyday scene with the shape of this decision, and what would change it."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.analogies.task import card_words, task_from
from howcome.core.card import Column
from howcome.core.case import Case, Cell
from howcome.core.claims.base import Claim
from howcome.core.evidence import Attribution, Effect
from howcome.core.relation import Relation
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.evidence.decision_shape import (
    Shape,
    acts_in_a_pair,
    big_effect,
    curve_shape,
    sum_shape,
    usual_result,
)
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.wording.scene_parts import cast, choose_scene, is_delicate, plot_of
from howcome.kinds.tables.wording.scenes import set_scene
from howcome.narration.analogy import is_grave
from howcome.narration.planner import direction_of

LARGE = 0.35
"""Of the main reason's effect."""
SLIGHTEST_CHANGE = 0.1
"""Of the way to the usual value. Less would make a large reason look like nothing."""
WHOLE_STORY = 0.6
"""Of all that moves the result either way, the share of a reason or a pair that gets a scene of its own."""


def scene_for(
    context: TableContext, case: Case, evidence: Attribution, keys: Sequence[str], relation: Relation | None
) -> list[Claim]:
    """`keys` are the reasons that may be told, the main one first. Nothing where no scene fits."""
    by_key, direction = {effect.key: effect for effect in evidence.columns}, direction_of(evidence)
    supporting = [effect for effect in evidence.columns if effect.size * direction > 1e-9]
    if not keys or (evidence.result.label is not None and not context.speaker.gives_probabilities):
        return []
    speaker, said = replace(context.speaker, in_words=True), [by_key[key] for key in keys]
    # The same reader, case and history get the same scene.
    seed = f"{context.viewer.name} {case.id} {context.audience.recent_analogies}"
    sober = any(is_delicate(speaker.card.columns[key]) for key in keys)
    for shape in filter(None, [_own_shape(context, case, evidence, supporting), sum_shape(supporting)]):
        plot = plot_of(shape, evidence, said[0], speaker, usual=usual_result(context.model))
        if scene := choose_scene(plot, speaker, asked=context.domain, sober=sober, seed=seed):
            said = supporting[: len(scene.shapes[shape.name])] if shape.is_own else said
            parts = cast(plot, said, evidence, speaker, big=big_effect(context.model))
            advice = _advice(context, case, evidence, said) if supporting and scene.undo else []
            return [set_scene(scene, plot, said[0].key, evidence, speaker, relation=relation), *parts, *advice]
    return []


def _own_shape(context: TableContext, case: Case, evidence: Attribution, supporting: Sequence[Effect]) -> Shape | None:
    """How the main reason acts, where it is large enough for that to be the story."""
    card, label = context.card, evidence.result.label
    if not supporting or (label and evidence.value < evidence.baseline):
        return None
    main, least = supporting[0], WHOLE_STORY * sum(abs(effect.size) for effect in evidence.columns)
    if any(main.key in keys for keys in card.joint.values()) or abs(main.size) < big_effect(context.model):
        return None
    if abs(sum(effect.size for effect in supporting[:2])) >= least and acts_in_a_pair(context.model, case, supporting):
        return Shape("pair")
    if abs(main.size) < least:
        return None
    rising = card.favourable in (None, label) if label else main.size > 0
    found = curve_shape(context.model, case, evidence, main, rising=rising, private=not context.sees_all)
    # "Just right" and "too much" pass a judgement, which only good or bad news can bear.
    return found if found and (found.name == "plateau" or card.favourable) else None


def _advice(context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect]) -> list[Tipping]:
    """A large reason for the result that can be changed and would turn it alone. A simple choice comes first."""
    card = context.card
    if evidence.result.label in (None, card.favourable) or len(card.outcomes) > 2:
        return []
    if card.favourable is None and (
        evidence.baseline > 0.5 or is_grave(card.field, task_from(card.field, card_words(card)))
    ):
        # A way out of the usual result, or out of one that may be the better, is not what anyone is after.
        return []
    joined = {key for keys in card.joint.values() for key in keys}
    for effect in sorted(said, key=lambda effect: card.columns[effect.key].changed_by != "choice"):
        column = card.columns[effect.key]
        is_fixed = column.change == "never" or column.changed_by == "time" or column.sensitive or effect.key in joined
        if effect.size >= LARGE * said[0].size and not is_fixed:
            usual = summaries(context.model)[effect.key].usual
            tips = tipping_points(context.model, case, effect.key, private=not context.sees_all)
            if tip := next((tip for tip in tips if tip.reached and _fits(tip, column, usual)), None):
                return [tip]
    return []


def _fits(tip: Tipping, column: Column, usual: Cell) -> bool:
    """A number must go a way that is allowed, and towards the usual, or it would run against the picture."""
    old, new = tip.original, tip.tried
    if not (isinstance(old, int | float) and isinstance(new, int | float) and isinstance(usual, int | float)):
        return True
    is_allowed = column.change == "free" or (new > old) == (column.change == "up")
    return is_allowed and (new - old) * (usual - old) >= SLIGHTEST_CHANGE * (usual - old) ** 2

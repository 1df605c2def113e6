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
from howcome.kinds.tables.evidence.decision_shape import Shape, acts_in_a_pair, curve_shape, sum_shape
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.wording.scene_parts import cast, choose_scene, family_for, is_delicate
from howcome.narration.analogy import is_grave
from howcome.narration.planner import direction_of

LARGE = 0.35
"""Of the main reason's effect."""


def scene_for(
    context: TableContext, case: Case, evidence: Attribution, keys: Sequence[str], relation: Relation | None
) -> list[Claim]:
    """`keys` are the reasons to be told, the main one first. Nothing where no scene fits."""
    by_key, direction = {effect.key: effect for effect in evidence.columns}, direction_of(evidence)
    supporting = [effect for effect in evidence.columns if effect.size * direction > 1e-9]
    if not keys or (evidence.result.label is not None and not context.speaker.gives_probabilities):
        return []
    speaker, said = replace(context.speaker, in_words=True), [by_key[key] for key in keys]
    # The same reader, case and history get the same scene.
    seed = f"{context.viewer.name} {case.id} {context.audience.recent_analogies}"
    sober = any(is_delicate(speaker.card.columns[key]) for key in keys)
    scene = choose_scene(family_for(evidence, speaker), speaker, asked=context.domain, sober=sober, seed=seed)
    if scene is None:
        return []
    shape = (supporting and _own_shape(context, case, evidence, supporting, said)) or sum_shape(supporting)
    told = cast(scene, shape, said, evidence, speaker, relation=relation)
    # A child has enough to do with the sum.
    return [*told, *(_advice(context, case, evidence, said) if told and supporting and not speaker.young else [])]


def _own_shape(
    context: TableContext, case: Case, evidence: Attribution, supporting: Sequence[Effect], said: Sequence[Effect]
) -> Shape | None:
    """How the main reason acts, where it is large enough for that to be the story."""
    card, main, label = context.card, supporting[0], evidence.result.label
    if any(main.key in keys for keys in card.joint.values()) or (label and evidence.value < evidence.baseline):
        return None
    if list(said[:2]) == list(supporting[:2]) and acts_in_a_pair(context.model, case, supporting):
        return Shape("pair")
    if sum_shape(supporting).name != "dominant":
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
    return is_allowed and (new - old) * (usual - old) >= 0

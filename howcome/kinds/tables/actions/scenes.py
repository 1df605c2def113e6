"""An everyday scene with the shape of this decision."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice

from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.evidence import Attribution
from howcome.core.relation import Relation
from howcome.kinds.tables.actions.scene_what_ifs import what_if
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.decision_shape import leaning_of, shapes_of
from howcome.kinds.tables.wording.scene_parts import choose_scene, is_delicate, is_graspable, plots_of
from howcome.kinds.tables.wording.scenes import set_scene
from howcome.narration.planner import direction_of

WORTH_A_PART = 0.35
"""Of the main reason's effect."""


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
    # A picture has room for what pulls the other way, even where plain words for a child have none.
    against = (e for e in evidence.columns if e.size * direction < -WORTH_A_PART * abs(said[0].size))
    said = list(dict.fromkeys([*said, *islice(against, speaker.level > 2)]))
    sober = any(is_delicate(speaker.card.columns[effect.key]) for effect in said)
    leaning = leaning_of(context.model, evidence)
    for shape in shapes_of(context.model, case, evidence, supporting, private=not context.sees_all):
        if not is_graspable(keys[0], shape.turn, speaker):
            continue
        # A pair is told whole, even to one who gets a single reason.
        told = list(dict.fromkeys([*supporting[: 2 * (shape.name == "pair")], *said]))
        plots = plots_of(shape, evidence, told, leaning, speaker)
        if chosen := choose_scene(plots, speaker, asked=context.domain, sober=sober, seed=seed):
            plot, scene = chosen
            whole = set_scene(scene, plot, evidence, speaker, relation=relation)
            whole = replace(whole, most_get=leaning.usual, share_further=leaning.share_further)
            tip = what_if(context, case, evidence, told, plot.deciding) if supporting and scene.undo else None
            return [whole, *plot.shares, *plot.parts, *filter(None, [tip])]
    return []

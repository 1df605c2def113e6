"""An everyday scene with the shape of this decision."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.evidence import Attribution
from howcome.core.relation import Relation
from howcome.kinds.tables.actions.scene_what_ifs import what_if
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.decision_shape import big_effect, leaning_of, shapes_of
from howcome.kinds.tables.wording.scene_parts import cast, choose_scene, is_delicate, plot_of
from howcome.kinds.tables.wording.scenes import SLIGHTLY, set_scene
from howcome.narration.planner import direction_of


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
    # A picture of one reason gives the others no part, which an estimate can bear only if they hardly count.
    least = SLIGHTLY * abs(said[0].size) if speaker.young else 0
    needs_parts = evidence.result.label is None and any(abs(effect.size) > least for effect in said[1:])
    for shape in shapes_of(context.model, case, evidence, supporting, private=not context.sees_all):
        if needs_parts and shape.is_own and shape.name != "pair":
            continue
        plot = plot_of(shape, evidence, said[0], leaning_of(context.model), speaker)
        if scene := choose_scene(plot, speaker, asked=context.domain, sober=sober, seed=seed):
            # A pair is told whole, even to one who gets a single reason.
            said = list(dict.fromkeys([*supporting[: 2 * (shape.name == "pair")], *said]))
            parts = cast(plot, said, evidence, speaker, big=big_effect(context.model))
            is_level = evidence.result.label is None and plot.finish == "barely"
            tip = what_if(context, case, evidence, said) if supporting and scene.undo and not is_level else None
            whole = set_scene(scene, plot, said[0].key, evidence, speaker, relation=relation)
            return [whole, *parts, *filter(None, [tip])]
    return []

"""An everyday scene with the shape of this decision, and what would change it."""

from collections.abc import Sequence
from dataclasses import replace

from howcome.analogies.task import card_words, task_from
from howcome.core.card import Column
from howcome.core.case import Case, Cell
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import output_of
from howcome.core.evidence import Attribution, Effect
from howcome.core.relation import Relation
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.evidence.decision_shape import big_effect, shapes_of, usual_result
from howcome.kinds.tables.evidence.dependence import case_dependence
from howcome.kinds.tables.evidence.grids import cells_for, curve_values
from howcome.kinds.tables.evidence.rows import ties_of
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
LEANING = 0.7
"""An average chance above this is the story itself."""
UNDONE = 0.5, 2.0
"""Of a reason's effect on an estimate, what another value may take back without seeming to contradict it."""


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
    for shape in shapes_of(context.model, case, evidence, supporting, private=not context.sees_all):
        plot = plot_of(shape, evidence, said[0], speaker, usual=usual_result(context.model))
        if scene := choose_scene(plot, speaker, asked=context.domain, sober=sober, seed=seed):
            # A pair is told whole, even to one who gets a single reason.
            said = list(dict.fromkeys([*supporting[: 2 * (shape.name == "pair")], *said]))
            parts = cast(plot, said, evidence, speaker, big=big_effect(context.model))
            undo = _advice if evidence.result.label else _undoing
            advice = (
                undo(context, case, evidence, said)
                if supporting and scene.undo and (evidence.result.label or plot.finish != "barely")
                else []
            )
            return [set_scene(scene, plot, said[0].key, evidence, speaker, relation=relation), *parts, *advice]
    return []


def _undoing(context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect]) -> list[Tipping]:
    """The estimate without its largest reason: with the usual value or, if the case has that, the nearest other."""
    model, main = context.model, max(said, key=lambda effect: abs(effect.size))
    own, usual = model.card.value_of(main.key, case.values), summaries(model)[main.key].usual
    if is_delicate(model.card.columns[main.key]) or any(main.key in keys for keys in model.card.joint.values()):
        return []
    others = [value for value in curve_values(model, main.key, private=True) if value != own]
    if isinstance(own, int | float) and own == usual:
        others.sort(key=lambda value: abs(value - own) if isinstance(value, int | float) else 0)
    values = others if own == usual else [usual]
    for value, output in zip(
        values, case_dependence(model, case, main.key, values, tied=True) if values else (), strict=True
    ):
        if UNDONE[0] <= (evidence.value - output[0]) / main.size <= UNDONE[1]:
            along = ties_of(model).changes(case.values, cells_for(model, main.key, value))
            result = output_of(model.result_from(output))
            return [Tipping(feature=main.key, original=own, tried=value, reached=True, along=along, **result)]
    return []


def _advice(context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect]) -> list[Tipping]:
    """A large reason for the result that can be changed and would turn it alone. A simple choice comes first."""
    card = context.card
    is_unwelcome = evidence.result.label != card.favourable if card.favourable else evidence.baseline <= 0.5
    # Nobody is after a way out of good news, but it shows what is at stake where all the reasons are on one side.
    is_one_sided = all(effect.size > 0 for effect in said) and evidence.baseline <= LEANING
    if not (is_unwelcome or is_one_sided) or (
        card.favourable is None and is_grave(card.field, task_from(card.field, card_words(card)))
    ):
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

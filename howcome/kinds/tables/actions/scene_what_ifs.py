"""The "if" that ends a scene: one change, confirmed on the model, that takes a large part out of the picture."""

from collections.abc import Iterator, Sequence

from howcome.analogies.task import card_words, task_from
from howcome.core.card import Card, Column
from howcome.core.case import Case, Cell
from howcome.core.claims.decision import Output, output_of
from howcome.core.evidence import Attribution, Effect
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.claims.varying import Tipping
from howcome.kinds.tables.evidence.dependence import case_dependence
from howcome.kinds.tables.evidence.grids import tied_to
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.evidence.tipping import tipping_points
from howcome.kinds.tables.wording.scene_parts import is_delicate, is_graspable
from howcome.narration.analogy import is_grave
from howcome.narration.results import is_close

LARGE = 0.35
"""Of the main reason's effect."""
SLIGHTEST_CHANGE = 0.1
"""Of the way to the usual value. Less would make a large reason look like nothing."""
LEANING = 0.7
"""An average chance above this is the story itself."""
LOOSEST = 1.25
"""How many times more or less than a reason's effect the usual value may take back, and not seem to contradict it."""


def what_if(
    context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect], deciding: Sequence[str | None]
) -> Tipping | None:
    """Of a class, only a reason that is `deciding` in the scene may turn it."""
    tips = (
        _turning(context, case, evidence, said, deciding)
        if evidence.result.label
        else _undoing(context, case, evidence, said)
    )
    # A child can be told "high enough" in place of a figure, where a class turns for good.
    return next(
        (
            tip
            for tip in tips
            if (tip.label and tip.searched and tip.lasts) or is_graspable(tip.feature, tip.tried, context.speaker)
        ),
        None,
    )


def _moves_alone(card: Card, key: str) -> bool:
    return not (tied_to(card, key) or any(key in keys for keys in card.joint.values()))


def _undoing(context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect]) -> Iterator[Tipping]:
    """The estimate with the usual value in place of its main reason."""
    model, main = context.model, said[0]
    own, usual = model.card.value_of(main.key, case.values), summaries(model)[main.key].usual
    if own == usual or is_delicate(model.card.columns[main.key]) or not _moves_alone(model.card, main.key):
        return
    (output,) = case_dependence(model, case, main.key, [usual], tied=False)
    if 1 / LOOSEST <= (evidence.value - output[0]) / main.size <= LOOSEST:
        yield Tipping(feature=main.key, original=own, tried=usual, reached=True, **output_of(model.result_from(output)))


def _turning(
    context: TableContext, case: Case, evidence: Attribution, said: Sequence[Effect], deciding: Sequence[str | None]
) -> Iterator[Tipping]:
    """Large reasons for the result that can be changed and would turn it alone. A simple choice comes first."""
    card = context.card
    is_unwelcome = evidence.result.label != card.favourable if card.favourable else evidence.baseline <= 0.5
    # Nobody is after a way out of good news, but it shows what is at stake in a close call or a one-sided case.
    is_one_sided = all(effect.size > 0 for effect in said) and evidence.baseline <= LEANING
    may_be_the_better = card.favourable is None and is_grave(card.field, task_from(card.field, card_words(card)))
    if may_be_the_better or not (
        is_unwelcome or is_one_sided or is_close(Output(**output_of(evidence.result)), context.speaker)
    ):
        return
    for effect in sorted(said, key=lambda effect: card.columns[effect.key].changed_by != "choice"):
        column = card.columns[effect.key]
        is_fixed = (
            column.change == "never" or column.sensitive or (column.changed_by == "time" and context.speaker.personal)
        )
        is_large = effect.key in deciding and effect.size >= LARGE * said[0].size
        if is_large and not is_fixed and _moves_alone(card, effect.key):
            usual = summaries(context.model)[effect.key].usual
            tips = tipping_points(context.model, case, effect.key, private=not context.sees_all)
            yield from (tip for tip in tips if tip.reached and _fits(tip, column, usual))


def _fits(tip: Tipping, column: Column, usual: Cell) -> bool:
    """A number must go a way that is allowed, and towards the usual, or it would run against the picture."""
    old, new = tip.original, tip.tried
    if not (isinstance(old, int | float) and isinstance(new, int | float) and isinstance(usual, int | float)):
        return True
    is_allowed = column.change == "free" or (new > old) == (column.change == "up")
    return is_allowed and (new - old) * (usual - old) >= SLIGHTEST_CHANGE * (usual - old) ** 2

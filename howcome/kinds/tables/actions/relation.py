"""How one detail of a case goes with its result over the whole table, for the concept and analogy styles.

A why-answer leads with a detail that goes with the result. One that is named may have any of the six relations.
"""

import numpy as np

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.core.audience import Style
from howcome.core.case import Case
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Relevance
from howcome.core.claims.talk import Analogy
from howcome.core.evidence import Attribution
from howcome.core.question import Condition
from howcome.core.relation import Relation
from howcome.evidence.relations import relation_between, wilson_interval
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.rows import meeting, predictions
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.narration.planner import WORTH_SAYING, direction_of
from howcome.user_profiles.profile import Basis

FEWEST_ROWS = 30


def relation_of_column(context: TableContext, case: Case, evidence: Attribution, key: str) -> list[Claim]:
    if context.audience.style is Style.PLAIN:
        return []
    found = _measured(context, case, evidence, key)
    found = found if found and _agrees(found, evidence, key) else None
    claims: list[Claim] = [found] if found else []
    if wants_analogy(context, context.card.columns[key].name):
        relation, rate = (found.relation, found.rate) if found else (None, None)
        analogy = analogy_for(context, relation, label=evidence.result.label, rate=rate)
        # Many a column has no clear relation, and a reader who merely likes analogies needn't be told so each time.
        claims += [analogy] if isinstance(analogy, Analogy) or context.choice.basis["style"] is Basis.ASKED else []
    return claims


def _measured(context: TableContext, case: Case, evidence: Attribution, key: str) -> Relevance | None:
    model, label, above = context.model, evidence.result.label, evidence.value >= evidence.baseline
    for condition in _like_the_case(context, case, key):
        alike = meeting(model, ((condition,),))
        if min(alike.sum(), (~alike).sum()) < FEWEST_ROWS:
            continue
        results = predictions(model)
        same = np.asarray(results == label if label else (results >= evidence.baseline) == above)
        low, high = wilson_interval(same[alike])
        return Relevance(
            relation=relation_between(same[alike], same[~alike]),
            conditions=(condition,),
            label=label,
            above=above,
            rows=int(alike.sum()),
            rate=float(same[alike].mean()),
            low=low,
            high=high,
            others_rate=float(same[~alike].mean()),
        )
    return None


def _like_the_case(context: TableContext, case: Case, key: str) -> list[Condition]:
    """The narrowest first. A number is like those at least as far out, or else those on its side of the usual."""
    column, value = context.card.columns[key], context.card.value_of(key, case.values)
    usual = summaries(context.model)[key].usual
    if column.kind == "one_hot":
        return [Condition(str(value), "=", 1)] if value else []
    if column.range is None or column.is_missing(value) or value == usual:
        return [Condition(key, "=", value)]
    assert isinstance(value, int | float) and isinstance(usual, int | float)
    if value > usual:
        return [Condition(key, ">=", value), Condition(key, ">", usual)]
    return [Condition(key, "<=", value), Condition(key, "<", usual)]


def _agrees(found: Relevance, evidence: Attribution, key: str) -> bool:
    """A group can differ through other columns that go with this one, and would then belie its part in this case."""
    effect = next(effect.size for effect in evidence.columns if effect.key == key) * direction_of(evidence)
    if abs(effect) < WORTH_SAYING * abs(evidence.columns[0].size):
        return found.relation is Relation.IRRELEVANT
    if effect < 0:
        return found.relation in (Relation.SELDOM_FOUND, Relation.CONTRADICTS)
    return found.relation is not Relation.IRRELEVANT and found.low > found.others_rate

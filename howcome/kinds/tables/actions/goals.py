"""The figure that a question asks for the score to pass."""

from howcome.core.claims.decision import Output, output_of
from howcome.core.errors import suggest
from howcome.core.evidence import Result
from howcome.core.question import CONFIDENCE, PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Condition, score_of
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.evidence.operands import COMPARE
from howcome.narration.verdicts import focus


def goal_of(ask: Ask, now: Result, context: TableContext) -> Condition | None:
    """On `@score:CLASS`, or on a regressor's `@prediction`. Its value is None where it gives only a direction."""
    if ask.goal is None:
        return None
    (operand, comparison, value), classes = ask.goal, context.model.classes
    operands = [SCORE, PREDICTED_LABEL, *([CONFIDENCE] if classes else []), *map(score_of, classes)]
    # "Get the price above 300,000" names the target, and means its estimate.
    if operand not in (*operands, TRUE_LABEL, context.card.target_column):
        raise BadQuestion("goal", f'A goal is for the score, and not for "{operand}". {suggest(operand, operands)}')
    if value is not None and (not isinstance(value, int | float) or comparison == "!="):
        raise BadQuestion("goal", "A goal is a number for the score to reach or pass. For a class, give outcome.")
    if not classes:
        return Condition(PREDICTED_LABEL, comparison, value)
    if value is not None and not context.model.gives_probabilities:
        raise BadQuestion("goal", "This model gives no chances, so name a result to aim for instead.")
    if value is not None and not 0 <= value <= 100:
        raise BadQuestion("goal", "A chance runs from 0 to 1, or to 100%. Name one in between.")
    chance = value / 100 if value is not None and value > 1 else value
    return Condition(score_of(_class_of(ask, operand, now, context)), comparison, chance)


def score_for(goal: Condition, now: Result) -> float:
    return now.probabilities.get(goal.column.partition(":")[2], now.value)


def is_met(goal: Condition, now: Result) -> bool:
    return bool(COMPARE[goal.comparison](score_for(goal, now), goal.value))


def _class_of(ask: Ask, operand: str, now: Result, context: TableContext) -> str:
    """`@prediction` is the chance that answers about the case give."""
    classes = context.model.classes
    if named := operand.partition(":")[2]:
        return named
    if ask.outcome:
        return classes[classes[0] == ask.outcome] if ask.negated and len(classes) == 2 else ask.outcome
    if operand == SCORE and len(classes) == 2:
        return classes[1]
    return str(now.label if operand == CONFIDENCE else focus(Output(**output_of(now)), context.speaker))

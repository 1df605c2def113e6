"""What the actions for pictures and texts share."""

from collections.abc import Callable, Iterable

from howcome.actions.context import Context
from howcome.actions.handling import Action
from howcome.actions.registry import action
from howcome.actions.reply import Reply, Unanswerable
from howcome.core.claims.decision import Logged, Prediction, output_of
from howcome.core.evidence import Result
from howcome.kinds.deep.claims import Recorded, Shortcut
from howcome.kinds.deep.evidence.forward_pass import ForwardPass, forward_pass
from howcome.kinds.deep.model.model import DeepModel
from howcome.narration.wording.prediction import differs_from_log

DeepContext = Context[DeepModel]


def deep_action(*kinds: str, uses: str) -> Callable[[Action], Action]:
    return lambda run: action(*kinds, on="image", uses=uses)(action(*kinds, on="text", uses=uses)(run))


def pass_in_view(context: DeepContext, rival: str | None = None) -> ForwardPass:
    case = context.case
    run = forward_pass(context.model, context.model.item(case), rival)
    if case.logged not in (None, run.result.label):
        raise Unanswerable(
            Reply(differs_from_log, [Logged(label=str(case.logged)), prediction_of(context, run.result)])
        )
    return run


def prediction_of(context: DeepContext, result: Result) -> Prediction:
    return Prediction(case=context.case.id, threshold=context.card.threshold, **output_of(result))


def recorded(context: DeepContext) -> Recorded:
    """A posted case has no true label, even where it takes a stored one's id."""
    model, case = context.model, context.case
    stored = model.has_case(case.id) and model.case(case.id) == case
    return Recorded(label=model.true_label(case.id) if stored else None)


def shortcuts(context: DeepContext, leaned_on: Iterable[tuple[str, str]]) -> list[Shortcut]:
    """Of pairs of a concept and a class."""
    knowledge = context.model.knowledge
    return [
        Shortcut(concept=concept, label=label, source=source)
        for concept, label in leaned_on
        if (source := knowledge.foreign(concept, label))
    ]

"""What happens in a table of moments, as conditions: the heating is on, the door is open."""

import numpy as np

from howcome.core.card import Card
from howcome.core.question import PREDICTED_LABEL, Ask, Condition, Where
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import AsRecorded
from howcome.kinds.tables.model.model import TableModel

RESTING = ("off", "idle", "standby", "stopped", "closed", "normal", "none", "ok")


def having(label: str) -> Where:
    return ((Condition(PREDICTED_LABEL, "=", label),),)


def holding(name: str, card: Card) -> Where:
    """Of a yes/no column, that it is so."""
    column = card.all_columns.get(name)
    return ((Condition(name, "=", column.yes),),) if column and column.kind == "yes_no" and column.yes else ()


def at_rest(model: TableModel) -> str:
    """The class in which nothing is happening: by its name, or else the commonest."""
    named = (label for label, outcome in model.card.outcomes.items() if outcome.name.lower() in RESTING)
    return next(named, None) or model.classes[int(np.bincount(AsRecorded.of(model).decided).argmax())]


def event_in(ask: Ask, context: TableContext) -> Where:
    """The class that is asked about, or else any but the one at rest."""
    rest = at_rest(context.model)
    # "Was all well?" is answered by the alarms.
    is_all_well = ask.kind == "prediction" and ask.outcome == rest and not context.card.subject.decided
    if ask.outcome and not is_all_well:
        return having(ask.outcome)
    others = [label for label in context.model.classes if label != rest]
    return ((Condition(PREDICTED_LABEL, "!=", rest),),) if others[1:] else having(others[0])

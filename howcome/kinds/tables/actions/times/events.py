"""What happens in a table of moments, as conditions: the heating is on, a reading is flagged."""

import numpy as np

from howcome.core.question import Ask, Where
from howcome.kinds.tables.actions.scope import TableContext
from howcome.kinds.tables.actions.times.conditions import AsRecorded
from howcome.kinds.tables.model.model import TableModel
from howcome.language.times.topics import happening, having, resting


def at_rest(model: TableModel) -> str:
    """The class in which nothing is happening: by its name, or else the commonest."""
    return resting(model.card) or model.classes[int(np.bincount(AsRecorded.of(model).decided).argmax())]


def event_in(ask: Ask, context: TableContext) -> Where:
    """The class that is asked about, or else any but the one at rest."""
    rest = at_rest(context.model)
    # "Was all well?" is answered by the alarms.
    is_all_well = ask.kind == "prediction" and ask.outcome == rest and not context.card.subject.decided
    return having(ask.outcome) if ask.outcome and not is_all_well else happening(context.card, rest)

"""How many are there?"""

from dataclasses import replace
from functools import partial

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.claims.table import Counted
from howcome.core.question import PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask, Reference, Where, both, follows_the_model
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.beside import with_the_other_mistake
from howcome.kinds.tables.actions.conditions import taken_apart
from howcome.kinds.tables.actions.results import prediction
from howcome.kinds.tables.actions.scope import Rows, TableContext, ranges, rows_in_view
from howcome.kinds.tables.evidence.operands import Scored
from howcome.kinds.tables.wording import counts as wording
from howcome.narration import buttons

COUNTERPART = {PREDICTED_LABEL: TRUE_LABEL, TRUE_LABEL: PREDICTED_LABEL}


@action("count", uses="where changes by scopes statistic threshold")
def count(ask: Ask, context: TableContext) -> Reply:
    """The last condition is what is counted, and the others name the wider group that it is counted in."""
    question = context.question
    if ask.statistic not in (None, "share"):
        raise BadQuestion("statistic", f"A count has no {ask.statistic}. Ask for that of a column.")
    is_supposed = bool(question.changes or ask.threshold or any(scope.changes for scope in ask.scopes))
    among, counted = taken_apart(question.where, supposed=is_supposed)
    if is_supposed and not any(follows_the_model(one.column) for group in counted for one in group):
        return prediction(replace(ask, kind="prediction", statistic=None), context)
    facts = Scored.of(context.model)
    if not facts.meeting(among).any():
        among, counted = (), question.where
    elif COUNTERPART.keys() & set(ask.by) and not any(one.column[0] == "@" for group in counted for one in group):
        # "How many get each result in Leeds?" is of those in Leeds.
        among, counted = question.where, ()
    rows = rows_in_view(replace(context, question=replace(question, where=among)), ask)
    counted = facts.in_figures(counted)
    claims = list(rows.measured(ask, partial(_counted, conditions=counted)))
    found = replace(rows.claim, where=both(rows.claim.where, counted), count=claims[0].count)
    if not (is_supposed or ask.by or ask.scopes) and (other := _counterpart(rows, counted)):
        claims.append(replace(_counted(rows, other), aside=True))
    empty = [] if found.count or is_supposed else ranges(context, counted)
    follow_ups = [buttons.asking("Show them", Ask("show"), where=question.where)] if found.count and found.where else []
    words = partial(wording.count, as_share=ask.statistic == "share")
    reply = Reply(words, [rows.claim if is_supposed else found, *claims, *empty], () if is_supposed else follow_ups)
    return with_the_other_mistake(reply, ask, rows, question.where)


def _counted(rows: Rows, conditions: Where) -> Counted:
    count = int(np.count_nonzero(rows.mask & rows.scored.meeting(conditions)))
    return Counted(count=count, conditions=conditions, among=rows.claim.where, **rows.about)


def _counterpart(rows: Rows, counted: Where) -> Where:
    """One who asks how many have a result may mean by the model or in the records."""
    is_open = not any(one.column.startswith("@") for group in rows.claim.where for one in group)
    if not is_open or rows.context.model.labels is None or len(counted) != 1:
        return ()
    others = COUNTERPART if rows.context.model.classes else COUNTERPART | {SCORE: TRUE_LABEL}
    if not all(one.column in others and not isinstance(one.value, Reference) for one in counted[0]):
        return ()
    return (tuple(one._replace(column=others[one.column]) for one in counted[0]),)

"""How good is the model, and where does it err?"""

from dataclasses import replace

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.data import ROWS_SHOWN, labels, row_claims
from howcome.actions.tables.scope import Rows, TableContext, rows_in_view
from howcome.core.claims.table import Score
from howcome.core.question import Ask
from howcome.explainers import performance
from howcome.narration import buttons
from howcome.narration.wording import performance as wording


@action("score")
def score(ask: Ask, context: TableContext) -> Reply:
    if context.question.case:
        return labels(ask, context)
    rows = rows_in_view(context)
    parts = [(None, rows.mask), *rows.parts(ask.by)]
    scores = [_rounded(performance.score(context.model, mask, ask.metric, part), rows) for part, mask in parts]
    return Reply(wording.scores, [rows.claim, *scores], (buttons.ERROR_PATTERNS, buttons.OVERALL))


@action("errors")
def errors(ask: Ask, context: TableContext) -> Reply:
    if context.question.case or not context.viewer.operator:
        return score(ask, context)
    model, rows = context.model, rows_in_view(context)
    loss = np.where(performance.labelled(model, rows.mask), performance.losses(model), 0)
    badness = loss * model.outputs.max(axis=1) if model.classes else loss
    worst = np.argsort(-badness, kind="stable")[: min(ask.top or ROWS_SHOWN, np.count_nonzero(badness))]
    filtered = context.keys_of(tuple(condition.column for group in rows.claim.where for condition in group))
    shown = row_claims(context, worst, filtered)
    kinds = performance.mistakes(model, rows.mask) if model.classes else []
    claims = [rows.claim, performance.score(model, rows.mask, None), *kinds, *shown]
    return Reply(wording.errors, claims, (*(buttons.why_case(row.case) for row in shown[:1]), buttons.ERROR_PATTERNS))


@action("error_patterns")
def error_patterns(ask: Ask, context: TableContext) -> Reply:
    rows = rows_in_view(context)
    if rows.claim.where:
        context.viewer.require_operator()
    return Reply(
        wording.patterns, [rows.claim, *performance.error_patterns(context.model, rows.mask)], (buttons.SCORE,)
    )


def _rounded(score: Score, rows: Rows) -> Score:
    """For a member, whose exact scores on two groups could differ by one person's result."""
    if not rows.claim.rounded or (not rows.claim.where and score.part is None):
        return score
    rounding = rows.figure if score.metric in ("mae", "rmse") else rows.share
    value = None if score.value is None else rounding(score.value)
    return replace(score, value=value, trivial=None, rows=round(score.rows, -1))

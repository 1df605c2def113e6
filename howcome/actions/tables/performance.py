"""How good is the model, and where does it err?"""

from dataclasses import replace
from functools import partial

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.data import ROWS_SHOWN, labels, row_claims
from howcome.actions.tables.scope import Rows, TableContext, rows_in_view
from howcome.core.claims.table import Score
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Ask, Condition
from howcome.explainers import performance
from howcome.explainers.rows import meeting
from howcome.narration import buttons
from howcome.narration.wording import performance as wording


@action("score", uses="case where by metric")
def score(ask: Ask, context: TableContext) -> Reply:
    if context.question.case:
        return labels(ask, context)
    rows = rows_in_view(context)
    parts = [(None, rows.mask), *rows.parts(next(iter(ask.by), None))]
    scores = [_rounded(_score(ask, mask, part, context), rows) for part, mask in parts]
    last = context.state.last
    words = partial(wording.scores, warned=last is not None and any(earlier.kind == "score" for earlier in last.asks))
    return Reply(words, [rows.claim, *scores], (buttons.ERROR_PATTERNS, buttons.OVERALL))


def _score(ask: Ask, mask: np.ndarray, part: Condition | None, context: TableContext) -> Score:
    """A class's precision is the accuracy where it is predicted, and its recall the accuracy where it is true."""
    side = {"precision": PREDICTED_LABEL, "recall": TRUE_LABEL}.get(ask.metric or "")
    if side is None or ask.outcome not in context.model.classes or (ask.negated and context.model.classes[2:]):
        return performance.score(context.model, mask, ask.metric, part)
    label = next(label for label in context.model.classes if (label == ask.outcome) != ask.negated)
    mask = mask & meeting(context.model, ((Condition(side, "=", label),),))
    context.viewer.require_group(int(mask.sum()))
    right = performance.score(context.model, mask, "accuracy", part)
    return replace(right, metric=str(ask.metric), label=label, trivial=None)


@action("errors", uses="case where top")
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


@action("error_patterns", uses="where")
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

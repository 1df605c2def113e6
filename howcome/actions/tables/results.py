"""What does the model give, how sure is it, and what if something were different?"""

from collections.abc import Sequence

import numpy as np

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.scope import (
    Rows,
    TableContext,
    is_about_rows,
    prediction_of,
    row_claim,
    rows_in_view,
    supposed_case,
)
from howcome.core.claims.base import Claim, first_of
from howcome.core.claims.decision import Before, Supposed, output_of
from howcome.core.claims.table import Split
from howcome.core.question import Ask, Change, Condition
from howcome.explainers.background import result_of
from howcome.explainers.performance import score
from howcome.explainers.rows import predictions
from howcome.narration import buttons
from howcome.narration.wording import prediction as wording
from howcome.narration.wording import table


@action("prediction", "confidence", uses="case where changes by")
def prediction(ask: Ask, context: TableContext) -> Reply:
    if is_about_rows(context):
        rows = rows_in_view(context, changed=True)
        words = table.chances if ask.kind == "confidence" else table.results
        return Reply(words, [rows.claim, *splits(rows, by=next(iter(ask.by), None))], (buttons.WHY, buttons.SCORE))
    if context.question.changes:
        claims = before_and_after(context)
        if not first_of(Supposed, claims):
            return _as_on_record(context, claims)
        return Reply(wording.what_if, claims, (buttons.WHY, buttons.UNDO))
    case, setting = supposed_case(context)
    claims = [prediction_of(context, result_of(context.model, case)), *setting]
    if ask.kind == "prediction":
        return Reply(wording.result, claims, (buttons.WHY, buttons.RECOURSE))
    if not context.model.classes and context.model.labels is not None:
        claims.append(score(context.model, np.ones(len(context.model.table), dtype=bool), "mae"))
    return Reply(wording.confidence, claims, (buttons.WHY, buttons.SCORE))


def _as_on_record(context: TableContext, claims: list[Claim]) -> Reply:
    keys = context.keys_of(tuple(change.column for change in context.question.changes))
    return Reply(wording.as_on_record, [*claims, row_claim(context, context.case, keys)], (buttons.WHY,))


def before_and_after(context: TableContext, changes: Sequence[Change] | None = None) -> list[Claim]:
    case, setting = supposed_case(context, changes)
    before, after = result_of(context.model, context.case), result_of(context.model, case)
    return [prediction_of(context, after), Before(**output_of(before)), *setting]


def splits(rows: Rows, *, by: str | None = None) -> list[Split]:
    """The rows' results; then, under a what-if, the same without it; then the same for each part."""
    outputs = rows.outputs()
    found = [split_of(rows, outputs)]
    if rows.claim.changes:
        found.append(split_of(rows, rows.context.model.outputs[rows.mask], before_changes=True))
    return found + [split_of(rows, outputs[mask[rows.mask]], part=part) for part, mask in rows.parts(by)]


def split_of(rows: Rows, outputs: np.ndarray, *, before_changes: bool = False, part: Condition | None = None) -> Split:
    model = rows.context.model
    if not model.classes:
        return Split(mean=rows.figure(outputs.mean()), before_changes=before_changes, part=part)
    decided = predictions(model, outputs)
    return Split(
        shares={label: rows.share(np.mean(decided == label)) for label in model.classes},
        mean_probabilities=dict(zip(model.classes, map(rows.share, outputs.mean(axis=0)), strict=True)),
        before_changes=before_changes,
        part=part,
    )

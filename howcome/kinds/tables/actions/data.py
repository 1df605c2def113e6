"""What is in the table?"""

from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from howcome.actions.registry import action, action_for
from howcome.actions.reply import Reply
from howcome.core.card import value_key
from howcome.core.claims.base import Claim
from howcome.core.claims.table import Overview, Statistic
from howcome.core.question import CASE, PREDICTED_LABEL, SCORE, TRUE_LABEL, Ask
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.beside import with_its_holders, with_the_others
from howcome.kinds.tables.actions.each_group import one_after_another
from howcome.kinds.tables.actions.lists import ROWS_SHOWN, show
from howcome.kinds.tables.actions.results import labels, prediction, true_split
from howcome.kinds.tables.actions.scope import Rows, TableContext, is_about_rows, rows_in_view
from howcome.kinds.tables.evidence.summaries import summaries
from howcome.kinds.tables.wording import table as wording
from howcome.models.cells import as_cell
from howcome.narration import buttons

VALUES_LISTED = 6
FIGURES = {"mean": "mean", "median": "median", "min": "min", "max": "max", "sum": "sum", "spread": "std"}


@action("about_data", uses="")
def about_data(ask: Ask, context: TableContext) -> Reply:
    model = context.model
    claims: list[Claim] = [
        Overview(rows=len(model.table), columns=len(context.card.columns), mechanism=model.mechanism)
    ]
    if model.labels is not None and (context.sees_all or context.viewer.may_see_group(model.labels.count())):
        rows = rows_in_view(context)
        claims += [rows.claim, true_split(rows, None)]
    return Reply(partial(wording.about_data, sees_all=context.sees_all), claims, (buttons.OVERALL, buttons.SCORE))


@action("statistic", uses="case where changes by scopes features statistic")
def statistic(ask: Ask, context: TableContext) -> Reply:
    keys = list(dict.fromkeys(context.card.owner.get(name, name) for name in ask.features))
    if not is_about_rows(context):
        is_of_the_result = bool(keys) and all(key.startswith((SCORE, PREDICTED_LABEL)) for key in keys)
        asked = Ask("compare") if is_of_the_result and not context.card.time else Ask("show", features=ask.features)
        return action_for(asked.kind, context.model).run(asked, context)
    if reply := _of_results(ask, keys, context):
        return reply
    rows = rows_in_view(context, ask)
    wanted = None if ask.statistic == "share" else ask.statistic
    claims = [
        claim
        for key in keys or [TRUE_LABEL]
        for claim in rows.measured(ask, partial(_statistic, key=key, wanted=wanted))
    ]
    columns = tuple(key for key in keys if key in context.card.columns)
    reply = Reply(wording.statistics, [rows.claim, *claims])
    if keys and len(rows) <= ROWS_SHOWN and context.sees_all and not (ask.statistic or ask.by or ask.scopes):
        # "How old are they?", of a few, asks for each one's age.
        reply = one_after_another([reply, show(Ask("show", features=ask.features), context)])
    reply = replace(reply, remember={"columns": columns[:1]})
    if keys[1:] or wanted in ("sum", "spread"):
        return reply
    if wanted in ("min", "max"):
        return with_its_holders(reply, ask, rows)
    return with_the_others(reply, ask, rows, partial(_statistic, key=(keys or [TRUE_LABEL])[0], wanted=wanted))


def _of_results(ask: Ask, keys: list[str], context: TableContext) -> Reply | None:
    """The average result has an answer of its own, which sets the model's beside the true one."""
    model, (key, *others) = context.model, keys or [TRUE_LABEL if context.model.labels is not None else SCORE]
    is_class = bool(model.classes) and key in (TRUE_LABEL, PREDICTED_LABEL)
    if not keys and model.classes and ask.statistic not in (None, "share"):
        names = ", ".join(column.name for column in context.card.columns.values() if column.range)
        raise BadQuestion("features", f"Say which column you mean: {names or 'none of them holds numbers'}.")
    if others or not (is_class or ask.statistic in (None, "mean", "share")):
        return None
    if key == TRUE_LABEL:
        return labels(ask, context)
    if key == PREDICTED_LABEL:
        return prediction(ask, context)
    if key.startswith(SCORE):
        named = {"outcome": key.partition(":")[2], "negated": False} if ":" in key else {}
        return prediction(replace(ask, kind="confidence", **named), context)  # type: ignore[arg-type]
    return None


def _statistic(rows: Rows, key: str, wanted: str | None) -> Statistic:
    context, column, values = rows.context, rows.context.card.all_columns.get(key), rows.values(key)
    given, about = values.dropna(), dict[str, Any](rows.about, feature=key)
    if not context.sees_all:
        context.viewer.require_group(len(given))
    if key in context.card.unused or key == CASE:
        context.viewer.require_all(context.card.name)
    is_group = column is not None and column.kind == "one_hot"
    about["missing"] = 0 if is_group or rows.claim.rounded else len(values) - len(given)
    is_measured = column is None or column.kind in ("number", "count", "date") or wanted is not None
    if given.dtype.kind in "iufM" and is_measured and len(given):
        return Statistic(figures=_figures(rows, key, given, wanted), **about)
    counts = (values if is_group else given).value_counts(dropna=False)
    counts = counts[(counts > 0) & (context.sees_all | counts.map(context.viewer.may_see_group).astype(bool))]
    shares = {
        "" if pd.isna(value) else value_key(as_cell(value)): rows.share(number / len(values))
        for value, number in counts.head(VALUES_LISTED).items()
    }
    return Statistic(shares=shares, others=len(counts) - len(shares), **about)


def _figures(rows: Rows, key: str, given: pd.Series, wanted: str | None) -> dict[str, Any]:
    context, is_date = rows.context, given.dtype.kind == "M"
    if not context.sees_all:
        # An extreme is one person's figure, and one person can pull a mean or a total anywhere.
        if wanted not in (None, "mean", "median") or is_date:
            context.viewer.require_all(context.card.name)
        summary = summaries(context.model).get(key)
        return {"median": summary.rounded(summary.usual) if summary and summary.span else rows.figure(given.median())}
    if is_date:
        kinds = [wanted] if wanted in ("min", "max") else ["median", "min", "max"]
        return {kind: as_cell(given.agg(kind).floor("D" if kind == "median" else "s")) for kind in kinds}
    kinds = ["mean", "min", "max"] if wanted is None else [wanted, "mean"] if wanted == "spread" else [wanted]
    return {kind: float(np.nan_to_num(given.agg(FIGURES[kind]))) for kind in kinds}

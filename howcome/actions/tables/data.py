"""What is in the table?"""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import numpy as np
import pandas as pd

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.actions.tables.results import split_of
from howcome.actions.tables.scope import Rows, TableContext, prediction_of, row_claim, rows_in_view, supposed_case
from howcome.core.card import value_key
from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.decision import Reason
from howcome.core.claims.table import Group, Overview, Row, Split, Statistic
from howcome.core.question import Ask, Condition, Doubt
from howcome.explainers.attribution import attribute
from howcome.explainers.background import result_of
from howcome.explainers.importance import overall_importance
from howcome.explainers.neighbours import nearest_rows
from howcome.explainers.rows import true_labels
from howcome.explainers.summaries import given_values, values_of
from howcome.models.cells import as_cell
from howcome.narration import buttons
from howcome.narration.reasons import column_reasons
from howcome.narration.wording import asking_back
from howcome.narration.wording import rows as row_wording
from howcome.narration.wording import table as wording

ROWS_SHOWN = 5
MOST_ROWS_SHOWN = 50
COLUMNS_SHOWN = 3
NEIGHBOURS = 20
VALUES_LISTED = 6
POINTS_BACK = re.compile(r"\W*(is|was) (that|it|this)\b", re.IGNORECASE)
THE_ONE_IN_VIEW = re.compile(r"\b(did|was|is) (it|he|she|this one)\b", re.IGNORECASE)
FIGURES = {"mean": "mean", "median": "median", "min": "min", "max": "max", "sum": "sum", "spread": "std"}


@action("about_data", uses="")
def about_data(ask: Ask, context: TableContext) -> Reply:
    model, total = context.model, len(context.model.table)
    rows = Rows(
        context,
        np.ones(total, dtype=bool),
        Group(where=(), count=total, total=total, rounded=not context.viewer.operator),
    )
    claims: list[Claim] = [
        Overview(rows=total, columns=len(context.card.columns), mechanism=model.mechanism),
        rows.claim,
    ]
    if model.labels is not None and context.viewer.may_see_group(total):
        claims.append(_real_results(rows, rows.mask))
    return Reply(wording.about_data, claims, (buttons.OVERALL, buttons.SCORE))


@action("count", uses="where by")
def count(ask: Ask, context: TableContext) -> Reply:
    rows = rows_in_view(context)
    parts = [
        replace(rows.claim, where=((part,),), count=rows.count(mask))
        for part, mask in rows.parts(next(iter(ask.by), None))
    ]
    return Reply(wording.count, [rows.claim, *parts])


@action("statistic", uses="case where by features statistic")
def statistic(ask: Ask, context: TableContext) -> Reply:
    keys = context.keys_of(ask.features) + [name for name in ask.features if name not in context.card.owner]
    if _names_a_case(context):
        return show(ask, context)
    if not keys and ask.statistic and context.model.classes:
        return Reply(partial(asking_back.about_doubt, doubt=Doubt("no_column")))
    if not keys:
        return labels(ask, context) if context.model.labels is not None else about_data(ask, context)
    rows, claims = rows_in_view(context), list[Claim]()
    for key in keys:
        claims.append(_statistic(rows, rows.mask, key, ask.statistic))
        claims += [
            _statistic(rows, mask, key, ask.statistic, part) for part, mask in rows.parts(next(iter(ask.by), None))
        ]
    return Reply(wording.statistics, [rows.claim, *claims], remember={"columns": tuple(keys[:1])})


@action("labels", uses="case where by")
def labels(ask: Ask, context: TableContext) -> Reply:
    if _names_a_case(context) or (_has_a_case(context) and THE_ONE_IN_VIEW.search(context.question.text)):
        true_labels(context.model)
        return Reply(row_wording.real_result, [row_claim(context, context.case, ())], (buttons.WHY,))
    rows = rows_in_view(context)
    parts = [_real_results(rows, mask, part) for part, mask in rows.parts(next(iter(ask.by), None))]
    return Reply(wording.results, [rows.claim, _real_results(rows, rows.mask), *parts], (buttons.SCORE,))


@action("show", uses="case where features order descending top statistic")
def show(ask: Ask, context: TableContext) -> Reply:
    keys = context.keys_of(ask.about + ask.features)
    if _has_a_case(context) and ask.statistic not in ("min", "max"):
        return _one_case(ask, keys, context)
    context.viewer.require_operator()
    rows = rows_in_view(context)
    if ask.statistic in ("min", "max"):
        return _extremes(ask, keys, rows)
    filtered = context.keys_of(tuple(condition.column for group in rows.claim.where for condition in group))
    shown = row_claims(context, np.flatnonzero(rows.mask)[: ask.top or ROWS_SHOWN], [*keys, *filtered])
    return Reply(row_wording.some_rows, [rows.claim, *shown], (buttons.why_case(shown[0].case),))


def _one_case(ask: Ask, keys: list[str], context: TableContext) -> Reply:
    model, case = context.model, context.case
    if (ask.about or ask.features) and not keys:
        return Reply(row_wording.real_result, [row_claim(context, case, ())], (buttons.WHY,))
    keys = keys or list(context.state.columns if POINTS_BACK.match(context.question.text) else ())
    if keys and all(context.card.columns[key].range for key in keys):
        told = all_of(Reason, column_reasons(model, case, attribute(model, case), keys))
        claims = [reason for reason in told if reason.said]
        return Reply(row_wording.beside_the_usual, claims, (buttons.WHY,), remember={"columns": tuple(keys)})
    keys = keys or list(context.card.columns)
    if len(keys) > row_wording.MOST_LISTED:
        keys = [effect.key for effect in attribute(model, case).columns[: row_wording.MOST_LISTED]]
    return Reply(row_wording.one_row, [row_claim(context, case, keys)], (buttons.WHY,))


def _extremes(ask: Ask, keys: list[str], rows: Rows) -> Reply:
    """By the number column named, or else by what the model gives."""
    context, model = rows.context, rows.context.model
    key, high = next((key for key in keys if context.card.columns[key].range), None), ask.statistic == "max"
    label = None if key else ask.outcome
    if model.classes and not (key or label):
        # The most at risk are the least likely to get the favourable outcome, or the most likely to get the second.
        if len(model.classes) == 2:
            label = next(label for label in reversed(model.classes) if label != context.card.favourable)
        elif context.card.favourable:
            label, high = context.card.favourable, not high
        else:
            return Reply(partial(asking_back.about_doubt, doubt=Doubt("no_column")))
    output = model.outputs[:, model.classes.index(label) if label else 0]
    values = given_values(model, key).to_numpy(float) if key else output
    order = np.argsort(-values if high else values, kind="stable")
    shown = row_claims(context, order[rows.mask[order]][: ask.top or ROWS_SHOWN], keys)
    if label:
        chances = (result_of(model, model.case(row.case)).value for row in shown)
        shown = [replace(row, probability=chance) for row, chance in zip(shown, chances, strict=True)]
    words = partial(row_wording.extremes, key=key, label=label, high=high)
    return Reply(words, [rows.claim, *shown], (buttons.why_case(shown[0].case),))


@action("similar", uses="case changes top")
def similar(ask: Ask, context: TableContext) -> Reply:
    model, (case, setting) = context.model, supposed_case(context)
    evidence = attribute(model, case)
    weights = {effect.key: abs(effect.size) for effect in evidence.columns}
    nearest = nearest_rows(model, case, weights, NEIGHBOURS)
    context.viewer.require_group(len(nearest))
    group = Group(where=(), count=len(nearest), total=len(model.table), rounded=not context.viewer.operator)
    rows = Rows(context, np.isin(np.arange(len(model.table)), nearest), group)
    shown = (
        row_claims(context, nearest[: ask.top or 3], list(weights)[:COLUMNS_SHOWN]) if context.viewer.operator else []
    )
    claims = [prediction_of(context, evidence.result), *setting, group, split_of(rows, rows.outputs()), *shown]
    return Reply(row_wording.similar, claims, (buttons.WHY, buttons.RECOURSE))


def row_claims(context: TableContext, positions: np.ndarray, keys: Sequence[str]) -> list[Row]:
    """Others' rows, for an operator. The columns that matter most make up the number where `keys` are few."""
    context.viewer.require_operator()
    leading = (effect.key for effect in overall_importance(context.model)) if len(keys) < COLUMNS_SHOWN else ()
    shown = list(dict.fromkeys([*keys, *leading]))[: max(COLUMNS_SHOWN, len(set(keys)))]
    return [
        row_claim(context, context.model.case(id), shown)
        for id in context.model.table.index[positions[:MOST_ROWS_SHOWN]]
    ]


def _names_a_case(context: TableContext) -> bool:
    return context.question.has_case


def _has_a_case(context: TableContext) -> bool:
    return context.question.has_case


def _real_results(rows: Rows, mask: np.ndarray, part: Condition | None = None) -> Split:
    model = rows.context.model
    truth = true_labels(model)[mask].dropna()
    if model.classes or truth.empty:
        shares = {label: rows.share((truth == label).mean()) for label in model.classes if not truth.empty}
        return Split(shares=shares, actual=True, part=part)
    return Split(mean=rows.figure(truth.mean()), actual=True, part=part)


def _statistic(rows: Rows, mask: np.ndarray, key: str, wanted: str | None, part: Condition | None = None) -> Statistic:
    context = rows.context
    column = context.card.columns.get(key)
    read = (
        (lambda model, _: true_labels(model))
        if column is None
        else values_of
        if column.kind == "one_hot"
        else given_values
    )
    values = read(context.model, key)[mask]
    given, operator = values.dropna(), context.viewer.operator
    context.viewer.require_group(len(given))
    missing = len(values) - len(given) if operator and not (column and column.kind == "one_hot") else 0
    if pd.api.types.is_numeric_dtype(values) and (column is None or column.kind in ("number", "count")) and len(given):
        if wanted in ("min", "max", "sum"):
            # An extreme is one person's figure, and two totals differ by one person's.
            context.viewer.require_operator()
        summary = ["mean", "min", "max"] if operator and not context.speaker.young else ["mean"]
        kinds = summary if wanted is None else [wanted, *summary] if wanted == "spread" else [wanted]
        figures = {kind: rows.figure(np.nan_to_num(given.agg(FIGURES[kind]))) for kind in kinds}
        return Statistic(feature=key, figures=figures, missing=missing, part=part)
    counts = given.value_counts().head(VALUES_LISTED)
    shares = {
        value_key(as_cell(value)): rows.share(number / len(values))
        for value, number in counts.items()
        if number and context.viewer.may_see_group(number)
    }
    return Statistic(feature=key, shares=shares, missing=missing, part=part)

"""What does the model give, how sure is it, what really happened, and what if something were different?"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import numpy as np

from howcome.actions.registry import action, action_for
from howcome.actions.reply import Reply
from howcome.core.claims.base import Claim, first_of, the
from howcome.core.claims.decision import Baseline, Before, Prediction, Premise, Supposed, output_of
from howcome.core.claims.table import Measure, Split, Statistic
from howcome.core.question import CASE, TRUE_LABEL, Ask, Change, Question, score_of
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.beside import with_the_others, with_what_is_so
from howcome.kinds.tables.actions.each_group import one_after_another
from howcome.kinds.tables.actions.scope import (
    Rows,
    TableContext,
    is_about_rows,
    prediction_of,
    row_claim,
    rows_in_view,
    supposed_case,
)
from howcome.kinds.tables.evidence.background import background_of, result_of, target_weights
from howcome.kinds.tables.evidence.grids import curve_values
from howcome.kinds.tables.evidence.operands import Scored, true_labels
from howcome.kinds.tables.evidence.performance import score
from howcome.kinds.tables.wording import rows as row_wording
from howcome.kinds.tables.wording import table
from howcome.narration import buttons
from howcome.narration.results import main_label
from howcome.narration.wording import prediction as wording


@action("prediction", "confidence", uses="case where changes by scopes threshold")
def prediction(ask: Ask, context: TableContext) -> Reply:
    if any(context.question.within(scope).has_case for scope in ask.scopes):
        if ask.threshold:
            raise BadQuestion("threshold", "I can try another threshold for one case at a time.")
        return action_for("compare", context.model).run(replace(ask, kind="compare"), context)
    if is_about_rows(context):
        return _with_each(results_of_rows(ask, context), ask, context)
    if ask.threshold:
        return action_for("threshold", context.model).run(ask, context)
    claims = before_and_after(context) if context.question.changes else _as_it_is(context)
    if ask.outcome:
        holds = (ask.outcome == the(Prediction, claims).label) != ask.negated
        claims.append(Premise(label=ask.outcome, negated=ask.negated, holds=holds))
    if context.question.changes:
        if not first_of(Supposed, claims):
            return as_on_record(ask, context, claims)
        return with_what_is_so(Reply(wording.what_if, claims, (buttons.WHY, buttons.UNDO)), context)
    claims += [] if context.card.time else [_average(context, the(Prediction, claims).label)]
    if ask.kind == "prediction":
        return Reply(wording.result, claims, (buttons.WHY, buttons.RECOURSE))
    model = context.model
    if not model.classes and model.labels is not None and context.viewer.may_see_group(model.labels.count()):
        claims.append(score(Scored.of(model), np.ones(len(model.table), dtype=bool), "mae"))
    return Reply(wording.confidence, claims, (buttons.WHY, buttons.SCORE))


def _average(context: TableContext, label: str | None) -> Baseline:
    mean = float(background_of(context.model).mean @ target_weights(context.model, label))
    return Baseline(label=label, probability=mean) if label else Baseline(value=mean)


def _as_it_is(context: TableContext) -> list[Claim]:
    case, setting = supposed_case(context)
    return [prediction_of(context, result_of(context.model, case)), *setting]


def before_and_after(context: TableContext, changes: Sequence[Change] | None = None) -> list[Claim]:
    case, setting = supposed_case(context, changes)
    before, after = result_of(context.model, context.case), result_of(context.model, case)
    return [prediction_of(context, after), Before(**output_of(before)), *setting]


def as_on_record(ask: Ask, context: TableContext, claims: list[Claim]) -> Reply:
    """For changes that change nothing. Whoever supposes one wants to know what another value would do."""
    keys = context.keys_of(tuple(change.column for change in context.question.changes))
    reply = Reply(wording.as_on_record, [*claims, row_claim(context, context.case, keys)], (buttons.WHY,))
    return (
        replace(reply, sequel=_otherwise(ask, keys[0], context)) if len(keys) == 1 and context.question.case else reply
    )


def _otherwise(ask: Ask, key: str, context: TableContext) -> Question | None:
    """Of two values the other one, and of more each."""
    question, own = context.question, context.card.value_of(key, context.case.values)
    others = [value for value in curve_values(context.model, key, private=not context.sees_all) if value != own]
    if len(others) == 1 and key in context.case.values:
        return replace(question, asks=(ask,), changes=(Change(key, "set", others[0]),))
    varied = Ask("dependence", features=context.card.sources[key], outcome=ask.outcome)
    return replace(question, asks=(varied,), changes=()) if others else None


def results_of_rows(ask: Ask, context: TableContext) -> Reply:
    rows, label = rows_in_view(context, ask), label_asked(ask, context)
    measures: list[Callable[[Rows], Measure]] = [partial(predicted_split, label=label)]
    if ask.kind == "confidence" and label and context.model.gives_probabilities:
        measures.insert(0, partial(_mean_chance, name=score_of(label)))
    claims = [rows.claim, *(claim for measure in measures for claim in rows.measured(ask, measure))]
    if _has_truth(rows) and not (rows.is_changed or any(scope.changes for scope in ask.scopes)):
        claims += rows.measured(ask, partial(true_split, label=label))
    words = table.chances if ask.kind == "confidence" else table.results
    reply = Reply(words, claims, (buttons.WHY, buttons.UNDO if rows.claim.changes else buttons.SCORE))
    return with_the_others(reply, ask, rows, measures[0])


@action("labels", uses="case where by scopes")
def labels(ask: Ask, context: TableContext) -> Reply:
    true_labels(context.model)
    if not is_about_rows(context):
        return real_result(context)
    if context.question.changes or any(scope.changes for scope in ask.scopes):
        raise BadQuestion("changes", "A what-if can't change what really happened. Ask what the model would give.")
    rows, label = rows_in_view(context, ask), label_asked(ask, context)
    if not _has_truth(rows):
        context.viewer.require_all(context.card.name)
    claims = [
        claim for split in (true_split, predicted_split) for claim in rows.measured(ask, partial(split, label=label))
    ]
    reply = Reply(table.records, [rows.claim, *claims], (buttons.SCORE,))
    return _with_each(with_the_others(reply, ask, rows, partial(true_split, label=label)), ask, context, TRUE_LABEL)


def _with_each(reply: Reply, ask: Ask, context: TableContext, *about: str) -> Reply:
    """What is asked of cases that were listed is asked of each."""
    where = context.question.where
    if (
        not where
        or any(one.column != CASE for group in where for one in group)
        or ask.by
        or ask.scopes
        or ask.threshold
    ):
        return reply
    each = Ask("show", about=about, top=len(where), outcome=ask.outcome, negated=ask.negated)
    return replace(one_after_another([reply, action_for("show", context.model).run(each, context)]), remember={})


def real_result(context: TableContext) -> Reply:
    return Reply(row_wording.real_result, [row_claim(context, context.case, ())], (buttons.WHY,))


def label_asked(ask: Ask, context: TableContext) -> str | None:
    """The class to put figures in terms of. Of two there is always one, since it stands for both."""
    classes = context.model.classes
    if len(classes) != 2:
        return ask.outcome
    return (
        next(label for label in classes if (label == ask.outcome) != ask.negated)
        if ask.outcome
        else main_label(context.speaker)
    )


def splits(rows: Rows, *, by: str | None = None) -> list[Split]:
    """The rows' results, then under a what-if the same without it, and then the same for each part."""
    ask = Ask("prediction", by=(by,) if by and rows.context.sees_all else ())
    return list(rows.measured(ask, partial(predicted_split, label=label_asked(ask, rows.context))))


def predicted_split(rows: Rows, label: str | None) -> Split:
    model, outputs = rows.context.model, rows.scored.outputs[rows.mask]
    if not (model.classes and len(outputs)):
        return Split(mean=rows.figure(outputs.mean()) if len(outputs) else None, label=label, **rows.about)
    decided = rows.scored.decided[rows.mask]
    changed = int((decided != rows.as_they_are().scored.decided[rows.mask]).sum()) if rows.is_changed else None
    means = map(rows.share, outputs.mean(axis=0))
    chances = dict(zip(model.classes, means, strict=True)) if model.gives_probabilities else {}
    return replace(_tallied(rows, decided, label), mean_probabilities=chances, changed=changed)


def _mean_chance(rows: Rows, name: str) -> Statistic:
    figures = {"mean": rows.share(rows.values(name).mean())} if len(rows) else {}
    return Statistic(feature=name, figures=figures, **rows.about)


def true_split(rows: Rows, label: str | None) -> Split:
    """Of those rows whose true result is known."""
    truth = rows.scored.truth[rows.mask]
    truth = truth[~np.isnan(truth)]
    if rows.context.model.classes and len(truth):
        return replace(_tallied(rows, truth.astype(int), label), actual=True, rows=len(truth))
    mean = rows.figure(truth.mean()) if len(truth) else None
    return replace(Split(mean=mean, actual=True, label=label, **rows.about), rows=len(truth))


def _tallied(rows: Rows, places: np.ndarray, label: str | None) -> Split:
    classes = rows.context.model.classes
    counts = dict(zip(classes, np.bincount(places, minlength=len(classes)).tolist(), strict=True))
    shares = {name: rows.share(count / len(places)) for name, count in counts.items()}
    return Split(shares=shares, counts={} if rows.claim.rounded else counts, label=label, **rows.about)


def _has_truth(rows: Rows) -> bool:
    context, known = (
        rows.context,
        0 if rows.context.model.labels is None else rows.context.model.labels[rows.mask].count(),
    )
    return bool(known) and (context.sees_all or context.viewer.may_see_group(known))

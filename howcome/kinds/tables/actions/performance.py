"""How good is the model, where does it err, and what would another threshold do?"""

from dataclasses import replace
from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply, in_turn
from howcome.core.claims.base import Claim
from howcome.core.claims.decision import Before, output_of
from howcome.core.claims.table import Confusion, Score
from howcome.core.question import ERROR, WRONG, Ask, Condition, Question, both
from howcome.core.question_schema import BadQuestion
from howcome.kinds.tables.actions.beside import with_the_others
from howcome.kinds.tables.actions.each_group import for_each_group
from howcome.kinds.tables.actions.lists import listing, with_list
from howcome.kinds.tables.actions.results import label_asked, predicted_split, real_result
from howcome.kinds.tables.actions.scope import (
    Rows,
    TableContext,
    is_about_rows,
    prediction_of,
    rows_in_view,
    supposed_case,
)
from howcome.kinds.tables.evidence import performance
from howcome.kinds.tables.evidence.background import result_of
from howcome.kinds.tables.evidence.operands import true_labels
from howcome.kinds.tables.wording import performance as wording
from howcome.narration import buttons

AT_A_THRESHOLD = ("recall", "precision", "accuracy")


@action("score", uses="case where by scopes metric threshold")
def score(ask: Ask, context: TableContext) -> Reply:
    true_labels(context.model)
    if not is_about_rows(context):
        return threshold(ask, context) if ask.threshold else _for_one_and_all(ask, context)
    if any(scope.changes for scope in ask.scopes):
        raise BadQuestion("scopes", "Nobody knows what would really have happened under a what-if, so it has no score.")
    rows = rows_in_view(context, ask)
    label = label_asked(ask, context) if ask.outcome else _affirmed(context)
    measure = partial(_score, metric=_metric(ask, context), label=label)
    follow_ups = (buttons.ERROR_PATTERNS,) * context.sees_all + (buttons.OVERALL,)
    reply = Reply(wording.scores, [rows.claim, *rows.measured(ask, measure)], follow_ups)
    return with_the_others(reply, ask, rows, measure)


def _for_one_and_all(ask: Ask, context: TableContext) -> Reply:
    """One case has no accuracy, so a question for it gets the table's too."""
    own, known = real_result(context), true_labels(context.model).count()
    if ask.kind != "score" or context.card.time or not (context.sees_all or context.viewer.may_see_group(known)):
        return own
    overall = score(ask, replace(context, question=Question((ask,))))
    return replace(own, wording=in_turn(own.wording, overall.wording), claims=[*own.claims, *overall.claims])


def _affirmed(context: TableContext) -> str | None:
    """The positive class is the second of two, unless that only denies the first: "low" and "not low"."""
    names = {label: outcome.name.casefold() for label, outcome in context.card.outcomes.items()}
    denials = [name.startswith(("not ", "no ", "non-")) for name in names.values()]
    return next(iter(names)) if denials == [False, True] else None


def _metric(ask: Ask, context: TableContext) -> str:
    model = context.model
    metrics = performance.CLASSIFIER_METRICS if model.classes else performance.REGRESSOR_METRICS
    fitting = tuple(name for name in metrics if name != "roc_auc" or model.gives_probabilities)
    if ask.metric in fitting:
        return str(ask.metric)
    if ask.metric in (None, "accuracy", "error_rate"):
        return fitting[0]
    raise BadQuestion("metric", f"{ask.metric} doesn't apply to this kind of model. Ask for {', '.join(fitting)}.")


def _score(rows: Rows, metric: str, label: str | None = None) -> Score:
    found = performance.score(rows.scored, rows.mask, metric, label)
    found = replace(found, part=rows.part, before_changes=rows.before_changes)
    if not rows.claim.rounded:
        return found
    rows.context.viewer.require_group(found.rows if found.out_of is None else found.out_of)
    rounding = rows.figure if metric in ("mae", "rmse") else rows.share
    value, trivial = (figure and rounding(figure) for figure in (found.value, found.trivial))
    return replace(found, value=value, trivial=trivial, count=None, out_of=None)


@action("errors", uses="case where top skip by scopes")
def errors(ask: Ask, context: TableContext) -> Reply:
    if (ask.by or ask.scopes) and not ask.top:
        return score(replace(ask, metric="error_rate"), context)
    return _worst_errors(ask, context)


@for_each_group
def _worst_errors(ask: Ask, context: TableContext) -> Reply:
    if not (is_about_rows(context) and context.sees_all):
        return score(ask, context)
    rows, is_classifier = rows_in_view(context), bool(context.model.classes)
    claims: list[Claim] = [rows.claim, _score(rows, "error_rate" if is_classifier else "mae")]
    wrong = rows
    if is_classifier:
        claims += performance.mistakes(rows.scored, rows.mask)
        wrong = replace(rows, mask=rows.mask & rows.scored.meeting(((Condition(WRONG, "=", True),),)))
    claims += listing(wrong, replace(ask, order=ERROR, descending=True))
    return with_list(Reply(wording.errors, claims, (buttons.ERROR_PATTERNS,)), context.card.subject.one)


@action("confusion", uses="where threshold by scopes")
@for_each_group
def confusion(ask: Ask, context: TableContext) -> Reply:
    classes = context.model.classes
    if not (classes and context.sees_all):
        return errors(ask, context)
    rows = rows_in_view(context, ask)
    matrix = performance.confusion(rows.scored, rows.mask).tolist()
    counts = {true: dict(zip(classes, line, strict=True)) for true, line in zip(classes, matrix, strict=True)}
    claims = [rows.claim, Confusion(counts=counts), _score(rows, "accuracy")]
    return Reply(wording.confusion, claims, (buttons.ERROR_PATTERNS,))


@action("error_patterns", uses="where by scopes")
@for_each_group
def error_patterns(ask: Ask, context: TableContext) -> Reply:
    if not context.sees_all:
        return score(ask, context)
    rows = rows_in_view(context)
    found = performance.error_patterns(rows.scored, rows.mask)
    worst = {"where": both(context.question.where, (found[0].conditions,)), "about_rows": True} if found else {}
    return Reply(wording.patterns, [rows.claim, *found], (buttons.SCORE,), remember=worst)


@action("threshold", uses="case where changes threshold")
def threshold(ask: Ask, context: TableContext) -> Reply:
    model = context.model
    if len(model.classes) != 2 or not model.gives_probabilities:
        return Reply(wording.no_threshold, follow_ups=(buttons.ABOUT_MODEL,))
    label = label_asked(ask, context)
    if not is_about_rows(context):
        case, setting = supposed_case(context)
        now = result_of(model, case)
        claims: list[Claim] = [prediction_of(context, now), *setting]
        if ask.threshold:
            decided = model.classes[now.probabilities[model.classes[1]] >= ask.threshold]
            moved = replace(now, label=decided, value=now.probabilities[decided])
            claims = [
                replace(prediction_of(context, moved), threshold=ask.threshold),
                Before(**output_of(now)),
                *setting,
            ]
        return Reply(partial(wording.threshold_for_case, label=str(label)), claims, (buttons.WHY,))
    rows = rows_in_view(context, ask)
    claims = [rows.claim, *rows.measured(ask, partial(predicted_split, label=label))]
    if ask.threshold and model.labels is not None and not rows.claim.changes:
        claims += [
            claim for name in AT_A_THRESHOLD for claim in rows.measured(ask, partial(_score, metric=name, label=label))
        ]
    return Reply(wording.threshold, claims, (buttons.SCORE,))

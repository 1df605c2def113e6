"""How good the model is, and where it errs."""

import re
from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.table import ErrorPattern, Group, Mistakes, Score
from howcome.narration.groups import group_called, rows_called
from howcome.narration.numbers import how_many, percent, roughly
from howcome.narration.results import estimate, outcome
from howcome.narration.speaker import Speaker, sentence
from howcome.narration.wording.rows import row_lines
from howcome.narration.wording.table import count, part_line

METRIC_NAMES = {"f1": "F1", "roc_auc": "ROC AUC", "mae": "mean absolute error", "rmse": "RMSE", "r2": "R²"}
FEW_ROWS = 30


def scores(claims: Sequence[Claim], speaker: Speaker, *, warned: bool) -> Iterator[str]:
    group, (whole, *parts) = the(Group, claims), all_of(Score, claims)
    scope = "" if speaker.young and not group.where else f"on {group_called(group, speaker)}, "
    if whole.value is None:
        yield sentence(f"{scope}the {METRIC_NAMES.get(whole.metric, whole.metric)} can't be worked out")
        yield "That takes examples of each result, and these don't have them."
        return
    yield sentence(scope + _scored(whole, whole.value, speaker))
    if whole.trivial is not None and not speaker.young and not speaker.aloud:
        always = (
            "commonest answer would be right {} of the time" if speaker.card.outcomes else "average would miss by {}"
        )
        yield f"Always giving the {always.format(_figure(whole, whole.trivial, speaker))}."
    if whole.rows < FEW_ROWS:
        yield speaker.by_level("That is from just a few.", "That rests on few cases, so it is rough.")
    for score in parts:
        figure = "can't be worked out" if score.value is None else _figure(score, score.value, speaker)
        rows = "" if group.rounded else f" (of {score.rows:,})"
        yield part_line(score.part, figure + rows, speaker) if score.part else ""
    if not (speaker.young or warned):
        yield "\n" * bool(parts) + "If the model learned from these same ones, it may do less well on new ones."


def _figure(score: Score, value: float, speaker: Speaker) -> str:
    if score.metric in ("mae", "rmse"):
        return roughly(value, speaker.card.target, 3 if speaker.educated else 2)
    return f"{value:.2f}" if score.metric in ("f1", "roc_auc", "r2") else percent(value)


def _scored(score: Score, value: float, speaker: Speaker) -> str:
    figure, name = _figure(score, value, speaker), METRIC_NAMES.get(score.metric, score.metric)
    answer = outcome(score.label, speaker, bare=False) if score.label else "an answer"
    averaged = score.label is None and score.metric in ("precision", "recall", "f1", "roc_auc")
    if speaker.technical:
        return f"{'macro-averaged ' if averaged else ''}{name}{f' for {answer}' if score.label else ''} is {figure}"
    often = how_many(value) if speaker.young else figure
    not_always = ", but not always" if speaker.young and 0.6 <= value < 1 else ""
    told = {
        "accuracy": f"{speaker.the_model} is right {often} of the time{not_always}",
        "precision": f"when {speaker.the_model} gives {answer}, it is right {often} of the time",
        "recall": f"{speaker.the_model} finds {often} of those that should get {answer}",
        "mae": f"{speaker.the_model} misses by about {figure} on average",
        "rmse": f"{speaker.the_model} misses by about {figure}, counting big misses more",
    }
    return told.get(score.metric, f"the {'average ' * averaged}{name} is {figure}, where 1 is perfect")


def errors(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, score, kinds = the(Group, claims), the(Score, claims), all_of(Mistakes, claims)
    wrong = sum(kind.count for kind in kinds)
    if not speaker.card.outcomes:
        yield sentence(f"on {group_called(group, speaker)}, {_scored(score, score.value or 0, speaker)}")
        yield from row_lines(claims, speaker, "Its largest misses are")
        return
    if wrong == score.rows and len(kinds) == 1 and group.where:
        yield from count(claims, speaker)
        yield from row_lines(claims, speaker, "The ones that it was surest of are")
        return
    share = f" ({percent(wrong / score.rows)})" if wrong and not speaker.young else ""
    rows = re.sub("^all ", "the ", group_called(group, speaker))
    yield sentence(f"{speaker.the_model} gets {f'{wrong:,}' if wrong else 'none'} of {rows} wrong{share}")
    for kind in kinds[: 1 if speaker.young else 3]:
        said, real = (outcome(label, speaker, bare=False) for label in (kind.predicted, kind.actual))
        yield f"For {kind.count:,} it says {said} when it should say {real}."
    yield from row_lines(claims, speaker, "The ones that it was surest of are")


def patterns(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, found = the(Group, claims), all_of(ErrorPattern, claims)
    among = f" among {group_called(group, speaker)}" if group.where else ""
    if not found:
        yield f"I found no clear pattern in its mistakes{among}."
        yield "" if speaker.young else "I only report one that holds up on cases that had no part in finding it."
        return
    first = found[0]
    yield sentence(f"{speaker.the_model} does worst{among} on {rows_called((first.conditions,), speaker)}")
    if speaker.young:
        return
    figure = percent if speaker.card.outcomes else lambda error: estimate(error, speaker)
    does = "is wrong for {} of those" if speaker.card.outcomes else "misses those by {} on average"
    yield f"It {does.format(figure(first.error))}, against {figure(first.overall)} overall."
    for other in found[1:]:
        yield f"It also does badly on {rows_called((other.conditions,), speaker)} ({figure(other.error)})."
    yield "I checked this on cases that had no part in finding it."

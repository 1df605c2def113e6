"""How good the model is, where it errs, and what its threshold does."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Before, Prediction, Supposed
from howcome.core.claims.table import Confusion, ErrorPattern, Group, Listing, Mistakes, Row, Score, Split
from howcome.core.question import SCORE, score_of
from howcome.kinds.tables.wording import table
from howcome.kinds.tables.wording.rows import row_lines
from howcome.narration.breakdown import breakdown, is_split, metric_figure, reading, without_changes
from howcome.narration.figures import Chance, Share, Small
from howcome.narration.groups import IfChanged, RowsCalled, called
from howcome.narration.messages import Message, say
from howcome.narration.operands import Called, Fare, Valued
from howcome.narration.phrases import Outcome, supposing
from howcome.narration.results import line_for
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import verdict

MEANINGS = ("precision", "recall", "specificity", "false_positive_rate", "false_negative_rate")
FEW_ROWS = 30
MOST_KINDS = 3
MOST_CLASSES, MOST_CONFUSED_WITH = 12, 3


def scores(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, whole = the(Group, claims), the(Score, claims)
    told, before = reading(whole, speaker), without_changes(whole, claims)
    if whole.value is None:
        yield say("performance.undefined", rows=called(group), title=told.title, labelled=bool(whole.rows))
        return
    if is_split(claims):
        yield from breakdown(whole, claims, speaker, called(group))
    elif before:
        condition, old = IfChanged((), group.threshold), reading(before, speaker).figure
        yield say(
            "performance.supposed", rows=called(group), condition=condition, title=told.title, new=told.figure, old=old
        )
    else:
        yield say("performance.on_rows", rows=called(group), told=_scored(whole, speaker), all=not group.where)
    if whole.label and whole.metric in MEANINGS and (before or is_split(claims)) and not speaker.technical:
        yield say("performance.meaning", told=_rate(whole, speaker, counted=False))
    if whole.trivial is not None and not (speaker.young or speaker.aloud or is_split(claims) or group.where):
        yield say(
            "performance.trivial",
            figure=metric_figure(whole.metric, whole.trivial),
            classes=bool(speaker.card.outcomes),
        )
    if (whole.rows if whole.out_of is None else whole.out_of) < FEW_ROWS:
        yield say("performance.few")
    if not speaker.young:
        yield say("performance.seen_before")


def _scored(score: Score, speaker: Speaker) -> Message:
    told = reading(score, speaker)
    if speaker.technical:
        return say(
            "performance.metric",
            title=told.title,
            figure=told.figure,
            count=score.count,
            out_of=score.out_of,
            best=False,
        )
    if score.metric in ("accuracy", "error_rate"):
        return say("performance.right", share=told.figure, right=score.metric == "accuracy", count=score.count)
    if score.metric in ("mae", "rmse"):
        return say("performance.misses", figure=told.figure, squared=score.metric == "rmse")
    if score.label and score.metric in MEANINGS:
        return say(
            "performance.rate", name=score.metric.replace("_", " "), figure=told.figure, meaning=_rate(score, speaker)
        )
    return say(
        "performance.metric",
        title=told.title,
        figure=told.figure,
        count=None,
        out_of=None,
        best=score.metric not in MEANINGS,
    )


def _rate(score: Score, speaker: Speaker, *, counted: bool = True) -> Message:
    """What a rate counts: "120 of the 237 who really left are expected to leave"."""
    label, metric = str(score.label), score.metric
    count = score.count if counted and not speaker.young else None
    n, out_of = (2, 2) if count is None else (count, score.out_of or 0)
    if metric == "precision":
        among, fare = Fare(label, "is", out_of), Fare(label, "really", n)
    else:
        among = Fare(label, "really", out_of, negated=metric in ("specificity", "false_positive_rate"))
        fare = Fare(label, "is", n, negated=metric in ("specificity", "false_negative_rate"))
    if not counted:
        return say("performance.share_of", among=among, fare=fare)
    share = Share(score.value or 0)
    return say("performance.count_of", count=count, share=share, out_of=out_of, among=among, fare=fare)


def errors(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, score, kinds = the(Group, claims), the(Score, claims), all_of(Mistakes, claims)
    if score.value is None:
        yield say("table.no_records", rows=called(group))
        return
    if not the(Listing, claims).skipped:
        if speaker.card.outcomes:
            yield say(
                "performance.wrong",
                rows=called(group),
                count=score.count,
                share=Share(score.value),
                known=score.rows if score.rows < group.count else None,
            )
        else:
            yield say("performance.on_rows", rows=called(group), told=_scored(score, speaker), all=not group.where)
        for kind in kinds[: 1 if speaker.young else MOST_KINDS]:
            fare, real = Fare(kind.predicted, "is", kind.count), Fare(kind.actual, "really", kind.count)
            yield say("performance.kind", count=kind.count, fare=fare, real=real)
        if rest := sum(kind.count for kind in kinds[MOST_KINDS:] if not speaker.young):
            yield say("performance.other_kinds", count=rest)
    if (rows := all_of(Row, claims)) and not speaker.young:
        yield say("performance.worst", n=Small(len(rows)), next=bool(the(Listing, claims).skipped))
        yield from row_lines(claims, speaker)


def confusion(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, counts, score = the(Group, claims), the(Confusion, claims).counts, the(Score, claims)
    if score.value is None:
        yield say("table.no_records", rows=called(group))
        return
    condition = IfChanged((), group.threshold) if group.threshold else None
    yield say("performance.matrix", rows=called(group), condition=condition, share=Share(score.value))
    present = sorted(
        (true for true in counts if any(counts[true].values())), key=lambda true: -sum(counts[true].values())
    )
    for true in present[:MOST_CLASSES]:
        line = counts[true]
        wrong = sorted((label for label in line if label != true and line[label]), key=lambda label: -line[label])
        mistaken = [
            say("performance.cell", count=line[label], outcome=Outcome(label)) for label in wrong[:MOST_CONFUSED_WITH]
        ]
        rest, total = sum(line[label] for label in wrong[MOST_CONFUSED_WITH:]), sum(line.values())
        yield say(
            "performance.matrix_line",
            total=total,
            real=Fare(true, "really", total),
            right=line[true],
            mistaken=mistaken,
            rest=rest,
        )
    if more := len(present[MOST_CLASSES:]):
        yield say("performance.more_classes", count=more)


def patterns(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group, found = the(Group, claims), all_of(ErrorPattern, claims)
    among, metric = called(group) if group.where else None, "error_rate" if speaker.card.outcomes else "mae"
    if not found:
        yield say("performance.no_pattern", among=among)
        return
    first, *others = found
    error, overall = metric_figure(metric, first.error), metric_figure(metric, first.overall)
    rows = RowsCalled((first.conditions,))
    yield say("performance.pattern", among=among, rows=rows, error=error, overall=overall, classes=metric != "mae")
    if not speaker.young:
        for other in others:
            yield say(
                "performance.also", rows=RowsCalled((other.conditions,)), error=metric_figure(metric, other.error)
            )
        yield say("performance.held_out")


def no_threshold(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("performance.no_threshold", classes=len(speaker.card.outcomes))


def _the_line(label: str, speaker: Speaker) -> Message:
    line = Valued(SCORE, line_for(label, speaker))
    return say("performance.line", name=Called(score_of(label)), line=line, outcome=Outcome(label))


def threshold(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    group = the(Group, claims)
    is_moved = without_changes(the(Split, claims), claims) is not None and group.threshold
    yield from [] if is_moved else [_the_line(str(the(Split, claims).label), speaker)]
    yield from table.results(claims, speaker)
    moves = [
        say("performance.move", name=score.metric, old=Share(before.value), new=Share(score.value))
        for score in all_of(Score, claims)
        if not score.before_changes and isinstance(before := without_changes(score, claims), Score)
        if score.value is not None and before.value is not None
        if speaker.educated or score.metric == "accuracy"
    ]
    yield from [say("performance.moves", moves=moves)] if moves and not speaker.young else ()
    if is_moved:
        yield say("performance.line_now", line=Valued(SCORE, speaker.card.threshold or 0.5))


def threshold_for_case(claims: Sequence[Claim], speaker: Speaker, *, label: str) -> Iterator[Message]:
    now, before, supposed = the(Prediction, claims), first_of(Before, claims), first_of(Supposed, claims)
    condition = supposing(supposed.changes) if supposed else None
    if before is None:
        yield _the_line(label, speaker)
    else:
        label = list(speaker.card.outcomes)[1]
    chance = Chance(now.probabilities[label], now.threshold if before else line_for(label, speaker))
    yield say("performance.own_chance", name=Called(score_of(label)), chance=chance, condition=condition)
    if before:
        clause = verdict(now, speaker, named=False, mood="still" if now.label == before.label else "would")
        yield say("performance.at_line", line=Valued(SCORE, now.threshold), clause=clause)

"""One figure for each part of a group, as lines of text and as bars."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.table import Counted, Group, GroupRate, Measure, Score, Split, Statistic
from howcome.core.question import ERROR, SCORE, TRUE_LABEL
from howcome.narration.details import BARE_WORDS, value_words
from howcome.narration.figures import Count, Fixed, InHundred, Share
from howcome.narration.groups import IfChanged, PartCalled, RowsCalled
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.operands import Called, Fare, Valued
from howcome.narration.phrases import Matter, Outcome, Target
from howcome.narration.speaker import Speaker
from howcome.narration.verdicts import task

MOST_LINES, MOST_SPOKEN, LOWEST_KEPT = 30, 6, 5
MOST_WITH_ASIDES = 12
MOST_CLASSES = 4
FEW_ROWS = 10
WIDE_GAP = 0.05
"""Between mean chances, for groups not to be called alike."""
LEAST_GAP = 0.02
"""Between two shares, for one to be called the higher."""


@dataclass(frozen=True)
class Reading:
    """A measure as it is told."""

    title: Phrase
    """With no article: "share who are expected to leave"."""
    figure: Phrase | None
    size: float | None = None
    """What a bar shows, and what lines are put in order by."""
    out_of: int | None = None
    """The rows behind it, where that is not all of its part."""


def reading(claim: Measure, speaker: Speaker) -> Reading:
    match claim:
        case Split():
            return _of_split(claim, speaker)
        case Counted():
            share = Share(claim.count / claim.rows) if claim.rows and claim.conditions else None
            figure = say("parts.count", count=claim.count, share=share, rows=claim.rows)
            return Reading(say("parts.number", rows=RowsCalled(claim.conditions)), figure, claim.count, out_of=0)
        case Statistic():
            return _of_statistic(claim)
        case Score() | GroupRate():
            return _of_metric(claim, speaker)
    raise TypeError(claim)


def _of_split(split: Split, speaker: Speaker) -> Reading:
    if not split.shares and split.label is None:
        name = TRUE_LABEL if split.actual else SCORE
        figure = None if split.mean is None else Valued(name, split.mean, exact=False)
        is_a_mean = speaker.card.target and speaker.card.target.name.startswith(("average ", "mean "))
        title = Called(name) if is_a_mean else say("parts.figure_of", kind="mean", name=Called(name))
        if speaker.young and figure:
            title = title if split.actual else say("parts.guess", target=Target())
            return Reading(title, say("why.about", amount=figure), split.mean)
        return Reading(title, figure, split.mean)
    if split.label is None:
        most = max(split.shares.values())
        outcomes = [Outcome(label) for label, share in split.shares.items() if share == most]
        commonest = say("parts.commonest", outcomes=outcomes, share=Share(most))
        return Reading(say("parts.results", actual=split.actual), commonest if speaker.young else class_shares(split))
    size = split.shares.get(split.label)
    return Reading(
        say("parts.share", fare=_fare(split)),
        None if size is None else (InHundred if speaker.young else Share)(size),
        size,
    )


def _fare(split: Split) -> Fare:
    return Fare(str(split.label), "really" if split.actual else "is")


def class_shares(split: Split, *, counts: bool = False) -> Message:
    ranked = [label for label in sorted(split.shares, key=lambda label: -split.shares[label]) if split.shares[label]]
    parts = [
        say(
            "parts.class_share",
            outcome=Outcome(label),
            share=Share(split.shares[label]),
            count=split.counts.get(label) if counts else None,
        )
        for label in ranked[: MOST_CLASSES * (1 + counts)]
    ]
    return say("parts.some_of", parts=parts, more=len(ranked) - len(parts))


def _of_statistic(claim: Statistic) -> Reading:
    if not claim.figures:
        parts = [
            say("parts.value_share", value=Valued(claim.feature, value or None), share=Share(share))
            for value, share in claim.shares.items()
        ]
        return Reading(Called(claim.feature), say("parts.some_of", parts=parts, more=claim.others) if parts else None)
    kind, value = next(iter(claim.figures.items()))
    title = say("parts.figure_of", kind=kind, name=Called(claim.feature))
    return Reading(title, figure_of(claim, kind), None if isinstance(value, str) else value, claim.rows - claim.missing)


def figure_of(claim: Statistic, kind: str) -> Valued:
    is_exact = kind in ("min", "max", "sum") and not claim.feature.startswith("@")
    return Valued(claim.feature, claim.figures[kind], exact=is_exact)


def _of_metric(claim: Score | GroupRate, speaker: Speaker) -> Reading:
    outcome, value = Outcome(claim.label) if claim.label else None, claim.value
    title: Phrase = say("parts.metric", metric=claim.metric, outcome=outcome)
    if claim.metric in ("selection_rate", "estimate"):
        title = _of_split(Split(rows=0, label=claim.label), speaker).title
    out_of = claim.out_of if isinstance(claim, Score) else None
    return Reading(title, None if value is None else metric_figure(claim.metric, value), value, out_of)


def metric_figure(metric: str, value: float) -> Phrase:
    if metric in ("mae", "rmse", "estimate", "residual"):
        return Valued(ERROR, value, exact=False)
    return Fixed(value) if metric in ("f1", "roc_auc", "r2") else Share(value)


def same_measure(one: Measure, other: Measure) -> bool:
    names = ("kind", "feature", "metric", "actual", "by")
    return all(getattr(one, name, None) == getattr(other, name, None) for name in names)


def without_changes(claim: Measure, claims: Sequence[Claim]) -> Measure | None:
    found = (other for other in all_of(Measure, claims) if other.before_changes and other.part == claim.part)
    return next((other for other in found if same_measure(claim, other)), None)


def parts_of(lead: Measure, claims: Sequence[Claim], speaker: Speaker) -> list[tuple[Measure, Reading]]:
    """The parts of a column of words come largest first, but tiny ones last. Any others keep their own order."""
    parts = [claim for claim in all_of(Measure, claims) if claim.part and not claim.before_changes]
    found = [(claim, reading(claim, speaker)) for claim in parts if same_measure(claim, lead)]
    group = first_of(Group, claims)
    by = getattr(lead, "by", None) or (group.by if group else ())
    column = speaker.card.all_columns.get(by[0]) if len(by) == 1 else None
    is_nominal = column is not None and column.kind in ("category", "one_hot", "text")
    if len(found) > MOST_LINES or (is_nominal and len(found) > 2):
        found.sort(key=lambda pair: (pair[1].size is None, pair[0].rows < FEW_ROWS, -(pair[1].size or 0)))
    return found


def lines(
    lead: Measure,
    claims: Sequence[Claim],
    speaker: Speaker,
    aside: Callable[[Measure], Phrase | None] = lambda claim: None,
    *,
    asked: str | None = None,
) -> Iterator[Message]:
    """A line for each part. Of very many, those in the middle are summed up in one.

    `asked` is a yes/no column that a heading has just put as a question.
    """
    parts, most = parts_of(lead, claims, speaker), MOST_SPOKEN if speaker.aloud else MOST_LINES
    if len(parts) > most:
        parts.sort(key=lambda pair: (pair[1].size is None, -(pair[1].size or 0)))
    kept = LOWEST_KEPT if most > 2 * LOWEST_KEPT else most // 2
    skipped = range(most - kept, len(parts) - kept) if len(parts) > most else range(0)
    for place, (claim, told) in enumerate(parts):
        if place in skipped:
            yield from [say("parts.between", count=len(skipped))] * (place == skipped[0])
            continue
        before, extra = without_changes(claim, claims), aside(claim) if len(parts) <= MOST_WITH_ASIDES else None
        rows, is_rate = claim.rows if told.out_of is None else told.out_of, isinstance(told.figure, Share)
        yield say(
            "parts.line",
            name=PartCalled(claim.part, asked),  # type: ignore[arg-type]
            figure=told.figure,
            out_of=rows if is_rate else None,
            is_empty=not claim.rows,
            real=extra if isinstance(claim, Split) and claim.label else None,
            few=Count(rows) if 0 < rows < FEW_ROWS else None,
            before=reading(before, speaker).figure if before else None,
            asides=list(filter(None, [Count(rows) if rows and not is_rate else None, extra])),
        )


def breakdown(
    whole: Measure,
    claims: Sequence[Claim],
    speaker: Speaker,
    rows: Phrase,
    aside: Callable[[Measure], Phrase | None] = lambda claim: None,
) -> Iterator[Message]:
    """A heading that says what is measured among which rows, the parts, and then the whole."""
    group, told = all_of(Group, claims)[0], reading(whole, speaker)
    condition = IfChanged(group.changes, group.threshold) if group.changes or group.threshold else None
    by, fare = (
        [_split_by(name, speaker) for name in group.by],
        _fare(whole) if isinstance(whole, Split) and whole.label else None,
    )
    yield from task(speaker) if isinstance(whole, Split) else ()
    parts = parts_of(whole, claims, speaker)
    about = {"title": told.title, "fare": fare, "rows": rows, "some": bool(group.where), "by": by}
    found = None if condition or speaker.clock or isinstance(whole, Counted) else _finding(parts, speaker)
    if found and not speaker.young:
        yield say("parts.finding", stands=say("parts.stands", **found), **found, **about)
    else:
        yield say("parts.heading", condition=condition, **about)
    yield from lines(whole, claims, speaker, aside, asked=group.by[0] if len(group.by) == 1 else None)
    if found and speaker.young:
        yield say("parts.highest", stands=say("parts.stands", **found), **found)
    elif told.figure and not (isinstance(whole, Counted) and not whole.conditions):
        before = without_changes(whole, claims)
        yield say(
            "parts.whole",
            figure=told.figure,
            as_they_are=all(claim.part.changes for claim, _ in parts if claim.part),
            before=reading(before, speaker).figure if before else None,
        )


def _finding(parts: Sequence[tuple[Measure, Reading]], speaker: Speaker) -> dict[str, object] | None:
    """The parts that come highest and lowest, or neither if all are level. Those of a few rows are left aside."""
    sized = sorted((pair for pair in parts if pair[1].size is not None), key=lambda pair: -(pair[1].size or 0))
    ranked = [pair for pair in sized if pair[0].rows >= FEW_ROWS]
    if len(ranked) < 2 or any(claim.part and claim.part.changes for claim, _ in parts):
        return None
    figures, (top, bottom) = [render(told.figure or "", speaker) for _, told in ranked], (ranked[0], ranked[-1])
    found: dict[str, object] = {"of_two": len(ranked) == 2, "but_few": (top, bottom) != (sized[0], sized[-1])}
    is_near = isinstance(top[1].figure, Share) and (top[1].size or 0) - (bottom[1].size or 0) < LEAST_GAP
    if is_near or figures[0] == figures[-1]:
        splits = [claim for claim, _ in ranked if isinstance(claim, Split)]
        chances = [split.mean_probabilities.get(str(split.label), 0) for split in splits] or [0]
        if max(chances) - min(chances) > WIDE_GAP:  # Alike only in which side of the threshold they are on.
            return None
        return found | {"highest": None, "lowest": None, "words": True}
    (highest, words), (lowest, _) = _part_named(top[0], speaker), _part_named(bottom[0], speaker)
    highest = highest if figures[0] != figures[1] else None
    lowest = lowest if figures[-1] != figures[-2] and (words or not highest) else None
    return found | {"highest": highest, "lowest": lowest, "words": words} if highest or lowest else None


def _part_named(claim: Measure, speaker: Speaker) -> tuple[Phrase | None, bool]:
    """With whether that is only a value's own words, which don't name its column."""
    match where := claim.part.where if claim.part else ():
        case [[(name, "=", value)]] if name in speaker.card.all_columns and value is not None:
            column = speaker.card.all_columns[name]
            is_a_word = column.kind == "category" or (column.kind == "yes_no" and not column.clauses)
            words = value_words(name, value, speaker)  # type: ignore[arg-type]
            if is_a_word and words.casefold() not in BARE_WORDS and not words.isdigit():
                return say("groups.quoted", value=Valued(name, value)), True  # type: ignore[arg-type]
    return (RowsCalled(where, those=True) if where else None), False


def _split_by(name: str, speaker: Speaker) -> Phrase:
    column = speaker.card.all_columns.get(name)
    return Matter(name) if column else Called(name)


def is_split(claims: Sequence[Claim]) -> bool:
    return any(claim.part for claim in all_of(Measure, claims))

"""Single rows: a case's details, its real result, and lists of others."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import Prediction, Reason, Supposed
from howcome.core.claims.table import Described, Group, Row, Split
from howcome.narration.details import (
    beside_usual,
    column_of,
    down_as,
    entry,
    is_or_are,
    name_of,
    value_words,
    your,
)
from howcome.narration.groups import group_called
from howcome.narration.messages import Message, say
from howcome.narration.numbers import amount, percent, small
from howcome.narration.phrases import Entry, Name
from howcome.narration.results import estimate, opening, outcome, target_name, who
from howcome.narration.speaker import Speaker, listed, sentence
from howcome.narration.wording.table import count, split_words

MOST_LISTED = 15
MOST_ASSUMED = 8


def assumptions(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    described = the(Described, claims)
    if described.unused:
        yield say("rows.not_used", names=list(map(Name, described.unused)))
    if entries := [Entry(key, value) for key, value in described.assumed.items()]:
        yield say("rows.assumed", entries=entries[:MOST_ASSUMED], more=len(entries[MOST_ASSUMED:]))


def _row_line(row: Row, speaker: Speaker) -> str:
    values = ", ".join(entry(key, value, speaker) for key, value in row.values.items())
    real = (
        "" if row.actual in (None, row.predicted) else f", but really {_result_words(row.actual, speaker, real=True)}"
    )
    chance = "" if row.probability is None else f" at {percent(row.probability)}"
    return f"\n• {row.case}: {_result_words(row.predicted, speaker)}{chance}{real}{f' ({values})' if values else ''}"


def _result_words(result: object, speaker: Speaker, *, real: bool = False) -> str:
    if speaker.card.outcomes or not isinstance(result, int | float):
        return outcome(str(result), speaker)
    return amount(result, speaker.card.target) if real else estimate(result, speaker)


def row_lines(claims: Sequence[Claim], speaker: Speaker, heading: str, *, optional: bool = True) -> Iterator[str]:
    if (rows := all_of(Row, claims)) and not (optional and speaker.young):
        yield f"{heading} {listed(row.case for row in rows)}." if speaker.aloud else f"{heading}:"
        yield from () if speaker.aloud else (_row_line(row, speaker) for row in rows)


def some_rows(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    group, shown = the(Group, claims), len(all_of(Row, claims))
    yield from count(claims, speaker)
    yield from row_lines(
        claims, speaker, "Here they are" if shown == group.count else f"The first {small(shown)} are", optional=False
    )


def extremes(
    claims: Sequence[Claim], speaker: Speaker, *, key: str | None, label: str | None, high: bool
) -> Iterator[str]:
    """By a column, or else by the chance of `label`, or else by the estimate."""
    chance = f"chance of {outcome(label, speaker, bare=False)}" if label else f"estimated {target_name(speaker)}"
    by = f"the {'highest' if high else 'lowest'} {name_of(key, speaker) if key else chance}"
    heading = f"Of {group_called(the(Group, claims), speaker)}, those with {by} are"
    yield from row_lines(claims, speaker, heading, optional=False)


def beside_the_usual(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    for reason in all_of(Reason, claims):
        key = reason.feature
        told = f"{your(key, speaker)} {is_or_are(key, speaker)} {value_words(key, reason.value, speaker)}"
        comparison = beside_usual(reason, speaker) or _near_usual(reason, speaker)
        if column_of(key, speaker).is_missing(reason.value):
            yield sentence(told)
        elif comparison.startswith("most "):
            yield from (sentence(told), sentence(comparison))
        else:
            yield sentence(f"{told}, {comparison}")
    if speaker.to_a_patient and any(reason.percentile is not None for reason in all_of(Reason, claims)):
        yield "That only compares you with other patients. A doctor can tell you what is healthy."


def _near_usual(reason: Reason, speaker: Speaker) -> str:
    if reason.value == reason.usual:
        return "which is usual"
    return f"where {value_words(reason.feature, reason.usual, speaker)} is usual"


def one_row(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    row = the(Row, claims)
    if len(row.values) == 1:
        yield from (down_as(key, value, speaker) for key, value in row.values.items())
        return
    told = [entry(key, value, speaker) for key, value in row.values.items()]
    yield f"Here is what {speaker.the_model} has for {who(row.case, speaker)}:"
    yield from (f"\n• {line}" for line in told)
    if len(row.values) >= MOST_LISTED < len(speaker.card.columns):
        yield "\nThose counted most. Ask for any other by name."


def real_result(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    row = the(Row, claims)
    if row.actual is None:
        yield f"I have no record of what really happened for {who(row.case, speaker)}."
    else:
        real = "result" if speaker.card.outcomes else target_name(speaker)
        yield f"The real {real} for {who(row.case, speaker)} was {_result_words(row.actual, speaker, real=True)}."
    agrees = "agrees" if row.actual == row.predicted else f"says {_result_words(row.predicted, speaker)}"
    yield sentence(f"{speaker.the_model} {agrees}")


def similar(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    now, group, split = the(Prediction, claims), the(Group, claims), the(Split, claims)
    number = "" if group.rounded else f"{group.count} "
    alike = f"the {number}{speaker.card.subject.many} most like {'your case' if speaker.personal else 'this one'}"
    if speaker.young:
        yield from (f"I looked at {alike}.", sentence(split_words(split, group, speaker)))
        return
    is_known = speaker.own_case and now.label is not None and not first_of(Supposed, claims)
    yield "" if is_known else sentence(opening(claims, now, speaker))
    yield f"{'Of' if split.shares else 'For'} {alike}, {split_words(split, group, speaker)}."
    yield from row_lines(claims, speaker, "The nearest are")

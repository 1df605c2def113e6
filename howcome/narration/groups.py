"""Phrases for groups of rows: "applications whose debt is over $10,000"."""

from collections.abc import Sequence

from howcome.core.claims.table import Group
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Condition, Where
from howcome.narration.details import column_of, counted, holds_years, is_or_are, name_of, value_words, yes_no_phrase
from howcome.narration.numbers import written
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker, listed, quoted

BOUNDS = {">": "over {}", ">=": "{} or more", "<": "under {}", "<=": "{} or less", "=": "{}", "!=": "not {}"}
YEAR_BOUNDS = BOUNDS | {">": "after {}", ">=": "{} or later", "<": "before {}", "<=": "{} or earlier"}
COUNT_BOUNDS = {
    ">": "more than {}",
    ">=": "{} or more",
    "<": "fewer than {}",
    "<=": "at most {}",
    "!=": "other than {}",
}
SIGNS = {">=": "≥", "<=": "≤", "!=": "≠"}


def rows_called(where: Where, speaker: Speaker, *, one: bool = False) -> str:
    noun = speaker.card.subject.one if one else speaker.card.subject.many
    groups = [_clauses(group, speaker) for group in where if group]
    return f"{noun} {', or '.join(groups)}" if groups else noun


def group_called(group: Group, speaker: Speaker) -> str:
    """ "the 120 applications with …", "all 3,000 applications"."""
    rows = rows_called(group.where, speaker, one=group.count == 1)
    if group.rounded:
        return f"the {rows}" if group.where else f"all {rows}"
    return f"{'the' if group.where else 'all'} {'one' if group.count == 1 else f'{group.count:,}'} {rows}"


def part_label(part: Condition, speaker: Speaker) -> str:
    """For a line of a list in which all parts are of one column."""
    column = column_of(part.column, speaker)
    if part.column == TRUE_LABEL and speaker.card.outcomes:
        return f"really {outcome(str(part.value), speaker)}"
    if column.kind in ("one_hot", "category"):
        return value_words(part.column, part.column if column.kind == "one_hot" else part.value, speaker)
    if part.comparison == "=" and not speaker.technical and (state := yes_no_phrase(part.column, part.value, speaker)):
        return state
    return _clause(part, speaker).split(" ", 1)[1].replace(" is ", " ").replace(" are ", " ")


def _clauses(conditions: Sequence[Condition], speaker: Speaker) -> str:
    """A lower and an upper bound on one column become a range."""
    lower = {c.column: c for c in conditions if c.comparison == ">="}
    ranges = {c.column: (lower[c.column], c) for c in conditions if c.comparison == "<=" and c.column in lower}
    worded = dict.fromkeys(
        _range(*ranges[c.column], speaker) if c in ranges.get(c.column, ()) else _clause(c, speaker) for c in conditions
    )
    # Any other clause would read as a part of the "whose" before it.
    others = sorted((c for c in worded if not c.startswith("with ")), key=lambda clause: clause.startswith("whose "))
    had = [clause.removeprefix("with ") for clause in worded if clause.startswith("with ")]
    return listed([f"with {listed(had)}", *others] if had else others)


def _range(low: Condition, high: Condition, speaker: Speaker) -> str:
    name = name_of(low.column, speaker)
    start, end = (value_words(bound.column, bound.value, speaker) for bound in (low, high))
    if speaker.technical:
        return f"with {start} ≤ {name} ≤ {end}"
    if column_of(low.column, speaker).kind == "count":
        return f"with {start} to {end} {name}"
    return f"whose {name} {is_or_are(low.column, speaker)} from {start} to {end}"


def _clause(condition: Condition, speaker: Speaker) -> str:
    """Follows a noun: "with 2 or more late payments", "whose sex is female"."""
    feature, comparison, value = condition
    if feature in (TRUE_LABEL, PREDICTED_LABEL):
        return _on_result(condition, speaker)
    column, name, words = column_of(feature, speaker), name_of(feature, speaker), value_words(feature, value, speaker)
    whose = f"whose {name} {is_or_are(feature, speaker)}"
    if column.kind == "one_hot":
        is_set = bool(value) == (comparison == "=")
        return f"{whose} {'' if is_set else 'not '}{value_words(feature, feature, speaker)}"
    if column.is_missing(value) and comparison in ("=", "!="):
        return f"{whose} {'not ' if comparison == '=' else ''}given"
    if speaker.technical:
        return f"with {name} {SIGNS.get(comparison, comparison)} {words}"
    if column.kind == "count" and column.readable and isinstance(value, int | float):
        if comparison == "=" or (comparison, value) == ("<=", 0):
            return f"with {counted(value, feature, speaker)}"
        return f"with {COUNT_BOUNDS[comparison].format(written(value))} {name}"
    if comparison == "=" and (phrase := yes_no_phrase(feature, value, speaker)):
        if phrase.startswith(("having ", "it ")):
            return f"with {phrase.removeprefix('having ')}"
        return f"recorded as {phrase}"
    bound = (YEAR_BOUNDS if holds_years(column) else BOUNDS)[comparison]
    return f"{whose} {bound.format(quoted(words) if column.kind == 'yes_no' else words)}"


def _on_result(condition: Condition, speaker: Speaker) -> str:
    feature, comparison, value = condition
    source = "real" if feature == TRUE_LABEL else "predicted"
    if speaker.card.outcomes and speaker.technical:
        return f"with {source} result {SIGNS.get(comparison, comparison)} {outcome(str(value), speaker, bare=False)}"
    if speaker.card.outcomes:
        return f"whose {source} result is {BOUNDS[comparison].format(outcome(str(value), speaker, bare=False))}"
    bound = BOUNDS[comparison].format(value_words(feature, value, speaker))
    return f"whose {source} {name_of(feature, speaker)} is {bound}"

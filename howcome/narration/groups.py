"""Phrases for groups of rows: "applications with debt over $10,000"."""

from collections.abc import Sequence

from howcome.core.claims.table import Group
from howcome.core.question import PREDICTED_LABEL, TRUE_LABEL, Condition, Where
from howcome.narration.details import column_of, counted, name_of, value_words
from howcome.narration.numbers import written
from howcome.narration.results import outcome
from howcome.narration.speaker import Speaker, listed, quoted

BOUNDS = {">": "over {}", ">=": "of {} or more", "<": "under {}", "<=": "of {} or less", "=": "of {}", "!=": "not {}"}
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
    groups = [conditions_met(group, speaker) for group in where if group]
    return f"{noun} with {', or with '.join(groups)}" if groups else noun


def group_called(group: Group, speaker: Speaker) -> str:
    """ "the 120 applications with …", "all 3,000 applications"."""
    rows = rows_called(group.where, speaker, one=group.count == 1)
    if group.rounded:
        return f"the {rows}" if group.where else f"all {rows}"
    return f"{'the' if group.where else 'all'} {'one' if group.count == 1 else f'{group.count:,}'} {rows}"


def conditions_met(conditions: Sequence[Condition], speaker: Speaker) -> str:
    """Fits "with …". A lower and an upper bound on one column become a range."""
    lower = {c.column: c for c in conditions if c.comparison == ">="}
    ranges = {c.column: (lower[c.column], c) for c in conditions if c.comparison == "<=" and c.column in lower}
    phrases = (
        _range(*ranges[c.column], speaker) if c in ranges.get(c.column, ()) else _condition(c, speaker)
        for c in conditions
    )
    return listed(dict.fromkeys(phrases))


def _range(low: Condition, high: Condition, speaker: Speaker) -> str:
    start, end = (value_words(bound.column, bound.value, speaker) for bound in (low, high))
    if speaker.technical:
        return f"{start} ≤ {name_of(low.column, speaker)} ≤ {end}"
    if column_of(low.column, speaker).kind == "count":
        return f"{start} to {end} {name_of(low.column, speaker)}"
    return f"{name_of(low.column, speaker)} from {start} to {end}"


def _condition(condition: Condition, speaker: Speaker) -> str:
    feature, comparison, value = condition
    if feature in (TRUE_LABEL, PREDICTED_LABEL):
        return _on_result(condition, speaker)
    column, name, words = column_of(feature, speaker), name_of(feature, speaker), value_words(feature, value, speaker)
    if column.kind == "one_hot":
        is_set = bool(value) == (comparison == "=")
        return f"{name} {'' if is_set else 'other than '}{quoted(value_words(feature, feature, speaker))}"
    if value is None:
        return f"{name} {'not ' if comparison == '=' else ''}given"
    if speaker.technical:
        return f"{name} {SIGNS.get(comparison, comparison)} {words}"
    if column.kind == "count" and isinstance(value, int | float):
        bounded = f"{COUNT_BOUNDS.get(comparison, '').format(written(value))} {name}"
        return counted(value, feature, speaker) if comparison == "=" else bounded
    if column.kind in ("number", "date"):
        return f"{name} {BOUNDS[comparison].format(words)}"
    return f"{name} {'' if comparison == '=' else 'other than '}{quoted(words)}"


def _on_result(condition: Condition, speaker: Speaker) -> str:
    feature, comparison, value = condition
    source = "real" if feature == TRUE_LABEL else "predicted"
    if speaker.card.outcomes:
        return f"{'the' if comparison == '=' else 'any'} {source} result {'' if comparison == '=' else 'but '}" + (
            outcome(str(value), speaker, bare=False)
        )
    return f"a {source} {name_of(feature, speaker)} {BOUNDS[comparison].format(value_words(feature, value, speaker))}"

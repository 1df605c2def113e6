"""Puts new conditions to the rows in view."""

from howcome.core.errors import HowcomeError
from howcome.core.question import CALENDAR, CASE, Condition, Where, both

MOST_GROUPS = 32


def narrowed(one: Where, other: Where) -> Where:
    """ "How many of them weren't?" can't be of those who were, so a condition gives way to its contrary."""
    newer = [condition for group in other for condition in group] if len(other) == 1 else []
    left = tuple(tuple(old for old in group if not any(_excludes(old, new) for new in newer)) for group in one)
    if all(len(group) < len(before) for group, before in zip(left, one, strict=True)):
        one = tuple(dict.fromkeys(left)) if all(left) else ()
    combined = both(one, other)
    if len(combined) > max(MOST_GROUPS, len(one)):
        raise HowcomeError("That is too many conditions at once. Name the group afresh.")
    return combined


def without_results(where: Where) -> Where:
    """The group in which a result was counted: of those in Leeds who were flagged, those in Leeds."""
    groups = (tuple(one for one in group if one.column[0] != "@" or one.column in (CASE, *CALENDAR)) for group in where)
    return kept if all(kept := tuple(dict.fromkeys(groups))) else ()


def _excludes(one: Condition, other: Condition) -> bool:
    if one.column != other.column:
        return False
    comparisons = {one.comparison, other.comparison}
    if comparisons <= {"=", "!="}:
        return "=" in comparisons and (one.value == other.value) == (len(comparisons) == 2)
    if "!=" in comparisons or not isinstance(one.value, int | float) or not isinstance(other.value, int | float):
        return False
    if one.value == other.value:
        return bool(comparisons & {"<", ">"}) and len({comparison[0] for comparison in comparisons}) == 2
    low, high = (one, other) if one.value < other.value else (other, one)
    return ">" not in low.comparison and "<" not in high.comparison

"""A group's last condition, apart from those of the wider group that it is in."""

from howcome.core.question import Condition, Where, follows_the_model


def taken_apart(where: Where, *, supposed: bool = False) -> tuple[Where, Where]:
    """The two ends of a range stay together. Under a what-if, what is counted is the last that it can move."""
    if not where:
        return (), ()
    shared = [one for one in where[0] if all(one in group for group in where)]
    moved = [one for one in shared if follows_the_model(one.column)] if supposed else []
    if len(where) > 1 and not moved and where[0][-1] not in shared:
        return ((tuple(shared),) if shared else ()), _without(where, shared)
    last = (moved or shared)[-1]
    is_bound = last.comparison not in ("=", "!=")
    ends = [
        one for one in shared if one == last or (is_bound and one.column == last.column and one[1] not in ("=", "!="))
    ]
    return _without(where, ends), (tuple(ends),)


def _without(where: Where, conditions: list[Condition]) -> Where:
    left = tuple(tuple(one for one in group if one not in conditions) for group in where)
    return left if all(left) else ()

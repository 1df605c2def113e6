"""Changes that a person could make to get another result."""

from howcome.kinds.tables.evidence.recourse.ways import find_ways

__all__ = ["find_ways"]

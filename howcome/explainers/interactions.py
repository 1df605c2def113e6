"""Columns that do more, or less, together than apart."""

from howcome.kinds.tables.evidence.interactions import find_interactions, overall_interactions

__all__ = ["find_interactions", "overall_interactions"]

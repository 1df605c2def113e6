"""How much each column counts over many rows."""

from howcome.kinds.tables.evidence.importance import group_effects, overall_importance

__all__ = ["group_effects", "overall_importance"]

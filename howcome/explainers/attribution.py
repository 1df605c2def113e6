"""How much each column adds to a case's result."""

from howcome.kinds.tables.evidence.attribution import attribute

__all__ = ["attribute"]

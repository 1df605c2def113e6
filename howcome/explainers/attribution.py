"""How much each column adds to a case's result."""

from howcome.core.evidence import about_equal
from howcome.kinds.tables.evidence.attribution import attribute

__all__ = ["about_equal", "attribute"]

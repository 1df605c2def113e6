"""How informative and how clear an explanation is, with no reference text, on people's scale of 1 to 7."""

from howcome.language.quality.coverage import Coverage, coverage_of_claims, coverage_of_edges
from howcome.language.quality.ratings import clarity, informativeness

__all__ = ["Coverage", "clarity", "coverage_of_claims", "coverage_of_edges", "informativeness"]

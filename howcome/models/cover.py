"""What is known of a stored model without loading it, which takes seconds."""

from collections.abc import Sequence
from dataclasses import dataclass

from howcome.core.card import Card

EXAMPLE_CASES = 2


@dataclass(frozen=True)
class Cover:
    """Stands in for the model in small talk."""

    kind: str
    card: Card
    version: str
    case_ids: Sequence[str]
    """Only the first few."""
    has_cases: bool = True

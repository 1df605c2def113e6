"""Choosing among true justifications the one that fits the reader (Ferguson, conceptual complexity)."""

from collections.abc import Sequence

from howcome.core.audience import Audience
from howcome.core.errors import HowcomeError
from howcome.language.complexity import text_level
from howcome.language.complexity.concepts import concepts_in, hard_concepts
from howcome.language.complexity.prose import all_sentences


def choose(candidates: Sequence[str], audience: Audience) -> str:
    """The most informative candidate whose every concept the reader can grasp, or else the easiest."""
    texts = [text for text in candidates if text.strip()]
    if not texts:
        raise HowcomeError("There is nothing to choose from. Give at least one candidate that isn't empty.")
    return min(texts, key=lambda text: (_strain(text, audience), -_information(text), text_level(text)))


def _strain(text: str, audience: Audience) -> float:
    hard = hard_concepts(text, audience.level, audience.known_terms, audience.knows)
    return sum(concept.level - audience.level for concept in hard)


def _information(text: str) -> float:
    return sum({concept.words.lower(): concept.level for concept in concepts_in(all_sentences(text))}.values())

"""Choosing among true justifications the one that fits the reader (Ferguson, conceptual complexity)."""

from collections.abc import Sequence

from howcome.core.audience import Audience
from howcome.core.errors import HowcomeError
from howcome.language.complexity.concepts import concepts_in, hard_concepts
from howcome.language.complexity.prose import all_sentences
from howcome.language.quality import clarity, informativeness
from howcome.language.quality.cues import cues, stem

TIE = 0.9
"""A candidate with this share of the most information says as much, and its wording decides."""


def choose(candidates: Sequence[str], audience: Audience) -> str:
    """The most informative candidate whose every concept the reader can grasp, or else the easiest."""
    if isinstance(candidates, str) or not all(isinstance(text, str) for text in candidates):
        raise HowcomeError('The candidates must be a list of texts, such as ["Because …", "Since …"].')
    texts = [text for text in dict.fromkeys(candidates) if text.strip()]
    if not texts:
        raise HowcomeError("There is nothing to choose from. Give at least one candidate that isn't empty.")
    strain = {text: _strain(text, audience) for text in texts}
    least = min(strain.values())
    information = {text: _information(text) for text in texts if strain[text] == least}
    most = max(information.values())
    tied = [text for text in information if information[text] >= TIE * most]
    return tied[0] if len(tied) == 1 else max(tied, key=lambda text: clarity(text) + informativeness(text))


def _strain(text: str, audience: Audience) -> float:
    """The grades by which the concepts are beyond the reader, in all. A text with no words comes last."""
    if not any(map(str.isalpha, text)):
        return float("inf")
    hard = hard_concepts(text, audience.level, audience.known_terms, audience.knows)
    return round(sum(concept.level - audience.level for concept in hard), 2)


def _information(text: str) -> float:
    """Each different concept counts once, and a more advanced one for more."""
    levels = {stem(concept.words): concept.level for concept in concepts_in(all_sentences(text))}
    return sum(level for word, level in levels.items() if word not in cues()["function"])

"""Choosing among true justifications the one that fits the reader (Ferguson, conceptual complexity)."""

from collections.abc import Sequence

from howcome.core.audience import Audience
from howcome.core.errors import HowcomeError
from howcome.language.complexity.concepts import Concept, concepts_in, hard_among
from howcome.language.complexity.prose import all_sentences
from howcome.language.quality.cues import cues, stem
from howcome.language.quality.ratings import ratings

TIE = 0.9
"""A candidate with this share of the most information says as much, and its wording decides."""


def choose(candidates: Sequence[str], audience: Audience) -> str:
    """The most informative candidate whose every concept the reader can grasp, or else the easiest."""
    if isinstance(candidates, str) or not all(isinstance(text, str) for text in candidates):
        raise HowcomeError('The candidates must be a list of texts, such as ["Because …", "Since …"].')
    texts = [text for text in dict.fromkeys(candidates) if text.strip()]
    if not texts:
        raise HowcomeError("There is nothing to choose from. Give at least one candidate that isn't empty.")
    concepts = {text: concepts_in(all_sentences(text), known_terms=audience.known_terms) for text in texts}
    strain = {text: _strain(concepts[text], audience) for text in texts}
    least = min(strain.values())
    information = {text: _information(concepts[text]) for text in texts if strain[text] == least}
    most = max(information.values())
    tied = [text for text in information if information[text] >= TIE * most]
    return tied[0] if len(tied) == 1 else max(tied, key=lambda text: sum(ratings(text).values()))


def _strain(concepts: list[Concept], audience: Audience) -> float:
    """The grades by which the concepts are beyond the reader, in all. A text with no words comes last."""
    hard = hard_among(concepts, audience.level, known_terms=audience.known_terms, fields=audience.knows)
    return round(sum(concept.level - audience.level for concept in hard), 2) if concepts else float("inf")


def _information(concepts: list[Concept]) -> float:
    """Each different concept counts once, and a more advanced one for more."""
    levels = {stem(concept.words): concept.level for concept in concepts}
    return sum(level for word, level in levels.items() if word not in cues()["function"])

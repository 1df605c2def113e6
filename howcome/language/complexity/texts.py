"""A text's level, from its concepts and its sentences."""

import json
import math
from functools import cache

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.language.complexity.concepts import concepts_in, word_level
from howcome.language.complexity.prose import all_sentences, prose_sentences
from howcome.language.complexity.table import WORDS

TEXT_WEIGHTS = WORDS / "text_weights.json"
LONGEST_PHRASE = 4


def text_level(text: str) -> float:
    """The grade from which a text can be read with ease. A word or phrase gets its own level, and no words get 1."""
    sentences = prose_sentences(text) or all_sentences(text)
    if sum(map(len, sentences)) <= LONGEST_PHRASE:
        return word_level(" ".join(word for sentence in sentences for word in sentence))
    weights = _weights()
    level = weights["intercept"] + sum(weights[name] * value for name, value in measures(sentences).items())
    return min(max(level, LOWEST_LEVEL), HIGHEST_LEVEL)


def measures(sentences: list[list[str]]) -> dict[str, float]:
    levels = sorted(concept.level for concept in concepts_in(sentences))
    hardest = levels[-math.ceil(len(levels) / 10) :]
    return {
        "mean_level": sum(levels) / len(levels),
        "hardest_tenth": sum(hardest) / len(hardest),
        "log_sentence_length": math.log(sum(map(len, sentences)) / len(sentences)),
    }


@cache
def _weights() -> dict[str, float]:
    return json.loads(TEXT_WEIGHTS.read_bytes())

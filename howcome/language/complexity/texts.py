"""A text's level, from its concepts and its sentences."""

import json
import math
from functools import cache
from statistics import fmean

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.language.complexity.concepts import concepts_in, word_level
from howcome.language.complexity.prose import all_sentences, prose_sentences
from howcome.language.complexity.table import WORDS

TEXT_WEIGHTS = WORDS / "text_weights.json"
LONGEST_PHRASE = 4
STRETCH = 200
FEWEST_FOR_A_SHARE = 50


def text_level(text: str) -> float:
    """The grade from which a text can be read with ease. A word or phrase gets its own level, and no words get 1."""
    sentences = prose_sentences(text) or all_sentences(text)
    if sum(map(len, sentences)) <= LONGEST_PHRASE:
        return word_level(" ".join(word for sentence in sentences for word in sentence))
    weights = _weights()
    level = weights["intercept"] + sum(weights[name] * value for name, value in measures(sentences).items())
    return float(min(max(level, LOWEST_LEVEL), HIGHEST_LEVEL))


def measures(sentences: list[list[str]]) -> dict[str, float]:
    concepts = concepts_in(sentences)
    words = [concept.words.lower() for concept in concepts]
    levels = [concept.level for concept in concepts]
    # A repeated word counts once in each stretch, so that a long text is no harder than its parts.
    distinct = {(place // STRETCH, word): level for place, (word, level) in enumerate(zip(words, levels, strict=True))}
    lengths = [len(sentence) for sentence in sentences]
    return {
        "log_level": fmean(map(math.log, distinct.values())),
        "hardest_tenth": fmean(sorted(levels)[-math.ceil(len(levels) / 10) :]),
        "log_sentence_length": math.log(fmean(lengths, weights=lengths)),
        "share_of_of": words.count("of") / max(len(words), FEWEST_FOR_A_SHARE),
    }


@cache
def _weights() -> dict[str, float]:
    return json.loads(TEXT_WEIGHTS.read_bytes())

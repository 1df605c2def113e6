"""The ratings that people would give: weighted sums of a few measures, fitted to ExBAN."""

import json
import math
import re
from functools import cache

from howcome.language.complexity import text_level
from howcome.language.complexity.prose import all_sentences
from howcome.language.complexity.table import WORDS, table
from howcome.language.quality.coverage import Coverage
from howcome.language.quality.cues import cues, stem

RATING_WEIGHTS = WORDS / "rating_weights.json"
LOWEST_RATING = 1.0
HIGHEST_RATING = 7.0

WORDS_FOR_A_FACT = 9
USUAL_FACTS = 4
SHORT_SENTENCE = 12
USUAL_DETERMINER_SHARE = 0.15
DETERMINERS = frozenset(("a", "an", "the", "your", "their", "its", "his", "her"))
UNSURE_MARK = re.compile(r"\?\s*\S")
CODE = re.compile(r"\w_\w|[a-z][A-Z][a-z]|[=+]|->")


def ratings(text: str, coverage: Coverage | None = None) -> dict[str, float]:
    """Informativeness and clarity. With no `coverage`, the facts are taken as rightly given: only wording counts."""
    if not all_sentences(text):
        return dict.fromkeys(_weights(), LOWEST_RATING)
    values = {"intercept": 1.0, **measures(text, coverage)}
    sums = {quality: sum(own[name] * values[name] for name in own) for quality, own in _weights().items()}
    return {quality: min(max(rating, LOWEST_RATING), HIGHEST_RATING) for quality, rating in sums.items()}


def informativeness(text: str, coverage: Coverage | None = None) -> float:
    return ratings(text, coverage)["informativeness"]


def clarity(text: str, coverage: Coverage | None = None) -> float:
    return ratings(text, coverage)["clarity"]


def measures(text: str, coverage: Coverage | None) -> dict[str, float]:
    sentences = all_sentences(text)
    words = [word.lower() for sentence in sentences for word in sentence]
    stems = [stem(word) for word in words]
    coverage = coverage or Coverage()

    def uses(kind: str, most: int) -> float:
        return min(sum(map(cues()[kind].__contains__, stems)), most) / most

    return {
        "missing": coverage.share_of(coverage.missing),
        "reversed": coverage.share_of(coverage.reversed),
        "invented": min(len(coverage.invented), 2),
        "added": math.log1p(len(coverage.added)),
        "length": math.log(min(len(words) / (WORDS_FOR_A_FACT * (coverage.facts or USUAL_FACTS)), 1)),
        "names_the_relation": uses("dependence", 2),
        "groups_the_causes": uses("grouping", 2),
        "doubts_itself": max(uses("doubt", 1), bool(UNSURE_MARK.search(text))),
        "has_asides": "(" in text,
        "reads_like_code": bool(CODE.search(text)) or _has_raw_labels(sentences),
        "whole_phrases": min(sum(word in DETERMINERS for word in words) / len(words) / USUAL_DETERMINER_SHARE, 1),
        "longest_sentence": math.log(max(SHORT_SENTENCE, *map(len, sentences))),
        "level": text_level(text),
    }


def _has_raw_labels(sentences: list[list[str]]) -> bool:
    """Ordinary words with capitals, as in "the Sprinkler causes Wet Grass"."""
    capitalised = [word.lower() for sentence in sentences for word in sentence[1:] if word.istitle() and len(word) > 2]
    return sum(table().has(word) and table().headword(word) not in table().names for word in capitalised) >= 2


@cache
def _weights() -> dict[str, dict[str, float]]:
    return json.loads(RATING_WEIGHTS.read_bytes())

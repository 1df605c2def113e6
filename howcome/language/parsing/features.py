"""What the classifier sees of a skeleton: a sentence to embed, and weighted words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations, pairwise
from math import sqrt

from howcome.language.parsing.reading import CASE, CHANGE, COLUMN, GROUP, OUTCOME, TARGET
from howcome.language.parsing.words import Phrases, grammar, is_content, stem, table

SPOKEN = {
    GROUP: "people",
    CASE: "case 7",
    CHANGE: "it were higher",
    COLUMN: "attribute x",
    OUTCOME: "approved",
    TARGET: "value",
}
UNKNOWN = "<unknown>"
MOST_WORDS = 60


def without_marks(words: Sequence[str]) -> list[str]:
    return [word for word in words if word[-1].isalnum() or word in SPOKEN][:MOST_WORDS]


def sentence(words: Sequence[str]) -> str:
    return " ".join(SPOKEN.get(word, word) for word in without_marks(words))


def cues(words: Sequence[str], section: str) -> set[str]:
    by_first = _cues_by_first_word(section)
    return {
        name for at, word in enumerate(words) for name, phrases in by_first.get(word, ()) if phrases.starting(words, at)
    }


@cache
def _cues_by_first_word(section: str) -> dict[str, list[tuple[str, Phrases]]]:
    index = defaultdict(list)
    for name, phrases in table("cues", section).items():
        for first in {phrase[0] for phrase in phrases.all}:
            index[first].append((name, phrases))
    return index


def features(words: Sequence[str], is_known: Callable[[str], bool]) -> dict[str, float]:
    """Three blocks of about unit length each: the wording, the cues in it, and how much of it is from elsewhere."""
    words = without_marks(words)
    content = [word for word in words if is_content(word) or word in SPOKEN]
    unknown = [word for word in content if word not in SPOKEN and not is_known(stem(word))]
    terms = [UNKNOWN if word in unknown or word == OUTCOME else _term(word) for word in words]
    wording = {f"{one} {other}": 0.6 for one, other in pairwise(["^", *terms, "$"])}
    wording |= {_term(word): 0.5 if word in grammar("function") else 1.0 for word in words if word != OUTCOME}
    asks, others = cues(words, "asks"), cues(words, "others") | ({CHANGE, COLUMN, CASE} & set(words))
    signs = {f"<{name}>": 1.0 for name in asks} | {f"<{name}>": 0.45 for name in others}
    signs |= {f"<{one} {other}>": 0.6 for one, other in combinations(sorted(asks), 2)}
    signs |= {f"<{one} {other}>": 0.5 for one in asks for other in others}
    if not asks:
        signs["<no cue>"] = 0.5
    strangeness = {"<unknown share>": len(unknown) / max(len(content), 1), "<unknown words>": min(len(unknown), 3) / 4}
    return _unit(wording) | _unit(signs) | strangeness


def _term(word: str) -> str:
    return "<number>" if word[-1].isdigit() and not word[0].isalpha() else stem(word)


def _unit(weights: dict[str, float]) -> dict[str, float]:
    length = max(1.0, sqrt(sum(weight**2 for weight in weights.values())))
    return {name: weight / length for name, weight in weights.items()}

"""Which words can stand for which: forms of one word, everyday synonyms and opposites."""

from collections import defaultdict
from functools import cache
from itertools import takewhile

from howcome.language.parsing.words import english, grammar, listed, stem, word_file

SAME, DERIVED, RELATED, IMPLIED, OPPOSITE = 1.0, 0.9, 0.8, 0.7, 0.6
"""How surely a word stands for a term."""
COMMONEST = 2
"""Of a line of synonyms. Later ones often have other senses."""


def without_negation(word: str) -> str:
    """ "employed" for "unemployed"."""
    base = word.removeprefix("un") if word.startswith("un") else word.removeprefix("non")
    is_word = len(base) >= 4 and english().get(base, 0) >= english().get(word, 0)
    return base if is_word and base in english() and word not in {"unless", "unlike"} else word


def other_stems(word: str) -> list[str]:
    """Those that the stemmer misses: of "farming" for "farmers", and of "refinance" for "refinancing"."""
    if len(word) <= 6 or word in grammar("people"):
        return []
    if word.endswith(("ers", "ors")):  # Only a plural, since "lower" does nothing.
        return [stem(word[:-3] + "ing")]
    return [stem(word[:-3] + "e")] if word.endswith("ing") else []


def is_derived(one: str, other: str) -> bool:
    """Stems such as "pregnant" and "pregnanc", which differ only at the very end."""
    shared = len(shared_start([one, other]))
    shorter, longer = sorted([len(one), len(other)])
    return shared >= max(5, shorter - 1) and longer - shared <= (3 if shared > 6 or shared == shorter == 6 else 1)


@cache
def relatives() -> dict[str, dict[str, float]]:
    """For a stem, the stems that it can stand for. The strength is negative for an opposite."""
    related = word_file("related")
    found: dict[str, dict[str, float]] = defaultdict(dict)

    def link(words: list[str], terms: list[str], strength: float) -> None:
        for word in words:
            found[stem(word)] |= dict.fromkeys(map(stem, terms), strength)

    groups = [listed(line) for line in related["same"]]
    for pair in related["opposite"]:
        one, other = (next((group for group in groups if side in group), listed(side)) for side in pair)
        link(one, other, -OPPOSITE)
        link(other, one, -OPPOSITE)
    for terms, words in related["implied"].items():
        link(listed(words), listed(terms), IMPLIED)
    for group in groups:
        link([word for word in group if len(word) > 1], group, RELATED)
    return found


@cache
def common_details() -> frozenset[str]:
    """The stems of what tables commonly hold."""
    related = word_file("related")
    named = [word for terms in (*related["implied"], *related["values"]) for word in listed(terms)]
    return frozenset(map(stem, [*named, *(word for line in related["same"] for word in listed(line)[:COMMONEST])]))


def shared_start(words: list[str]) -> str:
    agreeing = takewhile(lambda letters: len(set(letters)) == 1, zip(*words, strict=False))
    return "".join(letters[0] for letters in agreeing)

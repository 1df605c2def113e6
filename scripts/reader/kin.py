"""Writes the table of kindred words from WordNet: `python -m scripts.reader.kin`."""

import gzip
from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from numpy import base_repr

from howcome.language.complexity.wordnet import wordnet
from howcome.language.parsing.kin import TABLE
from howcome.language.parsing.words import english, is_content, stem

SENSES = 4
"""For each part of speech, the commonest first."""


def senses_of(word: str) -> tuple[set[Any], set[Any], set[Any]]:
    lemmas = [
        lemma
        for pos in "nvar"
        for form in wordnet()._morphy(word, pos)
        for lemma in wordnet().lemmas(form, pos)[:SENSES]
        if not lemma.synset().instance_hypernyms()
    ]
    own = {lemma.synset() for lemma in lemmas}
    wider = {near for sense in own for near in sense.hypernyms() + sense.similar_tos() * (sense.pos() == "s")}
    derived = {
        other.synset() for lemma in lemmas for other in lemma.derivationally_related_forms() + lemma.pertainyms()
    }
    measured = {noun for sense in own | wider if sense.pos() == "a" for noun in sense.attributes()}
    poles = lemmas + [lemma for sense in wider if sense.pos() == "a" for lemma in sense.lemmas()]
    return own | derived | measured, wider, {other.synset() for lemma in poles for other in lemma.antonyms()}


def main() -> None:
    table: dict[str, list[set[Any]]] = defaultdict(lambda: [set(), set(), set()])
    for word in filter(is_content, english()):
        for kept, found in zip(table[stem(word)], senses_of(word), strict=True):
            kept |= found
    users = defaultdict(set)
    for term, parts in table.items():
        for sense in set().union(*parts):
            users[sense].add(term)
    # A sense that only one word leads to joins no two.
    numbers = {sense: at for at, sense in enumerate(sorted(sense for sense in users if len(users[sense]) > 1))}

    def written(senses: Iterable[Any]) -> str:
        return " ".join(sorted(base_repr(numbers[sense], 36) for sense in senses if sense in numbers))

    lines = ["\t".join([term, *map(written, parts)]) for term, parts in sorted(table.items()) if any(parts)]
    TABLE.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


if __name__ == "__main__":
    main()

"""Builds howcome/data/deep/kinds.tsv.gz and adjectives.txt.gz from WordNet 3.0. Needs the `corpus` extra."""

import gzip
from pathlib import Path
from string import ascii_lowercase
from typing import Any

from howcome.kinds.deep.model.wordnet import ADJECTIVES, KINDS
from howcome.language.complexity.wordnet import sense_counts, wordnet

SEEN = {"5", "6", "8", "13", "17", "20", "25", "27"}
"""Lexicographer files: animals, artefacts, body parts, food, natural objects, plants, shapes and substances."""
LONGEST_GLOSS = 160


def is_seen(sense: Any) -> bool:
    """Leaves out named things, and the Latin names of groups."""
    is_group = sense.lemma_names()[-1].startswith(("genus_", "family_", "order_", "class_"))
    return sense.lexname() in SEEN and not sense.instance_hypernyms() and not is_group


def parent_of(sense: Any) -> Any:
    return min(sense.hypernyms(), key=lambda parent: (-parent.max_depth(), parent.name()), default=None)


def line_for(sense: Any, numbers: dict[Any, int]) -> str:
    names = sense.lemma_names()
    ranks = "".join(ascii_lowercase[min(wordnet().synsets(name, "n").index(sense), 25)] for name in names)
    parts = sorted(part.lemma_names()[0] for part in (*sense.part_meronyms(), *sense.substance_meronyms()))
    fields = "|".join(names), ranks, str(numbers.get(parent_of(sense), "")), "|".join(parts)
    return "\t".join([*fields, sense.definition()[:LONGEST_GLOSS]]).replace("_", " ")


def is_mostly_adjective(word: str) -> bool:
    def weight(pos: str) -> int:
        return sum(1 + sense_counts()[lemma.key()] for lemma in wordnet().lemmas(word, pos))

    return word.isalpha() and weight("a") >= weight("n")


def write(path: Path, lines: list[str]) -> None:
    path.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))


def main() -> None:
    kept = set()
    for sense in filter(is_seen, wordnet().all_synsets("n")):
        while sense is not None and sense not in kept:
            kept.add(sense)
            sense = parent_of(sense)
    numbers = {sense: number for number, sense in enumerate(sorted(kept, key=lambda sense: sense.offset()))}
    write(KINDS, [line_for(sense, numbers) for sense in numbers])
    write(ADJECTIVES, sorted(filter(is_mostly_adjective, wordnet().all_lemma_names("a"))))


if __name__ == "__main__":
    main()

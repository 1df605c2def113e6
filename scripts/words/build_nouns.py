"""Builds howcome/data/words/wordnet_nouns.tsv.gz. Run it after build_levels.py."""

import gzip
import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from wordfreq import zipf_frequency

from howcome.language.complexity import word_level
from howcome.language.complexity.wordnet import sense_counts, wordnet
from howcome.language.complexity.wordnet_nouns import NOUNS

ROOTS = Path(__file__).with_name("field_roots.yml")
EASIEST_DEFINED = 3.0
LONGEST_GLOSS = 24
USUAL_SHARE = 0.8
FEWEST_TAGGED_USES = 5
UNFIT_USAGES = {"obscenity.n.02", "ethnic_slur.n.01", "disparagement.n.01", "slang.n.02", "archaism.n.01"}
UNFIT_GLOSS = re.compile(r"\b(offensive|derogatory|disparaging|obscene|vulgar|slang|street names?|terms? (for|of))\b")


@cache
def roots() -> dict[str, set[Any]]:
    listed = yaml.safe_load(ROOTS.read_text())
    return {field: {wordnet().synset(name) for name in names.split()} for field, names in listed.items()}


@cache
def kinds_of(synset: Any) -> frozenset[Any]:
    return frozenset({synset}).union(*map(kinds_of, synset.hypernyms()))


def fields_of(synset: Any) -> list[str]:
    reached = kinds_of(synset).union(*map(kinds_of, synset.topic_domains()))
    return [field for field, synsets in roots().items() if synsets & reached]


def gloss_of(synset: Any, word: str) -> str:
    """The first clause, without asides. Empty where it is unfit to be read out as a definition."""
    whole = synset.definition()
    gloss = " ".join(re.sub(r"\([^)]*\)", "", whole).split(";")[0].split()).strip(" ,:.").replace("`", "'")
    unfit = UNFIT_GLOSS.search(whole) or UNFIT_USAGES & {usage.name() for usage in synset.usage_domains()}
    circular = re.search(rf"\b{word}\b", gloss.lower())
    return "" if unfit or circular or len(gloss.split()) > LONGEST_GLOSS else gloss


def rows_for(name: str) -> Iterator[str]:
    word = re.sub("[_-]", " ", name)
    senses = wordnet().lemmas(name)
    uses = [sense_counts()[sense.key()] for sense in senses]
    for rank, (sense, count) in enumerate(zip(senses, uses, strict=True)):
        if sense.synset().pos() == "n" and sense.name().islower():
            usual = len(senses) == 1 or count >= max(FEWEST_TAGGED_USES, USUAL_SHARE * sum(uses))
            # A sense never seen beside others that were, as "radius" the bone, is too rare to pick even in its field.
            fields = fields_of(sense.synset()) if count or not any(uses) else []
            if fields or (usual and " " not in word):
                yield f"{word}\t{rank:02}\t{usual:d}\t{' '.join(fields)}\t{gloss_of(sense.synset(), word)}"


def is_worth_defining(name: str) -> bool:
    parts = re.split("[_-]", name)
    is_seen = len(parts) <= 2 and all(part.isalpha() and len(part) > 2 and zipf_frequency(part, "en") for part in parts)
    return is_seen and word_level(" ".join(parts)) >= EASIEST_DEFINED


def main() -> None:
    names = filter(is_worth_defining, wordnet().all_lemma_names("n"))
    rows = sorted({row for name in names for row in rows_for(name)})
    NOUNS.write_bytes(gzip.compress("\n".join(rows).encode(), mtime=0))
    print(f"{len(rows)} senses in {NOUNS.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()

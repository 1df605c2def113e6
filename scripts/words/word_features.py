"""What can be told about a word without asking anyone: its frequency, shape, place in WordNet and graded use."""

import re
from collections import Counter
from math import log1p
from pathlib import Path
from statistics import fmean

import pandas as pd
from wordfreq import zipf_frequency

from howcome.core.audience import HIGHEST_LEVEL
from howcome.language.complexity.corpus import Corpus
from howcome.language.complexity.prose import words_in
from howcome.language.complexity.table import INFLECTIONS, PREFIXES, SUFFIXES, stems
from howcome.language.complexity.wordnet import commonest_sense, lemma_of, sense_counts, wordnet

CEFR_BANDS = ["A1", "A2", "B1", "B2", "C1", "C2"]
GRADE_BANDS = [(1, 4), (5, 6), (7, 9), (10, 18)]
LEARNED_ENDINGS = re.compile(
    r"(tion|sion|ity|ism|ist|ic|ical|ous|ive|ate|ent|ant|[ae]nce|osis|itis|ine|ide|oid|um|ia)$"
)


def zipf(word: str) -> float:
    return zipf_frequency(word, "en")


def shape(word: str) -> dict[str, float]:
    return {
        "zipf": zipf(word),
        "plural_zipf": max(zipf(word + "s"), zipf(word + "es")),
        "verb_zipf": zipf(word.removesuffix("e") + "ing"),
        "letters": len(word),
        "syllables": len(re.findall("[aeiouy]+", word.removesuffix("e"))),
        "learned_ending": bool(LEARNED_ENDINGS.search(word)),
    }


def in_wordnet(word: str) -> dict[str, float]:
    senses = wordnet().lemmas(word)
    features = {f"senses_{pos}": log1p(len(wordnet().lemmas(word, pos))) for pos in "nvar"}
    features["tagged_uses"] = log1p(sum(sense_counts()[sense.key()] for sense in senses))
    if sense := commonest_sense(word):
        features |= {
            "depth": sense.min_depth(),
            "hyponyms": log1p(len(sense.hyponyms())),
            "synonyms": log1p(len(sense.lemma_names())),
            "rarer_than_synonym": max(zipf(name) if name.isalpha() else 0 for name in sense.lemma_names()) - zipf(word),
            "has_topic": bool(sense.topic_domains()),
            "gloss_zipf": fmean(map(zipf, words_in(sense.definition()) or [word])),
        }
    return features


def in_books(word: str, books: Corpus) -> dict[str, float]:
    lemma = word if word in books.uses else lemma_of(word)
    features: dict[str, float] = {"books_level": books.level([lemma]) or HIGHEST_LEVEL}
    for low, high in GRADE_BANDS:
        tallies = [tally for tally in books.uses.get(lemma, ()) if low <= tally.grade <= high]
        features[f"uses_from_{low}"] = log1p(sum(tally.words for tally in tallies))
        features[f"books_from_{low}"] = log1p(sum(tally.texts for tally in tallies))
    return features


def cefr_bands(folder: Path) -> dict[str, int]:
    lists = pd.concat(
        pd.read_csv(path) for pattern in ("cefrj-*.csv", "octanove-*.csv") for path in folder.glob(pattern)
    )
    lists["word"] = lists["headword"].str.lower().str.split("/")
    return lists.explode("word").groupby("word")["CEFR"].min().map(CEFR_BANDS.index).to_dict()


def articles_using(folder: Path) -> Counter[str]:
    texts = (path.read_text(encoding="utf-8").lower() for path in folder.glob("*.txt"))
    return Counter(lemma for text in texts for lemma in set(map(lemma_of, words_in(text))))


def features_of(words: list[str], books: Corpus, data: Path) -> pd.DataFrame:
    cefr = cefr_bands(data / "words")
    articles = {level: articles_using(data / "graded_text/onestop" / level) for level in ("ele", "adv")}
    rows = [
        shape(word)
        | in_wordnet(word)
        | in_books(word, books)
        | {"cefr": cefr.get(word, len(CEFR_BANDS)), "in_cefr": word in cefr}
        | {f"articles_{level}": log1p(counts[word]) for level, counts in articles.items()}
        for word in words
    ]
    table = pd.DataFrame(rows, index=words, dtype=float)
    return table.fillna(table.median())


def relatives_of(word: str) -> dict[str, list[list[str]]]:
    """For each kind of relative, the ways to know this word through others. A way needs all of its words."""
    sense = commonest_sense(word)
    unprefixed = [word.removeprefix(prefix) for prefix in (*PREFIXES, "dis", "in", "im") if word.startswith(prefix)]
    roots = [*stems(word, INFLECTIONS), *stems(word, SUFFIXES), *unprefixed]
    derived = {other.name() for own in wordnet().lemmas(word) for other in own.derivationally_related_forms()}
    return {
        "root": [[root] for root in roots if len(root) > 2],
        "compound": [[word[:cut], word[cut:]] for cut in range(3, len(word) - 2)],
        "family": [[other] for other in sorted(derived - {word})],
        "synonym": [[name] for name in sense.lemma_names() if name != word] if sense else [],
        "hypernym": [[name] for above in sense.hypernyms() for name in above.lemma_names()] if sense else [],
    }


def gloss_of(word: str) -> list[str]:
    sense = commonest_sense(word)
    return [lemma_of(part) for part in words_in(sense.definition().lower()) if len(part) > 3] if sense else []

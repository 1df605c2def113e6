"""The linguistic features that Clinciu et al. compare with people's ratings."""

import warnings
from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from sklearn.feature_extraction.text import TfidfVectorizer

from howcome.core.errors import MissingExtra
from howcome.language.complexity.prose import all_sentences

GRAMMAR = r"""
    NP: {<DT|PRP\$>?<JJ.*|CD>*<NN.*>+}
        {<PRP|EX>}
    NP: {<NP>(<CC><NP>)+}
    PP: {<IN|TO><NP>}
    VP: {<MD|RB|TO>*<VB.*>+<RP|RB|JJ>*<NP|PP|SBAR>*}
    SBAR: {<WDT|WP|WRB|IN><VP|CLAUSE>}
    CLAUSE: {<NP><PP|SBAR>*<VP><PP|SBAR>*}
"""
PASSES = 4


def linguistic_features(texts: Sequence[str]) -> list[dict[str, float | None]]:
    """For each text. Its tf-idf is against the others, so that of a text on its own is None."""
    weights = _mean_tfidf(texts)
    return [_syntax(text) | {"mean_tfidf": weight} for text, weight in zip(texts, weights, strict=True)]


def _syntax(text: str) -> dict[str, float | None]:
    try:
        from nltk import RegexpParser
        from textblob.en import tag
    except ImportError:
        raise MissingExtra("Linguistic features", "metrics") from None
    with warnings.catch_warnings(action="ignore", category=ResourceWarning):  # It leaves its lexicon's file open.
        sentences = [tag(" ".join(words), tokenize=False) for words in all_sentences(text)]
    tags = Counter(part for sentence in sentences for _, part in sentence)
    trees = list(map(RegexpParser(GRAMMAR, loop=PASSES).parse, sentences))
    return {
        "words": tags.total(),
        "sentence_length": tags.total() / max(len(sentences), 1),
        "nouns": sum(count for part, count in tags.items() if part.startswith("NN")),
        "wh_determiners": tags["WDT"],
        "conjunctions": tags["CC"],
        "tree_height": max((tree.height() for tree in trees), default=0),
        "tree_length": sum(map(len, trees)),
    }


def _mean_tfidf(texts: Sequence[str]) -> list[float | None]:
    vectorizer = TfidfVectorizer(stop_words="english")
    if len(texts) < 2 or not any(map(vectorizer.build_analyzer(), texts)):
        return [None] * len(texts)
    return [fmean(row.data) if row.nnz else None for row in vectorizer.fit_transform(texts)]

"""Word and text levels against people's ratings, beside frequency, the paper's recipe and textstat's formulas.

docs/benchmarks.md says what the data folder holds.
"""

import argparse
import tarfile
import tempfile
import warnings
from collections.abc import Callable
from pathlib import Path
from time import perf_counter

import pandas as pd
from textstat.textstat import textstatistics
from wordfreq import zipf_frequency

from howcome.core.audience import HIGHEST_LEVEL, Audience
from howcome.language.complexity import text_level, word_level
from howcome.language.complexity.corpus import read_corpus
from howcome.narration.choice import choose

FORMULAS = ("flesch_kincaid_grade", "smog_index", "automated_readability_index", "dale_chall_readability_score")


def report(name: str, grade: Callable[[str], float], ratings: pd.DataFrame) -> None:
    grade("Whatever loads on first use is not timed.")
    start = perf_counter()
    levels = ratings["text"].map(grade)
    each = (perf_counter() - start) / len(ratings)
    print(
        f"| {name} | {len(ratings)} | {levels.corr(ratings['difficulty'], method='spearman'):.3f} | {each * 1e6:,.0f} |"
    )


def recipe(archive: Path) -> Callable[[str], float]:
    with tempfile.TemporaryDirectory() as folder, tarfile.open(archive) as books:
        books.extractall(folder, filter="data")
        corpus, _ = read_corpus(Path(folder))
    return lambda word: corpus.concept_level(word) or HIGHEST_LEVEL + 1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("--without-recipe", action="store_true", help="skip grading the books, which takes a minute")
    options = parser.parse_args()
    words, texts = (
        pd.read_csv(options.data / name, keep_default_na=False)
        for name in ("words/word_ages.csv", "graded_text/clear.csv")
    )
    start = perf_counter()
    word_level("first")
    loading = perf_counter() - start

    print("| Measure | Items | Spearman | µs an item |\n|---|---|---|---|")
    report("Words: howcome", word_level, words)
    report("Words: wordfreq", lambda word: -zipf_frequency(word, "en"), words)
    if not options.without_recipe:
        report("Words: the paper's recipe", recipe(options.data / "graded_text/gutenberg.tar.xz"), words)
    report("Texts: howcome", text_level, texts)
    peer = textstatistics()
    peer.set_lang("en-US")
    with warnings.catch_warnings(action="ignore"):
        for formula in FORMULAS:
            report(f"Texts: textstat's {formula}", getattr(peer, formula), texts)

    candidates = [" ".join(text.split()[:50]) for text in texts["text"]]
    choose(candidates[:2], Audience(HIGHEST_LEVEL))
    start = perf_counter()
    for first in range(0, len(candidates), 5):
        choose(candidates[first : first + 5], Audience(8))
    choosing = (perf_counter() - start) / len(candidates)
    gap = words["text"].map(word_level) - (words["difficulty"] - 5).clip(lower=1)
    print(f"\nLoading the tables: {loading * 1e3:.0f} ms. Choosing: {choosing * 1e6:.0f} µs a candidate of 50 words.")
    print(f"A word's level less (age - 5): mean {gap.mean():+.1f}, mean size {gap.abs().mean():.1f} grades.")
    easy = words["difficulty"][words["text"].map(word_level) <= 4]
    print(f"Of the {len(easy)} words at level 4 or under, {(easy <= 10.5).mean():.1%} are known by age ten and a half.")


if __name__ == "__main__":
    main()

"""Builds howcome/data/words/levels.json.gz. The data folder holds:

words/cefrj-*.csv, words/octanove-*.csv   the CEFR-J Wordlist 1.5, and Octanove's C1/C2 list
graded_text/onestop/{ele,int,adv}/        github.com/nishkalavallabhi/OneStopEnglishCorpus
graded_text/gutenberg.tar.xz              Project Gutenberg's books as NUMBER-title.txt, by excerpt_grades.csv
"""

import argparse
import gzip
import json
import random
import tarfile
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
import yaml
from scipy.stats import spearmanr
from sklearn.metrics.pairwise import rbf_kernel
from vocabulary import headwords, inflections, names
from word_features import features_of, gloss_of, relatives_of

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.language.complexity.corpus import read_corpus
from howcome.language.complexity.table import SHIPPED_TABLE, Table, by_level
from howcome.language.complexity.wordnet import lemma_of, wordnet
from howcome.language.embeddings import encoder

LABELS = Path(__file__).with_name("word_ages.yml")
AGE_AT_GRADE_ZERO = 5
NOISE = 0.2
LABEL_WEIGHT = 0.6
"""A label is one judgement, so it is averaged with what all the other labels say of its word."""
ROWS_AT_ONCE = 4000
SPELLINGS = {"our": "or", "ise": "ize", "isa": "iza", "yse": "yze", "tre": "ter", "ence": "ense", "ae": "e", "ll": "l"}


class AgeModel:
    """Kernel ridge regression, twice: the second pass also sees the first one's ages for a word's relatives."""

    def __init__(self, features: pd.DataFrame) -> None:
        self.words = features.index
        self.features = features
        self.vectors = encoder().embed_shipped(list(self.words))
        self.relatives = [relatives_of(word) for word in self.words]
        self.glosses = [gloss_of(word) for word in self.words]

    def ages(self, labels: pd.Series) -> pd.Series:
        labelled = self.features.loc[labels.index]
        scaled = ((self.features - labelled.mean()) / labelled.std()).to_numpy()
        first = self._regress(scaled, labels)
        gaps = self._relatives_ages(labels.combine_first(first).to_dict()).sub(first, axis=0)
        second = self._regress(np.c_[scaled, gaps.fillna(0).clip(-6, 6) / 2, gaps.notna()], labels)
        return (LABEL_WEIGHT * labels + (1 - LABEL_WEIGHT) * second).fillna(second)

    def _regress(self, inputs: np.ndarray, labels: pd.Series) -> pd.Series:
        """An estimate for every word. A labelled word's leaves its own label out."""
        known = self.words.get_indexer(labels.index)
        inputs = inputs.astype(np.float32)

        def kernel(rows: np.ndarray | slice) -> np.ndarray:
            alike = rbf_kernel(inputs[rows], inputs[known], gamma=0.3 / inputs.shape[1])
            related = rbf_kernel(self.vectors[rows], self.vectors[known], gamma=0.5)
            return 2 * alike + related * (1 + alike) / 2

        inverse = np.linalg.inv(kernel(known) + NOISE * np.eye(len(known)))
        weights = inverse @ (labels - labels.mean()).to_numpy()
        blocks = (slice(start, start + ROWS_AT_ONCE) for start in range(0, len(inputs), ROWS_AT_ONCE))
        ages = labels.mean() + np.concatenate([kernel(rows) @ weights for rows in blocks])
        ages[known] = labels - weights / np.diag(inverse)
        return pd.Series(ages, index=self.words)

    def _relatives_ages(self, ages: dict[str, float]) -> pd.DataFrame:
        def earliest(ways: list[list[str]]) -> float:
            return min((max(map(ages.__getitem__, way)) for way in ways if ages.keys() >= set(way)), default=np.nan)

        rows = [
            {kind: earliest(ways) for kind, ways in relatives.items()}
            | {"gloss": np.mean([ages[part] for part in gloss if part in ages and part != word] or [np.nan])}
            for word, relatives, gloss in zip(self.words, self.relatives, self.glosses, strict=True)
        ]
        return pd.DataFrame(rows, index=self.words)


def level_of(age: float) -> float:
    """Age less five. Ages below six are squeezed into the first grade, so that they keep their order."""
    level = LOWEST_LEVEL + float(np.logaddexp(0, 1.5 * (age - AGE_AT_GRADE_ZERO - LOWEST_LEVEL))) / 1.5
    return round(min(level, HIGHEST_LEVEL), 2 if level < 2 else 1)


def with_spellings(levels: dict[str, float]) -> dict[str, float]:
    """A British spelling is as easy as the American one."""
    joined = dict(levels)
    for word in levels:
        for british, american in SPELLINGS.items():
            other = word.replace(british, american)
            if other != word and other in levels and set(wordnet().synsets(word)) & set(wordnet().synsets(other)):
                joined[word] = joined[other] = min(joined[word], joined[other])
    return joined


def with_inflections(levels: dict[str, float]) -> dict[str, float]:
    """A form is as easy as its base. It is stored only where the rules for endings would miss that."""
    by_rule = Table(levels, frozenset(), {})
    forms = {}
    for form, bases in inflections().items():
        if form in levels and lemma_of(form) not in bases:
            continue
        level = min(levels[word] for word in (*bases, form) if word in levels)
        if level != by_rule.level(form):
            forms[form] = level
    return levels | forms


def report_held_out(model: AgeModel, labels: pd.Series) -> None:
    held = labels[random.Random(0).sample(list(labels.index), len(labels) // 5)]
    ages = model.ages(labels.drop(held.index))[held.index]
    rho, error = spearmanr(ages, held).statistic, (ages - held).abs().mean()
    print(f"On {len(held)} held-out labels: Spearman {rho:.2f}, mean error {error:.1f} years")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    data = parser.parse_args().data

    with tempfile.TemporaryDirectory() as folder, tarfile.open(data / "graded_text/gutenberg.tar.xz") as archive:
        archive.extractall(folder, filter="data")
        books, _ = read_corpus(Path(folder))
        paths = [*Path(folder).glob("*.txt"), *(data / "graded_text/onestop/adv").glob("*.txt")]
        proper = names(path.read_text(encoding="utf-8") for path in paths)
    by_age = yaml.safe_load(LABELS.read_text())
    labels = pd.Series({word: float(age) for age, words in by_age.items() for word in words.split()})
    model = AgeModel(features_of(headwords(), books, data))
    report_held_out(model, labels)
    levels = with_inflections(with_spellings({word: level_of(age) for word, age in model.ages(labels).items()}))
    content = {"levels": by_level(levels), "names": " ".join(sorted(proper))}
    SHIPPED_TABLE.write_bytes(gzip.compress(json.dumps(content).encode(), mtime=0))
    print(f"{len(levels)} words and {len(proper)} names in {SHIPPED_TABLE.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()

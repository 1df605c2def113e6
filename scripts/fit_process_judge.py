"""Fits the judge of process analogies. compare_process_judges.py measures its accuracy.

    python scripts/fit_process_judge.py FOLDER

FOLDER holds train.csv, in the columns of ProPara-Logy (Sultan et al. 2024, MIT licence) or of `howcome analogy export`.
"""

import argparse
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from howcome.analogies.processes.alignment import Alignment
from howcome.analogies.processes.reading import Process, read_process
from howcome.analogies.processes.scoring import WEIGHTS_FILE, Measures, Weights, measure
from howcome.models.reading.tables import read_table

RIVALS = 9
FOLDS = 5
WRONG_RELATIONS = {"randoms": 0.6, "rivals": 0.4}
WRONG_ORDER = {"distractor": 0.4, "swapped": 0.15}
"""The kinds of wrong target that each model learns from, and their weights beside the analogies'."""
read = cache(read_process)


@dataclass(frozen=True)
class Example:
    """One source, measured against its analogy and against each kind of wrong target."""

    subject: str
    in_order: tuple[Process, ...]
    analogy: Measures
    distractor: Measures
    swapped: Measures
    """The analogy's own words with two steps swapped, so that only the order differs."""
    randoms: list[Measures]
    rivals: list[Measures]
    """Other subjects' analogies: unlike the random paragraphs, they have the right style and length."""
    rival_distractors: list[Measures]
    no_shorter: bool
    """The distractor has at least as many content words as the analogy."""


def read_rows(folder: Path) -> list[dict]:
    return read_table(folder / "train.csv").dropna(subset=["distractor_target_paragraph"]).to_dict("records")


def examples_of(rows: list[dict], measure: Callable[[Alignment], Measures] = measure) -> list[Example]:
    def against(source: Process, others: list[dict], column: str) -> list[Measures]:
        return [measure(Alignment(source, read(other[column]))) for other in others]

    random = np.random.default_rng(0)
    examples = []
    for row in rows:
        source, target = read(row["source_paragraph"]), read(row["target_paragraph"])
        distractor = read(row["distractor_target_paragraph"])
        elsewhere = [other for other in rows if other["source_subject"] != row["source_subject"]]
        others = [elsewhere[place] for place in random.choice(len(elsewhere), RIVALS, replace=False)]
        steps = list(target.steps)
        first, second = random.choice(len(steps), 2, replace=False)
        steps[first], steps[second] = steps[second], steps[first]
        examples.append(
            Example(
                subject=row["source_subject"],
                in_order=(source, target, read(row["random_target_paragraph"])),
                analogy=measure(Alignment(source, target)),
                distractor=measure(Alignment(source, distractor)),
                swapped=measure(Alignment(source, read(". ".join(steps)))),
                randoms=against(source, others, "random_target_paragraph"),
                rivals=against(source, others, "target_paragraph"),
                rival_distractors=against(source, others, "distractor_target_paragraph"),
                no_shorter=len(distractor.words) >= len(target.words),
            )
        )
    return examples


def fit(examples: Sequence[Example]) -> Weights:
    # A stage model is too sure of the steps that it was fitted on, so the later models see held-out stages.
    stages: dict[str, np.ndarray] = {}
    for fitted, held_out in folds(examples):
        stages |= dict.fromkeys((example.subject for example in held_out), fit_stage(told_in(fitted)))
    pairs = [side for example in examples for side in example.analogy.step_pairs(stages[example.subject])]
    precedence = fit_ranker(pairs, strength=1)

    def order(kind: str) -> list[np.ndarray]:
        return [getattr(example, kind).order_features(stages[example.subject], precedence) for example in examples]

    def relations(kind: str) -> list[np.ndarray]:
        return [measures.relations for example in examples for measures in getattr(example, kind)]

    analogies = [example.analogy.relations for example in examples]
    return Weights(
        stage=fit_stage(told_in(examples)),
        precedence=precedence,
        relations=fit_logistic(analogies, *((relations(kind), share) for kind, share in WRONG_RELATIONS.items())),
        order=fit_logistic(order("analogy"), *((order(kind), share) for kind, share in WRONG_ORDER.items())),
    )


def told_in(examples: Iterable[Example]) -> list[Process]:
    return list({told.steps: told for example in examples for told in example.in_order}.values())


def fit_stage(processes: Iterable[Process]) -> np.ndarray:
    """Learns which steps come before which from paragraphs that are in order, and never from distractors."""
    differences = []
    for vectors in (process.step_vectors for process in processes):
        first, second = np.triu_indices(len(vectors), 1)
        differences.append(vectors[second] - vectors[first])
    return fit_ranker(differences, strength=2)


def fit_ranker(paragraphs: list[np.ndarray], *, strength: float) -> np.ndarray:
    """Weights under which each row is positive. Every paragraph counts the same, however many rows it has."""
    rows = np.concatenate(paragraphs)
    shares = np.concatenate([np.full(len(pairs), 1 / len(pairs)) for pairs in paragraphs])
    signs = np.resize([1, -1], len(rows)).astype(rows.dtype)
    model = LogisticRegression(C=2 * strength, fit_intercept=False, max_iter=500)
    return model.fit(rows * signs[:, None], signs, sample_weight=shares).coef_[0]


def fit_logistic(right: list[np.ndarray], *wrong: tuple[list[np.ndarray], float]) -> np.ndarray:
    """Each wrong kind comes with its weight beside the right one's. Returns the coefficients, then the intercept."""
    kinds = [(right, 1.0), *wrong]
    features = np.concatenate([rows for rows, _ in kinds])
    shares = np.concatenate([np.full(len(rows), share * len(right) / len(rows)) for rows, share in kinds])
    spread = features.std(axis=0)
    model = LogisticRegression(C=1).fit(features / spread, np.arange(len(features)) < len(right), shares)
    return np.append(model.coef_[0] / spread, model.intercept_)


def folds(examples: Sequence[Example]) -> list[tuple[list[Example], list[Example]]]:
    splits = GroupKFold(FOLDS).split(examples, groups=[example.subject for example in examples])
    return [([examples[i] for i in fitted], [examples[i] for i in held_out]) for fitted, held_out in splits]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--out", type=Path, default=WEIGHTS_FILE)
    options = parser.parse_args()

    fit(examples_of(read_rows(options.folder))).save(options.out)


if __name__ == "__main__":
    main()

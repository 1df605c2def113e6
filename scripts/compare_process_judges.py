"""Sets the judge of process analogies beside simpler and stronger ones, on subjects that none was fitted on.

    python scripts/compare_process_judges.py FOLDER

FOLDER is as for fit_process_judge.py. Subjects of like meaning share a fold, wrong targets are drawn from within the
fold, and the model of stages never sees a paragraph that is close to a held-out one.
"""

import argparse
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

import numpy as np
import pandas as pd
from fit_process_judge import (
    FOLDS,
    WRONG_ORDER,
    WRONG_RELATIONS,
    Example,
    examples_of,
    fit_logistic,
    fit_ranker,
    fit_stage,
    read_rows,
    told_in,
)
from scipy.special import expit
from scipy.stats import bootstrap
from sklearn.cluster import AgglomerativeClustering
from sklearn.ensemble import HistGradientBoostingClassifier
from sklearn.model_selection import GroupKFold

from howcome.analogies.processes.alignment import Alignment
from howcome.analogies.processes.judge import ANALOGOUS_FROM
from howcome.analogies.processes.reading import Process, unit
from howcome.analogies.processes.scoring import Measures, measure
from howcome.language.embeddings import encoder

SAME_SUBJECT = 0.7
SAME_PARAGRAPH = 0.85
SMALLEST_GAIN = 0.01
"""The share of the inner folds' loss that a measure must save to be chosen."""
KINDS = ("analogy", "distractor", "swapped", "randoms", "rivals", "rival_distractors")
ORDER = ["kept_in_order", "target_surprise", "source_surprise"]
OTHERS = ["best_matches", "topic", "drift", "target_worst", "source_worst"]
MEASURES = ["story", *ORDER, *OTHERS]
SHIPPED = "Shipped: four measures"

Judge = Callable[[pd.DataFrame, pd.DataFrame], np.ndarray]
"""From the pairs to fit on and the held-out pairs to the scores of the second."""


@dataclass(frozen=True)
class MoreMeasures(Measures):
    """With three that the shipped judge does without."""

    best_matches: float
    topic: float
    drift: float
    """How far matched words lie from the same place in their paragraphs."""


def measure_more(alignment: Alignment) -> MoreMeasures:
    source, target, similarity = alignment.source, alignment.target, alignment.similarity
    apart = np.subtract.outer(np.linspace(0, 1, len(source.words)), np.linspace(0, 1, len(target.words)))
    return MoreMeasures(
        **vars(measure(alignment)),
        best_matches=similarity.max(axis=1) @ source.word_weights + similarity.max(axis=0) @ target.word_weights,
        topic=topic_of(source) @ topic_of(target),
        drift=(alignment.links * np.abs(apart)).sum(),
    )


def topic_of(process: Process) -> np.ndarray:
    """The first third of a step's vector is its sentence embedding."""
    return unit(np.split(process.step_vectors.mean(axis=0), 3)[0])


def subject_groups(rows: list[dict]) -> dict[str, int]:
    """The set has "How do bats use echolocation?" and "How does echolocation work?", which must not part."""
    subjects = sorted({row["source_subject"] for row in rows})
    clustering = AgglomerativeClustering(None, metric="cosine", linkage="single", distance_threshold=1 - SAME_SUBJECT)
    return dict(zip(subjects, clustering.fit_predict(encoder().embed(subjects)), strict=True))


def pair_tables(folds: Sequence[list[Example]]) -> list[pd.DataFrame]:
    """For each held-out fold, a row for every pair of every fold. No row's stages were fitted on its own fold."""

    @cache
    def stage_without(hidden: frozenset[int]) -> np.ndarray:
        unseen = np.array([topic_of(told) for fold in hidden for told in told_in(folds[fold])])
        seen = told_in(example for fold in set(range(FOLDS)) - hidden for example in folds[fold])
        return fit_stage(told for told in seen if (unseen @ topic_of(told)).max() < SAME_PARAGRAPH)

    examples = [(fold, example) for fold, own in enumerate(folds) for example in own]
    tables = []
    for held_out in range(FOLDS):
        stages = [stage_without(frozenset({fold, held_out})) for fold in range(FOLDS)]
        sides = [
            side for fold, example in examples if fold != held_out for side in example.analogy.step_pairs(stages[fold])
        ]
        precedence = fit_ranker(sides, strength=1)
        rows = [
            {"fold": fold, "example": number, "kind": kind, **_row(measures, stages[fold], precedence)}
            for number, (fold, example) in enumerate(examples)
            for kind in KINDS
            for measures in np.ravel(getattr(example, kind))
        ]
        tables.append(pd.DataFrame(rows))
    return tables


def _row(measures: MoreMeasures, stage: np.ndarray, precedence: np.ndarray) -> dict[str, float]:
    worst = [np.logaddexp(0, -pairs @ precedence).max() for pairs in measures.step_pairs(stage)]
    others = measures.best_matches, measures.topic, measures.drift, *worst
    return dict(zip(MEASURES, [*measures.relations, *measures.order_features(stage, precedence), *others], strict=True))


def chance(fitted: pd.DataFrame, held_out: pd.DataFrame, columns: list[str], wrong: Mapping[str, float]) -> np.ndarray:
    values, kinds = fitted[columns].to_numpy(), fitted["kind"].to_numpy()
    weights = fit_logistic(values[kinds == "analogy"], *((values[kinds == kind], wrong[kind]) for kind in wrong))
    return expit(held_out[columns].to_numpy() @ weights[:-1] + weights[-1])


def shares(pairs: pd.DataFrame, wrong: Mapping[str, float]) -> np.ndarray:
    kinds = pairs["kind"]
    return (kinds.map({"analogy": 1, **wrong}).fillna(0) / kinds.map(kinds.value_counts())).to_numpy()


def chosen(fitted: pd.DataFrame, wrong: Mapping[str, float]) -> list[str]:
    """Adds the measure that most lowers the loss on inner folds, for as long as one does."""
    pairs = fitted[fitted["kind"].isin(["analogy", *wrong])]
    splits = [(pairs.drop(inner.index), inner, shares(inner, wrong)) for _, inner in pairs.groupby("fold")]

    def loss(columns: list[str]) -> float:
        return -sum(
            weights @ np.log(np.abs((inner["kind"] != "analogy") - chance(rest, inner, columns, wrong)) + 1e-9)
            for rest, inner, weights in splits
        )

    columns, least = [], np.inf
    while losses := {name: loss([*columns, name]) for name in MEASURES if name not in columns}:
        best = min(losses, key=losses.__getitem__)
        if losses[best] > least * (1 - SMALLEST_GAIN):
            break
        columns, least = [*columns, best], losses[best]
    return columns


def two_models(relations: list[str], order: list[str], fitted: pd.DataFrame, held_out: pd.DataFrame) -> np.ndarray:
    return chance(fitted, held_out, relations, WRONG_RELATIONS) * chance(fitted, held_out, order, WRONG_ORDER)


def chosen_in_fold(fitted: pd.DataFrame, held_out: pd.DataFrame) -> np.ndarray:
    relations, order = chosen(fitted, WRONG_RELATIONS), chosen(fitted, WRONG_ORDER)
    print(f"Chosen for relations: {', '.join(relations)}; for order: {', '.join(order)}")
    return two_models(relations, order, fitted, held_out)


def boosted(fitted: pd.DataFrame, held_out: pd.DataFrame) -> np.ndarray:
    weights = shares(fitted, {kind: share / 2 for kind, share in WRONG_RELATIONS.items()} | WRONG_ORDER)
    model = HistGradientBoostingClassifier(max_depth=3, learning_rate=0.05, early_stopping=False)
    model.fit(fitted[MEASURES], fitted["kind"] == "analogy", weights * fitted["example"].nunique())
    return model.predict_proba(held_out[MEASURES])[:, 1]


JUDGES: dict[str, Judge] = {
    SHIPPED: partial(two_models, ["story"], ORDER),
    "Simpler: no model of stages": partial(two_models, ["story"], ["kept_in_order"]),
    "Measures chosen in the fold, from nine": chosen_in_fold,
    "Stronger: boosted trees on all nine": boosted,
}


def marks(example: Example, scores: np.ndarray) -> dict[str, float]:
    """`scores` are in the order of KINDS."""
    right, distractor, swapped = scores[:3]
    randoms, rivals, rival_distractors = scores[3:].reshape(3, -1)
    accepted, refused = right >= ANALOGOUS_FROM, ((randoms < ANALOGOUS_FROM).mean(), distractor < ANALOGOUS_FROM)
    return {
        "Binary": np.average([accepted, *refused], weights=[2, 1, 1]),
        "Basic": (right > randoms).reshape(-1, 3).all(axis=1).mean(),
        "Advanced": (right > np.maximum(np.maximum(rivals, rival_distractors), distractor)).mean(),
        "Analogies accepted": accepted,
        "Random paragraphs refused": refused[0],
        "Distractors refused": refused[1],
        "Analogy above its distractor": right > distractor,
        "The same, where the distractor is no shorter": right > distractor if example.no_shorter else np.nan,
        "Analogy above its own words with two steps swapped": right > swapped,
        "Basic, among other subjects' analogies": (right > rivals).reshape(-1, 3).all(axis=1).mean(),
    }


def held_out_marks(judge: Judge, folds: Sequence[list[Example]], tables: Sequence[pd.DataFrame]) -> pd.DataFrame:
    marked = []
    for fold, (examples, pairs) in enumerate(zip(folds, tables, strict=True)):
        scores = judge(pairs[pairs["fold"] != fold], pairs[pairs["fold"] == fold])
        marked += map(marks, examples, scores.reshape(len(examples), -1))
    return pd.DataFrame(marked, dtype=float)


def with_interval(marked: pd.Series, groups: list[int]) -> str:
    """In percent. Whole groups of subjects are resampled, since their analogies share a source."""

    def share(right: np.ndarray, cases: np.ndarray, axis: int = -1) -> float:
        return 100 * right.sum(axis) / cases.sum(axis)

    totals = marked.groupby(np.array(groups)).agg(["sum", "count"]).to_numpy().T
    resampled = bootstrap(tuple(totals), share, paired=True, n_resamples=2000, method="percentile", random_state=0)
    return "{:.1f} ({:.1f} to {:.1f})".format(share(*totals), *resampled.confidence_interval)


def report(folds: Sequence[list[Example]], tables: Sequence[pd.DataFrame], group_of: Mapping[str, int]) -> None:
    groups = [group_of[example.subject] for examples in folds for example in examples]
    marked = {name: held_out_marks(judge, folds, tables) for name, judge in JUDGES.items()}
    print(f"\n{len(groups)} analogies in {len(set(groups))} groups. Percent right (95% interval).\n")
    print(f"| | {' | '.join(marked)} |\n|{'---|' * (len(marked) + 1)}")
    for task, shipped in marked[SHIPPED].items():
        print(f"| {task} | {' | '.join(with_interval(own[task], groups) for own in marked.values())} |")
        if task in ("Binary", "Basic", "Advanced"):
            leads = (with_interval(own[task] - shipped, groups) for own in marked.values())
            print(f"| Lead over the shipped judge | {' | '.join(leads)} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    rows = read_rows(parser.parse_args().folder)
    group_of = subject_groups(rows)
    splits = GroupKFold(FOLDS).split(rows, groups=[group_of[row["source_subject"]] for row in rows])
    folds = [examples_of([rows[place] for place in places], measure_more) for _, places in splits]
    report(folds, pair_tables(folds), group_of)


if __name__ == "__main__":
    main()

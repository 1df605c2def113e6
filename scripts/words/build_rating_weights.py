"""Fits howcome/data/words/rating_weights.json to ExBAN's ratings. docs/evaluating-text.md says how."""

import argparse
import json
from pathlib import Path

import numpy as np
import pandas as pd
from scipy.stats import spearmanr
from sklearn.linear_model import Ridge
from sklearn.model_selection import KFold, LeaveOneGroupOut

from howcome.language.quality import coverage_of_edges
from howcome.language.quality.ratings import RATING_WEIGHTS, measures

# In rating points. The ratings are few and noisy, and hardly any text leaves out or reverses an edge,
# so each weight is pulled towards what it ought to be, rather than towards zero.
PRIORS = {
    "informativeness": {
        "missing": -2.5,
        "reversed": -2.5,
        "invented": -1.0,
        "added": -0.1,
        "length": 1.0,
        "names_the_relation": 0.75,
        "groups_the_causes": 0.5,
        "doubts_itself": -1.0,
        "reads_like_code": -0.5,
        "whole_phrases": 0.5,
    },
    "clarity": {
        "missing": -1.0,
        "reversed": -1.0,
        "names_the_relation": 0.5,
        "groups_the_causes": 0.5,
        "doubts_itself": -1.0,
        "has_asides": -0.5,
        "reads_like_code": -0.5,
        "whole_phrases": 1.0,
        "longest_sentence": -0.75,
        "level": -0.05,
    },
}
PULL = 100
REPEATS = 20


def fit(inputs: pd.DataFrame, ratings: pd.Series, prior: pd.Series) -> pd.Series:
    spread = inputs.std().replace(0, 1)
    ridge = Ridge(alpha=PULL).fit(inputs / spread, ratings - inputs @ prior)
    return pd.concat([pd.Series({"intercept": ridge.intercept_}), prior + ridge.coef_ / spread])


def held_out_correlation(inputs: pd.DataFrame, ratings: pd.Series, prior: pd.Series, folds: list) -> float:
    predicted = np.empty(len(ratings))
    for train, test in folds:
        weights = fit(inputs.iloc[train], ratings.iloc[train], prior)
        predicted[test] = inputs.iloc[test].assign(intercept=1.0) @ weights
    return spearmanr(predicted, ratings).statistic


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    cases = pd.read_json(parser.parse_args().data / "exban/ratings.jsonl", lines=True)
    rows = (measures(case.text, coverage_of_edges(case.text, case.edges)) for case in cases.itertuples())
    measured = pd.DataFrame(rows, dtype=float)
    shuffles = [list(KFold(10, shuffle=True, random_state=seed).split(cases)) for seed in range(REPEATS)]
    by_network = list(LeaveOneGroupOut().split(cases, groups=cases["edges"].map(str)))

    weights = {}
    for quality, expected in PRIORS.items():
        data = measured[list(expected)], cases[quality], pd.Series(expected)
        weights[quality] = fit(*data).round(3).to_dict()
        print(
            f"{quality}: Spearman {np.mean([held_out_correlation(*data, folds) for folds in shuffles]):.2f} ten-fold,",
            f"{held_out_correlation(*data, by_network):.2f} on an unseen network,",
            f"{spearmanr(cases['bleurt'], cases[quality]).statistic:.2f} for BLEURT",
        )
    RATING_WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()

"""Fits howcome/data/words/rating_weights.json to ExBAN's ratings. compare_rating_models.py measures the fit."""

import argparse
import json
from pathlib import Path

import pandas as pd
from sklearn.linear_model import Ridge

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


def fit(inputs: pd.DataFrame, ratings: pd.Series, prior: pd.Series) -> pd.Series:
    spread = inputs.std().replace(0, 1)
    ridge = Ridge(alpha=PULL).fit(inputs / spread, ratings - inputs @ prior)
    return pd.concat([pd.Series({"intercept": ridge.intercept_}), prior + ridge.coef_ / spread])


def read_ratings(data: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """The rated texts, and the measures of each."""
    cases = pd.read_json(data / "exban/ratings.jsonl", lines=True)
    rows = (measures(case.text, coverage_of_edges(case.text, case.edges)) for case in cases.itertuples())
    return cases, pd.DataFrame(rows, dtype=float)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    cases, measured = read_ratings(parser.parse_args().data)
    weights = {
        quality: fit(measured[list(prior)], cases[quality], pd.Series(prior)).round(3).to_dict()
        for quality, prior in PRIORS.items()
    }
    RATING_WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n")


if __name__ == "__main__":
    main()

"""Sets the scorer of explanations beside simpler and stronger models, on networks that none was fitted on.

    python scripts/words/compare_rating_models.py DATA

DATA/exban/ratings.jsonl holds ExBAN's ratings. Measures and penalties are chosen inside each fold, by holding out
one more network. Only the shipped scorer's aren't: its measures and priors were set with these texts in view.
"""

import argparse
from collections.abc import Callable
from pathlib import Path

import numpy as np
import pandas as pd
from build_rating_weights import PRIORS, fit, read_ratings
from scipy.stats import bootstrap, pearsonr, rankdata
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestRegressor
from sklearn.feature_selection import SelectKBest, f_regression
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, LeaveOneGroupOut
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from howcome.language.embeddings import encoder

SHIPPED = "Shipped: ridge towards priors"
PENALTIES = {"ridge__alpha": [10, 100, 1000]}
EMBEDDING_LENGTH = 5
"""Lengthens the unit vectors, so that they vary about as much in all as the standardised measures."""


def held_out_ratings(cases: pd.DataFrame, measured: pd.DataFrame, vectors: np.ndarray, quality: str) -> dict:
    people, networks = cases[quality], cases["edges"].map(str)
    measured = measured.loc[:, measured.std() > 0]
    plain, prior = measured.to_numpy(), pd.Series(PRIORS[quality]).reindex(measured.columns).dropna()

    def held_out(predict: Callable[[np.ndarray, np.ndarray], np.ndarray]) -> np.ndarray:
        predicted = np.empty(len(cases))
        for train, test in LeaveOneGroupOut().split(cases, groups=networks):
            # Less the fold's mean, which is low just when the held-out network's is high.
            predicted[test] = predict(train, test) - people[train].mean()
        return predicted

    def searched(inputs: np.ndarray, grid: dict, *steps: object) -> np.ndarray:
        search = GridSearchCV(make_pipeline(*steps), grid, cv=LeaveOneGroupOut(), scoring=_correlation)
        return held_out(
            lambda train, test: search.fit(inputs[train], people[train], groups=networks[train]).predict(inputs[test])
        )

    def shipped(train: np.ndarray, test: np.ndarray) -> np.ndarray:
        inputs = measured[prior.index]
        return inputs.iloc[test].assign(intercept=1.0) @ fit(inputs.iloc[train], people[train], prior)

    scaled = make_column_transformer((StandardScaler(), slice(plain.shape[1])), remainder="passthrough")
    few = {"selectkbest__k": [1, 2, 4, 8, "all"]}
    forest = RandomForestRegressor(100, max_features="sqrt", random_state=0)
    return {
        SHIPPED: held_out(shipped),
        "Simpler: the number of words": searched(np.log(cases[["text"]].map(_words)).to_numpy(), PENALTIES, Ridge()),
        "Ridge, measures chosen in the fold": searched(
            plain, PENALTIES | few, StandardScaler(), SelectKBest(f_regression), Ridge()
        ),
        "Stronger: a random forest": searched(plain, {"randomforestregressor__min_samples_leaf": [2, 5]}, forest),
        "Stronger: measures and the text's embedding": searched(
            np.hstack([plain, vectors * EMBEDDING_LENGTH]), PENALTIES, scaled, Ridge()
        ),
        "BLEURT": cases["bleurt"].to_numpy(),
    }


def _words(text: str) -> int:
    return len(text.split())


def _correlation(model: Ridge, inputs: np.ndarray, people: pd.Series) -> float:
    predicted = model.predict(inputs)
    return spearman(predicted, people) if np.ptp(predicted) else 0.0


def spearman(first: np.ndarray, second: np.ndarray, axis: int = -1) -> float:
    return pearsonr(rankdata(first, axis=axis), rankdata(second, axis=axis), axis=axis).statistic


def lead(first: np.ndarray, second: np.ndarray, people: np.ndarray, axis: int = -1) -> float:
    return spearman(first, people, axis) - spearman(second, people, axis)


def with_interval(statistic: Callable[..., float], *series: np.ndarray) -> str:
    resampled = bootstrap(series, statistic, paired=True, n_resamples=2000, method="percentile", random_state=0)
    return "{:.2f} ({:.2f} to {:.2f})".format(statistic(*series), *resampled.confidence_interval)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("data", type=Path)
    cases, measured = read_ratings(parser.parse_args().data)
    vectors = encoder().embed(list(cases["text"]))
    for quality in PRIORS:
        models, people = held_out_ratings(cases, measured, vectors, quality), cases[quality].to_numpy()
        print(f"\n| {quality.title()} | Spearman (95% interval) | Lead over the shipped scorer |\n|---|---|---|")
        for name, own in models.items():
            ahead = "" if name == SHIPPED else with_interval(lead, own, models[SHIPPED], people)
            print(f"| {name} | {with_interval(spearman, own, people)} | {ahead} |")


if __name__ == "__main__":
    main()

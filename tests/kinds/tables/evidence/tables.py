"""Small tables and models with known answers."""

from itertools import combinations
from math import comb

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

from howcome.kinds.tables.model.intake import table_model

NUMBERS = ["income", "debt", "savings", "noise"]


def applicants(count=200):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(
        {
            "income": rng.normal(50_000, 12_000, count).round(2),
            "debt": rng.gamma(2, 5000, count).round(2),
            "savings": rng.integers(0, 40, count),
            "noise": rng.normal(size=count),
            "plan": rng.choice(["basic", "plus", "gold"], count),
        }
    )
    merit = frame["income"] / 8000 - frame["debt"] / 5000 + frame["savings"] / 15 + 1.5 * (frame["plan"] == "gold")
    frame.loc[::17, "income"] = np.nan
    return frame, merit + rng.normal(scale=0.5, size=count)


def pipeline(last, numbers=NUMBERS, **encoding):
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", **encoding), ["plan"]),
    )
    return make_pipeline(prepare, last)


def loans(estimator, **card):
    frame, merit = applicants()
    model = table_model("loans", estimator.fit(frame, np.where(merit > 6, "yes", "no")), frame)
    return reworded(model.with_card(model.card.changed(**card)))


def reworded(model, **columns):
    """With every column free to change, but for what `columns` says."""
    free = {"change": "free", "sensitive": False}
    changed = {key: column.changed(**free | columns.get(key, {})) for key, column in model.card.columns.items()}
    return model.with_card(model.card.changed(columns=changed))


def formula(function, frame, **columns):
    return reworded(table_model("formula", function, frame), **columns)


def normal_table(count, width):
    return pd.DataFrame(np.random.default_rng(1).normal(size=(count, width))).add_prefix("x")


def true_shapley(model, case, output):
    """From the definition, through the whole model."""
    row, keys = model.frame([case]), list(model.card.columns)
    worth = {}
    for size in range(len(keys) + 1):
        for some in combinations(keys, size):
            names = [name for key in some for name in model.card.sources[key]]
            mixed = model.table.assign(**{name: row[name].array.repeat(len(model.table)) for name in names})
            worth[frozenset(some)] = model.predict(mixed)[:, output].mean()
    return {
        key: sum(
            (worth[some | {key}] - value) / (len(keys) * comb(len(keys) - 1, len(some)))
            for some, value in worth.items()
            if key not in some
        )
        for key in keys
    }


def sizes(effects):
    return {effect.key: effect.size for effect in effects}


def relative_error(effects, truth):
    return np.linalg.norm([effect.size - truth[effect.key] for effect in effects]) / np.linalg.norm([*truth.values()])

"""Generated tables with planted rules, and the models that a user would fit to them."""

from functools import cache

import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor
from sklearn.impute import SimpleImputer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

ROWS = 800


def fitted(table, target, estimator, *, leave=()):
    inputs = table.drop(columns=[target, *leave])
    numeric = inputs.select_dtypes("number").columns.tolist()
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numeric),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), [c for c in inputs if c not in numeric]),
    )
    return make_pipeline(prepare, estimator).fit(inputs, table[target])


@cache
def churn():
    """Monthly contracts and high charges leave. The labels of the very old are noise, and gender plays no part."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(
        {
            "customerID": [f"C{number:04}" for number in range(ROWS)],
            "gender": rng.choice(["Female", "Male"], ROWS),
            "Age": rng.integers(18, 90, ROWS),
            "Contract": rng.choice(["Monthly", "Yearly"], ROWS),
            "MonthlyCharges": rng.uniform(20, 120, ROWS).round(2),
            "SupportCalls": rng.poisson(1.5, ROWS),
        }
    )
    odds = 3 * (table.Contract == "Monthly") + (table.MonthlyCharges - 70) / 12 + 0.4 * table.SupportCalls - 2.2
    leaves = np.where(table.Age > 75, rng.random(ROWS) < 0.5, odds + rng.normal(0, 0.3, ROWS) > 0)
    table["Churn"] = np.where(leaves, "yes", "no")
    table.loc[3, "MonthlyCharges"] = np.nan
    model = CalibratedClassifierCV(fitted(table, "Churn", LogisticRegression(), leave=["customerID"]), cv=2)
    model.fit(table.drop(columns=["Churn", "customerID"]), table.Churn)
    return {"model": model, "data": table, "target": "Churn", "id": "customerID", "favourable": "no"}


@cache
def credit():
    """Already one-hot, with the classes 2 and 4 and a threshold of its own. The model never uses shoe_size."""
    rng = np.random.default_rng(1)
    purpose = rng.choice(["car", "education", "travel"], ROWS)
    table = pd.get_dummies(pd.DataFrame({"purpose": purpose}), dtype=int).assign(
        income=rng.integers(20, 100, ROWS) * 1000, has_guarantor=rng.integers(2, size=ROWS), shoe_size=40
    )
    odds = 3 * table.purpose_travel - (table.income - 60_000) / 15_000 - table.has_guarantor - 0.5
    table["risk"] = np.where(odds + rng.normal(0, 0.5, ROWS) > 0, 4, 2)
    model = GradientBoostingClassifier(n_estimators=40, random_state=0).fit(table.drop(columns="risk"), table.risk)
    table["shoe_size"] = rng.integers(36, 46, ROWS)
    return {"model": model, "data": table, "target": "risk", "threshold": 0.3}


@cache
def fruit():
    rng = np.random.default_rng(2)
    kind = rng.integers(3, size=300)
    table = pd.DataFrame(
        {
            "weight_g": (np.array([150, 120, 8])[kind] * rng.uniform(0.8, 1.2, 300)).round(),
            "skin_length_mm": (np.array([80, 180, 20])[kind] * rng.uniform(0.8, 1.2, 300)).round(),
            "skin_depth_mm": rng.uniform(1, 3, 300).round(1),
            "fruit": np.array(["apple", "banana", "cherry"])[kind],
        }
    )
    return {"model": fitted(table, "fruit", LogisticRegression()), "data": table, "target": "fruit"}


@cache
def houses():
    rng = np.random.default_rng(3)
    table = pd.DataFrame(
        {
            "floor_area": rng.integers(40, 250, ROWS),
            "bedrooms": rng.integers(1, 6, ROWS),
            "year_built": rng.integers(1900, 2020, ROWS),
            "district": rng.choice(["north", "harbour", "centre"], ROWS),
        }
    )
    table["price"] = 2000 * table.floor_area + 5000 * table.bedrooms + 90_000 * (table.district == "harbour")
    model = fitted(table, "price", GradientBoostingRegressor(n_estimators=60, random_state=0))
    return {"model": model, "data": table, "target": "price"}


TABLES = {"churn": churn, "credit": credit, "fruit": fruit, "houses": houses}

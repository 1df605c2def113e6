"""The demo models. Each is fitted on first use, and has its card in data/demos."""

from typing import Any

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_wine
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler
from tzlocal import get_localzone_name

from howcome.core import periods
from howcome.core.files import DATA, read_text
from howcome.kinds.tables.model.demo_home import A_WINTER_DAY, home_readings
from howcome.kinds.tables.model.intake import table_model
from howcome.kinds.tables.model.model import TableModel
from howcome.models.card_files.yaml_cards import parse_card

# RandomState, unlike Generator, gives the same numbers in every version of NumPy.
Random = np.random.RandomState


def loan() -> TableModel:
    random, rows = Random(7), 2000
    age = random.triangular(19, 33, 72, rows).round().astype(int)
    income = (random.lognormal(10.6, 0.33, rows) * (0.8 + age / 200)).round(-2).astype(int)
    frame = pd.DataFrame(
        {
            "application": np.arange(1001, 1001 + rows),
            "age": age,
            "sex": random.choice(["female", "male"], rows),
            "income": income,
            "years_employed": np.minimum(random.gamma(1.5, 2.8, rows), age - 18).astype(int),
            "debt": random.gamma(2.4, 4300, rows).round(-2).astype(int),
            "savings": (random.gamma(1.3, 0.09, rows) * income).round(-2).astype(int),
            "late_payments": np.minimum(random.negative_binomial(0.6, 0.38, rows), 9),
            "credit_history_years": ((age - 18) * random.beta(3, 3, rows)).round().astype(int),
            "loan_amount": (500 * (2 + random.gamma(3.2, 6, rows).round())).astype(int),
            "purpose": random.choice(
                ["car", "home_repairs", "education", "business", "travel"], rows, p=[0.34, 0.26, 0.15, 0.13, 0.12]
            ),
            "owns_home": np.where(random.rand(rows) < age / 100, "yes", "no"),
        }
    )
    example = [1042, 34, "female", 48000, 8, 18400, 7200, 4, 9, 12000, "car", "yes"]
    frame.loc[frame["application"] == example[0]] = example
    merit = (
        1.75
        - 0.5 * frame["late_payments"]
        - frame["debt"] / 11000
        - frame["loan_amount"] / 11000
        + (frame["income"] - 42000) / 22000
        + frame["savings"] / 14000
        + 0.2 * frame["years_employed"]
        + 0.02 * frame["credit_history_years"]
        + 0.3 * (frame["owns_home"] == "yes")
        + frame["purpose"].map({"business": -0.5, "travel": -0.7}).fillna(0)
    )
    frame["decision"] = np.where(merit + random.logistic(size=rows) > 0.3, "approved", "declined")
    return _demo("loan", frame, _encoded(["sex", "purpose", "owns_home"], LogisticRegression()))


def heating() -> TableModel:
    """Four weeks of a home, up to now. The model is the same whenever it is built."""
    frame = home_readings(periods.now(), get_localzone_name() or "UTC")
    trees = GradientBoostingClassifier(n_estimators=80, max_depth=2, learning_rate=0.15, random_state=0)
    estimator = _encoded(["sky", "window_open", "power_price"], trees)
    return _demo("heating", frame, estimator, time="time", fitted_on=home_readings(A_WINTER_DAY, "UTC"))


def wine() -> TableModel:
    data = load_wine(as_frame=True)
    frame = data.data.assign(wine=data.target.map(dict(enumerate(["Barolo", "Grignolino", "Barbera"]))))
    return _demo("wine", frame, RandomForestClassifier(n_estimators=40, min_samples_leaf=2, random_state=0))


def _encoded(categories: list[str], classifier: Any) -> Any:
    encoder = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    return make_pipeline(make_column_transformer((encoder, categories), remainder=StandardScaler()), classifier)


def _demo(
    name: str, frame: pd.DataFrame, estimator: Any, *, time: str | None = None, fitted_on: pd.DataFrame | None = None
) -> TableModel:
    path = DATA / "demos" / f"{name}.yml"
    card = parse_card(read_text(path), source=path)
    fitted_on = frame if fitted_on is None else fitted_on
    estimator.fit(fitted_on[list(card.columns)], fitted_on[card.target_column])
    model = table_model(name, estimator, frame, target=card.target_column, id=card.id_column, time=time)
    measured = {
        key: column.changed(range=model.card.columns[key].range, whole=model.card.columns[key].whole)
        for key, column in card.columns.items()
    }
    return model.with_card(card.changed(columns=measured, time=model.card.time))

"""Joins a user's model to their table."""

from pathlib import Path
from typing import Any

import pandas as pd

from howcome.models.drafting import draft_card
from howcome.models.estimators import load_estimator
from howcome.models.predictor import Predictor
from howcome.models.table import TableModel
from howcome.models.tables import read_table


def table_model(name: str, model: Any, data: Any, *, target: str | None = None, id: str | None = None) -> TableModel:
    estimator = load_estimator(model) if isinstance(model, str | Path) else model
    frame = data if isinstance(data, pd.DataFrame) else read_table(data)
    frame = frame.set_axis(pd.Index(frame[id] if id else range(len(frame))).astype(str).rename(None))
    named = hasattr(estimator, "feature_names_in_")
    table = frame[list(estimator.feature_names_in_) if named else [c for c in frame if c not in (target, id)]]
    table = table.astype({c: object for c in table if isinstance(table[c].dtype, pd.StringDtype)})
    classes = tuple(map(str, getattr(estimator, "classes_", ())))
    chances = hasattr(estimator, "predict_proba")
    gives = "probabilities" if chances else "labels" if classes else "numbers"
    predictor = Predictor(estimator, "predict_proba" if chances else "predict", not named, gives, classes)
    labels = frame[target].astype(str if classes else float) if target else None
    return TableModel(predictor, table, labels, draft_card(name, table, classes, labels, target=target, id=id))

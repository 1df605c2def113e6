"""CatBoost's files, categories and splits."""

from pathlib import Path
from typing import Any

import pandas as pd

from howcome.models.libraries.categories import Categories


def read(path: Path, format: str = "cbm") -> Any:
    from catboost import CatBoost

    return CatBoost().load_model(str(path), format=format)


def with_its_link(model: Any) -> Any:
    """The bare class gives raw sums of trees: log-odds for a classifier, and logarithms for Poisson and Tweedie."""
    from catboost import CatBoost, CatBoostClassifier, CatBoostRegressor

    if type(model) is not CatBoost:
        return model
    kind = CatBoostClassifier if len(model.classes_) else CatBoostRegressor
    return kind(loss_function=model.get_all_params().get("loss_function")).load_model(blob=model._serialize_model())


def categories(model: Any, table: pd.DataFrame) -> Categories:
    """It keeps only the hashes of their values."""
    return Categories(unlisted=frozenset(table.columns[model.get_cat_feature_indices()]))


def splits(model: Any) -> dict[int, list[float]]:
    return model.get_borders()


def never_empty(model: Any) -> set[int]:
    """The columns in which it saw no gap, and so has no way of treating one."""
    treatments = model._object._get_nan_treatments()
    return {column for column, borders in splits(model).items() if borders and treatments.get(column) == "AsIs"}

"""The tables and fitted models that the benchmarks of evidence share. See docs/benchmarks.md."""

import argparse
import gc
import warnings
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path
from time import perf_counter
from typing import Any

import joblib
import numpy as np
import pandas as pd
from sklearn.calibration import CalibratedClassifierCV
from sklearn.compose import make_column_transformer
from sklearn.datasets import load_breast_cancer, load_digits
from sklearn.ensemble import GradientBoostingClassifier, RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.neural_network import MLPClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

TABLES = ("titanic", "diabetes", "cancer", "ames", "digits")
MODELS = ("boosted", "forest", "neural", "calibrated")
TURNS_BEFORE = 20


def arguments(description: str | None, *, cases: int) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("data", type=Path, help="a folder with titanic.csv, diabetes.csv and ames.csv somewhere in it")
    parser.add_argument("--cache", type=Path, required=True, help="a folder for fitted models and true values")
    parser.add_argument("--tables", nargs="+", choices=TABLES, default=TABLES)
    parser.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
    parser.add_argument("--cases", type=int, default=cases)
    return parser


def load_table(name: str, data: Path) -> tuple[pd.DataFrame, pd.Series]:
    if name == "cancer":
        return load_breast_cancer(as_frame=True, return_X_y=True)
    if name == "digits":
        pixels, digits = load_digits(as_frame=True, return_X_y=True)
        return pixels, digits % 2
    table = pd.read_csv(next(data.rglob(f"{name}.csv")))
    if name == "titanic":
        return table.drop(columns=["PassengerId", "Survived", "Name", "Ticket", "Cabin"]), table["Survived"]
    if name == "ames":
        dear = table["SalePrice"] > table["SalePrice"].median()
        return table.drop(columns=["Order", "PID", "SalePrice"]).select_dtypes("number"), dear.astype(int)
    return table.drop(columns="y"), table["y"]


def unfitted(kind: str, inputs: pd.DataFrame) -> Any:
    numeric = inputs.select_dtypes("number").columns.tolist()
    encode = OneHotEncoder(handle_unknown="ignore", sparse_output=False)
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numeric),
        (make_pipeline(SimpleImputer(strategy="most_frequent"), encode), inputs.columns.difference(numeric).tolist()),
    )
    last = {"forest": RandomForestClassifier(random_state=0), "neural": MLPClassifier((64,), random_state=0)}
    pipeline = make_pipeline(prepare, last.get(kind, GradientBoostingClassifier(random_state=0)))
    return CalibratedClassifierCV(pipeline, cv=2) if kind == "calibrated" else pipeline


def fitted_models(options: argparse.Namespace) -> Iterator[tuple[str, Any, pd.DataFrame]]:
    warnings.simplefilter("ignore")
    options.cache.mkdir(parents=True, exist_ok=True)
    for table in options.tables:
        inputs, labels = load_table(table, options.data)
        for kind in options.models:
            path = options.cache / f"{table}-{kind}.joblib"
            if not path.exists():
                joblib.dump(unfitted(kind, inputs).fit(inputs, labels), path)
            yield f"{table}-{kind}", joblib.load(path), inputs


def some_rows(rows: Sequence[int] | np.ndarray, count: int) -> tuple[int, list[int]]:
    """One row to warm up on, and `count` others."""
    first, *others = np.random.default_rng(0).permutation(rows)[: count + 1].tolist()
    return first, others


def timed(work: Callable[[int], Any], warm_up: int, rows: Sequence[int]) -> tuple[float, list[Any]]:
    """The mean milliseconds a row, and the results."""
    work(warm_up)
    gc.collect()  # Or else one full collection, after all the imports, may outlast the rows.
    started = perf_counter()
    results = [work(row) for row in rows]
    return 1000 * (perf_counter() - started) / len(rows), results


def converse(ask: Callable[[int], Any], count: int, timed_rows: Sequence[int]) -> None:
    """About other rows, as a sentence's template is compiled when it is first said. Nor is shap timed compiling."""
    for row in [row for row in range(count) if row not in timed_rows][:TURNS_BEFORE]:
        ask(row)


def print_row(*cells: object, heading: bool = False) -> None:
    print("| " + " | ".join(map(str, cells)) + " |", flush=True)
    if heading:
        print("|" + "---|" * len(cells))

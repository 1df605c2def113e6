"""Times the whole `explain-all` command on tree ensembles, beside TreeSHAP in probability. Needs: pip install shap

TreeSHAP has a background of 100 rows, as by default. It is timed on 100 rows, and scaled up.
With --dask, the command is timed on clusters of one and two workers instead.
"""

import argparse
import os
import tempfile
import warnings
from contextlib import closing
from pathlib import Path
from time import perf_counter
from typing import Any

import numpy as np
import pandas as pd
from customers import CLASSIFIERS, classifier, from_shell
from table_models import print_row

from howcome import Assistant

PEER_ROWS = 100
CASES_CHECKED = 4
TRUTH_WALKS = 5000
TREES = [kind for kind in CLASSIFIERS if kind != "neural"]


def generated(rows: int, width: int) -> tuple[pd.DataFrame, np.ndarray]:
    """Numbers and codes, with an outcome that has interactions and noise."""
    rng = np.random.default_rng(0)
    cells = rng.normal(size=(rows, width))
    cells[:, ::3] = cells[:, ::3].round()
    odds = cells @ (1.5 * 0.8 ** np.arange(width)) + cells[:, 0] * cells[:, 1] - np.square(cells[:, 2])
    return pd.DataFrame(cells).add_prefix("measure_"), (odds + rng.logistic(size=rows) > 0).astype(int)


def add(home: Path, name: str, model: Any, inputs: pd.DataFrame) -> None:
    with closing(Assistant(home=home)) as assistant:
        assistant.add(name, model, inputs)


def explain_all(home: Path, name: str, *options: str) -> float:
    return from_shell(home, "explain-all", str(home / f"{name}.parquet"), "--model", name, "--overwrite", *options)[0]


def truth(model: Any, inputs: pd.DataFrame, row: int) -> np.ndarray:
    """Through the model itself, from each of many rows in a random order and its reverse."""
    cells, width = inputs.to_numpy(), inputs.shape[1]
    others = cells[np.arange(TRUTH_WALKS) % len(cells)]
    order, found = np.random.default_rng(row).random(others.shape).argsort(axis=1), []
    for ranks in (order, width - 1 - order):
        mixed = np.where(ranks[:, None] < np.arange(width + 1)[:, None], cells[row], others[:, None])
        chances = model.predict_proba(pd.DataFrame(mixed.reshape(-1, width), columns=inputs.columns))[:, 1]
        found.append(np.take_along_axis(np.diff(chances.reshape(len(others), -1)), ranks, axis=1).mean(axis=0))
    return np.mean(found, axis=0)


def tree_shap(model: Any, inputs: pd.DataFrame) -> tuple[float, np.ndarray]:
    """Seconds for all the rows, and the values of the first."""
    import shap

    output = "raw" if hasattr(model, "bootstrap") else "probability"
    explainer = shap.TreeExplainer(model, inputs.sample(100, random_state=0), model_output=output)
    started = perf_counter()
    values = explainer.shap_values(inputs[:PEER_ROWS], check_additivity=False)
    return (perf_counter() - started) * len(inputs) / PEER_ROWS, values if values.ndim == 2 else values[..., 1]


def compare(home: Path, kind: str, model: Any, inputs: pd.DataFrame) -> None:
    seconds = explain_all(home, kind)
    reasons = pd.read_parquet(home / f"{kind}.parquet")
    ours = reasons.filter(like="effect_").to_numpy() * np.where(reasons["result"] == "1", 1, -1)[:, None]
    truths = np.array([truth(model, inputs, row) for row in range(CASES_CHECKED)])
    peer, theirs = tree_shap(model, inputs)
    own_error, peer_error = (
        f"{np.mean(np.linalg.norm(found[:CASES_CHECKED] - truths, axis=1) / np.linalg.norm(truths, axis=1)):.3f}"
        for found in (ours, theirs)
    )
    print_row(kind, f"{seconds:.1f}", own_error, f"{peer:.1f}", peer_error, f"{peer / seconds:.1f}")


def on_clusters(home: Path, kind: str, model: Any, inputs: pd.DataFrame) -> None:
    from distributed import LocalCluster

    add(home, "warm-up", model, inputs[:1200])
    times = []
    for workers in (1, 2):
        with LocalCluster(n_workers=workers, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
            # Dask sets this for its workers, and it would slow the command too.
            os.environ.pop("MALLOC_TRIM_THRESHOLD_", None)
            # A cluster that is kept running has done its imports.
            explain_all(home, "warm-up", "--scheduler", cluster.scheduler_address)
            times.append(explain_all(home, kind, "--scheduler", cluster.scheduler_address))
    print_row(kind, *(f"{seconds:.1f}" for seconds in times), f"{times[0] / times[1]:.2f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", nargs="+", choices=CLASSIFIERS, default=TREES)
    parser.add_argument("--rows", type=int, default=5000)
    parser.add_argument("--columns", type=int, default=13)
    parser.add_argument("--dask", action="store_true")
    options = parser.parse_args()
    warnings.simplefilter("ignore")
    inputs, labels = generated(options.rows, options.columns)
    beside = ("One worker, s", "Two, s") if options.dask else ("howcome, s", "Error", "TreeSHAP, s", "Error")
    print_row(f"{options.rows:,} rows of {options.columns} columns", *beside, "Ratio", heading=True)
    for kind in options.models:
        with tempfile.TemporaryDirectory() as home:
            add(Path(home), kind, model := classifier(kind).fit(inputs[:5000], labels[:5000]), inputs)
            (on_clusters if options.dask else compare)(Path(home), kind, model, inputs)


if __name__ == "__main__":
    main()

"""A generated table of customers, with a scikit-learn pipeline: imputing, scaling, one-hot encoding and a model.

Libraries are imported late, as a child process's peak memory starts from its parent's.
"""

import os
import subprocess
import sys
import time
from importlib import import_module
from pathlib import Path
from typing import Any

HOWCOME = Path(sys.executable).with_name("howcome")
NUMBERS = "age income debt savings rent loan_amount tenure balance spending visits calls orders refunds distance rating"
CATEGORIES = ("region", "plan", "channel", "segment", "device")
CLASSIFIERS: dict[str, tuple[str, dict[str, Any]]] = {
    "boosting": ("sklearn.ensemble.GradientBoostingClassifier", {}),
    "histogram": ("sklearn.ensemble.HistGradientBoostingClassifier", {}),
    "lightgbm": ("lightgbm.LGBMClassifier", {"n_estimators": 200, "verbose": -1}),
    "xgboost": ("xgboost.XGBClassifier", {}),
    "catboost": ("catboost.CatBoostClassifier", {"iterations": 200, "verbose": 0, "allow_writing_files": False}),
    "forest": ("sklearn.ensemble.RandomForestClassifier", {}),
    "neural": ("sklearn.neural_network.MLPClassifier", {"early_stopping": True}),
}


def classifier(kind: str) -> Any:
    path, options = CLASSIFIERS[kind]
    module, _, name = path.rpartition(".")
    return getattr(import_module(module), name)(random_state=0, **options)


def fitted(rows: int, kind: str = "boosting") -> tuple[Any, Any]:
    """The model, and its table with the target "churn"."""
    import numpy as np
    import pandas as pd
    from sklearn.compose import make_column_transformer
    from sklearn.impute import SimpleImputer
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import OneHotEncoder, StandardScaler

    random, numbers = np.random.default_rng(0), NUMBERS.split()
    table = pd.DataFrame(random.gamma(4, 20, (rows, len(numbers))).round(1), columns=numbers)
    table = table.assign(**{name: random.choice(list("abcd"), rows) for name in CATEGORIES})
    odds = table[numbers] @ (random.normal(size=len(numbers)) / 40) + table.income * (table.plan == "a") / 50
    truth = np.where(odds + random.normal(size=rows) > odds.median(), *((1, 0) if kind == "xgboost" else ("yes", "no")))
    prepare = make_column_transformer(
        (make_pipeline(SimpleImputer(), StandardScaler()), numbers),
        (OneHotEncoder(handle_unknown="ignore", sparse_output=False), list(CATEGORIES)),
    )
    model = make_pipeline(prepare, classifier(kind)).fit(table[:5000], truth[:5000])
    return model, table.assign(churn=truth)


def add_model(home: Path, rows: int) -> None:
    from howcome import Assistant

    Assistant(home=home).add("customers", *fitted(rows), target="churn")


def from_shell(home: Path, *arguments: str, stdin: str = "") -> tuple[float, float]:
    """Seconds and peak megabytes."""
    started, environment = time.perf_counter(), os.environ | {"HOWCOME_HOME": str(home)}
    process = subprocess.Popen([HOWCOME, *arguments], env=environment, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)
    assert process.stdin
    process.stdin.write(stdin.encode())
    process.stdin.close()
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"howcome {arguments[0]} failed")
    return time.perf_counter() - started, usage.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)

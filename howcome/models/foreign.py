"""scikit-learn's way of calling, for models that have another."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError

ONNX_TYPES = {"float": np.float32, "double": np.float64, "int64": np.int64, "int32": np.int32, "bool": np.bool_}


class OnnxModel:
    """A graph that takes one tensor of all the columns, or one for each."""

    def __init__(self, graph: bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        self._graph = graph
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._inputs = self._session.get_inputs()
        widths = [given.shape[1] if len(given.shape) == 2 else 1 for given in self._inputs]
        if any(len(given.shape) > 2 for given in self._inputs) or (len(widths) > 1 and set(widths) != {1}):
            raise HowcomeError("The ONNX model must take one input of all the columns, or one input for each column.")
        if len(widths) > 1:
            self.feature_names_in_ = [given.name for given in self._inputs]
        elif isinstance(widths[0], int):
            self.n_features_in_ = widths[0]

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return OnnxModel, (self._graph,)

    def predict(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        """A classifier's probabilities, under its classes where the graph names them, or else its one output."""
        frame = pd.DataFrame(rows)
        parts = [frame] if len(self._inputs) == 1 else [frame.iloc[:, [at]] for at in range(frame.shape[1])]
        tensors = {given.name: _tensor(part, given) for given, part in zip(self._inputs, parts, strict=True)}
        if self._inputs[0].shape[:1] == [1]:  # Exported for one row at a time.
            singles = ({name: tensor[[row]] for name, tensor in tensors.items()} for row in range(len(frame)))
            last = [self._session.run(None, single)[-1][0] for single in singles]
        else:
            last = self._session.run(None, tensors)[-1]
        return pd.DataFrame(last) if isinstance(last[0], dict) else np.asarray(last)


def _tensor(part: pd.DataFrame, given: Any) -> np.ndarray:
    element = given.type.removeprefix("tensor(").removesuffix(")")
    if element == "string":
        values = part.astype(object).fillna("").astype(str).to_numpy(dtype=object)
    else:
        values = part.astype(ONNX_TYPES[element]).to_numpy()
    return values if len(given.shape) == 2 else values.ravel()


class NativeBooster:
    """XGBoost's or LightGBM's own Booster."""

    def __init__(self, booster: Any) -> None:
        self.estimator = booster
        if hasattr(booster, "inplace_predict"):
            names, self.n_features_in_ = booster.feature_names, booster.num_features()
            self._objective = json.loads(booster.save_config())["learner"]["objective"]["name"]
        else:
            names, self.n_features_in_ = booster.feature_name(), booster.num_feature()
            self._objective = booster.dump_model(num_iteration=1).get("objective", "")
        if names:
            self.feature_names_in_ = names
        self.is_regressor = not self._objective.startswith(("binary", "multi", "cross_entropy", "custom"))

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        given = getattr(self.estimator, "inplace_predict", self.estimator.predict)(rows)
        if self._objective.startswith(("binary:logistic", "binary ", "cross_entropy")):
            return np.column_stack([1 - given, given])
        return given / given.sum(axis=1, keepdims=True) if self._objective.startswith("multiclassova") else given


class StatsModel:
    """The results of a statsmodels fit, from a formula or from a table with a constant added."""

    def __init__(self, results: Any) -> None:
        self._results, model = results, results.model
        self._constant = None
        if formula := getattr(model, "formula", None):
            terms = str(formula).partition("~")[2]
            names = [name for name in model.data.frame if re.search(rf"(?<!\w){re.escape(str(name))}(?![\w(])", terms)]
        else:
            names = [name for name in model.exog_names if name != "const"]
            self._constant = model.exog_names.index("const") if "const" in model.exog_names else None
        self.n_features_in_ = len(names)
        if formula or names != [f"x{at + 1}" for at in range(len(names))]:
            self.feature_names_in_ = names

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        if self._constant is not None:
            rows = np.insert(np.asarray(rows, dtype=float), self._constant, 1, axis=1)
        elif isinstance(rows, pd.DataFrame):
            rows = rows.reset_index(drop=True)
        return np.asarray(self._results.predict(rows))


class Unlogged:
    """A regressor that was fitted on the logarithm of its target."""

    is_regressor = True

    def __init__(self, estimator: Any, undo: Callable[[np.ndarray], np.ndarray]) -> None:
        self.estimator, self._undo = estimator, undo

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        return self._undo(np.asarray(self.estimator.predict(rows), dtype=float))


def behind(prepare: Callable[..., Any], estimator: Any, **options: Any) -> Any:
    """The model as a pipeline that first passes its rows through `prepare`."""
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import FunctionTransformer

    return make_pipeline(FunctionTransformer(prepare, kw_args=options), estimator)


def numbered(rows: pd.DataFrame, codes: Mapping[str, list[Any]]) -> pd.DataFrame:
    """Each category as its position in `codes`, as a label encoder gives it."""
    places = {name: {value: at for at, value in enumerate(values)} for name, values in codes.items()}
    return rows.assign(**{name: rows[name].map(place).astype(float) for name, place in places.items()})

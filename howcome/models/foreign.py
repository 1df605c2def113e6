"""scikit-learn's way of calling, for models that have another."""

import json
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

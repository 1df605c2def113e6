"""ONNX graphs of tables."""

import json
import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from howcome.core.errors import HowcomeError

TYPES = {"float": np.float32, "double": np.float64}
CATBOOST_LOG_LINKS = ("Poisson", "Tweedie")


class OnnxModel:
    """A graph that takes one tensor of all the columns, or one for each."""

    def __init__(self, graph: bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.log_severity_level = 4
        self._graph = graph
        self.may_give_logits = not re.search(rb"(Linear|SVM|TreeEnsemble)(Regressor|Classifier)", graph)
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._inputs, self.outputs = self._session.get_inputs(), self._session.get_outputs()
        widths = [given.shape[1] if len(given.shape) == 2 else 1 for given in self._inputs]
        if any(len(given.shape) > 2 for given in self._inputs) or (len(widths) > 1 and set(widths) != {1}):
            raise HowcomeError("The ONNX model must take one input of all the columns, or one input for each column.")
        if len(widths) > 1:
            self.feature_names_in_ = [given.name for given in self._inputs]
        elif isinstance(widths[0], int):
            self.n_features_in_ = widths[0]

    @property
    def catboost_loss(self) -> str | None:
        about = self._session.get_modelmeta()
        fitted_with = about.custom_metadata_map.get("params") if about.producer_name == "CatBoost" else None
        return json.loads(fitted_with)["loss_function"]["type"] if fitted_with else None

    def __reduce__(self) -> tuple[type, tuple[bytes]]:
        return type(self), (self._graph,)

    def predict(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        return self._run(rows, self.outputs[-1].name)

    def _run(self, rows: pd.DataFrame | np.ndarray, output: str) -> pd.DataFrame | np.ndarray:
        """Probabilities come under their classes, where the graph names them."""
        frame = pd.DataFrame(rows)
        parts = [frame] if len(self._inputs) == 1 else [frame.iloc[:, [at]] for at in range(frame.shape[1])]
        tensors = {given.name: _tensor(part, given) for given, part in zip(self._inputs, parts, strict=True)}
        if self._inputs[0].shape[:1] == [1]:  # Exported for one row at a time.
            singles = ({name: tensor[[row]] for name, tensor in tensors.items()} for row in range(len(frame)))
            given = [self._session.run([output], single)[0][0] for single in singles]
        else:
            given = self._session.run([output], tensors)[0]
        return pd.DataFrame(given) if isinstance(given[0], dict) else np.asarray(given)


class OnnxLogLink(OnnxModel):
    """CatBoost writes only the sum of its trees, of which its own `predict` takes the exponential."""

    is_regressor = True

    def predict(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        return np.exp(super().predict(rows))


class OnnxClassifier(OnnxModel):
    """A graph that gives its class, and then each class's probability or score."""

    def predict(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        return self._run(rows, self.outputs[0].name)

    def predict_proba(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        return super().predict(rows)


class OnnxDetector(OnnxClassifier):
    """An anomaly detector as skl2onnx writes one: its -1 or 1, and then its one score."""

    detects_anomalies = True

    def decision_function(self, rows: pd.DataFrame | np.ndarray) -> pd.DataFrame | np.ndarray:
        return self._run(rows, "scores")


def read(path: Path) -> OnnxModel:
    model = OnnxModel(graph := path.read_bytes())
    if [(each.name, each.shape[1:]) for each in model.outputs[:2]] == [("label", [1]), ("scores", [1])]:
        return OnnxDetector(graph)
    if model.catboost_loss in CATBOOST_LOG_LINKS:
        return OnnxLogLink(graph)
    gives_a_class = len(model.outputs) > 1 and model.outputs[0].type in ("tensor(int64)", "tensor(string)")
    return OnnxClassifier(graph) if gives_a_class else model


def _tensor(part: pd.DataFrame, given: Any) -> np.ndarray:
    element = given.type.removeprefix("tensor(").removesuffix(")")
    if element == "string":
        values = part.astype(object).fillna("").astype(str).to_numpy(dtype=object)
    else:
        values = part.astype(TYPES.get(element, element)).to_numpy()
    return values if len(given.shape) == 2 else values.ravel()

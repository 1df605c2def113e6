"""Taking a copy of a user's classifier, and loading it again."""

import json
import shutil
import sys
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.files import existing_file
from howcome.kinds.deep.model.networks import FunctionNetwork, Medium, Network, OnnxNetwork, Spec
from howcome.kinds.tables.model.bundles import Bundle, unpacked
from howcome.kinds.tables.model.decisions import stated_threshold
from howcome.models.cells import cause_of
from howcome.models.libraries.files import load_copy, load_estimator, save_copy
from howcome.models.libraries.torch import is_torchscript

SPEC = "spec.json"


class TextPipeline:
    """A scikit-learn classifier that starts from texts, as a function of them."""

    def __init__(self, estimator: Any) -> None:
        self.estimator, self.classes = estimator, tuple(map(str, estimator.classes_))
        self.method = "predict_proba" if hasattr(estimator, "predict_proba") else "predict"

    def __call__(self, texts: list[str]) -> np.ndarray:
        given = np.asarray(getattr(self.estimator, self.method)(texts))
        return given if self.method == "predict_proba" else given.astype(str)


def copy_other(model: Any, medium: Medium, folder: Path) -> Spec:
    """A torch module or a function, as itself or as its file; or an ONNX file."""
    folder.mkdir()
    if isinstance(model, str | Path):
        suffix = Path(model).suffix.lower()
        if suffix == ".onnx":
            return _copy_onnx(existing_file(model), medium, folder)
        if suffix in (".pt", ".pth") and is_torchscript(existing_file(model)):
            shutil.copyfile(existing_file(model), folder / "model.pt")
            return Spec(medium="image", source="torchscript")
        model = load_estimator(model)
    if medium == "text" and (isinstance(model, Mapping | tuple | list) or hasattr(model, "classes_")):
        return _copy_pipeline(unpacked(model), folder)
    is_module = "torch" in sys.modules and isinstance(model, sys.modules["torch"].nn.Module)
    if not callable(model) or (is_module and medium == "text"):
        wanted = "the whole torch module (not its state_dict)" if medium == "image" else "its save_pretrained folder"
        raise HowcomeError(
            f"howcome can't run this {type(model).__name__} on {medium}s. "
            f"Give {wanted}, an ONNX file, or a function of a list of {medium}s."
        )
    if is_module:
        from howcome.models.libraries.cpu_copies import cpu_copy, torch

        if isinstance(model, torch.jit.ScriptModule):
            model.save(folder / "model.pt")
            return Spec(medium="image", source="torchscript")
        model = cpu_copy(model)
    save_copy(model, folder / "model.pickle")
    labels = getattr(getattr(model, "config", None), "id2label", {})
    classes = getattr(model, "classes", None) or [label for _, label in sorted(labels.items())]
    return Spec(medium=medium, source="module" if is_module else "function", classes=tuple(map(str, classes)))


def _copy_pipeline(bundle: Bundle, folder: Path) -> Spec:
    if not hasattr(bundle.estimator, "classes_"):
        raise HowcomeError("This model has no classes. To explain a number from texts, pass them in a table.")
    save_copy(pipeline := TextPipeline(bundle.estimator), folder / "model.pickle")
    has_one = len(pipeline.classes) == 2 and pipeline.method == "predict_proba"
    threshold = (stated_threshold(bundle.estimator) or bundle.threshold) if has_one else None
    return Spec(medium="text", source="function", classes=pipeline.classes, threshold=threshold)


def _copy_onnx(path: Path, medium: Medium, folder: Path) -> Spec:
    shutil.copyfile(path, folder / "model.onnx")
    if (weights := path.with_name(f"{path.name}.data")).is_file():
        shutil.copyfile(weights, folder / weights.name)
    if medium == "text":
        shutil.copyfile(existing_file(path.with_name("tokenizer.json")), folder / "tokenizer.json")
    return Spec(medium=medium, source="onnx")


def open_network(spec: Spec, folder: Path) -> Network:
    if spec.source == "function":
        return FunctionNetwork(spec, load_copy(folder / "model.pickle", name=folder.parent.parent.name))
    if spec.source == "onnx":
        try:
            return OnnxNetwork(spec, folder)
        except Exception as error:  # ONNX Runtime's errors share no other base.
            raise HowcomeError(f"The ONNX file can't be loaded ({cause_of(error)}). Export it again.") from error
    from howcome.kinds.deep.model.torch_networks import TorchNetwork, TransformersNetwork, torch

    if spec.source == "transformers":
        return TransformersNetwork(spec, folder)
    if spec.source == "torchscript":
        return TorchNetwork(spec, torch.jit.load(folder / "model.pt", map_location="cpu").float())
    return TorchNetwork(spec, load_copy(folder / "model.pickle", name=folder.parent.parent.name).cpu())


def save_spec(spec: Spec, folder: Path) -> None:
    (folder / SPEC).write_text(json.dumps(spec.model_dump()))


def saved_spec(folder: Path) -> Spec:
    return Spec.model_validate_json((folder / SPEC).read_bytes())


@lru_cache(maxsize=4)
def saved_network(folder: Path) -> Network:
    """A version's files never change, so its folder stands for it."""
    return open_network(saved_spec(folder), folder)

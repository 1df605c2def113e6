"""A torch module that takes a table's rows as one tensor."""

import io
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd


class TorchModel:
    may_give_logits = True

    def __init__(self, module: Any) -> None:
        from howcome.models.libraries.cpu_copies import torch

        if isinstance(module, bytes):
            module = torch.jit.load(io.BytesIO(module), map_location="cpu").float()
        self.estimator = module.eval()
        layers = [layer for layer in module.modules() if not list(layer.children())]
        self.gives_a_chance = isinstance(module, torch.nn.Sequential) and isinstance(layers[-1], torch.nn.Sigmoid)
        if isinstance(module, torch.nn.Sequential | torch.nn.Linear):
            self.n_features_in_ = getattr(layers[0], "in_features", None) or getattr(layers[0], "num_features", None)

    def __reduce__(self) -> tuple[type, tuple[Any]]:
        return TorchModel, (_script(self.estimator) or self.estimator,)

    def predict(self, rows: pd.DataFrame | np.ndarray) -> np.ndarray:
        import torch

        with torch.no_grad():
            return self.estimator(torch.from_numpy(np.array(rows, dtype=np.float32))).numpy()


def adapted(module: Any) -> TorchModel:
    """A copy, as the user's own stays on its device and in its mode."""
    from howcome.models.libraries.cpu_copies import cpu_copy

    return TorchModel(_script(module) or cpu_copy(module))


def read(path: Path) -> Any:
    from howcome.models.libraries.cpu_copies import torch

    if is_torchscript(path):
        return torch.jit.load(path, map_location="cpu")
    return torch.load(path, map_location="cpu", weights_only=False)


def is_torchscript(path: Path) -> bool:
    if not zipfile.is_zipfile(path):
        return False
    with zipfile.ZipFile(path) as archive:
        return any(name.endswith("/constants.pkl") for name in archive.namelist())


def _script(module: Any) -> bytes | None:
    """TorchScript can't be pickled."""
    return module.save_to_buffer() if hasattr(module, "save_to_buffer") else None

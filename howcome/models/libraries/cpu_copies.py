"""A copy of a user's torch module that runs on any CPU, wherever and however it was trained."""

import io
from typing import Any, cast

import cloudpickle

from howcome.core.errors import MissingExtra
from howcome.models.cells import failing_clearly

try:
    import torch
except ImportError:
    raise MissingExtra("A torch or Hugging Face model", "deep") from None


def cpu_copy(module: torch.nn.Module) -> torch.nn.Module:
    """In single precision, and out of any wrapper for speed. The user's own stays on its device and in its mode."""
    if isinstance(module, torch.nn.DataParallel | torch.nn.parallel.DistributedDataParallel):
        return cpu_copy(module.module)
    if hasattr(module, "_orig_mod"):  # As torch.compile leaves it.
        return cpu_copy(cast(torch.nn.Module, module._orig_mod))
    # Unlike deepcopy and .cpu(), this takes no more memory on the GPU, and moves tensors that are mere attributes too.
    with failing_clearly("copied"):
        torch.save(module, file := io.BytesIO(), pickle_module=cloudpickle)
        file.seek(0)
        copy = torch.load(file, map_location="cpu", weights_only=False).float()
    for part in copy.modules():
        vars(part).update({name: _for_cpu(value) for name, value in vars(part).items()})
    return copy


def _for_cpu(attribute: Any) -> Any:
    """A module often notes its device and precision, to move its input there."""
    if isinstance(attribute, torch.Tensor) and attribute.is_floating_point():
        return attribute.detach().float()
    if isinstance(attribute, torch.dtype) and attribute.is_floating_point:
        return torch.float32
    if isinstance(attribute, torch.device):
        return torch.device("cpu")
    return "cpu" if isinstance(attribute, str) and attribute.partition(":")[0] in ("cuda", "mps", "xpu") else attribute

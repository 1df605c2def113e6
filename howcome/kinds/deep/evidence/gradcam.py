"""Grad-CAM (Selvaraju et al. 2017)."""

import numpy as np

from howcome.kinds.deep.model.networks import Trace


def grad_cam(trace: Trace, layer: str) -> np.ndarray:
    """On the layer's own grid, for the trace's first item. It is signed: below zero counts against the class."""
    seen, (rows, columns) = trace.layers[layer], trace.grids[layer]
    assert seen.gradients is not None
    activations, gradients = seen.activations[0, -rows * columns :], seen.gradients[0, -rows * columns :]
    return (activations @ gradients.mean(axis=0)).reshape(rows, columns)


def heat_in(trace: Trace, layer: str) -> np.ndarray:
    """A transformer's class token draws on each patch by its own attention, so there the gradients are not averaged
    but applied patch by patch. Averaged, they light up the empty patches in which it keeps its own notes."""
    seen, (rows, columns) = trace.layers[layer], trace.grids[layer]
    if seen.gradients is None or seen.gradients.shape[1] == rows * columns:
        return grad_cam(trace, layer)
    return (seen.activations[0] * seen.gradients[0])[-rows * columns :].clip(0).sum(axis=1).reshape(rows, columns)

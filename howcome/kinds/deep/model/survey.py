"""What the model made of a sample of its cases and of the concepts' examples, measured once when it is added."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self, cast

import numpy as np
from scipy.special import softmax

from howcome.kinds.deep.model.networks import BATCH, Item, Network

if TYPE_CHECKING:
    from howcome.kinds.deep.model.torch_networks import TorchNetwork

CASES = "@cases"
RANDOM = "@random"
BY_ROW = ("groups", "predicted", "chances")
BY_LAYER = ("activations", "gradients")


@dataclass(frozen=True)
class Survey:
    """One row for each item. The cases come first."""

    groups: np.ndarray
    """CASES, RANDOM, or the concept that the row is an example of."""
    ids: np.ndarray
    """Of the cases."""
    predicted: np.ndarray
    chances: np.ndarray
    """The probability of the second class, for where a threshold decides."""
    activations: Mapping[str, np.ndarray]
    """By layer, the mean over positions."""
    gradients: Mapping[str, np.ndarray]
    """By layer, for the cases: how the predicted class moves as all positions shift together."""

    @classmethod
    def of(cls, network: Network, ids: Sequence[str], cases: Sequence[Item]) -> Self:
        logits, activations, gradients = _measured(network, cases, gradients=True)
        groups = np.full(len(cases), CASES)
        return cls(groups, np.array(ids, dtype=str), *_decided(logits), activations, gradients)

    def with_examples(self, network: Network, examples: Mapping[str, Sequence[Item]]) -> Self:
        items = [item for some in examples.values() for item in some]
        logits, activations, _ = _measured(network, items, gradients=False)
        groups = np.array([name for name, some in examples.items() for _ in some])
        return self.joined(Survey(groups, self.ids[:0], *_decided(logits), activations, {}), np.arange(len(items)))

    def joined(self, examples: "Survey", rows: np.ndarray) -> Self:
        added: dict[str, Any] = {name: np.append(getattr(self, name), getattr(examples, name)[rows]) for name in BY_ROW}
        activations = {
            layer: np.vstack([self.activations.get(layer, new[:0]), new[rows]])
            for layer, new in examples.activations.items()
        }
        return replace(self, activations=activations, **added)

    @property
    def concepts(self) -> list[str]:
        return [name for name in dict.fromkeys(self.groups.tolist()) if name not in (CASES, RANDOM)]

    @property
    def contrast(self) -> np.ndarray:
        """The rows that stand for anything at all: the random sets, or failing those the cases."""
        return self.groups == (RANDOM if RANDOM in self.groups else CASES)

    def save(self, path: Path) -> None:
        arrays = {name: getattr(self, name) for name in ("ids", *BY_ROW)}
        arrays |= {f"{part}:{layer}": rows for part in BY_LAYER for layer, rows in getattr(self, part).items()}
        np.savez(path, **arrays)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as saved:
            by_layer: dict[str, Any] = {
                part: {name.partition(":")[2]: saved[name] for name in saved if name.startswith(f"{part}:")}
                for part in BY_LAYER
            }
            return cls(**{name: saved[name] for name in saved if ":" not in name}, **by_layer)


def _decided(logits: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return logits.argmax(axis=1), softmax(logits, axis=1)[:, 1]


def _measured(
    network: Network, items: Sequence[Item], *, gradients: bool
) -> tuple[np.ndarray, dict[str, np.ndarray], dict[str, np.ndarray]]:
    if not items:
        return np.empty((0, len(network.spec.classes))), {}, {}
    if not network.spec.layers:
        return network.logits(items), {}, {}
    # Texts go one at a time, as padding would count among their positions.
    step = BATCH if network.spec.medium == "image" else 1
    logits: list[np.ndarray] = []
    means: dict[str, list[np.ndarray]] = {layer: [] for layer in network.spec.layers}
    slopes: dict[str, list[np.ndarray]] = {layer: [] for layer in network.spec.layers if gradients}
    for at in range(0, len(items), step):
        trace = cast("TorchNetwork", network).trace(items[at : at + step], gradients=gradients)
        logits.append(trace.logits)
        for name, layer in trace.layers.items():
            means[name].append(layer.activations.mean(axis=1))
            if layer.gradients is not None:
                slopes[name].append(layer.gradients.sum(axis=1))
    pooled, summed = ({layer: np.vstack(rows) for layer, rows in part.items()} for part in (means, slopes))
    return np.vstack(logits), pooled, summed

"""What is known of a classifier, and classifiers that can only be called."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np
from scipy.special import logsumexp

from howcome.core.card import Part
from howcome.core.errors import HowcomeError
from howcome.models.cells import failing_clearly

BATCH = 8
SHORT_TEXTS_BATCH = 32
SHORT_TEXT = 250
"""In characters."""
USUAL_TOKENS = 512
LEAST_PROBABILITY = 1e-12

Item = Any
"""A picture as the model sees it, in bytes by height, width and colour. Or a text."""
Medium = Literal["image", "text"]


class Feed(Part):
    """How pictures become a network's input: resized, divided by 255, less `mean`, over `std`."""

    size: tuple[int, int] = (224, 224)
    """Height and width."""
    mean: tuple[float, ...] = (0.0,)
    std: tuple[float, ...] = (1.0,)
    grey: bool = False
    channels_last: bool = False

    def batch(self, items: Sequence[Item]) -> np.ndarray:
        from howcome.kinds.deep.model.pictures import resized

        pixels = np.stack([resized(item, *self.size) for item in items]).astype(np.float32)
        if self.grey:
            pixels = pixels @ np.array([[0.299], [0.587], [0.114]], dtype=np.float32)
        pixels -= 255 * np.array(self.mean, dtype=np.float32)
        pixels /= 255 * np.array(self.std, dtype=np.float32)
        return pixels if self.channels_last else pixels.transpose(0, 3, 1, 2)


class Spec(Part):
    medium: Medium
    source: Literal["transformers", "module", "torchscript", "onnx", "function"]
    classes: tuple[str, ...] = ()
    feed: Feed = Feed()
    gives: Literal["logits", "probabilities", "labels"] = "logits"
    threshold: float | None = None
    layers: tuple[str, ...] = ()
    """Those worth looking into, earliest first. Empty for a black box."""


@dataclass(frozen=True)
class Layer:
    """Arrays are items by positions by channels. A position is a token, or a cell of the picture's grid."""

    activations: np.ndarray
    gradients: np.ndarray | None


@dataclass(frozen=True)
class Trace:
    logits: np.ndarray
    layers: dict[str, Layer]
    grids: dict[str, tuple[int, int]]
    """The rows and columns that a layer's last positions form. Any before them are a transformer's own tokens."""


class Network(ABC):
    def __init__(self, spec: Spec) -> None:
        self.spec = spec

    @abstractmethod
    def outputs(self, items: Sequence[Item]) -> np.ndarray:
        """Whatever the model gives for one batch."""

    def view(self, picture: Any) -> Item:
        from howcome.kinds.deep.model.pictures import resized

        return resized(np.asarray(picture), *self.spec.feed.size)

    def part_read(self, text: str) -> tuple[int, int]:
        """Where it starts and ends. A transformer cuts a long text short."""
        return 0, len(text)

    def logits(self, items: Sequence[Item]) -> np.ndarray:
        step = SHORT_TEXTS_BATCH if self.spec.medium == "text" and max(map(len, items)) < SHORT_TEXT else BATCH
        with failing_clearly():
            given = np.concatenate([self.outputs(items[at : at + step]) for at in range(0, len(items), step)])
        if self.spec.gives == "labels":
            if unknown := set(map(str, given)) - set(self.spec.classes):
                raise HowcomeError(
                    f'The model gave "{min(unknown)}", a class that howcome was not told of. Add it again.'
                )
            given = given.astype(str)[:, None] == np.array(self.spec.classes)
        given = given.astype(float).reshape(len(items), -1)
        if not np.isfinite(given).all():
            raise HowcomeError("The model gave a score that is no number. Check its weights.")
        if self.spec.gives == "logits":
            return np.hstack([np.zeros_like(given), given]) if given.shape[1] == 1 else given
        return np.log((np.hstack([1 - given, given]) if given.shape[1] == 1 else given).clip(LEAST_PROBABILITY))


class OnnxNetwork(Network):
    def __init__(self, spec: Spec, folder: Path) -> None:
        import onnxruntime

        super().__init__(spec)
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", providers=["CPUExecutionProvider"])
        self.inputs = self._session.get_inputs()
        if spec.medium == "text":
            from tokenizers import Tokenizer

            self._tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
            self._tokenizer.enable_truncation((self._tokenizer.truncation or {}).get("max_length", USUAL_TOKENS))

    def part_read(self, text: str) -> tuple[int, int]:
        tokens = self._tokenizer.encode(text)
        return span_of(tokens.offsets) if tokens.overflowing else super().part_read(text)

    def outputs(self, items: Sequence[Item]) -> np.ndarray:
        if len(items) > 1 and (self.spec.medium == "text" or self.inputs[0].shape[0] == 1):
            return np.concatenate([self.outputs([item]) for item in items])
        return self._session.run(None, self._fed(items))[0]

    def _fed(self, items: Sequence[Item]) -> dict[str, np.ndarray]:
        if self.spec.medium == "image":
            return {self.inputs[0].name: np.ascontiguousarray(self.spec.feed.batch(items))}
        tokens = self._tokenizer.encode(items[0])
        known = {"attention_mask": tokens.attention_mask, "token_type_ids": tokens.type_ids}
        return {input.name: np.array([known.get(input.name, tokens.ids)], dtype=np.int64) for input in self.inputs}


class FunctionNetwork(Network):
    """It is called with a list of Pillow images, or of strings."""

    def __init__(self, spec: Spec, function: Callable[[list[Any]], Any]) -> None:
        super().__init__(spec)
        self._function = function

    def outputs(self, items: Sequence[Item]) -> np.ndarray:
        if self.spec.medium == "image":
            from PIL import Image

            items = [Image.fromarray(item) for item in items]
        given = self._function(list(items))
        if hasattr(given, "detach"):  # A torch tensor, which may be on a GPU, in half precision or in a graph.
            given = given.detach().cpu()
            given = given.float() if given.is_floating_point() else given
        return np.asarray(given)


def span_of(offsets: Sequence[tuple[int, int]]) -> tuple[int, int]:
    """Of the tokens that stand for some of the text."""
    starts, ends = zip(*((start, end) for start, end in offsets if start < end), strict=True)
    return min(starts), max(ends)


def log_odds(logits: np.ndarray, towards: int, against: int | None = None) -> np.ndarray:
    """Of one class against another, or against all the rest. Unlike a probability, it doesn't flatten out near 1."""
    rest = logsumexp(np.delete(logits, towards, axis=-1), axis=-1) if against is None else logits[..., against]
    return logits[..., towards] - rest

"""Classifiers whose layers can be looked into, and changed."""

import math
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import numpy as np

from howcome.kinds.deep.model.networks import (
    LEAST_PROBABILITY,
    USUAL_TOKENS,
    Item,
    Layer,
    Network,
    Spec,
    Trace,
    span_of,
)
from howcome.models.cells import failing_clearly
from howcome.models.libraries.cpu_copies import torch

Hook = Callable[[torch.Tensor], torch.Tensor]


class TorchNetwork(Network):
    def __init__(self, spec: Spec, module: torch.nn.Module) -> None:
        super().__init__(spec)
        self.module = module.eval()
        for parameter in module.parameters():
            parameter.requires_grad_(False)
        # Hooks belong to the module, so two passes at once would set off each other's.
        self._lock = threading.Lock()

    def forward(self, items: Sequence[Item]) -> torch.Tensor:
        given = self.module(torch.from_numpy(np.ascontiguousarray(self.spec.feed.batch(items))))
        return _first(getattr(given, "logits", given))

    def outputs(self, items: Sequence[Item]) -> np.ndarray:
        with self._hooked({}), torch.no_grad():
            return self.forward(items).float().numpy()

    def trace(
        self, items: Sequence[Item], *, gradients: bool = True, towards: int | None = None, against: int | None = None
    ) -> Trace:
        """The gradients are of one class's logit (by default the highest), less another's or else the mean of all."""
        seen: dict[str, torch.Tensor] = {}

        def keep(name: str, output: torch.Tensor) -> torch.Tensor:
            seen[name] = output.requires_grad_(gradients) if output.is_leaf else output
            return output.clone()  # The next step may work in place.

        hooks = {name: partial(keep, name) for name in self.spec.layers}
        slopes: Sequence[torch.Tensor | None] = [None] * len(hooks)
        with failing_clearly(), self._hooked(hooks), torch.set_grad_enabled(gradients):
            logits = self._as_logits(self.forward(items))
            if gradients:
                slopes = _slopes(logits, list(seen.values()), towards, against)
        layers = {
            name: Layer(_by_position(output), None if slope is None else _by_position(slope))
            for (name, output), slope in zip(seen.items(), slopes, strict=True)
        }
        return Trace(logits.detach().double().numpy(), layers, {name: _grid(output) for name, output in seen.items()})

    def shifted(
        self, item: Item, layer: str, shifts: np.ndarray, *, towards: int, against: int | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """The logits with each of `shifts` (by positions and channels) added to the layer's output, and the gradients
        there as all positions move together."""
        added = torch.tensor(shifts, dtype=torch.float32, requires_grad=True)

        def shift(output: torch.Tensor) -> torch.Tensor:
            return output + (added.mT if _channels_first(output) else added).reshape(-1, *output.shape[1:])

        with failing_clearly(), self._hooked({layer: shift}), torch.enable_grad():
            # All that comes before the layer need run only once, unless the module counts its batch on the way in.
            given = None
            with suppress(RuntimeError):
                given = self.forward([item])
            if given is None or len(given) != len(shifts):
                given = self.forward([item] * len(shifts))
            logits = self._as_logits(given)
            (slopes,) = _slopes(logits, [added], towards, against)
        return logits.detach().double().numpy(), slopes.sum(dim=1).numpy()

    def layers_to_try(self, item: Item) -> tuple[str, ...]:
        """The ends of the last two convolutional stages. Of a transformer, late blocks, but never the very last,
        from which only the class token is read."""
        shapes: dict[str, torch.Size] = {}

        def note(name: str, output: torch.Tensor) -> torch.Tensor:
            shapes[name] = torch.Size() if name in shapes else output.shape  # One that runs twice is of no use.
            return output

        modules = dict(self.module.named_modules())
        with self._hooked({name: partial(note, name) for name in modules if name}), torch.no_grad():
            self.forward([item])
        stacks = (
            [f"{name}.{child}" for child, _ in module.named_children() if len(shapes.get(f"{name}.{child}", ())) == 3]
            for name, module in modules.items()
            if isinstance(module, torch.nn.ModuleList | torch.nn.Sequential) and len(set(map(type, module))) == 1
        )
        blocks = max(stacks, key=len, default=[])
        if len(blocks) > 1:
            last = len(blocks) - 2
            return tuple(dict.fromkeys(blocks[at] for at in (len(blocks) // 2 - 1, (3 * last + 2) // 4, last)))
        # For each size of map, the last of the outermost modules that give it.
        inner_first = sorted(shapes.items(), key=lambda entry: -entry[0].count("."))
        stages = {shape[2]: name for name, shape in inner_first if len(shape) == 4 and shape[2] > 2}
        return tuple(stages[width] for width in sorted(stages, reverse=True)[-2:])

    def _as_logits(self, given: torch.Tensor) -> torch.Tensor:
        given = given.reshape(len(given), -1)
        if self.spec.gives == "logits":
            return torch.hstack([torch.zeros_like(given), given]) if given.shape[1] == 1 else given
        return (torch.hstack([1 - given, given]) if given.shape[1] == 1 else given).clamp(LEAST_PROBABILITY).log()

    @contextmanager
    def _hooked(self, hooks: Mapping[str, Hook]) -> Iterator[None]:
        with self._lock, ExitStack() as stack:
            for name, hook in hooks.items():
                stack.enter_context(self.module.get_submodule(name).register_forward_hook(partial(_passed, hook)))
            yield


class TransformersNetwork(TorchNetwork):
    def __init__(self, spec: Spec, folder: Path) -> None:
        auto = auto_classes(spec.medium)[0]
        module = auto.from_pretrained(folder, dtype=torch.float32, trust_remote_code=False, local_files_only=True)
        super().__init__(spec, module.to(memory_format=torch.channels_last))
        self._folder = folder
        # Each call sets a fast tokenizer's padding anew, which it refuses while another thread is using it.
        self._tokenizing = threading.Lock()

    @cached_property
    def processor(self) -> Any:
        return auto_classes(self.spec.medium)[1].from_pretrained(self._folder, trust_remote_code=False)

    def view(self, picture: Any) -> Item:
        pixels = self.processor(picture, do_rescale=False, do_normalize=False, return_tensors="np")["pixel_values"]
        return pixels[0].transpose(1, 2, 0).round().astype(np.uint8)

    def forward(self, items: Sequence[Item]) -> torch.Tensor:
        if self.spec.medium == "image":
            return self.module(torch.from_numpy(self.spec.feed.batch(items))).logits
        if len(items) > 1 and None in (self.processor.pad_token, self.module.config.pad_token_id):
            return torch.cat([self.forward([item]) for item in items])
        return self.module(**self._tokens(items, padding=len(items) > 1, return_tensors="pt")).logits

    def part_read(self, text: str) -> tuple[int, int]:
        offsets = self._tokens([text], return_offsets_mapping=self.processor.is_fast).get("offset_mapping")
        if offsets is None or len(offsets[0]) < self._most_tokens:
            return super().part_read(text)
        return span_of(offsets[0])

    def _tokens(self, texts: Sequence[str], **options: Any) -> Any:
        with self._tokenizing:
            return self.processor(list(texts), truncation=True, max_length=self._most_tokens, **options)

    @cached_property
    def _most_tokens(self) -> int:
        """A tokenizer may state no limit. RoBERTa's family counts its positions from after the padding token's."""
        positions = getattr(self.module.config, "max_position_embeddings", -1)
        unused = getattr(getattr(self.module.base_model, "embeddings", None), "padding_idx", -1) + 1
        return min(self.processor.model_max_length, positions - unused if positions > 0 else USUAL_TOKENS)


def auto_classes(medium: str) -> tuple[Any, Any]:
    """Those of the model and of its processor."""
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    if medium == "image":
        return transformers.AutoModelForImageClassification, transformers.AutoImageProcessor
    return transformers.AutoModelForSequenceClassification, transformers.AutoTokenizer


def _slopes(
    logits: torch.Tensor, of: Sequence[torch.Tensor], towards: int | None, against: int | None
) -> Sequence[torch.Tensor]:
    own = logits.max(dim=1).values if towards is None else logits[:, towards]
    lead = own - (logits.mean(dim=1) if against is None else logits[:, against])
    return torch.autograd.grad(lead.sum(), of, materialize_grads=True)


def _first(output: Any) -> Any:
    return output[0] if isinstance(output, tuple | list) and output else output


def _passed(hook: Hook, module: torch.nn.Module, inputs: Any, output: Any) -> Any:
    if not isinstance(_first(output), torch.Tensor):
        return output
    return hook(output) if isinstance(output, torch.Tensor) else (hook(output[0]), *output[1:])


def _channels_first(output: torch.Tensor) -> bool:
    return output.ndim == 4 and not output.shape[1] == output.shape[2] != output.shape[3]


def _by_position(output: torch.Tensor) -> np.ndarray:
    return (output.flatten(2).mT if _channels_first(output) else output.flatten(1, -2)).detach().float().numpy()


def _grid(output: torch.Tensor) -> tuple[int, int]:
    if output.ndim == 3:
        return (math.isqrt(output.shape[1]),) * 2
    return tuple(output.shape[2:] if _channels_first(output) else output.shape[1:3])

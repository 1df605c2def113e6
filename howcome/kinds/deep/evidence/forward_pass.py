"""One run of the model on one case, which all the evidence about it starts from."""

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, cast

import numpy as np
from scipy.special import expit, softmax

from howcome.core.evidence import Result
from howcome.kinds.deep.model.model import DeepModel
from howcome.kinds.deep.model.networks import Item, Trace, log_odds

if TYPE_CHECKING:
    from howcome.kinds.deep.model.torch_networks import TorchNetwork

KEPT = 16
"""The latest passes and their evidence, so that a follow-up about the same case runs the model no more."""


@dataclass(frozen=True, eq=False)
class ForwardPass:
    model: DeepModel
    item: Item
    result: Result
    logits: np.ndarray
    against: int | None
    """The class of a why-not."""
    trace: Trace | None
    """None for a black box."""

    @property
    def towards(self) -> int:
        return self.model.classes.index(str(self.result.label))

    @property
    def white_box(self) -> "TorchNetwork":
        return cast("TorchNetwork", self.model.network)

    def lead(self, logits: np.ndarray) -> np.ndarray:
        """The log-odds of the class decided on. Where the model gives only its answers, 1 for that class or else 0."""
        if not self.model.gives_probabilities:
            return 1.0 * (logits.argmax(axis=-1) == self.towards)
        return log_odds(logits, self.towards, self.against)

    def favour(self, logits: np.ndarray) -> np.ndarray:
        """What the effects are of: the class's probability. In a why-not, as if there were only the two classes."""
        return expit(self.lead(logits)) if self.model.gives_probabilities else self.lead(logits)

    def chance(self, logits: np.ndarray) -> float:
        return float(softmax(logits)[self.towards])

    def first_to_change(self, logits: np.ndarray, goal: str | None) -> tuple[int, Result]:
        """The first row that gives another class, or `goal`. Failing that, the last."""
        results = [self.model.result_from(row, self.result.label) for row in logits]
        works = [result.label == goal if goal else result.label != self.result.label for result in results]
        at = works.index(True) if any(works) else -1
        return at, results[at]


def forward_pass(model: DeepModel, item: Item, rival: str | None = None) -> ForwardPass:
    return _forward_pass(model, item if isinstance(item, str) else (item.shape, item.tobytes()), rival)


@lru_cache(KEPT)
def _forward_pass(model: DeepModel, content: str | tuple[tuple[int, ...], bytes], rival: str | None) -> ForwardPass:
    item = content if isinstance(content, str) else np.frombuffer(content[1], np.uint8).reshape(content[0])
    network = cast("TorchNetwork", model.network)
    trace = network.trace([item]) if model.spec.layers else None
    logits = (trace.logits if trace else network.logits([item]))[0]
    result = model.result_from(logits, rival)
    towards = model.classes.index(str(result.label))
    against = None if rival in (None, result.label) else model.classes.index(str(rival))
    if trace and (against is not None or towards != logits.argmax()):
        trace = network.trace([item], towards=towards, against=against)
    return ForwardPass(model, item, result, logits, against, trace)

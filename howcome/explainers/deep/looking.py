"""One run of the model on one case, which all the evidence about it starts from."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, cast

import numpy as np
from scipy.special import softmax

from howcome.core.evidence import Result
from howcome.models.deep.model import DeepModel
from howcome.models.deep.networks import Item, Trace, log_odds

if TYPE_CHECKING:
    from howcome.models.deep.torch_networks import TorchNetwork

ROUNDED_ODDS = 1.0
"""What a change of answer counts for, where the model gives only its answers."""


@dataclass(frozen=True)
class Look:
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
        """What the effects are of: the log-odds of the class decided on."""
        if not self.model.gives_probabilities:
            return ROUNDED_ODDS * (logits.argmax(axis=-1) == self.towards)
        return log_odds(logits, self.towards, self.against)

    def chance(self, logits: np.ndarray) -> float:
        return float(softmax(logits)[self.towards])


def look_at(model: DeepModel, item: Item, rival: str | None = None) -> Look:
    network = cast("TorchNetwork", model.network)
    trace = network.trace([item]) if model.spec.layers else None
    logits = (trace.logits if trace else network.logits([item]))[0]
    result = model.result_from(logits, rival)
    towards = model.classes.index(str(result.label))
    against = None if rival in (None, result.label) else model.classes.index(str(rival))
    if trace and (against is not None or towards != logits.argmax()):
        trace = network.trace([item], towards=towards, against=against)
    return Look(model, item, result, logits, against, trace)

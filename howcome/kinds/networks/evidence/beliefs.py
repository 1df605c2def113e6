"""What is likely, given the findings."""

import numpy as np

from howcome.kinds.networks.claims import Belief, Impossible
from howcome.kinds.networks.model.model import NetworkModel
from howcome.kinds.networks.model.network import Findings, Network

NOISE = 1e-9
"""A smaller difference between probabilities is rounding."""
CLEAR_SHIFT = 0.01


def steady(size: float) -> float:
    """To sort by. pyAgrum's last digit differs from run to run, which must not reorder equals."""
    return round(size, 12)


def shift(one: np.ndarray, other: np.ndarray) -> float:
    """The total variation between two distributions."""
    return steady(float(abs(one - other).sum() / 2))


def state_of_interest(model: NetworkModel, key: str, now: np.ndarray, before: np.ndarray) -> str:
    """Yes, in a yes/no node. In any other, the likeliest of the states that gained much."""
    gains = now - before
    gained = gains >= gains.max() / 2 - NOISE
    return model.card.columns[key].yes or model.network.nodes[key].states[np.where(gained, now.round(12), -1).argmax()]


class Beliefs:
    def __init__(self, model: NetworkModel, findings: Findings, earlier: Findings) -> None:
        self._model, self._findings, self._earlier, network = model, findings, earlier, model.network
        self._now = network.posteriors(findings) if findings else network.priors
        self._before = network.posteriors(earlier) if earlier else network.priors

    def about(self, key: str, state: str | None = None) -> Belief:
        network, now, before = self._model.network, self._now[key], self._before[key]
        states = network.nodes[key].states
        start = before if shift(now, before) > CLEAR_SHIFT else network.priors[key]
        state = state or self._findings.get(key) or state_of_interest(self._model, key, now, start)
        at = states.index(state)
        return Belief(
            node=key,
            state=state,
            probability=float(now[at]),
            prior=float(network.priors[key][at]),
            before=float(before[at]),
            probabilities=dict(zip(states, now.tolist(), strict=True)),
            known=key in self._findings,
        )

    def most_moved(self) -> list[str]:
        """The unknown nodes that moved. Possible causes count for more, and nodes that restate others for less."""
        network, columns = self._model.network, self._model.card.columns
        causes = network.with_ancestors(self._findings)

        def interest(key: str) -> float:
            node = network.nodes[key]
            weight = 1 + (key in causes) * (1 + 2 * bool(columns[key].yes or not node.parents))
            return shift(self._now[key], self._before[key]) * (0.1 if node.is_determined else weight)

        unknown = {
            key: interest(key) for key in network.nodes if key not in self._findings and key not in self._earlier
        }
        least = max(NOISE, max(unknown.values(), default=0) / 20)
        return sorted((key for key in unknown if unknown[key] > least), key=lambda key: -steady(unknown[key]))


def conflict_in(network: Network, findings: Findings) -> Impossible | None:
    if network.is_possible(findings):
        return None
    needed = dict(findings)
    for key in findings:
        if not network.is_possible(fewer := but(needed, key)):
            needed = fewer
    return Impossible(findings=needed)


def but(findings: Findings, key: str) -> dict[str, str]:
    return {other: state for other, state in findings.items() if other != key}

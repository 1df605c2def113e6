"""What would be most useful to find out."""

import numpy as np

from howcome.kinds.networks.claims import WorthKnowing
from howcome.kinds.networks.evidence.beliefs import NOISE, steady
from howcome.kinds.networks.model.network import Findings, Network


def worth_knowing(network: Network, findings: Findings, target: str, state: str) -> list[WorthKnowing]:
    """The unknown nodes that tell of the target, best first. It takes one inference for each of the target's states."""
    chances = network.posteriors(findings, [target])[target]
    possible = {name: chance for name, chance in zip(network.nodes[target].states, chances, strict=True) if chance > 0}
    given = {name: network.posteriors({**findings, target: name}) for name in possible}
    doubt, found = _entropy(chances), []
    for key, node in network.nodes.items():
        if key == target or key in findings or doubt < NOISE:
            continue
        joint = {name: chance * given[name][key] for name, chance in possible.items()}
        own = np.sum(list(joint.values()), axis=0)
        if (bits := doubt + _entropy(own) - _entropy(np.array(list(joint.values())))) > NOISE:
            wanted = joint.get(state, np.zeros_like(own))
            outcomes = {name: float(wanted[at] / own[at]) for at, name in enumerate(node.states) if own[at] > 0}
            found.append(WorthKnowing(node=key, bits=bits, share=min(bits / doubt, 1.0), outcomes=outcomes))
    # A node that restates its parents can't be looked at apart from them.
    separate = [claim for claim in found if not network.nodes[claim.node].is_determined]
    return sorted(separate or found, key=lambda claim: -steady(claim.bits))


def _entropy(chances: np.ndarray) -> float:
    positive = chances[chances > 0]
    return float(-positive @ np.log2(positive))

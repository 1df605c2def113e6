"""The shape of a network, and what its links do."""

from itertools import islice, permutations

import numpy as np

from howcome.kinds.networks.claims import ExplainingAway, Link, Shape
from howcome.kinds.networks.evidence.beliefs import CLEAR_SHIFT, NOISE
from howcome.kinds.networks.model.model import NetworkModel

MOST_EXAMPLES_TRIED = 12


def shape_of(model: NetworkModel) -> Shape:
    network, columns = model.network, model.card.columns

    def degree(key: str) -> int:
        return len(network.nodes[key].parents) + len(network.children[key])

    ranked = sorted(network.nodes, key=lambda key: (network.nodes[key].is_determined, -degree(key)))
    named = sorted(ranked, key=lambda key: not columns[key].readable)
    return Shape(
        nodes=len(network.nodes),
        links=len(network.links),
        roots=tuple(key for key in named if not network.nodes[key].parents),
        leaves=tuple(key for key in named if network.nodes[key].parents and not network.children[key]),
        hub=ranked[0],
    )


def link_between(model: NetworkModel, cause: str, effect: str) -> Link:
    nodes, (cause_yes, effect_yes) = model.network.nodes, (model.card.columns[key].yes for key in (cause, effect))
    if cause_yes is None or effect_yes is None:
        return Link(cause=cause, effect=effect, sign=0)
    node, at = nodes[effect], nodes[cause].states.index(cause_yes)
    chances = np.moveaxis(node.table[..., node.states.index(effect_yes)], node.parents.index(cause), 0)
    gains = chances[at] - chances[1 - at]
    return Link(cause=cause, effect=effect, sign=int(gains.max() > NOISE) - int(gains.min() < -NOISE))


def explaining_away_example(model: NetworkModel) -> ExplainingAway | None:
    """The clearest, among yes/no causes of one effect."""
    network, columns = model.network, model.card.columns
    trios = (
        (cause, rival, key)
        for key, node in network.nodes.items()
        for cause, rival in permutations([parent for parent in node.parents if columns[parent].yes], 2)
    )
    found = [example for trio in islice(trios, MOST_EXAMPLES_TRIED) if (example := _example(model, *trio))]
    return max(found, key=lambda example: example.given_effect - example.given_both, default=None)


def _example(model: NetworkModel, cause: str, rival: str, effect: str) -> ExplainingAway | None:
    network, yes = model.network, {key: str(model.card.columns[key].yes) for key in (cause, rival)}
    at = network.nodes[cause].states.index(yes[cause])
    if not network.is_possible({cause: yes[cause]}):
        return None
    gains = network.posteriors({cause: yes[cause]}, [effect])[effect] - network.priors[effect]
    seen = {effect: network.nodes[effect].states[gains.argmax()]}
    if not network.is_possible(both := seen | {rival: yes[rival]}):
        return None
    given_effect, given_both = (float(network.posteriors(known, [cause])[cause][at]) for known in (seen, both))
    prior = float(network.priors[cause][at])
    if given_effect < max(prior, given_both) + CLEAR_SHIFT:
        return None
    return ExplainingAway(
        cause=cause,
        rival=rival,
        effect=effect,
        effect_state=seen[effect],
        prior=prior,
        given_effect=given_effect,
        given_both=given_both,
    )

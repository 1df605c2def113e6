"""The paths along which one node tells of another (d-connection), and what travels along them."""

from collections.abc import Callable, Collection
from heapq import heappop, heappush
from math import log

from howcome.kinds.networks.claims import Role, Route, Step
from howcome.kinds.networks.evidence.beliefs import NOISE, but, shift, state_of_interest
from howcome.kinds.networks.model.model import NetworkModel
from howcome.kinds.networks.model.network import Findings, Network

HOP = 0.3
"""What a longer path costs, beside the logarithm of how little each of its nodes moved."""


def open_path(
    network: Network, start: str, end: str, known: Collection[str], cost: Callable[[str], float] = lambda key: 1
) -> tuple[str, ...] | None:
    """The cheapest path that the known nodes leave open, or None where they d-separate its ends."""
    opened = network.with_ancestors(known)
    queue: list[tuple[float, tuple[str, ...], bool]] = [(0, (start,), False)]
    seen = set()
    while queue:
        spent, path, from_parent = heappop(queue)
        if (key := path[-1]) == end:
            return path
        if (key, from_parent) in seen:
            continue
        seen.add((key, from_parent))
        goes_up = key in opened if from_parent else key not in known
        onward = [(parent, False) for parent in network.nodes[key].parents if goes_up]
        onward += [(child, True) for child in network.children[key] if key not in known]
        for neighbour, downwards in onward:
            heappush(queue, (spent + cost(neighbour), (*path, neighbour), downwards))
    return None


def blockers(network: Network, start: str, end: str, known: Collection[str]) -> tuple[str, ...]:
    """The known nodes on the path that would be open with nothing known."""
    return tuple(key for key in (open_path(network, start, end, ()) or ())[1:-1] if key in known)


def route_of(model: NetworkModel, findings: Findings, key: str, target: str, state: str | None = None) -> Route | None:
    network, others = model.network, but(findings, key)
    if open_path(network, key, target, others) is None:
        return None
    now, without = network.posteriors(findings), network.posteriors(others)

    def cost(node: str) -> float:
        return HOP - (0 if node in others else log(max(shift(now[node], without[node]), NOISE)))

    def step(node: str) -> Step:
        named = state if node == target else findings.get(node)
        named = named or state_of_interest(model, node, now[node], without[node])
        at = network.nodes[node].states.index(named)
        return Step(node=node, state=named, probability=float(now[node][at]), without=float(without[node][at]))

    path = open_path(network, key, target, others, cost) or ()
    steps = tuple(map(step, path))
    turns = [
        at for at in range(1, len(path) - 1) if {path[at - 1], path[at + 1]} <= set(network.nodes[path[at]].parents)
    ]
    if not turns:
        return Route(node=key, state=findings[key], role=_role(network, path), steps=steps)
    rival, effect, last = steps[turns[-1] - 1], steps[turns[-1]], steps[-1]
    # Only an effect that the other findings speak for, and that made the target likelier, calls for an explanation.
    wants_explaining = all(_is_raised(model, found) for found in (effect, last))
    is_present = (rival.probability > rival.without) == _is_positive(model, rival)
    fell = last.probability < last.without - NOISE
    return Route(
        node=key,
        state=findings[key],
        role="rival",
        steps=steps,
        shared=effect.node,
        explained=_explained(network, effect, others),
        explains_away=wants_explaining and is_present and fell,
        leaves_unexplained=wants_explaining and not is_present and last.probability > last.without + NOISE,
    )


def _explained(network: Network, effect: Step, findings: Findings) -> tuple[str, str]:
    below = (found for found in findings.items() if effect.node in network.with_ancestors(found[:1]))
    own = effect.node, effect.state
    return next(below, own) if network.nodes[effect.node].is_determined else own


def _is_positive(model: NetworkModel, step: Step) -> bool:
    return model.card.columns[step.node].yes in (None, step.state)


def _is_raised(model: NetworkModel, step: Step) -> bool:
    prior = model.network.priors[step.node][model.network.nodes[step.node].states.index(step.state)]
    return _is_positive(model, step) and bool(step.without > prior + NOISE)


def _role(network: Network, path: tuple[str, ...]) -> Role:
    if path[0] in network.nodes[path[1]].parents:
        return "cause"
    return "sign" if path[-1] in network.nodes[path[-2]].parents else "clue"

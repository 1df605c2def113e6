"""How much each finding moved the target, and how it goes with the target on its own."""

from functools import cache
from time import monotonic

import numpy as np

from howcome.core.errors import HowcomeError
from howcome.core.relation import Relation
from howcome.evidence.budget import SECONDS
from howcome.evidence.coalitions import Game, shapley
from howcome.evidence.relations import CLEAR_GAP
from howcome.kinds.networks.claims import Association, Influence
from howcome.kinds.networks.evidence.beliefs import NOISE, but, steady
from howcome.kinds.networks.evidence.paths import blockers, open_path
from howcome.kinds.networks.model.network import Findings, Network

MOST_QUERIES = 128
"""Enough to be exact for seven findings. The shares of more are sampled."""


def influences(network: Network, findings: Findings, target: str, state: str) -> list[Influence]:
    """Largest first. They add up to the posterior less the prior. A finding that the others screen off gets none."""
    bearing = [key for key in network.nodes if key in findings and open_path(network, key, target, but(findings, key))]
    at, deadline = network.nodes[target].states.index(state), monotonic() + SECONDS

    @cache
    def probability(coalition: tuple[bool, ...]) -> float:
        if monotonic() > deadline:
            raise HowcomeError(
                f"The network is too large to weigh these findings in {SECONDS:g} seconds. Take some of them back."
            )
        given = {key: findings[key] for key, is_in in zip(bearing, coalition, strict=True) if is_in}
        return network.posteriors(given, [target])[target][at]

    weighed = []
    if bearing:
        game = Game.against_one(lambda rows: np.array([probability(tuple(row)) for row in rows]), len(bearing))
        shares = shapley(game, np.random.default_rng(0), most_rows=MOST_QUERIES)
        weighed = [
            Influence(feature=key, value=findings[key], effect=float(size), standard_error=float(error))
            for key, size, error in zip(bearing, shares.sizes, shares.errors, strict=True)
        ]
    idle = [
        Influence(
            feature=key, value=known, effect=0.0, bears=False, blocked_by=blockers(network, key, target, findings)
        )
        for key, known in findings.items()
        if key not in bearing
    ]
    return sorted(weighed, key=lambda influence: -steady(abs(influence.effect))) + idle


def association(network: Network, key: str, state: str, target: str, target_state: str) -> Association | None:
    """None where the finding always holds, so that there is nothing to compare it with."""
    at = network.nodes[target].states.index(target_state)
    share = float(network.priors[key][network.nodes[key].states.index(state)])
    if share > 1 - NOISE:
        return None
    rate = float(network.posteriors({key: state}, [target])[target][at])
    others = min(max(float(network.priors[target][at] - share * rate) / (1 - share), 0.0), 1.0)
    relation = relation_between(rate, others)
    return Association(
        relation=relation, node=key, state=state, target_state=target_state, rate=rate, others_rate=others
    )


def relation_between(rate: float, others_rate: float) -> Relation:
    """A network's rates are exact and may be tiny, so a finding that multiplies a small one is never irrelevant."""
    if rate >= 0.6 and (rate >= others_rate + CLEAR_GAP or 1 - rate < (1 - others_rate) / 2):
        return Relation.DEFINITE_SIGN if rate >= 0.99 else Relation.TYPICALLY_ASSOCIATED
    if rate < min(0.3, others_rate / 2):
        return Relation.CONTRADICTS if rate <= min(0.01, others_rate / 10) else Relation.SELDOM_FOUND
    if abs(rate - others_rate) <= min(0.03, max(rate, others_rate) / 10):
        return Relation.IRRELEVANT
    return Relation.INSUFFICIENT

"""How likely a fact that the library doesn't hold is to be true.

The estimate learns from the shipped facts how linked phrases, and sources as against outcomes, tend to look. It
knows nothing else of the world, so it can order a queue but never stand in for a person's approval.
"""

from collections import Counter
from collections.abc import Sequence
from functools import cache

import numpy as np

from howcome.analogies.fact import Fact, shipped_facts
from howcome.analogies.quality import Truth, relation_likeness
from howcome.core.relation import Relation
from howcome.language.embeddings import encoder

SYMMETRIC = (Relation.IRRELEVANT, Relation.CONTRADICTS)
MOST_ESTIMATED = 0.9
RIDGE = 3.0
# Cosines of linked phrases centre on 0.33, and those of phrases paired at random on 0.13.
LINKED_FROM = 0.2
NEIGHBOURS = 7


def truth_of(fact: Fact, *, same: Fact | None, turned: Fact | None) -> Truth:
    """`same` and `turned` are what the library holds for these two phrases, and for them the other way round."""
    if same:
        return Truth(0.1 * relation_likeness(same.relation, fact.relation), 1, f"the library has it as {same.relation}")
    if turned and turned.relation == fact.relation:
        direction = MOST_ESTIMATED if fact.relation in SYMMETRIC else 0.1
        return Truth(1, direction, "the library has it the other way round")
    return shipped_estimator().truth(fact)


class Estimator:
    def __init__(self, facts: Sequence[Fact]) -> None:
        self._domains = [fact.domain for fact in facts]
        sources, outcomes = (np.array([vectors[fact.id] for fact in facts]) for vectors in _shipped_vectors())
        self._subjects = sources + outcomes
        self._to_direction = _ridge(sources - outcomes, np.ones(len(facts)))
        self._to_relation = _ridge(
            _features(sources, outcomes), np.array([[fact.relation == kind for kind in Relation] for fact in facts])
        )

    def truth(self, fact: Fact) -> Truth:
        source, outcome = encoder().embed([fact.source, fact.outcome])
        votes = _features(source[None], outcome[None])[0] @ self._to_relation
        backing = [vote * relation_likeness(kind, fact.relation) for kind, vote in zip(Relation, votes, strict=True)]
        as_stated = _sigmoid(6 * (sum(backing) - 0.15))
        linked = 1 if fact.relation == Relation.IRRELEVANT else _sigmoid(15 * (source @ outcome - LINKED_FROM))
        direction = 1 if fact.relation in SYMMETRIC else _sigmoid(4 * (source - outcome) @ self._to_direction)
        return Truth(MOST_ESTIMATED * linked * as_stated, direction, "estimated")

    def domain(self, source: str, outcome: str) -> str:
        """That of most of the nearest facts."""
        nearest = np.argsort(-self._subjects @ encoder().embed([source, outcome]).sum(axis=0))[:NEIGHBOURS]
        return Counter(self._domains[position] for position in nearest).most_common(1)[0][0]


@cache
def shipped_estimator() -> Estimator:
    return Estimator(shipped_facts())


@cache
def _shipped_vectors() -> tuple[dict[str, np.ndarray], ...]:
    facts = shipped_facts()
    slots = [fact.source for fact in facts], [fact.outcome for fact in facts]
    return tuple(dict(zip((fact.id for fact in facts), encoder().embed_shipped(texts), strict=True)) for texts in slots)


def _features(sources: np.ndarray, outcomes: np.ndarray) -> np.ndarray:
    return np.column_stack([sources, outcomes, (sources * outcomes).sum(axis=1), np.ones(len(sources))])


def _ridge(inputs: np.ndarray, targets: np.ndarray) -> np.ndarray:
    return np.linalg.solve(inputs.T @ inputs + RIDGE * np.eye(inputs.shape[1]), inputs.T @ targets)


def _sigmoid(value: float) -> float:
    return float(1 / (1 + np.exp(-value)))

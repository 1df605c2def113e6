from itertools import combinations

import numpy as np
import pytest

from howcome.analogies.processes.alignment import Alignment
from howcome.analogies.processes.reading import Process, unit


def process(vectors):
    """One word to a step."""
    names = tuple(map(str, range(len(vectors))))
    return Process(names, vectors, names, vectors, np.arange(len(vectors)), np.full(len(vectors), 1 / len(vectors)))


@pytest.mark.parametrize("seed", range(5))
def test_the_shared_story_is_the_best_of_all_ordered_matchings(seed):
    vectors = unit(np.random.default_rng(seed).normal(size=(9, 3)))
    alignment = Alignment(process(vectors[:4]), process(vectors[4:]))
    gains = (np.clip(vectors[:4] @ vectors[4:].T, 0.2, 0.6) - 0.2) / np.sqrt(4 * 5)
    best = max(
        gains[rows, columns].sum()
        for size in range(1, 5)
        for rows in combinations(range(4), size)
        for columns in combinations(range(5), size)
    )
    assert alignment.shared_story() == pytest.approx(best)


@pytest.mark.parametrize("length", [2, 5, 40])
def test_a_perfect_match_measures_the_same_at_any_length(length):
    alignment = Alignment(process(np.eye(length)), process(np.eye(length)))
    measured = alignment.shared_story(), alignment.kept_in_order()
    assert measured == pytest.approx((0.4, 1), abs=1e-4)


def test_precedence_recovers_the_order_of_the_source():
    order = np.array([2, 0, 3, 1])
    precedence = Alignment(process(np.eye(4)), process(np.eye(4)[order])).precedence()
    for measure in precedence.round(6).transpose(2, 0, 1):
        assert (np.sign(measure) == np.sign(order - order[:, None])).all()

"""Whole pieces add up, and stay true to the figures."""

from itertools import permutations

import numpy as np
import pytest

from howcome.analogies.counting import in_pieces, in_sizes, in_steps


def keeps_order_and_ties(counts, effects):
    pairs = permutations(zip(np.abs(counts), np.abs(effects), strict=True), 2)
    return all(
        count >= fewer
        and (less < 0.9 * more or fewer >= 0.9 * count)
        and (less > 0.75 * more or count > fewer or not count)
        for (count, more), (fewer, less) in pairs
        if more > less
    )


def test_pieces_come_to_the_net_effect_and_keep_the_order():
    rng, counted = np.random.default_rng(0), 0
    for _ in range(300):
        effects = rng.normal(0, 0.1, 4).tolist()
        if counts := in_pieces(effects, 0.01, net := round(100 * sum(effects))):
            counted += 1
            assert sum(counts) == net
            assert np.abs(100 * np.array(effects) - counts).max() < 1
            assert keeps_order_and_ties(counts, effects)
    assert counted > 150


def test_a_reason_that_comes_to_no_piece_is_not_counted():
    assert in_pieces([0.08, 0.002, 0.0], 0.01, 8) is None


@pytest.mark.parametrize(
    ("effects", "steps"), [([852, 738, -1139, 0], [2, 2, -3, 0]), ([-150_000, -48_000, 52_000, 1_000], [-3, -1, 1, 0])]
)
def test_steps_are_few(effects, steps):
    assert in_steps(effects)[1] == steps


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        ([0.4, 0.16, -0.03], ["biggest", "medium", "small"]),
        ([0.004, 0.003], ["biggest", "big"]),
        ([0.2, 0.072, -0.068], ["biggest", "medium", "medium"]),
        ([0.03, 0.028, -0.01], ["big", "big", "small"]),
        ([0.02, -0.1], ["small", "biggest"]),
    ],
)
def test_sizes_are_beside_the_largest_and_keep_ties(effects, told):
    assert in_sizes(effects) == told

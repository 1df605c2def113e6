"""Whole pieces add up, and stay true to the figures."""

from itertools import permutations

import numpy as np
import pytest

from howcome.analogies.counting import in_figures, in_pieces, in_sizes, in_steps


def of_two(start, effects):
    end = start + sum(effects)
    return in_pieces(effects, {"yes": start, "no": 1 - start}, {"yes": end, "no": 1 - end}, "yes", 0.5)


@pytest.mark.parametrize(
    ("start", "effects", "total", "parts"),
    [
        (0.4, [0.3, 0.1, 0.0], 10, [3, 1, 0]),
        (0.4, [0.15, 0.05, -0.05], 20, [3, 1, -1]),
        (0.4, [0.1, 0.03, -0.02], 100, [10, 3, -2]),
        (0.02, [0.6, 0.1, 0.0], 100, [60, 10, 0]),
    ],
)
def test_the_fewest_pieces_that_show_the_start_each_reason_and_the_lead(start, effects, total, parts):
    tally = of_two(start, effects)
    assert (tally.total, tally.parts) == (total, parts)


def test_a_win_by_less_than_a_piece_is_not_counted():
    assert of_two(0.4, [0.08, 0.022, 0.0]) is None


def keeps_order_and_ties(counts, effects):
    pairs = permutations(zip(np.abs(counts), np.abs(effects), strict=True), 2)
    return all(
        count >= fewer
        and (less < 0.9 * more or fewer >= 0.9 * count)
        and (less > 0.75 * more or count > fewer or not count)
        for (count, more), (fewer, less) in pairs
        if more > less
    )


def test_pieces_lead_from_the_start_to_the_end_and_keep_the_order():
    rng, counted = np.random.default_rng(0), 0
    for _ in range(300):
        before, after = (dict(zip("abcd", rng.dirichlet([0.7] * 4), strict=True)) for _ in range(2))
        label, effects = max(after, key=after.get), rng.normal(0, 0.1, 3).tolist()
        effects.append(after[label] - before[label] - sum(effects))
        if tally := in_pieces(effects, before, after, label, None):
            counted += 1
            assert sum(tally.starts.values()) == tally.total >= sum(tally.ends.values())
            assert tally.starts[label] + sum(tally.parts) == tally.ends[label] > min(tally.ends.values())
            assert np.abs(np.array(effects) * tally.total - tally.parts).max() < 1
            assert keeps_order_and_ties(tally.parts, effects)
    assert counted > 100


@pytest.mark.parametrize(
    ("effects", "steps"), [([852, 738, -1139, 0], [2, 2, -3, 0]), ([-150_000, -48_000, 52_000, 1_000], [-3, -1, 1, 0])]
)
def test_steps_are_few(effects, steps):
    assert in_steps(effects, spread=1e6).parts == steps


def test_an_estimate_adds_up_at_any_scale_and_no_part_changes_sides():
    rng = np.random.default_rng(0)
    for _ in range(300):
        scale = 10 ** rng.uniform(-6, 9)
        effects = sorted((rng.normal(0, 1, 4) * scale * [1, 1, 1, rng.choice([1, 1e-4])]).tolist(), key=abs)[::-1]
        figures = in_figures(effects, average := scale * rng.uniform(-50, 50))
        assert average + sum(figures.parts) * figures.worth == pytest.approx(average + sum(effects), abs=figures.worth)
        assert all(count * effect >= 0 for count, effect in zip(figures.parts, effects, strict=True))
        if steps := in_steps(effects, scale * rng.uniform(0, 5)):
            assert max(map(abs, steps.parts)) <= 6
            assert keeps_order_and_ties(steps.parts, effects)


@pytest.mark.parametrize(
    ("effects", "told"),
    [
        ([0.4, 0.12, -0.03], ["big", "small", "tiny"]),
        ([0.2, 0.092, -0.088], ["big", "medium", "medium"]),
        ([0.03, 0.028, -0.01], ["medium", "medium", "tiny"]),
    ],
)
def test_sizes_keep_the_order_and_ties(effects, told):
    assert in_sizes(effects, big=0.15) == told

"""Whole pieces add up, and stay true to the figures."""

import numpy as np
import pytest

from howcome.analogies.counting import in_pieces, in_steps


def of_two(start, effects, *, line=0.5, few=False):
    end = start + sum(effects)
    return in_pieces(effects, {"yes": start, "no": 1 - start}, {"yes": end, "no": 1 - end}, "yes", line, few=few)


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


def test_a_child_is_spared_a_hundred_pieces_unless_the_win_would_not_show():
    assert (of_two(0.4, [0.12, 0.08, -0.02]).total, of_two(0.4, [0.12, 0.08, -0.02], few=True).total) == (100, 20)
    assert of_two(0.4, [0.1, 0.03, -0.02], few=True).total == 100


@pytest.mark.parametrize("few", [False, True])
def test_pieces_lead_from_the_start_to_the_end_and_none_is_a_whole_piece_off(few):
    rng = np.random.default_rng(0)
    for _ in range(300):
        before, after = (dict(zip("abcd", rng.dirichlet([0.7] * 4), strict=True)) for _ in range(2))
        label, effects = max(after, key=after.get), rng.normal(0, 0.1, 3).tolist()
        effects.append(after[label] - before[label] - sum(effects))
        tally = in_pieces(effects, before, after, label, None, few=few)
        assert sum(tally.starts.values()) == tally.total >= sum(tally.ends.values())
        assert tally.starts[label] + sum(tally.parts) == tally.ends[label] == max(tally.ends.values())
        assert np.abs(np.array(effects) * tally.total - tally.parts).max() < 1


def test_steps_are_few_and_round_at_any_scale():
    assert (tally := in_steps([-150_000, -48_000, 52_000, 1_000], 100_000)).parts == [-3, -1, 1, 0]
    assert tally.worth == 50_000
    rng = np.random.default_rng(0)
    for _ in range(300):
        scale = 10 ** rng.uniform(-6, 9)
        tally = in_steps(effects := (rng.normal(0, 1, 4) * scale).tolist(), scale * rng.uniform(0, 5))
        assert 1 <= max(map(abs, tally.parts)) <= 6
        assert np.abs(np.array(effects) / tally.worth - tally.parts).max() < 1

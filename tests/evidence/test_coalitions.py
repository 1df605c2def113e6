import numpy as np
import pytest
from scipy.special import expit

from howcome.evidence.coalitions import Game, shapley
from howcome.evidence.scales import Scale
from howcome.evidence.walks import Walks, answered


def counted(value):
    rows = []
    return lambda coalitions: rows.append(len(coalitions)) or value(coalitions), rows


def test_a_small_game_is_solved_exactly():
    gloves = Game.against_one(lambda held: (held[:, 0] & (held[:, 1] | held[:, 2])).astype(float), 4)
    shares = shapley(gloves, np.random.default_rng(0))
    assert shares.exact
    assert shares.sizes == pytest.approx([2 / 3, 1 / 6, 1 / 6, 0])
    assert not shares.errors.any()


def test_a_large_game_meets_the_error_target_and_knows_its_error():
    game = Game.against_one(lambda held: held[:, :5].all(axis=1) + 0.1 * held[:, 5], 30)
    truth = np.array([0.2] * 5 + [0.1] + [0] * 24)
    found = [shapley(game, np.random.default_rng(seed)) for seed in range(20)]
    misses = np.array([np.linalg.norm(shares.sizes - truth) for shares in found])
    assert misses.mean() < 0.06 * np.linalg.norm(truth)
    assert np.mean([np.linalg.norm(shares.errors) for shares in found]) == pytest.approx(misses.mean(), rel=0.4)
    assert all(shares.sizes.sum() == pytest.approx(1.1) and not shares.sizes[6:].any() for shares in found)


def test_effort_goes_to_the_players_that_are_noisy():
    spent = []
    for players in (16, 160):
        value, rows = counted(lambda held: held[:, :4].all(axis=1).astype(float))
        shapley(Game.against_one(value, players), np.random.default_rng(0))
        spent.append(sum(rows))
    assert spent[1] < 4 * spent[0]


def test_it_keeps_near_its_budget_of_rows():
    value, rows = counted(lambda held: (held.sum(axis=1) > 10).astype(float))
    shares = shapley(Game.against_one(value, 20), np.random.default_rng(0), most_rows=500)
    assert sum(rows) <= 550
    assert shares.sizes.sum() == pytest.approx(1)


def test_a_wrong_guess_does_not_bias_the_result():
    rng = np.random.default_rng(0)
    gains = rng.normal(1, 1, size=(8, 500))
    game = Game(
        value=lambda rows, held: (gains[:, rows] * held).sum(axis=0),
        full=gains.sum(axis=0),
        empty=np.zeros(500),
        differs=np.ones(gains.shape, dtype=bool),
        weights=np.full(500, 1 / 500),
        guesses=np.arange(8)[None, :, None] - gains[None],
    )
    assert shapley(game, rng).sizes == pytest.approx(gains.mean(axis=1), abs=0.15)


@pytest.mark.parametrize("measured", [True, np.arange(8)[:, None] < 5])
def test_luck_averages_zero_for_any_guess_and_explains_the_noise_for_a_good_one(measured):
    rises, count = np.array([3, -2, 2, 1, 1, 4, 0.5, 2.0]), 8000
    ends = np.full(count, expit(-6)), np.full(count, expit(rises.sum() - 6))
    differs = np.ones((8, count), dtype=bool)
    walks = Walks(ends, differs, np.random.default_rng(0).random(differs.shape), measured)
    steps = answered(walks.steps(np.arange(differs.shape[1])), lambda _, held: expit(rises @ held - 6))
    good, bad = (walks.luck(Scale((0, 1)), guess[:, None] * differs)[:5] for guess in (rises, -rises[::-1]))
    for luck in (good, bad):
        assert (np.abs(luck.mean(axis=1)) < 4 * luck.std(axis=1) / count**0.5).all()
    assert (steps[:5] - good).var(axis=1).sum() < 0.4 * steps[:5].var(axis=1).sum()

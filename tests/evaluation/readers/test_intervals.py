import numpy as np
import pytest
from scipy import stats

from howcome.evaluation.readers.intervals import SHARE, Estimate, beyond_chance, difference_of, mean_of

SCALE = (1, 7)


def test_intervals_agree_with_scipy():
    one, other = [3, 4, 4, 5, 6, 2, 5], [5, 6, 6, 7, 4, 6]
    mean, gap = mean_of(one, SCALE), difference_of(other, one, SCALE)
    welch = stats.ttest_ind(other, one, equal_var=False)
    assert (mean.low, mean.high) == pytest.approx(tuple(stats.ttest_1samp(one, 0).confidence_interval()))
    assert (gap.low, gap.high, gap.p_value) == pytest.approx((*welch.confidence_interval(), welch.pvalue))


@pytest.mark.parametrize(
    ("values", "value", "problem"),
    [([], None, "no answers"), ([7, 1, 3, 4], None, "too few readers: 4 of 5"), ([6] * 9, 6, "all gave the same")],
)
def test_no_figure_that_the_data_cannot_carry(values, value, problem):
    found = mean_of(values, SCALE)
    assert (found.value, found.low, found.high) == (value, None, None)
    assert problem in found.problem
    assert difference_of(values, [1, 2, 3, 4, 5], SCALE).p_value is None


def test_five_out_of_five_is_not_certainty():
    assert mean_of([1] * 5, SHARE).low < 0.6
    assert difference_of([1] * 5, [1, 1, 1, 0, 0], SHARE).low < 0


def test_holm_stops_at_the_first_miss():
    found = [Estimate(9, p_value=p) for p in (0.04, 0.001, None, 0.03, 0.016)]
    assert beyond_chance(found) == [False, True, False, False, True]


@pytest.mark.parametrize("readers", [6, 30])
def test_studies_with_no_effect_rarely_find_one(readers):
    rng, alarms = np.random.default_rng(readers), 0
    for _ in range(300):
        measures = [(rng.binomial(6, 0.75, (3, readers)) + 1, SCALE) for _ in range(4)]
        measures += [(rng.binomial(1, 0.8, (3, readers)), SHARE) for _ in range(4)]
        gaps = [difference_of(arms[a], arms[a - 1], span) for arms, span in measures for a in range(3)]
        alarms += any(beyond_chance(gaps))
    assert alarms <= 15

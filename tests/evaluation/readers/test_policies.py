import numpy as np
import pytest

from howcome.core.errors import HowcomeError
from howcome.evaluation.readers.policies import estimate_policy, policy_from
from howcome.user_profiles.studies import Studies
from tests.evaluation.readers.simulated import explain, rate
from tests.store.examples import saved


def estimate(store, *rules, study=None):
    return estimate_policy(store, policy_from(rules), "helped", study=study)["policy"]


def draw(store, rng, readers, level, chances, helps):
    """As the learner logs its random draws."""
    for user in (f"{level} {number}" for number in range(readers)):
        style = str(rng.choice(list(chances), p=list(chances.values())))
        answer = saved(store, user, level=level, style=style, chosen_style=style, probability=chances[style])
        rate(store, user, answer, rng.random() < helps[style])


def test_a_policy_that_never_ran_is_estimated_from_a_study(store):
    study, rng = Studies(store).start("trial", seed="a"), np.random.default_rng(0)
    for number in range(450):
        answer = explain(store, f"r{number}", level=(4, 12)[number % 2])
        suits = answer.style == ("analogy" if answer.level == 4 else "plain")
        rate(store, f"r{number}", answer, rng.random() < (0.9 if suits else 0.3))
    for rules, truth in [(("analogy:1-5", "plain"), 0.9), (("plain",), 0.6), (("concept",), 0.3)]:
        found = estimate(store, *rules, study=study)
        assert found.low < truth < found.high < found.low + 0.2


def test_uneven_probabilities_are_corrected_for(store):
    """Analogies went mostly to those whom they help, so their raw share of helpful answers is 0.76, not 0.55."""
    rng = np.random.default_rng(0)
    draw(store, rng, 400, 4, {"analogy": 0.8, "plain": 0.2}, {"analogy": 0.9, "plain": 0.5})
    draw(store, rng, 400, 12, {"analogy": 0.2, "plain": 0.8}, {"analogy": 0.2, "plain": 0.5})
    found = estimate(store, "analogy")
    assert found.low < 0.55 < found.high < 0.7


def test_it_refuses_where_the_log_has_no_support(store):
    rng, helps = np.random.default_rng(0), dict.fromkeys(("plain", "concept", "analogy"), 0.5)
    rate(store, "ann", explain(store, "ann"), True)
    assert "left to chance" in estimate(store, "plain").problem
    draw(store, rng, 100, 4, {"analogy": 0.5, "plain": 0.5}, helps)
    draw(store, rng, 100, 12, {"concept": 0.5, "plain": 0.5}, helps)
    assert estimate(store, "analogy").value is None
    assert "no support" in estimate(store, "analogy").problem
    assert estimate(store, "analogy:1-5", "concept").value == pytest.approx(0.5, abs=0.12)
    study = Studies(store).start("trial", ["plain", "concept"], seed="a")
    rate(store, "bob", explain(store, "bob"), True)
    assert estimate(store, "analogy", study=study).problem == "no support: the log never gave analogy a chance"
    assert estimate(store, "plain", study=study).value is None


@pytest.mark.parametrize(
    ("rules", "cause"),
    [(["plan"], "plain"), (["plain:1-5"], "level 6"), (["plain:0-30"], "no level"), (["plain=3"], "no rule")],
)
def test_a_bad_policy_is_named(rules, cause):
    with pytest.raises(HowcomeError, match=cause):
        policy_from(rules)

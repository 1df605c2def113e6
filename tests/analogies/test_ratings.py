import pytest

from howcome.analogies.agreement import alpha
from howcome.analogies.checks import Draft
from howcome.analogies.contributions import Contributions
from howcome.analogies.fact import shipped_facts
from howcome.analogies.facts import FactLibrary
from howcome.analogies.ratings import Ratings
from howcome.core.errors import HowcomeError, NotFound
from tests.postgres import database, database_url  # noqa: F401

# ruff: noqa: F811

# The worked example in Krippendorff's "Computing Krippendorff's Alpha-Reliability": four observers, with gaps.
UNITS = [[1, 1, 1], [2, 2, 3, 2], [3, 3, 3, 3], [3, 3, 3, 3], [2, 2, 2, 2], [1, 2, 3, 4], [4, 4, 4, 4],
         [1, 1, 2, 1], [2, 2, 2, 2], [5, 5, 5], [1, 1], [3]]  # fmt: skip


@pytest.mark.parametrize(("metric", "published"), [("nominal", 0.743), ("ordinal", 0.815)])
def test_alpha_matches_the_published_example(metric, published):
    assert alpha(UNITS, metric) == pytest.approx(published, abs=0.0005)


@pytest.mark.parametrize("units", [[], [[1], [2]], [[3, 3], [3, 3]]])
def test_alpha_is_undefined_without_pairs_or_variety(units):
    assert alpha(units, "ordinal") is None


def test_agreement_is_reported_by_dimension(database):
    ratings = Ratings(database)
    for fact, unit in zip(shipped_facts(), UNITS, strict=False):
        for rater, value in enumerate(unit):
            ratings.rate(f"rater {rater}", fact.id, {"helpfulness": 5})
            ratings.rate(f"Rater {rater}", fact.id, {"Helpfulness": value})
    report = {row.dimension: row for row in ratings.agreement()}
    assert report["helpfulness"].alpha == pytest.approx(0.815, abs=0.0005)
    assert (report["helpfulness"].facts, report["helpfulness"].raters) == (11, 4)
    assert report["simplicity"].alpha is None
    three_point = [[(value > 2) + (value > 3) for value in unit] for unit in UNITS]
    merged = {row.dimension: row.alpha for row in ratings.agreement(merged=True)}
    assert merged["helpfulness"] == pytest.approx(alpha(three_point, "ordinal"))


def test_ratings_move_a_facts_quality(database):
    library, ratings, fact = FactLibrary(database), Ratings(database), shipped_facts()[0]
    before = library.current().quality(fact)
    for rater in ("sam", "alex"):
        ratings.rate(rater, fact.id, {"factual correctness": "No"})
    assert library.current().quality(fact) == pytest.approx(before / 2)
    for rater in ("sam", "alex"):
        ratings.rate(rater, fact.id, {"factual correctness": "yes"})
    assert library.current().quality(fact) == pytest.approx(before)


def test_only_an_operator_rates_what_awaits_approval(database):
    ratings = Ratings(database)
    draft = Draft(relation="typically_associated", source="a full bird feeder", outcome="hungry birds")
    fact = Contributions(database).add("sam", draft).fact
    with pytest.raises(NotFound):
        ratings.rate("alex", fact.id, {"helpfulness": 4})
    ratings.rate("alex", fact.id, {"helpfulness": 4}, operator=True)
    for answers, message in [
        ({"helpfulness": 6}, "1, 2, 3, 4, 5"),
        ({"simplcity": 1}, "simplicity"),
        ({}, "no rating"),
    ]:
        with pytest.raises(HowcomeError, match=message):
            ratings.rate("alex", fact.id, answers, operator=True)

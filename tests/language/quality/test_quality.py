import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.language.quality import clarity, coverage_of_claims, coverage_of_edges, informativeness

EDGES = [("Frost", "IcyRoad"), ("Snow", "IcyRoad"), ("IcyRoad", "Crash")]
GOOD = "Both frost and snow can make the road icy. An icy road raises the chance of a crash."

CLAIMS = [
    {"kind": "prediction", "case": "1042", "label": "declined", "probability": 0.563, "threshold": 0.5},
    {"kind": "reason", "feature": "late_payments", "value": 4, "effect": 0.15, "said": True},
    {"kind": "reason", "feature": "TotalDebt", "value": 18400, "effect": 0.08, "said": True},
    {"kind": "reason", "feature": "yrs", "value": 6, "effect": -0.07, "said": True},
    {"kind": "reason", "feature": "age", "value": 30, "effect": 0.01, "said": False},
]
NAMES = {"yrs": "steady job"}
ANSWER = (
    "Your 4 late payments counted against you. So did your debt of about $18,000. Your steady job helped, "
    "but not enough. You scored 44 out of 100, and it approves from 50."
)


@pytest.mark.parametrize(
    "text",
    [
        GOOD,
        "Crashes depend on icy roads, which are caused by frost or snow.",
        "The road gets icy when there is frost or snow. That can lead to a crash.",
        "If it snows or there is a frost, the road is icy. Crashes are a result of icy roads.",
    ],
)
def test_edges_are_found_however_they_are_worded(text):
    assert coverage_of_edges(text, EDGES).stated == ("Frost → IcyRoad", "Snow → IcyRoad", "IcyRoad → Crash")


def test_a_synonym_names_a_node():
    assert coverage_of_edges("The price decides what is bought.", [("Cost", "Buys")]).stated == ("Cost → Buys",)


def test_a_list_of_names_states_no_edge():
    assert coverage_of_edges("There is frost and a crash.", [("Frost", "Crash")]).missing == ("Frost → Crash",)


@pytest.mark.parametrize(
    ("faulty", "kind", "facts"),
    [
        ("Both frost and snow can make the road icy.", "missing", ("IcyRoad → Crash",)),
        (GOOD.replace("raises", "depends on"), "reversed", ("IcyRoad → Crash",)),
        (GOOD + " Penguins dislike it.", "added", ("penguins", "dislike")),
    ],
)
def test_a_fault_about_the_edges_is_named_and_costs(faulty, kind, facts):
    long_enough = " This is how it is, and it is so all over."
    assert getattr(coverage_of_edges(faulty, EDGES), kind) == facts
    faulty, good = faulty + long_enough, GOOD + long_enough
    assert informativeness(faulty, coverage_of_edges(faulty, EDGES)) < informativeness(
        good, coverage_of_edges(good, EDGES)
    )


def test_a_true_answer_covers_its_claims():
    coverage = coverage_of_claims(ANSWER, CLAIMS, NAMES)
    assert coverage.stated == ("late_payments", "TotalDebt", "steady job")
    assert coverage.missing == coverage.reversed == coverage.invented == ()


@pytest.mark.parametrize(
    ("old", "new", "kind", "facts"),
    [
        ("4 late", "9 late", "invented", ("9",)),
        ("$18,000", "$25,000", "invented", ("25,000",)),
        ("scored 44", "scored 40", "invented", ("40",)),
        ("job helped", "job hurt you", "reversed", ("steady job",)),
        (
            "Your steady job helped, but not enough",
            "It was also because of your steady job",
            "reversed",
            ("steady job",),
        ),
        ("your debt", "the rest", "missing", ("TotalDebt",)),
    ],
)
def test_a_fault_about_the_claims_is_named_and_costs(old, new, kind, facts):
    faulty = ANSWER.replace(old, new)
    coverage = coverage_of_claims(faulty, CLAIMS, NAMES)
    assert getattr(coverage, kind) == facts
    assert informativeness(faulty, coverage) < informativeness(ANSWER, coverage_of_claims(ANSWER, CLAIMS, NAMES))


@pytest.mark.parametrize(
    "muddled",
    [
        "Frost + Snow = IcyRoad -> Crash",
        GOOD.replace("can make", "somehow make"),
        "Both frost and snow can precipitate glaciation of the carriageway, exacerbating the chance of a crash.",
    ],
)
def test_muddled_wording_is_less_clear(muddled):
    assert clarity(muddled) < clarity(GOOD) - 0.3


def test_no_words_get_the_lowest_rating():
    assert clarity("") == informativeness("12 34") == 1


@given(st.text(max_size=40))
def test_any_text_is_rated_from_1_to_7(text):
    assert 1 <= informativeness(text, coverage_of_claims(text, CLAIMS)) <= 7
    assert 1 <= clarity(text, coverage_of_edges(text, EDGES)) <= 7


@pytest.mark.parametrize(
    ("text", "is_stated"),
    [
        ("Frost doesn't cause ice.", False),
        ("Frost has no direct effect on ice.", False),
        ("Ice does not depend on frost.", False),
        ("Frost not only causes ice.", True),
        ("No frost causes no ice.", True),
    ],
)
def test_an_edge_that_is_denied_is_not_stated(text, is_stated):
    assert bool(coverage_of_edges(text, [("Frost", "Ice")]).stated) == is_stated

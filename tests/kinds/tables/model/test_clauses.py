import numpy as np
import pandas as pd
import pytest

from howcome.core.card import Subject
from howcome.kinds.tables.model.drafting import draft_card
from howcome.models.naming.outcomes import told

ROWS = 60
AMOUNTS = np.random.default_rng(0).uniform(20, 90, ROWS)
PERSON, THING = "client_id", "boat_id"


def drafted(key, cells, id=PERSON, target=None, classes=()):
    table = pd.DataFrame({key: np.resize(cells, ROWS)}).rename(index=str)
    labels = pd.Series(np.resize(classes, ROWS), name=target) if target else None
    return draft_card("m", table, {each: each for each in classes}, labels, header=[key, id, target or ""], id=id)


@pytest.mark.parametrize(
    ("id", "key", "yes", "no"),
    [
        (PERSON, "HomeInsurance", "has home insurance", "has no home insurance"),
        (PERSON, "has_bicycle", "has a bicycle", "has no bicycle"),
        ("employee_id", "has_manager", "has a manager", "has no manager"),
        (PERSON, "is_guarantor", "is a guarantor", "is not a guarantor"),
        (PERSON, "promotion", "has a promotion", "has no promotion"),
        (THING, "treated", "was treated", "was not treated"),
        (PERSON, "game_designer", "is a game designer", "is not a game designer"),
        (PERSON, "IS_VETERAN", "is a veteran", "is not a veteran"),
        (PERSON, "speaks french", "speaks french", "does not speak french"),
        (PERSON, "ever_divorced", "has been divorced", "has never been divorced"),
        (PERSON, "paid_early", "paid early", "did not pay early"),
        (PERSON, "voucher_used", "used a voucher", "did not use a voucher"),
        (PERSON, "letter_sent", "had a letter sent", "had no letter sent"),
        (PERSON, "fall_last_2_years", "had a fall in the last 2 years", "had no fall in the last 2 years"),
        (PERSON, "returned", "returned", "did not return"),
        (THING, "returned", "was returned", "was not returned"),
        (THING, "leaked", "leaked", "did not leak"),
        (THING, "dogs_allowed", "allows dogs", "does not allow dogs"),
        (THING, "rust_free", "is rust free", "is not rust free"),
    ],
)
def test_a_yes_and_a_no_are_said_as_their_name_is_built(id, key, yes, no):
    assert drafted(key, ["Y", "N"], id).columns[key].clauses == {"Y": yes, "N": no}


@pytest.mark.parametrize(
    "key", ["qzx", "weight", "guild", "corner", "second_generation", "morning_or_evening", "blocker", "leash_trained"]
)
def test_a_name_that_could_mean_two_things_gets_no_clause(key):
    assert drafted(key, ["Y", "N"]).columns[key].clauses == {}


@pytest.mark.parametrize(
    ("id", "key", "clauses"),
    [
        (PERSON, "gym_plan", {"Off peak": "is on an off peak gym plan", "two years": "is on a two-year gym plan"}),
        (PERSON, "payment_method", {"CASH": "pays by cash", "other": None}),
        (PERSON, "profession", {"Architect": "is an architect", "retired": "is retired", "farming": None}),
        (PERSON, "exercise", {"never": "never exercises", "weekly": "exercises weekly"}),
        (PERSON, "quality", {"low": None, "very high": None, "B2": None}),
        (THING, "shower", {"yes": "has a shower", "no": "has no shower", "no deck": "has no deck"}),
        (THING, "hull_type", {"wooden": "has a wooden hull", "catamaran": None}),
    ],
)
def test_a_category_has_a_clause_only_for_values_that_fit_one(id, key, clauses):
    column = drafted(key, list(clauses), id).columns[key]
    assert {value: column.clause_for(value) for value in clauses} == clauses


@pytest.mark.parametrize(
    ("id", "key", "clause"),
    [
        (PERSON, "weekly_wage_gbp", "earns {value} a week"),
        (PERSON, "weekly_wage", None),
        (PERSON, "spouse_income_usd", None),
        (PERSON, "tenure_weeks", "joined {value} ago"),
        (PERSON, "tenure", None),
        (PERSON, "months_at_current_address", "has spent {value} at their current address"),
        (THING, "length_m", "is {value} long"),
        (THING, "mast_length_m", None),
    ],
)
def test_a_number_has_a_clause_only_with_its_unit(id, key, clause):
    assert drafted(key, AMOUNTS, id).columns[key].clause == clause


@pytest.mark.parametrize(
    ("id", "target", "classes", "verbs", "noun"),
    [
        (PERSON, "Churn", ("0", "1"), ["stay", "leave"], "leaving"),
        (PERSON, "has_asthma", ("No", "Yes"), ["not have asthma", "have asthma"], "asthma"),
        (PERSON, "renewal_next_year", ("0", "1"), ["not renew next year", "renew next year"], "renewing next year"),
        (THING, "boat_failure", ("0", "1"), ["not fail", "fail"], "failing"),
        (THING, "sold", ("0", "1"), ["not be sold", "be sold"], "being sold"),
        (THING, "kind", ("ketch", "sloop"), ["be a ketch", "be a sloop"], "being a sloop"),
        (PERSON, "status", ("APPROVE", "REJECT"), ["be approved", "be rejected"], "being rejected"),
        (PERSON, "risk", ("high", "low"), ["be at high risk", "be at low risk"], "being at low risk"),
        (PERSON, "y", ("0", "1"), [None, None], None),
        (PERSON, "class", ("bad", "good"), [None, None], None),
    ],
)
def test_outcomes_are_said_in_the_words_of_the_target(id, target, classes, verbs, noun):
    outcomes = list(drafted("size", AMOUNTS, id, target, classes).outcomes.values())
    assert ([outcome.verb for outcome in outcomes], outcomes[1].noun) == (verbs, noun)


@pytest.mark.parametrize(("target", "no", "yes"), [("quit", "stayed", "leaving"), ("mortality", "survive", "died")])
def test_each_side_of_an_outcome_has_its_own_synonyms(target, no, yes):
    first, second = (
        set(each.synonyms) for each in drafted("size", AMOUNTS, PERSON, target, ("0", "1")).outcomes.values()
    )
    assert no in first - second
    assert yes in second - first


@pytest.mark.parametrize(
    ("key", "cells", "change", "changed_by"),
    [
        ("delivery_method", ["post", "courier"], "free", "choice"),
        ("voicemail", ["Y", "N"], "free", "choice"),
        ("savings", AMOUNTS, "free", "effort"),
        ("years_at_address", AMOUNTS, "up", "time"),
        ("average_losses", AMOUNTS, "never", "effort"),
        ("total_spend", AMOUNTS, "never", "effort"),
        ("inflation_rate", AMOUNTS, "never", "effort"),
        ("asthma", ["Y", "N"], "never", "effort"),
        ("complained", ["Y", "N"], "never", "effort"),
    ],
)
def test_what_can_be_chosen_waited_for_or_never_set(key, cells, change, changed_by):
    column = drafted(key, cells).columns[key]
    assert (column.change, column.changed_by) == (change, changed_by)


@pytest.mark.parametrize(
    ("reply", "verbs"),
    [
        ("to leave", ["stay", "leave"]),
        ("need surgery", ["not need surgery", "need surgery"]),
        ("kidney stones", ["not have kidney stones", "have kidney stones"]),
        ("a donor", ["not be a donor", "be a donor"]),
        ("not pay", ["pay", "not pay"]),
        ("qzx", [None, None]),
    ],
)
def test_an_outcome_may_be_told_as_a_verb_or_a_noun(reply, verbs):
    outcomes = told({"0": "0", "1": "1"}, reply, Subject(one="patient", personal=True))
    assert [outcome.verb for outcome in outcomes.values()] == verbs

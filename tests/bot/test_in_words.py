"""Conversations that once went wrong, as a reader types them. Most are about case 1042 of the loan demo."""

import calendar

import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from howcome.store.disputes import Disputes
from tests import made_up
from tests.claims import claim, claims


@pytest.fixture
def say(talk):
    return lambda *messages, **options: talk(*messages, **{"model": "loan"} | options)


@pytest.fixture
def loans(assistant):
    """With the model's own `chance` of approval, and whether it `approves`."""
    model = assistant.catalogue.get("loan")
    chance = model.predict(model.table)[:, model.classes.index("approved")]
    return model.table.assign(chance=chance, approves=chance >= 0.5, truth=model.labels)


def parts(answer, kind):
    """Of each part's claim by the model, the conditions that pick its rows."""
    found = (one for one in claims(answer, kind) if one["part"] and not one.get("actual"))
    return {tuple(tuple(condition) for condition in one["part"]["where"][0]): one for one in found}


def supposed(answer):
    return next((found["changes"] for found in claims(answer, "supposed")), {})


def test_paying_off_less_replaces_paying_off_more(say):
    answer = say("What if I paid off 5000 of my debt?", "What if I paid off 3000 of my debt?")
    assert (supposed(answer), claim(answer, "prediction")["label"]) == ({"debt": 15_400}, "declined")
    assert supposed(say("What if I paid off another 1000 of my debt on top of that?")) == {"debt": 14_400}


def test_the_facts_come_back_after_a_what_if(say):
    answer = say("What if I paid off 5000 of my debt?", "Now tell me, why was I turned down?")
    assert (answer.kind, supposed(answer)) == ("why", {})
    say("What if I paid off 5000 of my debt?")
    assert supposed(say("Why?", case="1042")) == {}


def test_a_new_group_replaces_the_old(say):
    answer = say("How many customers are over 60?", "How accurate is it for all monthly contracts?", model="churn")
    assert claim(answer, "score")["rows"] == (made_up.churn()["data"].Contract == "Monthly").sum()


@pytest.mark.parametrize("message", ["Is this model fair?", "What percentage said yes?"])
def test_a_general_question_is_about_no_case(say, message):
    answer = say(message, model="churn")
    assert (answer.about.case, answer.about.described) == (None, ())


def test_one_who_asks_if_they_were_discriminated_against_hears_of_their_own_case(say):
    answer = say("Was I discriminated against?")
    assert (answer.kind, answer.case) == ("fairness", "1042")


def test_a_described_person_gets_a_result_and_the_asker_keeps_their_case(say):
    assert {column: value for column, _, value in say("I'm a woman of 45").about.described} == {
        "sex": "female",
        "age": 45,
    }
    assert say("Why was I turned down?").case == "1042"


@pytest.mark.parametrize("message", ["start over", "actually I can"])
def test_what_was_ruled_out_is_taken_back(say, message):
    first = claim(say("What can I do?"), "recourse")["changes"]
    assert claim(say("I can't change that", "What can I do?"), "recourse")["changes"] != first
    if message == "start over":
        say(*["I can't change that"] * 3)
    assert claim(say(message, "What can I do?"), "recourse")["changes"] == first


def test_advice_follows_the_own_case_that_was_asked_about(assistant, say):
    assistant.accounts.grant("ann", [("loan", "1045")])
    assistant.accounts.grant("ann", [("loan", "1048")])
    assert say("why was 1045 turned down?", "what can I do?", user="ann").case == "1045"


def test_a_dispute_is_added_to_asked_about_and_withdrawn(assistant, say):
    both = say("That's wrong, I was only late twice", "My debt is wrong too, it is 15000")
    assert supposed(both) == {"late_payments": 2, "debt": 15_000}
    asked = [say(words).kind for words in ("What happened to my dispute?", "Can they appeal?", "cancel my dispute")]
    assert asked == ["dispute_status", "how_to_appeal", "withdraw_dispute"]
    assert [dispute.outcome for dispute in Disputes(assistant.database).recent()] == ["withdrawn"]


def test_a_what_if_is_explained_another_way(say):
    first = say("What if I paid off 5000 of my debt?")
    again = say("explain it another way")
    assert again.text != first.text
    assert supposed(again) == supposed(first)


@pytest.mark.parametrize(
    ("message", "kind"),
    [("This is a disgrace, I am furious", "upset"), ("Are you a robot?", "robot"), ("I want a person", "human")],
)
def test_what_is_no_question_gets_a_kind_word_and_a_way_on(say, message, kind):
    answer = say(message)
    assert (answer.kind, bool(answer.buttons)) == (kind, True)


def test_fairness_is_rates_by_group_and_no_verdict(say, loans):
    answer = say("Is this model fair?")
    rates = [one for one in claims(answer, "group_rate") if (one["metric"], *one["by"]) == ("selection_rate", "sex")]
    assert sorted(one["value"] for one in rates) == pytest.approx(sorted(loans.groupby("sex").approves.mean()))
    assert not answer.text.startswith(("Yes", "No"))


def test_no_month_is_left_out(assistant, say):
    rng, months = np.random.default_rng(0), list(calendar.month_name[1:])
    calls = pd.DataFrame({"month": rng.choice(months, 600), "minutes": rng.integers(1, 30, 600)})
    calls["subscribed"] = np.where(calls.month.isin(["March", "October"]) | (calls.minutes > 25), "yes", "no")
    assistant.add("calls", made_up.fitted(calls, "subscribed", LogisticRegression()), calls, target="subscribed")
    answer = say("Which month works best?", model="calls", level=11)
    assert [month for month in months if month not in answer.text] == []


def test_a_rate_by_sex_is_the_rate_that_was_named(say, loans):
    rates = parts(say("False positive rate by sex"), "score")
    label = next(iter(rates.values()))["label"]
    others = loans[loans.truth != label]
    wanted = (others.approves == (label == "approved")).groupby(others.sex).mean()
    assert {part[0][2]: one["value"] for part, one in rates.items()} == pytest.approx(wanted.to_dict())


def test_a_rate_by_two_columns_is_by_both(say, loans):
    rates = parts(say("approval rate by sex and purpose"), "split")
    found = {(sex[2], purpose[2]): one["shares"]["approved"] for (sex, purpose), one in rates.items()}
    assert found == pytest.approx(loans.groupby(["sex", "purpose"]).approves.mean().to_dict())


def test_two_age_groups_are_compared(say, loans):
    scores = parts(say("Is it less accurate under 30 than over 60?"), "score")
    assert [one["rows"] for one in scores.values()] == [(loans.age < 30).sum(), (loans.age > 60).sum()]


def test_two_ways_are_compared_and_not_made_together(say):
    assert {one["feature"] for one in claims(say("Should I cut my debt or raise my savings?"), "curve")} == {
        "debt",
        "savings",
    }
    sides = claims(say("Is it better to cut my debt by 5000 or raise my savings by 5000?"), "side")
    assert [one["changes"] for one in sides] == [{}, {"debt": 13_400}, {"savings": 12_200}]


def test_a_score_is_no_age_and_a_lists_length_no_value(say, loans):
    assert claim(say("How many have a score over 60?"), "count")["count"] == (loans.chance > 0.6).sum()
    listed = claims(say("Show the 5 with the most debt"), "row")
    assert [row["case"] for row in listed] == list(loans.debt.nlargest(5).index)


def test_a_range_includes_its_ends(say, loans):
    assert claim(say("How many are aged between 20 and 25?"), "count")["count"] == loans.age.between(20, 25).sum()


def test_a_raise_is_added_to_the_income(say):
    answer = say("What if I got a raise of 5000?")
    assert supposed(say("income") if answer.kind == "asked_back" else answer) == {"income": 53_000}


def test_a_what_if_with_no_figure_is_a_curve_or_the_end_that_it_names(say):
    assert claim(say("What if I was younger?"), "curve")["feature"] == "age"
    assert supposed(say("what if I paid off all my debt?")) == {"debt": 0}


def test_advice_goes_without_or_through_the_column_that_is_named(say):
    assert "debt" not in claim(say("What else, besides lowering my debt?"), "recourse")["changes"]
    answer = say("How much would I have to save?")
    ways = [{one["feature"]: one["tried"]} for one in claims(answer, "tipping_point")]
    [(column, needed)] = (ways or [one["changes"] for one in claims(answer, "recourse")])[0].items()
    assert (column, claim(say(f"What if my savings were {needed}?"), "prediction")["label"]) == ("savings", "approved")


def test_no_and_what_is_wrong_are_one_dispute_and_move_no_level(assistant, say):
    first = say("Why was I turned down?")
    say("No", "Something is wrong", "my debt", "9000")
    [dispute] = Disputes(assistant.database).recent()
    assert [(one.column, one.value) for one in dispute.corrections] == [("debt", 9000)]
    assert say("Why was I turned down?").level == first.level


def test_too_hard_at_the_lowest_level_is_no_longer(assistant, say):
    assistant.set_profile("sam", level=1)
    first = say("Why was I turned down?")
    assert len(say("Too hard").text) <= len(first.text)


def test_a_chat_stays_on_its_model_when_another_is_added(assistant, talk):
    talk("Why was I turned down?", model="loan")
    assistant.add("orchard", **made_up.fruit())
    assert talk("What can I do?").model == "loan"


def test_a_new_text_is_what_the_question_is_about(assistant, say):
    assistant.add(
        "mood", lambda texts: [[0.0, 4.0 * ("Best" in text) - 2] for text in texts], ["Dull food", "Cold soup"]
    )
    answer = say("Is this positive? Best meal of my life", model="mood")
    assert (answer.about.described[0].value, claim(answer, "prediction")["label"]) == ("Best meal of my life", "1")


@pytest.mark.parametrize(
    ("message", "chance"),
    [("Why is a burglary likely after Mary's call?", 0.056), ("John called about the alarm", 0.016)],
)
def test_a_finding_is_the_call_and_nothing_more(say, message, chance):
    beliefs = {one["node"]: one["probability"] for one in claims(say(message, model="alarm"), "belief")}
    assert beliefs["Burglary"] == pytest.approx(chance, abs=0.001)


@pytest.mark.parametrize(
    ("message", "kind"),
    [
        ("Show the confusion matrix", "confusion"),
        ("the commonest reasons for a no", "common_reason"),
        ("what if the threshold was 0.3?", "prediction"),
    ],
)
def test_what_was_once_off_topic_is_answered(say, message, kind):
    answer = say(message)
    assert claims(answer, kind) or claim(answer, "group")["threshold"] == 0.3
    assert answer.about.asks[0].threshold == (0.3 if "threshold" in message else None)


@pytest.mark.parametrize("message", ["What is the average age there?", "What is the average age in that contract?"])
def test_after_a_list_its_group_can_be_pointed_to(say, message):
    answer = say("Show the 3 oldest customers on yearly contracts", message, model="churn")
    assert claim(answer, "statistic")["rows"] == (made_up.churn()["data"].Contract == "Yearly").sum()


def test_people_my_age_are_those_of_the_askers_age(say, loans):
    found = claim(say("What is the average income of people my age?"), "statistic")
    assert found["figures"]["mean"] == pytest.approx(loans.income[loans.age == 34].mean())


def test_a_value_that_nothing_points_to_is_asked_for(say):
    assert say("What is the average age in that contract?", model="churn").kind == "asked_back"
    answer = say("Yearly", model="churn")
    assert claim(answer, "statistic")["rows"] == (made_up.churn()["data"].Contract == "Yearly").sum()


def test_the_first_one_is_of_the_list_in_the_same_message(say):
    answer = say("List the mistakes and explain the first one")
    assert claim(answer, "prediction")["case"] == claim(answer, "row")["case"]


def test_my_result_in_plain_english_as_a_first_turn_is_the_why(say):
    answer = say("explain my result in plain english")
    assert (answer.case, any(reason["said"] for reason in claims(answer, "reason"))) == ("1042", True)

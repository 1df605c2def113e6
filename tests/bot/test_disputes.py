import pytest

from howcome.narration import buttons
from howcome.store.disputes import Correction, Disputes, Outcome
from tests.bot.questions import q, what_if
from tests.claims import claim, claims

TWICE = q("contest", changes=[("late_payments", "set", 2)], text="I was only late twice")
LESS_DEBT = q("contest", changes=[("debt", "add", -400)], text="I owe 400 less")


@pytest.fixture
def disputes(assistant):
    return Disputes(assistant.database)


def test_corrections_add_up_in_one_dispute(talk, disputes):
    answer = talk(TWICE, q("why", first_person=True), LESS_DEBT, model="loan")
    assert claim(answer, "supposed")["changes"] == {"late_payments": 2, "debt": 18_000}
    [dispute] = disputes.recent()
    assert dispute.corrections == (Correction("late_payments", 2, 4), Correction("debt", 18_000, 18_400))
    assert dispute.text == "I was only late twice\nI owe 400 less"


def test_a_correction_can_be_corrected_even_back_to_the_record(talk, disputes):
    talk(TWICE, LESS_DEBT, q("contest", changes=[("late_payments", "set", 3)]), model="loan")
    answer = talk(q("contest", changes=[("debt", "set", 18_400)]))
    assert claim(answer, "supposed")["changes"] == {"late_payments": 3}
    assert [one.value for one in disputes.recent()[0].corrections] == [3, 18_400]


def test_a_what_if_is_no_correction(talk, disputes):
    built_on = q("contest", changes=[("late_payments", "set", 2)], supposing="keep")
    talk(what_if(("debt", "set", 0)), built_on, what_if(("income", "set", 90_000), supposing="keep"), model="loan")
    assert [one.column for one in disputes.recent()[0].corrections] == ["late_payments"]


def test_a_no_then_what_is_wrong_then_the_value_is_one_dispute_and_moves_no_level(talk, disputes):
    first = talk(buttons.WHY, model="loan")
    answer = talk(buttons.NO, buttons.CONTEST, "my debt", "9000")
    [dispute] = disputes.recent()
    assert dispute.corrections == (Correction("debt", 9000, 18_400),)
    assert dispute.text.endswith("my debt\n9000")
    assert claim(answer, "prediction")["label"] == "approved"
    later = talk(buttons.WHY)
    assert (later.level, later.style) == (first.level, first.style)


def test_grounds_in_the_readers_own_words_are_kept(talk, disputes):
    grounds = "The branch manager promised my late uncle otherwise over lunch in Leeds"
    assert talk(buttons.CONTEST, grounds, model="loan").kind == "contest"
    assert disputes.recent()[0].text.endswith(grounds)


def test_asking_about_a_dispute_makes_none_and_tells_what_came_of_it(talk, disputes):
    assert "no dispute" in talk(q("dispute_status"), model="loan").text
    assert "can be disputed" in talk(q("how_to_appeal")).text
    assert not disputes.recent()
    assert "still open" in talk(TWICE, q("dispute_status")).text
    disputes.close(disputes.recent()[0].id, Outcome.UPHELD, "We mended {{ it }}.")
    told = talk(q("dispute_status")).text
    assert "was upheld" in told and "We mended {{ it }}." in told
    assert "no dispute" in talk(q("dispute_status"), user="someone else", model="loan").text


def test_only_its_owner_withdraws_a_dispute_and_a_later_one_starts_afresh(talk, disputes):
    talk(TWICE, model="loan")
    talk(q("withdraw_dispute"), user="someone else", model="loan")
    assert disputes.recent()[0].open
    assert "withdrawn" in talk(q("withdraw_dispute")).text
    assert claim(talk(LESS_DEBT), "supposed")["changes"] == {"debt": 18_000}
    assert [(one.open, one.outcome) for one in disputes.recent()] == [(True, None), (False, "withdrawn")]


def test_a_dispute_needs_a_case_that_the_asker_may_see(assistant, talk, disputes):
    assistant.accounts.grant("ann", [("loan", "1007")])
    assert not claims(talk(q("contest", case="1042"), user="ann"), "dispute")
    assert talk(q("contest"), model="churn").kind == "asked_back"
    assert not disputes.recent()


def test_no_is_the_value_of_a_disputed_yes_or_no_column(talk, disputes):
    talk(q("contest", about=["owns_home"]), "no", model="loan")
    assert disputes.recent()[0].corrections == (Correction("owns_home", "no", "yes"),)

"""What is in view, as chips, and the conversation once one is removed."""

import pytest

from howcome.actions.chips import chips_of
from tests.bot.questions import q, what_if
from tests.claims import claim

OLDER_OWNERS = [[("age", ">", 40), ("owns_home", "=", "yes"), ("age", "<=", 60)]]


@pytest.fixture
def chips(assistant):
    return lambda user="sam": list(chips_of(assistant.dialogue.in_view(assistant.viewer(user))))


def kinds(chips):
    return [chip.kind for chip in chips]


def test_each_what_if_comes_off_alone_and_the_question_is_answered_without_it(talk, chips):
    talk(what_if(("debt", "add", -5000)), what_if(("income", "scale", 1.1), supposing="keep"), q("why"), model="loan")
    case, debt, income = chips()
    assert "1042" in case.words and "$5,000 lower" in debt.words and "10% higher" in income.words
    answer = talk(debt.remove)
    assert (answer.about.asks[0].kind, claim(answer, "supposed")["changes"]) == ("why", {"income": 52_800})
    assert talk(debt.remove).claims == ()
    assert talk(income.remove).about.changes == ()
    assert chips() == [case]


def test_a_column_of_the_rows_comes_off_and_their_what_if_stays(talk, chips, assistant):
    talk(q("prediction", where=OLDER_OWNERS, changes=[("debt", "set", 0)]), model="loan")
    assert kinds(chips()) == ["rows", "rows", "what_if"]
    owners = assistant.catalogue.get("loan").table.eval("owns_home == 'yes'").sum()
    for left, count in [(["rows", "what_if"], owners), (["what_if"], 2000)]:
        group = claim(talk(chips()[0].remove), "group")
        assert (kinds(chips()), group["count"], len(group["changes"])) == (left, count, 1)
    answer = talk(chips()[0].remove)
    assert (answer.case, claim(answer, "group")["count"], len(claim(answer, "group")["changes"])) == (None, 2000, 0)


def test_a_time_comes_off_and_the_other_conditions_stay(talk, chips, assistant):
    talk(q("count", ("window_open", "=", "yes"), time="last week"), model="heating")
    time, rows = chips()
    assert (time.kind, rows.kind) == ("time", "rows")
    open_windows = assistant.catalogue.get("heating").table.eval("window_open == 'yes'").sum()
    assert claim(talk(time.remove), "spells")["rows"] == open_windows
    assert chips() == [rows]


def test_a_case_that_is_removed_is_no_longer_what_questions_are_about(talk, chips):
    talk(q("why"), model="churn", case="C0007")
    talk(chips()[0].remove)
    assert chips() == []
    assert talk(q("prediction")).case is None


def test_removing_one_of_two_cases_leaves_the_other(talk, chips):
    talk({"asks": [{"kind": "compare", "scopes": [{"case": "1042"}, {"case": "1007"}]}]}, model="loan")
    assert talk(chips()[0].remove).case == "1007"
    assert ["1007" in chip.words for chip in chips()] == [True]


def test_a_column_that_was_ruled_out_comes_back_into_advice(talk, chips):
    first = talk(q("recourse"), model="loan")
    column = next(iter(claim(first, "recourse")["changes"]))
    assert column not in claim(talk({"asks": [{"kind": "cannot_change", "about": column}]}), "recourse")["changes"]
    assert talk(chips()[-1].remove).claims == first.claims


def test_a_finding_comes_off_a_network(talk, chips):
    calls = [("JohnCalls", "set", "yes"), ("MaryCalls", "set", "yes")]
    talk(q("why", changes=calls), model="alarm")
    assert talk(chips()[0].remove).about.changes == (calls[1],)
    assert "Mary" in chips()[0].words
    talk(chips()[0].remove)
    assert chips() == []


def test_a_members_own_case_stays(talk, chips, assistant):
    assistant.accounts.add("ann", cases=[("loan", "1007")])
    talk({"asks": [{"kind": "set_aside", "option": "case "}]}, user="ann")
    assert [(chip.words, chip.remove) for chip in chips("ann")] == [("Your application 1007", None)]

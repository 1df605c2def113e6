"""The dialogue's rules, with no model and no words."""

import operator
from dataclasses import replace
from types import SimpleNamespace

import pytest

from howcome.actions.registry import action_for
from howcome.bot.again import spelled_out
from howcome.bot.focus import step
from howcome.bot.narrowing import narrowed
from howcome.bot.setting import Setting
from howcome.bot.subject import in_stages
from howcome.core.card import Card, Column, Outcome
from howcome.core.conversation import Conversation
from howcome.core.question import Ask, Condition, Question, Scope
from tests.bot.questions import q, what_if

CARD = Card(
    name="staff",
    outcomes={"no": Outcome(name="stays"), "yes": Outcome(name="leaves")},
    columns={
        **{name: Column(name=name) for name in ("age", "pay", "miles")},
        **{name: Column(name=name, kind="category", sensitive=name == "sex") for name in ("sex", "team")},
        **{name: Column(name=name, kind="yes_no") for name in ("car", "bonus")},
    },
)
OLD, YOUNG, MEN, WOMEN = ("age", ">", 60), ("age", "<", 30), ("sex", "=", "m"), ("sex", "=", "f")
SALES, LEFT, FLAGGED = ("team", "=", "sales"), ("@label", "=", "yes"), ("@prediction", "=", "yes")
RAISE, MOVE = ("pay", "add", 500), ("miles", "set", 3)
SIGNS = {"=": operator.eq, "!=": operator.ne, "<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge}


def after(*questions, me=None, own=(), card=CARD):
    """The last of them, made whole. A list of ids stands for what the answer before it listed."""
    setting = Setting(card, lambda kind: action_for(kind, SimpleNamespace(kind="table")).uses, own)
    state = Conversation(me=me, case=me)
    for question in questions:
        if isinstance(question, list):
            state = replace(state, listed=tuple(question))
            continue
        whole, state = step(state, spelled_out(question, state, setting), setting)
        state = state if whole.doubt else replace(state, last=whole)
    return replace(whole, first_person=False)


TOP_3 = q("show", order="@score", descending=True, top=3), ["7", "8", "9"]
TWO = q("compare", scopes=[{"case": "1"}, {"case": "2"}])
TWO_GROUPS = q("prediction", scopes=[{"where": [[OLD]]}, {"where": [[YOUNG]]}])
TOP_MEN = q("show", MEN, order="age", top=1), ["7"]
TWO_WAYS = q("compare", scopes=[{"changes": [RAISE]}, {"changes": [MOVE]}], first_person=True)
SOMEONE = q("prediction", described=[("age", "set", 45), ("pay", "set", 900)])


@pytest.mark.parametrize("kind", ["count", "score", "labels", "fairness", "importance", "errors", "common_reasons"])
def test_a_general_question_is_about_the_table_as_it_is(kind):
    assert after(q("count", OLD), what_if(RAISE, first_person=True), q(kind), me="5") == q(kind)


@pytest.mark.parametrize(
    ("questions", "whole"),
    [
        ([q("count", OLD), q("count", MEN)], q("count", MEN)),
        ([q("count", OLD), q("count", MEN, same_rows=True)], q("count", OLD, MEN)),
        ([q("count", OLD), q("score"), q("count", same_rows=True)], q("count")),
        ([q("prediction", OLD), q("why")], q("why", OLD)),
        ([q("why", case="1"), q("score"), q("recourse")], q("recourse", case="1")),
        ([q("why", case="1"), q("prediction", by=["sex"])], q("prediction", by=["sex"])),
        ([q("why", case="1"), q("importance", features=["pay"])], q("importance", case="1", features=["pay"])),
        ([q("why", case="1"), q("importance", same_case=True)], q("importance", case="1")),
        ([q("why", case="1"), q("score", same_case=True)], q("score", case="1")),
        ([q("why", case="1"), q("count", OLD), q("why", same_case=True)], q("why", case="1")),
        ([q("why", case="1"), q("why", same_rows=True)], q("why", case="1")),
        ([q("prediction", OLD), q("why", same_case=True)], q("why", OLD)),
        ([q("errors", OLD), q("count", same_rows=True)], q("count", OLD, ("@wrong", "=", True))),
        ([*TOP_3, q("why", listed=1), q("why", listed=-1)], q("why", case="9")),
        ([*TOP_3, q("why", listed=2), q("recourse", same_case=True)], q("recourse", case="8")),
        ([q("why", case="1"), TOP_3[0], ["7"], q("why", same_case=True)], q("why", case="7")),
        ([TWO, q("why", listed=2)], q("why", case="2")),
        ([q("why", case="1"), q("why", case="2"), q("compare", same_rows=True)], TWO),
        ([TOP_3[0], ["1", "2"], q("compare")], TWO),
        (
            [*TOP_3, q("why", listed=3), q("compare", same_case=True, listed=1)],
            q("compare", case="9", scopes=[{}, {"case": "7"}]),
        ),
        (
            [q("why", case="1"), q("compare", MEN, same_case=True)],
            q("compare", case="1", scopes=[{}, {"where": [[MEN]]}]),
        ),
        ([TWO_GROUPS, q("why")], replace(TWO_GROUPS, asks=(replace(TWO_GROUPS.asks[0], kind="compare"),))),
        ([q("show", order="age"), ["7", "8"], q("why", same_case=True)], q("why", case="7")),
        ([q("show", MEN, order="age", top=2), ["7", "8"], q("count", same_rows=True, everyone=True)], q("count", MEN)),
        (
            [q("prediction", OLD), q("again", changes=[("age", "set", 25)], same_rows=True)],
            q("prediction", OLD, changes=[("age", "set", 25)]),
        ),
        ([q("tipping_point", features=["age"])], q("dependence", features=["age"])),
        ([q("show", MEN), q("again", by=["age"])], q("show", MEN, order="age")),
        ([q("threshold", threshold=0.2), q("count", OLD, supposing="keep")], q("count", OLD, threshold=0.2)),
        (
            [q("count", OLD), q("again", loose_value=25, same_rows=True)],
            q("prediction", OLD, changes=[("age", "set", 25)]),
        ),
        ([q("why", case="1"), q("recourse", same_rows=True, everyone=True)], q("recourse", case="1")),
        ([q("why", case="4", listed=1)], q("why", case="4")),
        ([*TOP_MEN, what_if(RAISE, same_rows=True), q("count", same_rows=True, everyone=True)], q("count", MEN)),
        ([*TOP_MEN, what_if(RAISE, same_rows=True), q("count", same_rows=True)], q("count", ("@case", "=", "7"))),
        ([q("dependence", features=["pay"]), q("statistic", OLD)], q("statistic", OLD)),
        ([SOMEONE, q("why", same_case=True)], replace(SOMEONE, asks=(Ask("why"),))),
        (
            [q("why", case="1"), q("compare", scopes=[{}, {"case": "2"}], same_case=True)],
            q("compare", case="1", scopes=[{}, {"case": "2"}]),
        ),
        (
            [
                q("prediction", scopes=[{"where": [[OLD]]}, {"rest": True}]),
                q("score", scopes=[{}, {"rest": True}], same_rows=True),
            ],
            q("score", scopes=[{"where": [[OLD]]}, {"rest": True}]),
        ),
    ],
)
def test_what_a_question_is_about(questions, whole):
    assert after(*questions) == whole


def test_those_after_a_list_are_the_ones_listed():
    whole = after(*TOP_3, q("statistic", features=["age"], same_rows=True))
    assert [group[0].value for group in whole.where] == ["7", "8", "9"]


@pytest.mark.parametrize(
    ("questions", "options"),
    [
        ([q("why")], ()),
        ([what_if(RAISE, first_person=True)], ()),
        ([q("count", OLD), q("recourse")], ()),
        ([TWO, q("why", same_case=True)], ("1", "2")),
        ([q("why", case="1"), *TOP_3, q("recourse", same_case=True)], ("7", "8", "9")),
        ([*TOP_3, q("why", listed=4)], ("7", "8", "9")),
    ],
)
def test_where_the_words_point_at_no_one_case_it_asks_which(questions, options):
    doubt = after(*questions).doubt
    assert (doubt.kind, doubt.options) == ("which_case", options)


@pytest.mark.parametrize("between", [[q("count", OLD)], [q("why", case="1")], [TWO], [SOMEONE], TOP_3])
def test_i_stay_me_whatever_was_spoken_of(between):
    assert after(*between, q("recourse", first_person=True), me="5") == q("recourse", case="5")


def test_of_two_own_cases_mine_is_the_one_spoken_of_last():
    assert after(q("why", case="6"), q("recourse", first_person=True), me="5", own=("5", "6")).case == "6"


def test_she_is_the_one_that_i_was_compared_with():
    compared = q("compare", scopes=[{}, {"case": "2"}], first_person=True)
    assert after(compared, q("why", same_case=True), me="5").case == "2"


@pytest.mark.parametrize(
    ("questions", "changes"),
    [
        ([what_if(RAISE), what_if(MOVE)], [MOVE]),
        ([what_if(RAISE), what_if(MOVE, supposing="keep")], [RAISE, MOVE]),
        ([what_if(RAISE), q("score"), what_if(MOVE, supposing="keep")], [RAISE, MOVE]),
        ([what_if(RAISE, MOVE), what_if(("pay", "add", 9), supposing="keep")], [MOVE, ("pay", "add", 9)]),
        ([what_if(RAISE), what_if(("pay", "add", 9), supposing="more")], [RAISE, ("pay", "add", 9)]),
        ([what_if(RAISE), q("why")], [RAISE]),
        ([what_if(RAISE), q("why"), q("confidence")], [RAISE]),
        ([what_if(RAISE), q("why", first_person=True)], []),
        ([what_if(RAISE), q("why", outcome="yes")], []),
        ([what_if(RAISE), q("why", supposing="drop")], []),
        ([what_if(RAISE), q("prediction", first_person=True, outcome="no")], [RAISE]),
        ([what_if(RAISE), q("prediction", supposing="drop")], []),
        ([what_if(RAISE), q("score"), q("prediction", first_person=True)], []),
        ([what_if(RAISE), q("recourse")], []),
        ([what_if(RAISE), q("recourse", supposing="keep")], [RAISE]),
        ([what_if(RAISE), q("dependence", features=["age"])], []),
        ([what_if(RAISE, MOVE), q("tipping_point", features=["pay"], supposing="keep")], [MOVE]),
        ([what_if(RAISE), q("why", case="1", supposing="keep")], []),
        ([what_if(RAISE), q("prediction", OLD, supposing="keep")], []),
        ([TWO_WAYS, q("prediction", supposing="both")], [RAISE, MOVE]),
        ([what_if(RAISE), what_if(MOVE), q("prediction", supposing="both")], [RAISE, MOVE]),
    ],
)
def test_which_what_ifs_hold(questions, changes):
    assert list(after(*questions, me="5").changes) == changes


def test_a_what_if_on_rows_holds_for_them_and_ends_with_a_question_of_fact():
    supposed = q("prediction", OLD, changes=[RAISE])
    assert after(supposed, what_if(MOVE, supposing="keep")) == q("prediction", OLD, changes=[RAISE, MOVE])
    assert after(supposed, q("count", same_rows=True)) == q("count", OLD)


def test_what_is_ruled_out_stays_so_for_its_own_case_unless_it_is_named():
    no_raise = q("recourse", without=["pay"], first_person=True)
    assert after(no_raise, q("recourse", case="1"), me="5").asks[0].without == ()
    back = q("recourse", without=["age"], first_person=True)
    assert after(no_raise, q("recourse", case="1"), back, me="5").asks[0].without == ("pay", "age")
    assert after(no_raise, q("recourse", features=["pay"]), me="5").asks[0].without == ()


def test_a_tipping_point_with_no_column_is_of_the_last_one_changed():
    assert after(what_if(RAISE), q("tipping_point"), me="5") == q("tipping_point", case="5", features=["pay"])


BY_TEAM = q("prediction", by=["team"])
MEAN_PAY = q("statistic", features=["pay"], by=["team"])
MEN_AND_WOMEN = q("score", scopes=[{"where": [[MEN]]}, {"where": [[WOMEN]]}])
CURVE = q("dependence", features=["pay"], case="1")


@pytest.mark.parametrize(
    ("last", "follow_up", "whole"),
    [
        (q("count", OLD, MEN), q("again", WOMEN), q("count", OLD, WOMEN)),
        (q("count", OLD), q("again", MEN), q("count", MEN, OLD)),
        (q("count", MEN, LEFT), q("again", WOMEN), q("count", WOMEN, LEFT)),
        (q("count", MEN, LEFT), q("again", OLD), q("count", MEN, OLD, LEFT)),
        (q("count", MEN, LEFT), q("again", OLD, same_rows=True), q("count", MEN, LEFT, OLD)),
        (q("count", MEN, LEFT), q("again", FLAGGED), q("count", MEN, FLAGGED)),
        (q("fairness", by=["age"]), q("again", MEN), q("fairness", scopes=[{"where": [[MEN]]}, {"rest": True}])),
        (q("fairness", by=["age"]), q("again", SALES), q("fairness", SALES, by=["age"])),
        (TOP_3[0], q("again", by=["team"]), q("show", order="@score", descending=True, top=3, by=["team"])),
        (CURVE, q("again", top=20), what_if(("pay", "set", 20), case="1")),
        (q("count", OLD), q("again", MEN, supposing="drop"), q("count", MEN)),
        (q("count", OLD), q("again", everyone=True), q("count")),
        (q("count", OLD), q("again", loose_value=40), q("count", ("age", ">", 40))),
        (q("count", ("@score", ">", 0.9)), q("again", loose_value=70), q("count", ("@score", ">", 0.7))),
        (q("count", OLD), q("again", case="1"), q("prediction", case="1")),
        (BY_TEAM, q("again", by=["sex"]), q("prediction", by=["sex"])),
        (BY_TEAM, q("again", by=["sex"], supposing="keep"), q("prediction", by=["team", "sex"])),
        (BY_TEAM, q("again", about=["sex"]), q("prediction", by=["sex"])),
        (BY_TEAM, q("again", ("team", "=", "a")), q("prediction", ("team", "=", "a"))),
        (MEAN_PAY, q("again", about=["age"]), q("statistic", features=["age"], by=["team"])),
        (MEAN_PAY, q("again", about=["sex"]), q("statistic", features=["pay"], by=["sex"])),
        (MEN_AND_WOMEN, q("again", by=["team"]), q("score", by=["team"])),
        (
            MEN_AND_WOMEN,
            q("again", metric="recall"),
            replace(MEN_AND_WOMEN, asks=(replace(MEN_AND_WOMEN.asks[0], metric="recall"),)),
        ),
        (TOP_3[0], q("again", YOUNG, top=5), q("show", YOUNG, order="@score", descending=True, top=5)),
        (TOP_3[0], q("again", loose_value=10), q("show", order="@score", descending=True, top=10)),
        (TOP_3[0], q("again", about=["pay"]), q("show", order="pay", descending=True, top=3)),
        (q("why", case="1", outcome="yes"), q("again", case="2"), q("why", case="2")),
        (q("why", case="1"), q("again", loose_value=2), q("why", case="2")),
        (q("why", case="1"), q("again", about=["pay"]), q("importance", case="1", features=["pay"])),
        (q("why", case="1"), q("again", changes=[RAISE]), what_if(RAISE, case="1")),
        (q("recourse", case="1", without=["pay"]), q("again", case="2"), q("recourse", case="2", without=["pay"])),
        (what_if(RAISE, case="1"), q("again", case="2"), what_if(RAISE, case="2")),
        (what_if(RAISE, case="1"), q("again", changes=[MOVE]), what_if(MOVE, case="1")),
        (what_if(RAISE, case="1"), q("again", changes=[MOVE], supposing="keep"), what_if(RAISE, MOVE, case="1")),
        (what_if(RAISE, case="1"), q("again", about=["age"]), q("dependence", case="1", features=["age"])),
        (
            what_if(MOVE, ("pay", "add", -5), case="1"),
            q("again", loose_value=9),
            what_if(MOVE, ("pay", "add", -9), case="1"),
        ),
        (
            what_if(("pay", "scale", 1.1), case="1"),
            q("again", loose_value=50),
            what_if(("pay", "scale", 1.5), case="1"),
        ),
        (what_if(("pay", "scale", 1.1), case="1"), q("again", loose_value=900), what_if(("pay", "set", 900), case="1")),
        (
            what_if(("team", "set", "a"), case="1"),
            q("again", ("team", "=", "b")),
            what_if(("team", "set", "b"), case="1"),
        ),
        (
            q("prediction", ("team", "=", "a"), changes=[RAISE]),
            q("again", changes=[("team", "set", "b")]),
            q("prediction", ("team", "=", "b"), changes=[RAISE]),
        ),
        (
            q("why", case="1"),
            q("again", scopes=[{}, {"case": "2"}]),
            q("compare", case="1", scopes=[{}, {"case": "2"}]),
        ),
        (q("prediction", case="1"), q("again", by=["sex"]), q("prediction", by=["sex"])),
        (CURVE, q("again", about=["age"]), q("dependence", case="1", features=["age"])),
        (CURVE, q("again", loose_value=900), what_if(("pay", "set", 900), case="1")),
        (q("dependence", features=["pay"]), q("again", about=["age"]), q("dependence", features=["age"])),
        (TWO, q("again", case="3"), q("compare", scopes=[{"case": "1"}, {"case": "3"}])),
        (SOMEONE, q("again", loose_value=700), q("prediction", described=[("age", "set", 45), ("pay", "set", 700)])),
        (
            SOMEONE,
            q("again", described=[("age", "set", 9)]),
            q("prediction", described=[("pay", "set", 900), ("age", "set", 9)]),
        ),
        (SOMEONE, q("again", changes=[RAISE]), replace(SOMEONE, changes=what_if(RAISE).changes)),
        (q("threshold", threshold=0.3), q("again", loose_value=40), q("threshold", threshold=0.4)),
    ],
)
def test_a_follow_up_swaps_its_part_into_the_last_question(last, follow_up, whole):
    assert after(last, follow_up) == whole


def test_a_follow_up_about_me_after_rows_is_about_my_case():
    assert after(q("prediction", OLD), q("again", first_person=True), me="5") == q("prediction", case="5")


def test_to_drop_a_condition_is_not_to_turn_it_round():
    assert after(q("score", MEN), q("again", text="drop that filter")) != q("score", ("sex", "!=", "m"))


def test_a_number_with_nowhere_to_go_is_asked_about():
    assert after(q("score"), q("again", loose_value=7)).doubt.kind == "no_column"


def test_a_side_of_a_comparison_takes_a_new_number():
    assert after(TWO_WAYS, q("again", loose_value=8), me="5").asks[0].scopes[1] == Scope(changes=(("miles", "set", 8),))


def test_a_follow_up_that_carries_nothing_asks_for_the_same_again():
    assert spelled_out(q("again"), Conversation(), Setting(CARD, lambda kind: None)) == Question((Ask("repeat"),))


def test_a_long_follow_up_that_carries_nothing_was_not_understood():
    follow_up = q("again", text="against the ones who did")
    assert spelled_out(follow_up, Conversation(), Setting(CARD, lambda kind: None)).doubt.kind == "unclear"


@pytest.mark.parametrize(("text", "case"), [("what about 15?", "5"), ("what about employee 15?", "15")])
def test_a_bare_number_in_my_own_what_ifs_is_no_strangers_id(text, case):
    assert after(what_if(RAISE, first_person=True), q("again", case="15", text=text), me="5").case == case


def sides(*conditions):
    return [{"where": [[condition]]} for condition in conditions]


@pytest.mark.parametrize(
    ("questions", "whole"),
    [
        ([q("prediction", MEN), q("again", WOMEN)], q("compare", scopes=sides(MEN, WOMEN))),
        ([q("score", SALES, OLD), q("again", YOUNG)], q("score", SALES, scopes=sides(OLD, YOUNG))),
        ([q("count", MEN, LEFT), q("again", WOMEN)], q("count", LEFT, scopes=sides(MEN, WOMEN))),
        ([q("prediction", OLD), q("prediction", MEN)], q("compare", scopes=[*sides(MEN), {"rest": True}])),
        ([q("count", MEN, LEFT)], q("count", LEFT, scopes=[*sides(MEN), {"rest": True}])),
        ([q("prediction", by=["sex"])], q("compare", by=["sex"])),
        (
            [q("why", case="2"), what_if(RAISE, case="1"), what_if(MOVE)],
            q("compare", case="1", scopes=[{"changes": [RAISE]}, {"changes": [MOVE]}]),
        ),
    ],
)
def test_a_bare_comparison_is_of_the_last_two_things_told(questions, whole):
    assert after(*questions, q("compare")) == whole


def test_cases_of_a_list_are_compared_by_their_places():
    two = q("compare", scopes=[{"case": "7"}, {"case": "8"}])
    assert (
        after(*TOP_3, q("compare", top=2)) == after(*TOP_3, q("compare", scopes=[{"listed": 1}, {"listed": 2}])) == two
    )
    assert after(*TOP_3, q("compare", scopes=[{"listed": 1}, {"listed": 6}])).doubt.kind == "which_case"


def test_who_is_highest_and_why_is_a_list_and_then_the_reasons_of_its_first():
    highest, why = in_stages(Question((Ask("show", order="@score"), Ask("why"))), Conversation())
    assert after(highest, ["7", "8"], why) == q("why", case="7")


def test_there_after_a_count_of_a_result_is_the_group_that_it_was_counted_in():
    assert after(q("count", SALES, LEFT), q("count", OLD, same_rows=True, everyone=True)) == q("count", SALES, OLD)


def test_an_aim_holds_for_its_case_until_another_is_named():
    under = {"goal": ("@prediction", "<", 0.2)}
    aimed = q("recourse", case="1", **under), what_if(MOVE)
    assert after(*aimed, q("tipping_point", features=["pay"])) == q(
        "tipping_point", case="1", features=["pay"], **under
    )
    assert after(*aimed, q("recourse", outcome="no"), q("recourse")) == q("recourse", case="1", outcome="no")
    assert after(*aimed, q("recourse", case="2")) == q("recourse", case="2")


@pytest.mark.parametrize(
    ("last", "asked", "whole"),
    [
        (what_if(RAISE), q("count", FLAGGED), q("count", FLAGGED, changes=[RAISE])),
        (what_if(RAISE), q("count", FLAGGED, supposing="drop"), q("count", FLAGGED)),
        (what_if(RAISE), q("count", LEFT), q("count", LEFT)),
        (what_if(RAISE), q("count", MEN, FLAGGED), q("count", MEN, FLAGGED)),
        (what_if(RAISE), q("count", MEN, FLAGGED, supposing="keep"), q("count", MEN, FLAGGED, changes=[RAISE])),
        (q("threshold", threshold=0.2), q("count", FLAGGED), q("count", FLAGGED, threshold=0.2)),
        (q("prediction", OLD, changes=[RAISE]), q("count", FLAGGED, text="how many are flagged"), q("count", FLAGGED)),
        (
            q("prediction", OLD, changes=[RAISE]),
            q("count", FLAGGED, text="how many would be flagged"),
            q("count", OLD, FLAGGED, changes=[RAISE]),
        ),
    ],
)
def test_a_count_of_results_after_a_what_if_on_rows_is_under_it(last, asked, whole):
    assert replace(after(last, asked), text="") == whole


@pytest.mark.parametrize("old", ["=", "!=", "<", "<=", ">", ">="])
@pytest.mark.parametrize("new", ["=", "!=", "<", "<=", ">", ">="])
@pytest.mark.parametrize("value", [1, 2, 3])
def test_a_condition_gives_way_only_where_nothing_can_meet_it_and_the_new_one(old, new, value):
    def meeting(comparison, bound):
        return {half for half in range(9) if SIGNS[comparison](half / 2, bound)}

    older, newer = Condition("age", old, 2), Condition("age", new, value)
    is_kept = older in narrowed(((older,),), ((newer,),))[0]
    assert is_kept == bool(meeting(old, 2) & meeting(new, value))


WRONGLY_FLAGGED = FLAGGED, ("@label", "=", "no")
OLDEST_MAN, BOTH = q("show", MEN, order="age", descending=True, top=1), what_if(RAISE, MOVE, case="1")
CAR, TO_SALES = ("car", "=", 1), ("team", "set", "sales")


@pytest.mark.parametrize(
    ("last", "follow_up", "whole"),
    [
        (q("count", *WRONGLY_FLAGGED), q("again", text="the reverse?"), q("count", LEFT, ("@prediction", "=", "no"))),
        (TOP_3[0], q("again", text="and the other end"), q("show", order="@score", top=3)),
        (q("count", MEN, LEFT), q("count", text="how many does the model expect"), q("count", MEN, FLAGGED)),
        (q("count", FLAGGED), q("again", text="and in real life?"), q("count", LEFT)),
        (q("count", LEFT), q("count", text="how many are there"), q("count")),
        (q("score", MEN), q("again", OLD, text="what about the old?"), q("score", OLD)),
        (q("score", MEN), q("again", OLD, text="what about just the old?"), q("score", MEN, OLD)),
        (q("score", MEN), q("again", SALES, text="what about in sales?"), q("score", MEN, SALES)),
        (q("labels", by=["bonus"]), q("again", CAR, text="and a car?"), q("labels", by=["car"])),
        (q("labels", by=["bonus"]), q("again", CAR, text="only with a car"), q("labels", CAR, by=["bonus"])),
        (q("labels", by=["team"]), q("again", CAR, text="and with a car?"), q("labels", CAR, by=["team"])),
        (q("show", top=2), q("again", changes=[TO_SALES], text="same in sales"), q("show", SALES, top=2)),
        (q("count", OLD), q("again", changes=[TO_SALES], text="if in sales"), q("prediction", OLD, changes=[TO_SALES])),
        (q("count", MEN, OLD), q("count", text="how many aren't?"), q("count", MEN, ("age", "<=", 60))),
        (q("score", OLD), q("again", text="and the rest?"), q("score", scopes=[*sides(OLD), {"rest": True}])),
        (q("score", OLD), q("score", metric="f1", text="and what is the F1?"), q("score", OLD, metric="f1")),
        (q("score", OLD), q("score", metric="recall", text="give the model's recall"), q("score", metric="recall")),
        (
            MEAN_PAY,
            q("statistic", features=["@label"], statistic="max", text="the max?"),
            q("statistic", features=["pay"], by=["team"], statistic="max"),
        ),
        (MEAN_PAY, q("again", order="@score", text="and the lowest?"), MEAN_PAY),
        (BY_TEAM, q("statistic", statistic="min", text="and the lowest?"), BY_TEAM),
        (
            q("statistic", MEN, features=["pay"]),
            q("again", order="@score", text="and the lowest?"),
            q("statistic", MEN, features=["pay"], statistic="min"),
        ),
        (TOP_MEN[0], q("again", order="@score", descending=True, text="the highest"), OLDEST_MAN),
        (TOP_MEN[0], q("show", order="pay", text="best paid"), q("show", MEN, order="pay", top=1)),
        (q("count", OLD), q("show", order="age", text="who is the youngest?"), q("show", order="age", top=1)),
        (q("count", MEN, LEFT), q("count", FLAGGED, text="and how many are flagged?"), q("count", MEN, FLAGGED)),
        (q("count", MEN, LEFT), q("prediction", text="what does the model say?"), q("prediction", MEN)),
        (q("count", MEN, LEFT), q("score", same_rows=True), q("score", MEN)),
        (q("count", MEN, LEFT), q("again", everyone=True), q("count", LEFT)),
        (q("score", MEN), q("count", text="how many are we talking about?"), q("count", MEN)),
        (q("score", MEN), q("again", text="and without?"), q("score", ("sex", "!=", "m"))),
        (q("count", OLD), q("again", loose_value=20, text="under 20?"), q("count", ("age", "<", 20))),
        (q("count", OLD), q("again", case="70", text="and 70?"), q("count", ("age", ">", 70))),
        (BY_TEAM, q("count", text="how many are in each?"), q("count", by=["team"])),
        (q("score"), q("again", top=3, text="top three"), TOP_3[0]),
        (BY_TEAM, q("again", CAR, text="same for car"), q("prediction", by=["car"])),
        (TOP_3[0], q("again", changes=[MOVE], text="only 3 miles"), replace(TOP_3[0], where=((("miles", "=", 3),),))),
        (BOTH, q("again", about=["miles"], text="just the move"), what_if(MOVE, case="1")),
        (BOTH, what_if(("miles", "set", 0), text="forget the move"), what_if(RAISE, case="1")),
        (CURVE, q("again", ("pay", "=", 9), text="exactly 9"), what_if(("pay", "set", 9), case="1")),
        (CURVE, q("again", loose_value=9, text="what about over 9?"), what_if(("pay", "set", 9), case="1")),
        (
            what_if(RAISE, case="1"),
            q("again", loose_value=9, text="lower it to 9"),
            what_if(("pay", "set", 9), case="1"),
        ),
        (CURVE, q("again", loose_value=9, text="9 less"), what_if(("pay", "add", -9), case="1")),
        (
            what_if(RAISE, case="1"),
            q("prediction", loose_value=900, supposing="drop", text="what if it went up to 900 instead"),
            what_if(("pay", "set", 900), case="1"),
        ),
        (
            q("why", case="1"),
            q("prediction", SALES, same_case=True, text="would it differ in sales"),
            what_if(TO_SALES, case="1"),
        ),
        (BY_TEAM, q("score", same_rows=True), q("score", by=["team"])),
        (MEN_AND_WOMEN, q("count", same_rows=True), q("count", scopes=sides(MEN, WOMEN))),
        (BY_TEAM, q("count", SALES, same_rows=True), q("count", SALES)),
    ],
)
def test_a_follow_up_is_put_to_the_last_question_as_its_words_say(last, follow_up, whole):
    assert replace(after(last, follow_up), text="") == whole


def test_conditions_that_only_describe_the_case_pick_no_rows():
    moved = ("team", "set", "b")
    assert after(q("prediction", SALES, changes=[moved], first_person=True), me="5") == what_if(moved, case="5")
    assert after(q("why", SALES, case="1")) == q("why", case="1")
    assert after(q("prediction", OLD, first_person=True), me="5") == q("prediction", OLD)


def test_of_three_classes_a_what_if_is_about_the_one_last_asked_about():
    card = CARD.changed(outcomes={name: Outcome(name=name) for name in "abc"})
    asked = q("confidence", case="1", outcome="c")
    assert after(asked, what_if(RAISE), what_if(MOVE), card=card) == what_if(MOVE, case="1", outcome="c")
    assert after(asked, what_if(RAISE, case="2"), card=card) == what_if(RAISE, case="2")


def test_a_what_if_goes_with_a_bare_number_that_is_another_case():
    assert after(what_if(TO_SALES, case="1"), q("again", loose_value=2)) == what_if(TO_SALES, case="2")


def test_we_who_have_no_case_build_on_the_what_if_of_the_rows():
    also = what_if(MOVE, first_person=True, supposing="keep")
    assert after(q("prediction", OLD, changes=[RAISE]), also) == q("prediction", OLD, changes=[RAISE, MOVE])


def test_a_number_after_two_curves_is_asked_about():
    doubt = after(q("dependence", case="1", features=["pay", "age"]), q("again", loose_value=30)).doubt
    assert (doubt.kind, doubt.options) == ("no_column", ("pay", "age"))


def test_whether_one_of_a_list_was_a_mistake_is_about_that_one():
    (asked,) = in_stages(q("errors", listed=2), Conversation())
    assert after(q("errors"), ["7", "8"], asked) == q("errors", case="8")


def test_a_case_that_was_just_compared_is_not_set_beside_itself():
    assert after(TWO, q("again", case="1")) == q("prediction", case="1")

"""Whole conversations, in Questions, so that they hold whatever reads the words."""

from dataclasses import replace

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from howcome import HowcomeError
from howcome.actions.registry import registered_kinds
from howcome.core.question import DESCRIBED, POINTERS, Ask, Condition, Doubt, Question, given_fields
from howcome.language.parsing import Parser
from howcome.narration import buttons
from tests import made_up
from tests.bot.questions import q, what_if
from tests.claims import claim, claims
from tests.kinds.tables.actions.tables import frame


def advised(answer):
    return {name for way in claims(answer, "recourse") for name in way["changes"]}


def test_a_new_change_to_a_column_replaces_the_last_unless_it_says_more(talk):
    paid = what_if(("debt", "add", -5000)), what_if(("debt", "add", -3000), supposing="keep")
    answer = talk(*paid, model="loan")
    assert (claim(answer, "supposed")["changes"], claim(answer, "prediction")["label"]) == (
        {"debt": 15_400},
        "declined",
    )
    assert claim(talk(what_if(("debt", "add", -3000), supposing="more")), "supposed")["changes"] == {"debt": 12_400}
    assert claim(talk(buttons.UNDO), "supposed")["changes"] == {"debt": 15_400}


def test_picking_the_same_case_again_gives_the_facts(talk):
    talk(what_if(("debt", "set", 0)), model="loan")
    assert not talk(buttons.WHY, case="1042").about.changes


def test_an_answer_says_what_it_is_about_and_that_can_be_queried(assistant, talk):
    talk(what_if(("debt", "set", 9000)), what_if(("income", "scale", 1.1), supposing="keep"), model="loan")
    answer = talk(buttons.WHY)
    assert (answer.about.case, len(answer.about.changes)) == ("1042", 2)
    assert claims(assistant.query(answer.to_dict()["about"], model="loan"), "reason") == claims(answer, "reason")
    assert (talk(q("score")).case, talk(q("thanks")).about) == (None, None)


def test_a_default_case_that_is_the_first_row_is_nobodys_choice(assistant, talk):
    def with_default(case):
        assistant.catalogue.save_card("churn", f"{card}\ndefault_case: {case}\n")
        return talk(q("prediction"), model="churn", user=case).case

    card = assistant.catalogue.card_path("churn").read_text()
    assert (with_default("C0000"), with_default("C0007")) == (None, "C0007")


def test_one_who_says_i_is_asked_which_case_and_it_stays_theirs(talk):
    asked = talk(q("why", first_person=True), model="churn")
    assert asked.kind == "asked_back"
    assert talk("C0005").case == "C0005"
    assert talk(q("why", case="C0006"), q("prediction", first_person=True)).case == "C0005"
    assert "you" in talk(buttons.WHY).text.casefold().split()


def test_a_members_second_case_becomes_theirs_when_they_name_it(assistant, talk):
    assistant.accounts.grant("ann", [("loan", "1045"), ("loan", "1048")])
    for case in ("1048", "1045"):
        assert talk(q("why", case=case), q("recourse", first_person=True), user="ann").case == case


@pytest.mark.parametrize("taking_back", [q("reset"), q("can_change", about=["loan_amount"])])
def test_what_was_ruled_out_can_be_taken_back(talk, taking_back):
    assert advised(talk(buttons.RECOURSE, model="loan")) == {"loan_amount"}
    assert "loan_amount" not in advised(
        talk(buttons.CANNOT_CHANGE, q("cannot_change", about=["savings"]), buttons.RECOURSE)
    )
    assert advised(talk(taking_back, buttons.RECOURSE)) == {"loan_amount"}


def test_actually_i_can_takes_back_the_last_one(talk):
    talk(buttons.RECOURSE, buttons.CANNOT_CHANGE, q("cannot_change", about=["savings"]), model="loan")
    assert talk(q("can_change")).about.asks[0].without == ("loan_amount",)
    assert advised(talk(buttons.UNDO)) == {"loan_amount"}


def test_what_else_besides_is_the_same_in_one_ask_or_two(talk):
    two = Question((*q("cannot_change", about=["loan_amount"]).asks, *q("another").asks))
    ways = [
        talk(buttons.RECOURSE, asked, model="loan", user=user)
        for user, asked in (("a", two), ("b", q("recourse", without=["loan_amount"])))
    ]
    assert advised(ways[0]) == advised(ways[1]) != {"loan_amount"}


def test_that_after_a_what_if_is_its_column(talk):
    assert talk(what_if(("debt", "set", 0)), q("cannot_change"), model="loan").about.asks[0].without == ("debt",)


def test_scrap_that_keeps_the_case_for_the_question_after_it(talk):
    scrap = Question((*q("reset").asks, *q("importance", features=["Age"]).asks))
    answer = talk(what_if(("Contract", "set", "Yearly"), case="C0005"), scrap, model="churn")
    assert (answer.about.case, answer.about.changes) == ("C0005", ())


def test_too_hard_at_the_lowest_level_is_never_longer(assistant, talk):
    assistant.set_profile("sam", level=1)
    first = talk(buttons.WHY, buttons.ANALOGY, model="loan")
    assert len(talk(q("simpler", fault="too_hard")).text) < len(first.text)
    assistant.rate((second := talk(buttons.WHY)).id, helpful=False, reason="too_hard")
    assert len(talk(q("repeat")).text) <= len(second.text)


@pytest.mark.parametrize("complaint", [q("restyle"), q("unhelpful"), buttons.SIMPLER, buttons.MORE_DETAIL])
def test_a_what_if_can_be_put_another_way(talk, complaint):
    first = talk(what_if(("debt", "set", 9000)), model="loan", level=9)
    again = talk(complaint)
    assert first.text not in again.text
    assert again.about.changes == first.about.changes


def test_a_nod_rates_nothing_and_keeps_the_buttons(assistant, talk):
    first = talk(buttons.WHY, model="loan")
    assert talk(q("okay")).buttons == first.buttons
    assert not assistant.profiles.export("sam")["ratings"]


def test_a_payload_finds_its_button_with_no_reader(assistant, talk, monkeypatch):
    monkeypatch.setattr(assistant.dialogue, "parser_for", pytest.fail)
    answer = talk(buttons.WHY.payload, model="loan")
    assert talk(answer.buttons[0].payload).kind == "recourse"


def test_one_who_wants_a_person_gets_the_cards_contact(assistant, talk):
    assert "not a person" in talk(q("robot"), model="loan").text
    card = assistant.catalogue.card_path("loan").read_text()
    assistant.catalogue.save_card("loan", f"{card}\ncontact: the loans desk\n")
    assert all("the loans desk" in talk(q(kind)).text for kind in ("human", "how_to_appeal"))
    assert buttons.HUMAN in talk(q("upset")).buttons


def test_each_button_of_a_doubt_is_the_question_settled(talk):
    doubt = Doubt("which_case", options=("C0001", "C0002"))
    asked = talk(Question(q("recourse").asks, doubt=doubt), model="churn")
    assert [button.question for button in asked.buttons] == [q("recourse", case=case) for case in doubt.options]


def test_a_model_that_has_changed_behind_its_function_is_not_mixed_with_itself(assistant, talk, tmp_path):
    (weight := tmp_path / "weight").write_text("1")
    table = made_up.houses()["data"][["floor_area", "bedrooms"]]
    assistant.add("remote", lambda rows: rows.floor_area * float(weight.read_text()), table)
    asked = what_if(("floor_area", "add", 10), case="0")
    assert talk(asked, model="remote").kind == "prediction"
    weight.write_text("2")
    assert talk(asked).kind == "error"
    with pytest.raises(HowcomeError):
        assistant.query(asked, model="remote")


def test_why_the_dearest_finds_them_first_and_more_of_a_list_goes_on_from_it(talk):
    dearest = made_up.churn()["data"].set_index("customerID").MonthlyCharges.nlargest(4).index.tolist()
    top = q("show", order="MonthlyCharges", descending=True, top=2)
    answer = talk(Question((*top.asks, *q("why").asks), listed=1), model="churn")
    assert (answer.case, bool(claims(answer, "reason"))) == (dearest[0], True)
    assert [row["case"] for row in claims(talk(top, q("another")), "row")] == dearest[2:]
    assert talk(q("why", listed=-1)).case == dearest[3]


LOOSE = [
    *(q(kind) for kind in sorted(registered_kinds() - {"forget_confirmed", "again"})),
    *(q("again", **part) for part in ({"case": "1007"}, {"loose_value": 40}, {"about": ["age"]}, {"by": ["sex"]})),
    *(q("again", **part) for part in ({"listed": 2}, {"top": 2}, {"metric": "recall"}, {"first_person": True})),
    *(q("again", **part) for part in ({"everyone": True}, {"same_case": True}, {"changes": [("debt", "add", -90)]})),
    q("again", ("sex", "=", "female")),
    q("count", ("age", ">", 50), same_rows=True),
    q("show", order="@score", top=3),
    q("compare", scopes=[{"case": "1007"}, {"case": "1008"}]),
    q("compare", scopes=[{"changes": [("debt", "set", 0)]}, {"changes": [("age", "add", 5)]}]),
    q("dependence", features=["debt"]),
    q("prediction", described=[("age", "set", 45)], first_person=True),
    q("contest", changes=[("debt", "set", 900)]),
    *(what_if(("income", "scale", 1.1), supposing=how) for how in (None, "keep", "more", "both")),
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(questions=st.lists(st.sampled_from(LOOSE), min_size=6, max_size=12), user=st.sampled_from(["olga", "ann"]))
def test_any_run_of_questions_is_answered_and_a_member_hears_of_no_other_case(assistant, questions, user):
    assistant.accounts.grant("ann", [("loan", "1042")])
    for question in questions:
        answer = assistant.ask(question, user=user, model="loan")
        assert answer.text, question
        assert answer.about is None or not given_fields(answer.about).keys() & set(POINTERS)
        assert user == "olga" or {getattr(claim, "case", None) for claim in answer.claims} <= {None, "1042", DESCRIBED}


@pytest.fixture
def reading(assistant, monkeypatch):
    """Has the reader give these Questions for these words."""

    def as_read(chances=None, /, **meanings):
        def parse(self, text, **options):
            return replace(meanings[text], text=text)

        monkeypatch.setattr(Parser, "parse", parse)
        monkeypatch.setattr(Parser, "chances", lambda *_, **__: chances or {})
        monkeypatch.setattr(Parser, "readings", lambda self, text, **_: [replace(parse(self, text), doubt=None)])

    return as_read


def test_those_after_a_question_that_got_no_answer_are_not_taken_for_the_group_before(talk, reading):
    reading(
        missed=replace(q("count"), doubt=Doubt("unclear")), those=q("statistic", features=["income"], same_rows=True)
    )
    asked = talk(q("count", ("age", ">", 60)), "missed", "those", model="loan")
    assert (asked.kind, "builds on your last question" in asked.text) == ("asked_back", True)


def test_a_gap_in_a_question_is_asked_about_again_until_nothing_needs_it(talk, reading):
    reading(
        missed=q("count", ("age", ">", 60), doubt={"kind": "unknown_column", "words": "Leeds"}),
        those=q("show", same_rows=True),
        accuracy=q("score", metric="accuracy"),
    )
    assert all("Leeds" in talk(words, model="loan").text for words in ("missed", "those", "those"))
    assert talk("accuracy").about == q("score", metric="accuracy")


def test_a_follow_up_goes_on_from_a_reading_that_was_only_unsure(talk, reading):
    reading(unsure=q("score", by=["sex"], doubt={"kind": "unclear", "words": "x"}), next=q("again", by=["purpose"]))
    assert talk(buttons.WHY, "unsure", "next", model="loan").about == q("score", by=["purpose"])


def test_a_new_question_is_not_taken_for_the_column_that_was_asked_for(talk):
    asked = q("count", doubt={"kind": "unknown_column", "words": "n"}, text="n customers")
    assert talk(asked, "average age", model="churn").about == q("statistic", features=["Age"], statistic="mean")


@pytest.mark.parametrize(("off_topic", "kind"), [(0.02, "out_of_scope"), (0.0001, "prediction")])
def test_a_result_that_was_just_told_is_not_the_answer_to_what_may_be_off_topic(talk, reading, off_topic, kind):
    reading({"out_of_scope": off_topic}, **{"will it rain on me": q("prediction", first_person=True)})
    assert talk("will it rain on me", model="loan", user="ann").kind == "prediction"
    assert talk(buttons.WHY, "will it rain on me", model="loan").kind == kind


def test_two_likely_kinds_of_question_about_one_case_are_both_answered(talk, reading, monkeypatch):
    reading({"why": 0.4, "labels": 0.4}, solid=q("why", doubt={"kind": "unclear", "options": ["why", "labels"]}))
    monkeypatch.setattr(Parser, "readings", lambda *_, **__: [q("why"), q("labels", same_case=True)])
    answer = talk(q("prediction", case="C0005"), "solid", model="churn")
    assert ([ask.kind for ask in answer.about.asks], answer.case) == (["why", "labels"], "C0005")


def test_a_result_that_is_asked_for_against_the_others_is_the_real_one_beside_theirs(talk, reading):
    reading(**{"is mine higher than most": q("confidence", first_person=True)})
    answer = talk(what_if(("debt", "set", 0)), "is mine higher than most", model="loan")
    assert answer.about == q("compare", case="1042")


def test_does_it_matter_is_about_the_column_just_shown(talk, reading):
    reading(**{"does it matter": q("importance")})
    about = talk(q("show", about=["debt"]), "does it matter", model="loan").about
    assert about == q("importance", case="1042", features=["debt"])


def test_a_reading_of_ones_own_record_is_offered_as_that(talk, reading):
    reading(owed=q("show", about=["debt"], first_person=True, doubt={"kind": "unclear"}))
    assert [button.title for button in talk("owed", model="loan").buttons] == ["The debt on record"]


def test_a_follow_up_takes_the_place_of_what_was_unknown(talk, reading):
    reading(leeds=replace(q("score"), doubt=Doubt("unknown_column", "Leeds")), women=q("again", ("sex", "=", "female")))
    answer = talk(buttons.WHY, "leeds", "women", model="loan")
    assert (answer.kind, answer.about.where) == ("score", ((("sex", "=", "female"),),))


def test_words_that_fit_two_columns_mean_the_one_just_asked_about(talk, reading):
    money = replace(q("dependence"), doubt=Doubt("which_column", "money", options=("income", "savings")))
    reading(money=money, savings=q("dependence", features=["savings"]), income=q("dependence", features=["income"]))
    assert talk(buttons.WHY, "money", model="loan").about.asks[0].features == ("income", "savings")
    assert talk(what_if(("savings", "set", 9000)), "money").about.asks[0].features == ("savings",)


def test_a_part_that_its_question_has_no_use_for_is_asked_about_in_plain_words(talk, reading):
    reading(stray=what_if(("debt", "set", 9000), top=5))
    asked = talk("stray", model="loan")
    assert (asked.kind, "top" in asked.text) == ("asked_back", False)
    assert claim(talk(asked.buttons[0]), "supposed")["changes"] == {"debt": 9000}


@pytest.mark.parametrize("listing", [Ask("errors"), Ask("show")])
def test_the_first_one_is_of_the_list_that_the_same_message_makes(talk, listing):
    old = ((Condition("Age", ">", 75),),)
    answer = talk(q("show", order="Age", top=2), Question((listing, Ask("why")), where=old, listed=1), model="churn")
    assert answer.case == claim(answer, "row")["case"] == claim(answer, "prediction")["case"]


def test_a_count_that_names_an_outcome_is_of_those_given_it_and_they_stay_in_view(talk):
    rows = frame("churn").query("Age > 60 and predicted == 'yes'")
    counted = talk(q("count", ("Age", ">", 60), outcome="yes"), model="churn")
    assert claim(counted, "group")["count"] == claim(talk(q("show", same_rows=True)), "group")["count"] == len(rows)


@pytest.mark.parametrize("manner", [{"kind": "simpler"}, {"kind": "restyle", "style": "plain"}])
def test_my_result_in_plain_words_as_a_first_turn_is_its_reasons(talk, manner):
    asked = q(**manner, first_person=True)
    assert talk(asked, model="loan").about.asks == (Ask("why"),)
    assert talk(asked, model="churn", user="ann").kind == "asked_back"
    answer = talk("C0007", user="ann")
    assert (answer.kind, answer.case, "you" in answer.text.lower()) == ("why", "C0007", True)


def test_undo_after_a_dispute_takes_nothing_else_back(talk):
    answer = talk(q("recourse", without=["debt"]), q("contest", changes=[("age", "set", 30)]), q("undo"), model="loan")
    assert [button.question.asks[0].kind for button in answer.buttons] == ["withdraw_dispute", "why"]
    assert talk(q("recourse")).about.asks[0].without == ("debt",)


def test_a_new_length_after_a_look_at_one_of_the_list_is_the_list_again(talk):
    turns = q("show", order="Age", top=5), q("why", listed=1), q("again", ("gender", "=", "Male"), top=3)
    assert talk(*turns, model="churn").about == q("show", ("gender", "=", "Male"), order="Age", top=3)


def test_one_whole_case_is_shown_with_its_result(talk):
    answer = talk(q("show", case="1042"), model="loan", level=11)
    assert "turned down" in answer.text.partition("\n")[0]


def test_a_place_is_not_picked_among_buttons_that_settle_nothing(talk):
    unclear = q("count", doubt={"kind": "unknown_column", "words": "shoes"})
    assert talk(unclear, "the second one", model="churn").kind == "asked_back"


@pytest.mark.parametrize("declined", [q("out_of_scope"), q("count", ("Age", "=", "green"))])
def test_those_after_a_question_that_was_declined_are_not_the_whole_table(talk, declined):
    assert talk(declined, "How many of those are over 60?", model="churn").kind == "asked_back"


def test_a_what_if_after_a_description_that_was_asked_back_is_of_the_one_described(talk):
    someone = q("prediction", described=[("Age", "set", 45)], doubt={"kind": "unknown_column", "words": "shoes"})
    about = talk(someone, "What if the contract was yearly?", model="churn").about
    assert (about.described, about.changes) == (someone.described, (("Contract", "set", "Yearly"),))


def test_the_nearest_columns_to_an_unknown_one_are_offered(talk):
    doubt = {"kind": "unknown_column", "words": "bills", "options": ["MonthlyCharges"]}
    [button] = talk(q("statistic", doubt=doubt, text="What is the average of the bills?"), model="churn").buttons
    assert claim(talk(button), "statistic")["feature"] == "MonthlyCharges"


def test_a_member_with_two_cases_hears_which_is_meant_and_can_name_the_other(assistant, talk):
    assistant.accounts.grant("ann", [("loan", "1045"), ("loan", "1048")])
    assert "application 1045" in talk(q("why", case="1045"), model="loan", user="ann").text
    assert "1045" not in talk(q("recourse"), user="ann").text
    answer = talk(q("again", loose_value=1048), user="ann")
    assert (answer.kind, answer.case, "application 1048" in answer.text) == ("recourse", "1048", True)


def test_a_member_who_asks_how_many_or_if_it_is_fair_gets_what_they_may_know(assistant, talk):
    assistant.accounts.grant("ann", [("loan", "1045")])
    answer = talk(q("count", ("@prediction", "=", "approved")), model="loan", user="ann")
    assert (claim(answer, "group")["rounded"], claim(answer, "split")["counts"]) == (True, {})
    assert talk(q("fairness"), user="ann").about == q("fairness", case="1045")


def test_more_after_a_list_goes_on_with_it(talk):
    assert talk(q("show", order="Age", top=3), q("more_detail"), model="churn").about.asks[0].skip == 3


def test_a_short_what_if_is_not_taken_for_the_column_that_was_asked_for(talk):
    doubt = {"kind": "which_column", "words": "raise", "options": ["income", "loan_amount"]}
    asked = q("prediction", doubt=doubt, text="and with a 50% raise?")
    assert claim(talk(asked, "what if I was older", model="loan"), "curve")["feature"] == "age"


def test_he_is_the_one_named_in_a_question_that_was_asked_back(talk, reading):
    reading(him=q("recourse", same_case=True))
    unclear = q("why", case="1045", doubt={"kind": "unknown_column", "words": "shoes"})
    assert talk(q("why", case="1048"), unclear, "him", model="loan").case == "1045"


def test_a_case_comes_into_view_though_the_question_about_it_got_no_answer(talk):
    unclear = q("why", case="C0005", doubt={"kind": "unclear"}, text="mumble C0005")
    assert talk(q("why", case="C0004"), unclear, q("recourse"), model="churn").case == "C0005"
    assert talk(q("why", case="C0004"), replace(unclear, case="nobody"), q("recourse")).case == "C0004"


def test_a_time_in_a_question_about_a_case_of_an_undated_table_is_set_aside_aloud(talk):
    answer = talk(q("why", case="C0005", time="yesterday", text="why C0005 yesterday"), model="churn")
    assert (answer.kind, answer.case) == ("why", "C0005")
    assert "no dates" in answer.text


@pytest.mark.parametrize(("kind", "of_all"), [("importance", "importance"), ("common_reasons", "common_reason")])
def test_main_factors_straight_after_a_case_are_the_models_and_the_cases(talk, kind, of_all):
    answer = talk(q("prediction", case="C0005"), q(kind, text="main factors?"), model="churn")
    assert answer.case == "C0005"
    assert claims(answer, "reason")
    assert claims(answer, of_all)


def test_the_rows_that_it_does_worst_on_are_then_in_view(talk):
    pattern = claims(talk(q("error_patterns"), model="churn"), "error_pattern")[0]
    assert claim(talk(q("count", same_rows=True)), "group")["where"] == [pattern["conditions"]]


@pytest.mark.parametrize(("pronoun", "gender"), [("he", "Male"), ("she", "Female")])
def test_of_a_man_and_a_woman_the_pronoun_says_which(talk, pronoun, gender):
    ids = frame("churn").reset_index(drop=True).groupby("gender").customerID.first()
    compared = q("compare", scopes=[{"case": id} for id in ids])
    assert talk(compared, q("why", same_case=True, text=f"why is {pronoun}"), model="churn").case == ids[gender]


def test_words_that_fit_two_columns_are_answered_for_both_unless_they_pick_rows(talk, reading):
    money = replace(q("statistic"), doubt=Doubt("which_column", "money", options=("income", "savings")))
    reading(money=money, **{name: q("statistic", features=[name]) for name in money.doubt.options})
    answer = talk("money", model="loan")
    assert [one["feature"] for one in claims(answer, "statistic")] == ["income", "savings"]
    assert "could be income or savings" in answer.text
    reading(money=money, **{name: q("count", (name, ">", 0)) for name in money.doubt.options})
    assert talk(buttons.WHY, "money").kind == "asked_back"


def test_a_figure_that_was_just_shown_is_corrected_by_a_bare_number(talk):
    answer = talk(q("show", about=["debt"]), "That is wrong, it is 9000", model="loan")
    assert claim(answer, "supposed")["changes"] == {"debt": 9000}


def test_a_question_about_a_listed_case_is_no_reply_to_a_question_back(talk, reading):
    reading(missed=replace(q("score"), doubt=Doubt("unclear")), debt=q("show", about=["debt"], listed=1))
    first = claims(talk(q("show", order="income", top=2), model="loan"), "row")[0]["case"]
    assert talk("missed", "debt").case == first


def test_a_value_that_was_not_understood_is_answered_for_each_of_a_few(talk):
    def unsure(kind, column, **fields):
        return q(kind, doubt={"kind": "no_value", "column": column}, **fields)

    assert claim(talk(unsure("prediction", "Contract", case="C0005"), model="churn"), "curve")["feature"] == "Contract"
    assert talk(unsure("score", "Contract")).about.asks[0].by == ("Contract",)
    assert talk(unsure("prediction", "Age", case="C0005")).kind == "asked_back"


def test_a_what_if_in_which_no_change_was_read_does_not_get_the_facts(talk, reading):
    reading(**{"suppose it were gone": q("prediction", first_person=True)})
    asked = talk(q("show", about=["debt"]), "suppose it were gone", model="loan")
    assert (asked.kind, "debt" in asked.text) == ("asked_back", True)


def test_a_group_is_not_compared_with_itself(talk):
    twice = [{"where": [[("Age", ">", 40)]]}] * 2
    assert talk(q("score", scopes=twice, text="old against young"), model="churn").kind == "asked_back"


def test_the_results_of_a_list_are_given_for_each_and_another_order_is_of_the_table_again(talk):
    oldest = [row["case"] for row in claims(talk(q("show", order="Age", descending=True, top=3), model="churn"), "row")]
    assert {row["case"] for row in claims(talk(q("prediction", same_rows=True)), "row")} == set(oldest)
    youngest = claims(talk(q("again", order="Age")), "row")
    assert [row["values"]["Age"] for row in youngest] == list(frame("churn").Age.nsmallest(3))


def test_more_after_a_list_is_more_of_it(talk):
    more = talk(q("show", order="@score", top=3), q("more_detail"), model="churn")
    assert [row["case"] for row in claims(more, "row")] == list(frame("churn").score.nsmallest(6).index[3:])


def test_a_number_with_no_column_is_not_given_to_a_column_of_words(talk):
    assert talk(q("score"), q("again", loose_value=24), model="churn").kind == "asked_back"
    assert talk("by contract").kind != "error"


def test_a_what_if_that_changes_nothing_goes_on_to_the_other_value(talk):
    own = made_up.churn()["data"].Contract[5]
    other = {"Monthly": "Yearly", "Yearly": "Monthly"}[own]
    same = what_if(("Contract", "set", own), case="C0005")
    answer = talk(replace(same, text="what if it were so"), model="churn")
    assert "already" in answer.text
    assert claim(answer, "supposed")["changes"] == {"Contract": other}
    assert not claims(talk(buttons.WHY), "supposed")
    assert not claims(talk(replace(same, text="it is so, what is the result")), "supposed")


def test_a_number_that_is_supposed_to_be_as_it_is_gets_its_curve(talk):
    answer = talk(what_if(("Age", "add", 0), case="C0005", text="what if"), model="churn")
    assert claim(answer, "curve")["feature"] == "Age"


def test_who_is_that_is_the_one_with_the_highest_figure(talk):
    table = made_up.churn()["data"]
    highest = q("statistic", features=["MonthlyCharges"], statistic="max")
    answer = talk(highest, q("show", same_rows=True), model="churn")
    assert [row["case"] for row in claims(answer, "row")] == [table.customerID[table.MonthlyCharges.idxmax()]]


def test_how_many_in_all_counts_the_group_that_a_list_was_drawn_from(talk):
    answer = talk(q("show", ("Age", ">", 60)), "How many are there in all?", model="churn")
    assert claim(answer, "count")["count"] == (made_up.churn()["data"].Age > 60).sum()


def test_a_value_with_no_if_narrows_a_list(talk):
    ranked = q("show", order="@score", descending=True, top=3)
    about = talk(ranked, what_if(("Contract", "set", "Yearly"), text="restrict it to yearly"), model="churn").about
    assert (about.asks, about.where, about.changes) == (ranked.asks, ((("Contract", "=", "Yearly"),),), ())


def test_a_measure_of_two_values_is_given_for_each(talk):
    both = [[("gender", "=", "Male")], [("gender", "=", "Female")]]
    asked = q("statistic", features=["Age"], statistic="mean", where=both, text="men and women")
    means = [one["figures"]["mean"] for one in claims(talk(asked, model="churn"), "statistic") if one["part"]]
    assert sorted(means) == pytest.approx(sorted(made_up.churn()["data"].groupby("gender").Age.mean()))


def test_the_models_rates_are_compared_with_the_real_ones_for_the_same_groups(talk):
    answer = talk(q("prediction", by=["gender"]), q("compare", text="and against the real ones?"), model="churn")
    assert answer.about.asks == (Ask("labels", by=("gender",)),)


def test_someone_described_in_a_word_or_two_is_the_case_in_view_but_for_that(talk):
    someone = q("prediction", described=[("Age", "set", 95)], text="someone of 95")
    about = talk(q("why", case="C0005"), someone, model="churn").about
    assert (about.case, about.changes) == ("C0005", someone.described)


def test_to_go_on_from_a_reading_that_was_shown_is_to_accept_it(talk):
    unsure = q("count", ("Age", ">", 60), doubt={"kind": "unclear", "words": "grey"})
    about = talk(unsure, "How many of those are female?", model="churn").about
    assert about.where == ((("Age", ">", 60), ("gender", "=", "Female")),)


def test_a_list_of_the_smallest_errors_has_the_largest_too(talk):
    errors = frame("houses").eval("abs(score - truth)")
    answer = talk(q("show", order="@error", top=1, text="missed by most"), model="houses")
    found = [row["values"]["@error"] for row in claims(answer, "row")]
    assert found == pytest.approx([errors.min(), errors.max()])


def test_the_real_one_is_of_the_case_just_told(talk):
    assert talk(q("prediction", case="C0005"), q("labels", text="and the real one"), model="churn").case == "C0005"
    assert talk(q("labels", text="what share really left us")).case is None


def test_a_follow_up_whose_word_was_not_read_is_not_answered_as_a_repeat(talk):
    assert talk(q("score"), q("again", text="and recall"), model="churn").kind == "asked_back"


def test_what_if_i_did_that_tries_the_advice(talk):
    way = claims(talk(buttons.RECOURSE, model="loan"), "recourse")[:2][-1]["changes"]
    assert claim(talk("What if I did that?"), "supposed")["changes"] == way

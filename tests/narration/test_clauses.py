"""How a case's answers read, from claims that are made here."""

from dataclasses import replace

import pytest

from howcome.actions.reply import Reply
from howcome.bot.composing import Part, remembered
from howcome.core.audience import Audience
from howcome.core.card import Card, Column, Concept, Outcome, Subject
from howcome.core.case import Case
from howcome.core.claims.decision import Baseline, Before, Caution, Prediction, Premise, Reason, Remainder, Supposed
from howcome.core.evidence import Attribution, Effect, Result
from howcome.kinds.tables.evidence.attribution import concept_effects
from howcome.kinds.tables.wording import why
from howcome.kinds.tables.wording.dependence import more_or_less
from howcome.kinds.tables.wording.reasons import concept_reasons
from howcome.narration.messages import render, say, worded
from howcome.narration.phrases import Facts
from howcome.narration.speaker import Speaker
from howcome.narration.teaching import meanings, terms_to_teach
from howcome.narration.verdicts import measure
from howcome.narration.wording import prediction

CARD = Card(
    name="staff",
    subject=Subject(one="employee", many="employees", personal=True, pronouns={"sex": {"m": "he", "f": "she"}}),
    outcomes={
        "No": Outcome(name="stayed", verb="stay", noun="staying"),
        "Yes": Outcome(name="left", verb="leave", noun="leaving"),
    },
    columns={
        "late": Column(
            name="overtime", kind="yes_no", yes="1", clauses={"1": "works overtime", "0": "does not work overtime"}
        ),
        "pay": Column(name="pay", unit="$", clause="earns {value} a month", range=(1000, 20000)),
        "bonus": Column(name="bonus", unit="$"),
        "miles": Column(name="commute", unit="miles", clause="lives {value} from their work"),
        "home": Column(name="home", kind="yes_no", yes="1", values={"1": "owning a home", "0": "not owning a home"}),
        "union": Column(name="union", kind="yes_no", yes="Y", values={"Y": "yes", "N": "no"}),
        "sex": Column(name="sex", kind="category", sensitive=True),
    },
    concepts={"money": Concept(columns=("pay", "bonus")), "background": Concept(columns=("sex", "home"))},
)


def speaker(level=9, *, sex="m", own=False, said=()):
    return Speaker(CARD, Audience(level), own, cases=(Case("1862", {"sex": sex}),), said=frozenset(said))


def output(kind, leaving, **fields):
    label = "Yes" if leaving >= 0.5 else "No"
    chances = {"No": 1 - leaving, "Yes": leaving}
    return kind(label=label, probability=chances[label], probabilities=chances, **fields)


def reason(feature, value, usual, effect, **fields):
    return Reason(feature=feature, value=value, usual=usual, effect=effect, said=True, **fields)


FLAGGED = [
    output(Prediction, 0.71, case="1862"),
    Baseline(label="Yes", probability=0.16),
    reason("late", 1, 0, 0.45, usual_share=0.7),
    reason("pay", 2400, 4900, 0.17, percentile=0.1),
    reason("miles", 2, 7, -0.07, percentile=0.2),
    Remainder(count=0, effect=0),
]
SAFE = [
    output(Prediction, 0.04, case="1862"),
    Baseline(label="No", probability=0.84),
    reason("late", 0, 0, 0.12, usual_share=0.7),
    Remainder(count=0, effect=0),
]


def text(wording, claims, speaker):
    return " ".join(worded(wording(claims, speaker), speaker))


def test_why_names_the_case_gives_its_chance_and_says_reasons_as_clauses():
    assert text(why.why, FLAGGED, speaker()) == (
        "The model puts employee 1862's chance of leaving at 71%, above the average of 16%. "
        "That is mostly because he works overtime. "
        "Another reason is that he earns $2,400 a month, about half the usual $4,900. "
        "On the other hand, he lives 2 miles from his work, below the usual 7 miles."
    )


@pytest.mark.parametrize("level", [2, 5, 7, 9, 14])
def test_you_remains_you(level):
    said = text(why.why, FLAGGED, speaker(level, own=True))
    assert "you work overtime" in said
    assert "you live 2 miles from your work" in said
    assert "1862" not in said


def test_a_person_of_unknown_sex_is_they():
    assert "they work overtime" in text(why.why, FLAGGED, speaker(sex="x"))


def test_the_ordinary_is_told_as_ordinary_and_the_chance_stays_that_of_one_outcome():
    said = text(why.why, SAFE, speaker(14, sex="f"))
    assert "chance of leaving at 4%, below the average of 16%." in said
    assert "That is true of most employees, but other values would tend to give a higher chance." in said


def test_the_answer_is_put_in_terms_of_the_outcome_that_was_asked_about():
    said = text(why.why, [*SAFE, Premise(label="No", negated=False, holds=True)], speaker(14))
    assert "chance of staying at 96%" in said
    assert "would tend to give a lower chance" in said


def test_a_what_if_gives_before_and_after_in_the_same_terms():
    changed = Supposed(changes={"late": 0, "pay": 3000}, original={"late": 1, "pay": 2400})
    claims = [output(Prediction, 0.38, case="1862"), output(Before, 0.71), changed]
    assert text(prediction.what_if, claims, speaker()) == (
        "If employee 1862 did not work overtime and earned $3,000 a month, his chance of leaving would fall from 71% "
        "to 38%. Then the model would expect him to stay."
    )


@pytest.mark.parametrize(
    ("values", "clause"),
    [
        ({"home": 1}, "you own a home"),
        ({"home": 0}, "you do not own a home"),
        ({"union": "N"}, "“union” is “no”"),
        ({"bonus": 500}, "your bonus is $500"),
        ({"pay": None}, "your pay is not given"),
    ],
)
def test_a_card_with_no_clause_still_gives_one(values, clause):
    assert render(Facts(values), speaker(own=True)) == clause


def test_why_does_not_repeat_the_last_answer_and_a_caveat_is_remembered_beyond_it():
    caution = Caution(feature="pay", value=900, lowest=1000, highest=20000)
    said = remembered([Part(Reply(prediction.result, [FLAGGED[0], caution]), speaker())])
    assert text(why.why, FLAGGED, speaker(said=said)).startswith("Employee 1862's chance of leaving is 71%, above")
    later = speaker(said=remembered([Part(Reply(), speaker(said=said))]))
    assert [later.has_said(message) for message in prediction.result([FLAGGED[0], caution], later)] == [False, True]


def told(level=9, **effects):
    columns = tuple(
        sorted((Effect(key, effects.get(key, 0.0), 0.0) for key in CARD.columns), key=lambda e: -abs(e.size))
    )
    evidence = Attribution(
        result=Result("Yes", 0.7, {"No": 0.3, "Yes": 0.7}),
        towards="Yes",
        baseline=0.2,
        value=0.7,
        columns=columns,
        concepts=concept_effects(CARD, columns),
        exact=True,
    )
    return [(idea.name, idea.features) for idea in concept_reasons(CARD, evidence, Audience(level)) if idea.said]


def test_a_concept_never_changes_the_main_reason():
    assert told(pay=0.2, bonus=0.1, late=0.15)[0] == ("money", ("pay", "bonus"))
    assert told(late=0.2, pay=0.15, bonus=0.12)[:2] == [(None, ("late",)), (None, ("pay",))]
    assert told(pay=0.2, bonus=-0.15, late=0.1)[0] == (None, ("pay",))


def test_a_concept_stands_for_no_lesser_column_alone_and_hides_no_sensitive_one():
    assert told(late=0.3, pay=0.1) == [(None, ("late",)), (None, ("pay",))]
    assert told(sex=0.3) == [(None, ("sex",))]


def estimate(value, *reasons, rest=0.0):
    return [Prediction(case="1862", value=value), Baseline(value=100), *reasons, Remainder(count=3, effect=rest)]


def estimated(claims, level=9):
    card = CARD.changed(outcomes={}, target=Column(name="output"))
    return text(why.why, claims, replace(speaker(level), card=card))


def test_figures_that_would_not_add_up_are_given_with_the_rest():
    reasons = reason("pay", 9000, 4900, 9), reason("miles", 20, 7, -3)
    assert estimated(estimate(106, *reasons)).endswith("which takes off about 3.")
    told = estimated(estimate(100.5, *reasons, rest=-5.5))
    assert "close to the average of 100" in told
    assert told.endswith("Smaller things lower it too, and they add up.")


def test_a_reason_is_not_called_the_biggest_beside_a_bigger_one():
    told = estimated(estimate(90, reason("pay", 2400, 4900, -5), reason("miles", 2, 7, 7), rest=-12))
    assert "What lowers it most is that he earns $2,400 a month" in told
    assert "biggest" not in told


@pytest.mark.parametrize(("beyond_usual", "words"), [(0.1, "above the usual 7 miles"), (0.0, "nothing unusual")])
def test_a_value_is_set_against_the_usual_one_only_where_the_difference_is_why_it_counts(beyond_usual, words):
    far = reason("miles", 12, 7, 0.12, percentile=0.7, beyond_usual=beyond_usual)
    assert words in text(why.why, [*SAFE[:2], far, SAFE[-1]], speaker())


@pytest.mark.parametrize(
    ("column", "more", "to_a_child"),
    [
        (Column(name="salt", unit="g/L"), "more salt", "he has more salt than most"),
        (Column(name="room size"), "a bigger room size", "his room size is bigger than most"),
        (Column(name="waiting time", unit="days"), "a longer waiting time", "is 9 days, longer than most"),
        (Column(name="history score", quantity=False), "a higher history score", "is higher than most"),
        (Column(name="age", clause="is aged {value}"), "a higher age", "is aged 9, older than most"),
        (Column(name="zinc"), "a higher value for zinc", "his zinc is higher than most"),
    ],
)
def test_more_of_a_thing_is_said_as_its_name_needs(column, more, to_a_child):
    adult, child = (replace(speaker(level), card=CARD.changed(columns={"x": column}, concepts={})) for level in (9, 4))
    assert render(more_or_less("x", adult, up=True), adult) == more
    assert to_a_child in text(why.why, [*SAFE[:2], reason("x", 9, 5, 0.12, percentile=0.8), SAFE[-1]], child)


def test_a_term_is_never_explained_by_itself_and_a_code_is_owned_up_to():
    columns = {
        "a": Column(name="tensile modulus", definition="the tensile modulus of the part"),
        "b": Column(name="qzx", readable=False),
        "c": Column(name="rbw", readable=False, definition="the width of the rib"),
    }
    child = Speaker(Card(name="parts", columns=columns), Audience(4))
    taught = " ".join(worded(meanings(terms_to_teach("The tensile modulus, “qzx” and “rbw”.", child)), child))
    assert "of the part" not in taught
    assert taught.endswith("“Rbw” means the width of the rib. I was not told what “qzx” stands for.")


def test_a_what_if_says_what_it_replaces_unless_there_is_only_one_other_value():
    def supposed(feature, old, new):
        change = Supposed(changes={feature: new}, original={feature: old})
        return text(
            prediction.what_if, [output(Prediction, 0.38, case="1862"), output(Before, 0.71), change], speaker()
        )

    assert "If employee 1862 lived 20 miles from his work instead of 2, his chance" in supposed("miles", 2, 20)
    assert "instead of" not in supposed("union", "Y", "N")


def test_sizes_are_on_the_chance_that_was_told_of_a_decision():
    outcomes = {"No": Outcome(name="approved"), "Yes": Outcome(name="denied")}
    said = text(why.why, SAFE, replace(speaker(14), card=CARD.changed(outcomes=outcomes, decides=True)))
    assert "was approved. The model put the chance of that at 96%." in said
    assert "would tend to give a lower chance" in said


def test_details_that_weigh_against_the_result_are_told_by_what_they_do_to_the_chance():
    reasons = [reason("miles", 2, 7, 0.05, percentile=0.2), reason("late", 1, 0, -0.19, usual_share=0.7)]
    said = text(why.why, [output(Prediction, 0.3, case="1862"), SAFE[1], *reasons, SAFE[-1]], speaker())
    assert "still under a half. It is higher than usual because he works overtime." in said
    assert "What holds it down is that he lives 2 miles" in said


def test_an_outcome_is_named_once_in_an_answer_and_again_in_the_next():
    twice = [say("result.plainly", lead="", clause=measure("Yes", speaker()))] * 2
    for _ in range(2):
        assert list(worded(twice, speaker())) == ["His chance of leaving.", "His chance."]


@pytest.mark.parametrize(("chance", "own", "is_said"), [(0.95, True, True), (0.95, False, False), (0.05, True, False)])
def test_bad_news_about_oneself_comes_with_word_that_it_is_an_estimate(chance, own, is_said):
    reader = replace(speaker(own=own), card=CARD.changed(favourable="No"))
    assert ("can be wrong" in text(prediction.result, [output(Prediction, chance, case="1862")], reader)) == is_said


def test_descent_as_a_reason_gets_a_caveat_and_another_detail_none():
    race = Column(name="ethnicity", kind="category", values={"a": "Roma", "b": "other"}, sensitive=True)
    reader = replace(speaker(4), card=CARD.changed(columns=CARD.columns | {"race": race}))
    assert "fair" in text(why.why, [*SAFE[:2], reason("race", "a", "b", 0.12), SAFE[-1]], reader)
    assert "fair" not in text(why.why, SAFE, reader)


def test_what_is_not_understood_is_kept_apart_from_the_case():
    outcomes = {"No": Outcome(name="Rarely"), "Yes": Outcome(name="Often")}
    columns = {"x": Column(name="mentor", readable=False, range=(0, 9))}
    card = CARD.changed(outcomes=outcomes, columns=columns, concepts={}, target_column="crime")
    card = card.changed(target=Column(name="crime", kind="category", readable=False))
    claims = [*FLAGGED[:2], reason("x", 9, 5, 0.55, percentile=0.8), FLAGGED[-1]]
    adult, child = (text(why.why, claims, replace(speaker(level), card=card)) for level in (9, 4))
    assert adult.startswith("The model predicts “Often” on “crime” for employee 1862")
    assert "because “mentor” is 9" in adult
    assert child.startswith("The computer tries to guess what the records say for “crime”.")
    assert " his " not in adult + child


def test_a_column_of_something_else_names_the_case_first():
    card = CARD.changed(columns=CARD.columns | {"bonus": Column(name="team's bonus", unit="$", owned=False)})
    claims = [
        output(Prediction, 0.38, case="1862"),
        output(Before, 0.71),
        Supposed(changes={"bonus": 5}, original={"bonus": 9}),
    ]
    said = text(prediction.what_if, claims, replace(speaker(), card=card))
    assert said.startswith("For employee 1862, if the team's bonus were $5 instead of $9, his chance")


def test_a_child_is_not_told_that_a_computer_judges_a_computer():
    child = replace(speaker(4), card=CARD.changed(subject=Subject(one="computer", many="computers")))
    assert text(why.why, FLAGGED, child).startswith("The program thinks computer 1862 is likely")


@pytest.mark.parametrize(("second", "is_close"), [(0.45, True), (0.34, False)])
def test_among_three_classes_a_call_is_close_only_where_the_next_is_near(second, is_close):
    card = CARD.changed(outcomes={label: Outcome(name=label) for label in "abc"})
    result = Prediction(
        case="1862", label="a", probability=0.53, probabilities={"a": 0.53, "b": second, "c": 0.47 - second}
    )
    assert ("close call" in text(prediction.result, [result], replace(speaker(), card=card))) == is_close


@pytest.mark.parametrize("name", ["tenure", "margin", "poverty", "remodeling ratio"])
def test_a_word_of_several_senses_is_not_defined(name):
    child = Speaker(Card(name="m", field="finance", columns={"a": Column(name=name)}), Audience(4))
    assert terms_to_teach(f"The {name} is high.", child) == []


def test_a_number_that_stands_for_a_place_is_set_beside_no_usual_one():
    zone = Column(name="zone", quantity=False, whole=True, range=(1, 60), change="never")
    card = CARD.changed(columns={**CARD.columns, "zone": zone})
    claims = [*FLAGGED[:2], reason("zone", 58, 29, 0.55, percentile=0.97), Remainder(count=0, effect=0)]
    said = text(why.why, claims, replace(speaker(), card=card))
    assert "58" in said
    assert "29" not in said

"""What the dialogue relies on, beyond the kind and the rows."""

import pytest

from howcome.core.card import Card, Column, Subject
from howcome.core.errors import HowcomeError
from howcome.core.question import Condition
from howcome.language.parsing import LONGEST_MESSAGE, Parser, example_sentences, examples, labels
from howcome.models.catalogue import Catalogue
from tests.language.parsing.made_up import model_for, parser_for
from tests.language.parsing.suites import meaning


@pytest.fixture(scope="module")
def loan(tmp_path_factory):
    model = Catalogue(tmp_path_factory.mktemp("home")).get("loan")
    return Parser(model.card, has_case=model.has_case, models=["churn", "my-churn_2"])


@pytest.mark.parametrize(
    ("text", "kind", "details"),
    [
        ("Why was I approved?", "why", {"outcome": "approved", "negated": False}),
        ("Why wasn't I approved?", "why", {"outcome": "approved", "negated": True}),
        ("How do I get approved?", "recourse", {"outcome": "approved", "negated": False}),
        ("How far would my debt have to fall?", "tipping_point", {"features": ("debt",), "direction": "down"}),
        ("Was it because I'm a woman?", "importance", {"features": ("sex",), "about": ()}),
        ("Was it my payment record?", "importance", {"features": ("late_payments", "credit_history_years")}),
        ("Accuracy by sex", "score", {"by": ("sex",), "about": ()}),
        ("Median income for each purpose", "statistic", {"by": ("purpose",), "statistic": "median"}),
        ("I can't pay that off.", "cannot_change", {"about": ()}),
        ("I can't raise my salary", "cannot_change", {"about": ("income",)}),
        ("What does debt burden mean?", "define", {"term": "debt burden"}),
        ("What is a Shapley value?", "define", {"term": "Shapley value"}),
        ("In football terms", "analogy", {"domain": "football"}),
        ("Give me a comparison from daily life", "analogy", {"domain": None}),
        ("Explain it another way", "restyle", {"style": None}),
        ("Explain by concepts", "restyle", {"style": "concept"}),
        ("Switch to the my-churn_2 model", "switch_model", {"model": "my-churn_2"}),
        ("I'm eight", "set_profile", {"profile": (("level", 3),)}),
        ("I'm in 6th grade", "set_profile", {"profile": (("level", 6),)}),
        ("I'm a midwife, be technical", "set_profile", {"profile": (("level", 17), ("knows", "medicine"))}),
        ("I like rugby and baking", "set_profile", {"profile": (("interest", "rugby"), ("interest", "baking"))}),
        ("Keep it short from now on", "set_profile", {"profile": (("length", "short"),)}),
        ("No more analogies", "set_profile", {"profile": (("style", "plain"),)}),
        ("I really hate this outcome", "dislike_outcome", {}),
        ("Yes, that helped", "helpful", {}),
        ("Yes", "yes", {}),
        ("Why?", "why", {}),
        ("How does it work?", "about_model", {}),
    ],
)
def test_the_details_of_an_ask(loan, text, kind, details):
    question = loan.parse(text)
    (ask,) = question.asks
    assert (ask.kind, question.doubt) == (kind, None)
    assert {name: getattr(ask, name) for name in details} == details


def test_a_dispute_carries_the_right_figure(loan):
    assert meaning(loan.parse("That's wrong, I was only late twice.")) == "{late_payments=2} contest me"


def test_what_a_reader_says_of_their_own_case_picks_no_rows(loan):
    assert meaning(loan.parse("Why was I turned down, I earn 50000")) == "why(outcome=declined) me"


def test_follow_ups(loan):
    assert meaning(loan.parse("And for case 12?")) == "#12 again"
    assert meaning(loan.parse("and for her?")) == "again he"
    assert meaning(loan.parse("what about 40?")) == "again loose_value=40"
    assert meaning(loan.parse("and if I dropped it?", after="case", recent=["debt"])) == "{debt=0} prediction me"


def test_a_what_if_that_begins_with_and_builds_on_the_last(loan):
    assert loan.parse("and if they had no debt at all", after="whatif").supposing == "keep"
    assert loan.parse("what if they had no debt at all", after="whatif").supposing is None


def test_the_words_of_a_name_are_no_cues():
    assert parser_for("churn").parse("What are the highest total charges?").asks[0].statistic == "max"
    assert parser_for("staff").parse("What are the lowest average monthly hours?").asks[0].statistic == "min"


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("What if I closed the window?", "{window_open=no} prediction me"),
        ("What if it was 5 degrees warmer outside?", "{outside_temperature+5} prediction"),
        ("Would it be on if nobody was home?", "{people_home=0} prediction(outcome=on)"),
    ],
)
def test_a_model_that_is_not_about_people(home, text, wanted):
    model = Catalogue(home).get("heating")
    assert meaning(Parser(model.card, has_case=model.has_case).parse(text)) == wanted


def test_who_is_meant(loan):
    assert loan.parse("Why was my application declined?").first_person
    assert not loan.parse("Can I see the mistakes? Tell me the accuracy.").first_person
    assert loan.parse("What matters most overall?").everyone
    assert not loan.parse("What matters most?").everyone


@pytest.mark.parametrize("text", ["How do I get the price above 20k?", "How can I get it above 20k?"])
def test_a_regressor_has_a_goal(text):
    question = parser_for("cars").parse(text)
    assert (question.asks[0].goal, question.where, question.doubt) == (Condition("@prediction", ">", 20000), (), None)


@pytest.mark.parametrize(
    ("table", "text", "kind", "words"),
    [
        ("cars", "Does the wheel matter?", "which_column", "wheel"),
        ("cars", "What if the fuel was hydrogen?", "unknown_value", "hydrogen"),
        ("churn", "What if my tenure was 3 years?", "no_value", "3 years"),
        ("staff", "How many people over 30 have a parrot?", "unknown_column", "parrot"),
        ("staff", "What do you predict for vegetarian employees?", "unknown_column", "vegetarian"),
        ("staff", "Accuracy for people with cholesterol over 200", "unknown_column", "cholesterol"),
        ("staff", "¿Por qué me rechazaron?", "language", "¿Por qué me rechazaron?"),
        ("staff", "为什么", "language", "为什么"),
        ("staff", "asdfgh jklqw", "unclear", "asdfgh jklqw"),
        ("staff", "", "unclear", ""),
    ],
)
def test_what_is_unclear_is_asked_back(table, text, kind, words):
    doubt = parser_for(table).parse(text).doubt
    assert (doubt.kind, doubt.words) == (kind, words)


def test_replies():
    cars, staff = parser_for("cars"), parser_for("staff")
    assert cars.find_columns("the diameter") == ("wheel_diameter_mm",)
    assert set(cars.find_columns("wheel")) == {"wheel_width_mm", "wheel_diameter_mm"}
    assert cars.find_columns("never mind") == ()
    assert cars.find_value("mileage", "about twelve thousand") == 12000
    assert cars.find_value("fuel", "Deisel") == "diesel"
    assert cars.find_value("fuel", "coal") is None
    assert staff.find_value("is_manager", "no") == 0
    assert staff.find_value("works_overtime", "yes") is True
    assert staff.find_value(model_for("staff").card.owner["dept_sales"], "in sales") == "dept_sales"


def test_the_rows_may_be_called_by_another_word():
    assert meaning(parser_for("cars").parse("How many automobiles have 4 doors?")) == "[doors=4] count"


def test_a_card_needs_no_synonyms():
    columns = {
        "Age": Column(name="Age"),
        "BodyMass": Column(name="BodyMass"),
        "Pregnancies": Column(name="Pregnancies"),
    }
    parser = Parser(Card(name="m", columns=columns), has_case=lambda _: False)
    question = parser.parse("How many people older than 30 who weigh over 80 had 2 pregnancies?")
    assert meaning(question) == "[Age>30&BodyMass>80&Pregnancies=2] count"


def test_names_that_are_run_together_or_abbreviated():
    flag = {"kind": "yes_no", "yes": "1", "values": {"1": "yes", "0": "no"}}
    columns = {name: Column(name=name, **flag) for name in ("hasguarantor", "foreignworker")} | {
        "bmi": Column(name="bmi")
    }
    parser = Parser(Card(name="m", columns=columns), has_case=lambda _: False)
    question = parser.parse("How many foreign workers with no guarantor have a body mass index over 30?")
    assert meaning(question) == "[bmi>30&foreignworker=1&hasguarantor=0] count"


@pytest.fixture(scope="module")
def lettings():
    months, years = ({str(at): str(at) for at in span} for span in (range(1, 13), range(2015, 2020)))
    columns = {
        "apartment_type": Column(name="apartment type", kind="count", range=(1, 4), whole=True),
        "month_let": Column(name="month let", kind="category", values=months),
        "year_let": Column(name="year let", kind="category", values=years),
        "balconies": Column(name="balconies", kind="count", range=(0, 3), whole=True),
        "living_space": Column(name="living space", range=(15, 200)),
        "non_living_space": Column(name="non-living space", range=(0, 60)),
    }
    card = Card(
        name="lettings",
        field="housing",
        subject=Subject(one="apartment", many="apartments"),
        columns=columns,
        target_column="fee",
        target=Column(name="fee", range=(300, 4000)),
    )
    return Parser(card, has_case=lambda case: case == "3")


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Explain apartment 3", "#3 why"),
        ("How many have apartment type 3?", "[apartment_type=3] count"),
        ("Count the apartments let in 2017", "[year_let=2017] count"),
        ("Count the apartments from 2016", "[year_let=2016] count"),
        ("How many apartments really go for over $900?", "[@label>900] count"),
        ("What fee should my flat get?", "prediction me"),
        ("Show the actual fees of apartments with 2 balconies", "[balconies=2] labels"),
        ("Do the columns reinforce one another?", "interactions"),
        ("Say it had another balcony", "{balconies+1} prediction"),
        ("What if the non-living space was 30?", "{non_living_space=30} prediction"),
        ("What if the living space was 30?", "{living_space=30} prediction"),
        ("What if the living space was 9000?", "{living_space=9000} prediction"),
    ],
)
def test_rows_columns_and_the_target_are_told_apart(lettings, text, wanted):
    question = lettings.parse(text)
    assert (meaning(question).removesuffix(" he"), question.doubt) == (wanted, None)


@pytest.mark.parametrize(
    "text", ["I am 41 years old", "My deposit is 900", "What did I get wrong?", "Might it be wrong about my age?"]
)
def test_a_dispute_needs_words_that_dispute(text):
    assert "contest" not in meaning(parser_for("mortgage").parse(text))


@pytest.mark.parametrize(
    ("text", "kind"), [("Explain it in plain words", "restyle(style=plain)"), ("Say that again", "repeat")]
)
def test_asking_for_the_last_answer_again_keeps_the_level(loan, text, kind):
    assert meaning(loan.parse(text)) == kind


def test_an_operator_teaches_a_phrase():
    card, phrase = model_for("staff").card, "Run the Tuesday checks"
    taught = Parser(card, has_case=lambda _: False, learned=[(phrase, "score")])
    assert meaning(parser_for("staff").parse(phrase)) == "out_of_scope"
    assert meaning(taught.parse("please run the tuesday checks")) == "score"
    assert taught.parse("Why?").asks[0].kind == "why"
    with pytest.raises(HowcomeError, match='Did you mean "score"'):
        Parser(card, has_case=lambda _: False, learned=[(phrase, "scores")])


def test_each_kind_has_example_sentences():
    assert set(example_sentences()) == set(labels.KINDS)


def test_example_sentences_are_whole_and_each_has_one_kind():
    sentences = [line.lower() for lines in example_sentences().values() for line in lines]
    assert not any("{" in line for line in sentences)
    templates = [line.lower() for lines in examples.templates().values() for line in lines]
    assert len(templates) == len(set(templates))


def test_a_message_past_the_limit_is_refused(loan):
    assert loan.parse("why " * (LONGEST_MESSAGE // 4)).asks
    with pytest.raises(HowcomeError, match="2,000"):
        loan.parse("x" * (LONGEST_MESSAGE + 1))


def test_the_group_that_a_share_is_among_comes_first():
    [group] = parser_for("staff").parse("What share work overtime among those over 40?").where
    assert [one.comparison for one in group] == [">", "="]


def test_two_places_in_a_list_are_two_sides(loan):
    [ask] = loan.parse("Compare the first and the fourth", after="list").asks
    assert (ask.kind, [scope.listed for scope in ask.scopes]) == ("compare", [1, 4])


def test_the_value_that_is_left_behind_is_no_change(loan):
    assert loan.parse("What if my debt went from 18000 to 9000?").changes == (("debt", "set", 9000),)


def test_these_people_are_the_rows_in_view(loan):
    assert loan.parse("Why did you refuse these people?").same_rows


def test_a_column_with_a_code_for_a_name_is_not_guessed_from_other_letters():
    columns = {name: Column(name=name) for name in ("zqx", "lvrat", "income")}
    parser = Parser(Card(name="m", columns=columns), has_case=lambda _: False)
    assert meaning(parser.parse("What is the average lvrat?")) == "statistic(lvrat,statistic=mean)"
    assert parser.parse("What is the average credit score?").asks[0].features not in (("zqx",), ("lvrat",))


def test_a_value_of_one_letter_is_the_word_that_begins_with_it():
    columns = {"region": Column(name="region", kind="category", values={letter: letter for letter in "NSEW"})}
    parser = Parser(Card(name="m", columns=columns), has_case=lambda _: False)
    assert meaning(parser.parse("How many have the region west?")) == "[region=W] count"
    assert parser.parse("How many have the region midlands?").doubt


def test_twice_is_two_unless_it_multiplies():
    parser = parser_for("insurance")
    assert parser.parse("What if I had claimed twice?").changes == (("claims", "set", 2),)
    assert parser.parse("What if I had twice as many claims?").changes == (("claims", "scale", 2),)

"""Kinds of sentence that are easily taken for something else, with a wrong answer as the result."""

import pytest

from howcome.core.question import Condition
from tests.language.parsing.made_up import meaning, parser_for


@pytest.mark.parametrize(
    ("table", "text", "wanted"),
    [
        ("credit", "What if I wait five years?", "{Age+5} prediction"),
        ("staff", "Would it be different 2 years from now?", "{age+2} prediction"),
        ("credit", "My loan amount is 5000", "{LoanAmount=5000} prediction"),
        ("credit", "I have a guarantor now", "{HasGuarantor=1} prediction"),
        ("cars", "The mileage is 9000", "{mileage=9000} prediction"),
        ("credit", "No, my loan amount is 5000, not 500", "{LoanAmount=5000} contest"),
        ("hospital", "What if age and weight went up by 5?", "{age+5,weight_kg+5} prediction"),
        ("hospital", "What if I lost a stone?", "{weight_kg-6.35} prediction"),
        ("hospital", "How many have a missing weight?", "[weight_kg=None] count"),
        ("hospital", "What if my weight was unknown?", "{weight_kg=None} prediction"),
        ("hospital", "Show the false negatives", "[@label=1&@prediction=0] errors"),
        ("hospital", "Was it accurate on patient 4?", "#4 errors"),
        ("hospital", "Precision and recall", "score(precision) score(recall)"),
        ("school", "How many failed?", "[@label=0] count"),
        ("school", "How many travel for more than an hour?", "[travel_time_minutes>60] count"),
        ("hotel", "How many guests need parking?", "[needs_parking=1] count"),
        ("hotel", "How many repeat guests need parking?", "[is_repeated_guest=1&needs_parking=1] count"),
        ("hotel", "Why would booking 7 cancel?", "#7 why"),
    ],
)
def test_what_is_meant(table, text, wanted):
    question = parser_for(table).parse(text)
    assert (meaning(question), question.doubt) == (wanted, None)


@pytest.mark.parametrize(
    ("table", "text", "kind", "words"),
    [
        ("credit", "What if I wait 6 months?", "no_column", "6"),
        ("staff", "Accuracy for people with a high income", "unknown_value", "high"),
        ("hospital", "Why are older patients readmitted?", "unknown_value", "older"),
        ("hospital", "How many men came back?", "unknown_column", "back"),
        ("hospital", "Accuracy for people who get about by bicycle", "unknown_column", "get about by bicycle"),
        ("cars", "Does the colour matter?", "unknown_column", "colour"),
        ("cars", "Is it because it's old?", "unknown_column", "old"),
    ],
)
def test_a_part_that_is_not_read_is_asked_back(table, text, kind, words):
    doubt = parser_for(table).parse(text).doubt
    assert (doubt.kind, doubt.words) == (kind, words)


@pytest.mark.parametrize(
    ("table", "text", "kind", "details"),
    [
        ("insurance", "Average premium by smoker", "statistic", {"by": ("smoker",)}),
        ("hospital", "Is the model biased against women?", "prediction", {"by": ("sex",)}),
        ("hospital", "Accuracy for men versus women", "score", {"by": ("sex",)}),
        ("hospital", "Does it discriminate?", "importance", {"features": ("age", "sex")}),
        ("hospital", "Was I treated fairly?", "importance", {"features": ("age", "sex")}),
        ("hospital", "Was I discriminated against for being a man?", "importance", {"features": ("sex",)}),
        ("hospital", "List 4 readmitted patients", "show", {"top": 4}),
        ("hospital", "Show me 70 year old patients", "show", {"top": None}),
        ("hospital", "The top 5 patients by age", "show", {"top": 5, "statistic": "max", "about": ("age",)}),
        ("hospital", "Which readmitted patients have the highest age?", "show", {"statistic": "max"}),
        ("hospital", "Who got readmitted?", "show", {"outcome": "1"}),
        ("hospital", "What counted against me?", "importance", {"side": "against"}),
        ("hospital", "Who is most likely to be readmitted?", "show", {"statistic": "max", "outcome": "1"}),
        ("cars", "What would make it cheaper?", "recourse", {"goal": Condition("@prediction", "<", None)}),
    ],
)
def test_the_details_of_an_ask(table, text, kind, details):
    (ask,) = parser_for(table).parse(text).asks
    assert (ask.kind, {name: getattr(ask, name) for name in details}) == (kind, details)


@pytest.mark.parametrize("text", ["What if every patient were 80 years old?", "Suppose each case had an age of 80"])
def test_every_row_is_everyone(text):
    assert parser_for("hospital").parse(text).everyone


@pytest.mark.parametrize("text", ["Does income matter?", "Was it my income?"])
def test_a_detail_that_other_tables_have_is_not_passed_over(text):
    doubt = parser_for("hospital").parse(text).doubt
    assert (doubt.kind, doubt.words) == ("unknown_column", "income")

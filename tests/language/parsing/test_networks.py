import pytest

from howcome.kinds.networks.model.model import alarm, network_model
from howcome.language.parsing import Parser
from tests.networks import CLINIC, written


@pytest.fixture(scope="module")
def readers(tmp_path_factory):
    clinic = network_model("clinic", written(tmp_path_factory.mktemp("clinic"), CLINIC))
    return {
        model.card.name: Parser(model.card, has_case=model.has_case, kind=model.kind) for model in (alarm(), clinic)
    }


def calls(john, mary):
    return {"JohnCalls": john, "MaryCalls": mary}


FINDINGS = [
    ("alarm", "John called but Mary didn't", calls("yes", "no")),
    ("alarm", "John didn't call, Mary did", calls("no", "yes")),
    ("alarm", "John called and so did Mary", calls("yes", "yes")),
    ("alarm", "John and Mary didn't call", calls("no", "no")),
    ("alarm", "neither John nor Mary called", calls("no", "no")),
    ("alarm", "Mary called me at the office", {"MaryCalls": "yes"}),
    ("alarm", "nobody called", calls("no", "no")),
    ("alarm", "only Mary phoned", calls("no", "yes")),
    ("alarm", "P(Burglary | JohnCalls=yes, MaryCalls=no)", calls("yes", "no")),
    ("alarm", "what if there was an earthqake?", {"Earthquake": "yes"}),
    ("alarm", "the alarm stayed quiet", {"Alarm": "no"}),
    ("alarm", "I don't know whether John called", {"JohnCalls": None}),
    ("clinic", "a non-smoker, heart rate is high", {"Smoker": "no", "HEARTRATE": "HIGH"}),
    ("clinic", "a smoker with no cough", {"Smoker": "yes", "Cough": "absent"}),
    ("clinic", "no cough or rash", {"Cough": "absent", "Rash": "absent"}),
    ("clinic", "has a cough and no rash", {"Cough": "present", "Rash": "absent"}),
    ("clinic", "heart rate and temperature are raised", {"HEARTRATE": "HIGH", "BodyTemp": "HIGH"}),
    ("clinic", "the blood test came back negative", {"BloodTest": "negative"}),
    ("clinic", "her age is 70", {"Age": "65+"}),
    ("clinic", "Age = <18", {"Age": "<18"}),
    ("clinic", "it is measles", {"Disease": "measles"}),
]
KNOWN_MISSES = {
    "John didn't call, Mary did",
    "John called and so did Mary",
    "John and Mary didn't call",
    "Mary called me at the office",
    "nobody called",
    "heart rate and temperature are raised",
    "Age = <18",
}


def test_findings_are_read_exactly_or_are_known_misses(readers):
    read = ((text, findings, readers[model].parse(text)) for model, text, findings in FINDINGS)
    missed = {text for text, wanted, got in read if got.doubt or {a: b for a, _, b in got.changes} != wanted}
    assert missed <= KNOWN_MISSES


@pytest.mark.parametrize(
    ("model", "text", "kind", "about"),
    [
        ("alarm", "Was I burgled?", "prediction", ("Burglary",)),
        ("alarm", "and the earthquake?", "prediction", ("Earthquake",)),
        ("alarm", "which is more probable, a burglary or an earthquake?", "prediction", ("Burglary", "Earthquake")),
        ("alarm", "why is the probability of a burglary so small", "why", ("Burglary",)),
        ("alarm", "was that due to the earthquake?", "importance", ("Earthquake",)),
        ("alarm", "are John and Mary independent?", "connection", ("JohnCalls", "MaryCalls")),
        ("alarm", "what sets off the alarm?", "describe", ("Alarm",)),
        ("alarm", "what is an earthquake", "define", ("Earthquake",)),
        ("alarm", "how do the nodes relate to each other", "describe", ()),
        ("alarm", "switch to the alarm model", "switch_model", ()),
        ("alarm", "call me a taxi", "out_of_scope", ()),
        ("alarm", "that didn't help", "unhelpful", ()),
        ("clinic", "could it be flu?", "prediction", ("Disease",)),
        ("clinic", "which test should we run next?", "find_out", ()),
    ],
)
def test_questions_set_no_finding(readers, model, text, kind, about):
    question = readers[model].parse(text)
    assert (question.asks[0].kind, question.asks[0].about, question.changes, question.doubt) == (kind, about, (), None)


@pytest.mark.parametrize(
    ("model", "text", "doubt"),
    [
        ("alarm", "someone called", "unclear"),
        ("alarm", "John or Mary called", "no_value"),
        ("alarm", "maybe John called", "no_value"),
        ("clinic", "heart rate is not low", "no_value"),
        ("clinic", "heart rate is purple", "unknown_value"),
    ],
)
def test_what_is_left_open_is_not_guessed(readers, model, text, doubt):
    question = readers[model].parse(text)
    assert (question.doubt.kind, question.changes) == (doubt, ())

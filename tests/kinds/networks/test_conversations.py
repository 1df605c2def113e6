import re
from xml.etree import ElementTree

import pytest

from howcome import Assistant
from howcome.bot.supposing import MOST_STEPS
from howcome.core.audience import Style
from howcome.core.question_schema import BadQuestion
from howcome.language.complexity.prose import all_sentences
from howcome.language.quality.coverage import invented_numbers
from tests.bot.questions import q
from tests.claims import claim, claims
from tests.networks import CLINIC, SPRINKLER, as_bif, random_network, written

BOTH = "John and Mary called"
TOURS = {
    "alarm": (
        "Why?",
        "Describe the network",
        BOTH,
        "Why?",
        "What should I find out next?",
        "There was an earthquake",
        "Why?",
        "What is explaining away?",
        "Why did John call?",
        "The alarm rang",
        "Why?",
        "How does it work?",
    ),
    "clinic": (
        "Describe the network",
        "What is likely?",
        "A cough and a high heart rate",
        "Why?",
        "She smokes",
        "Is it flu?",
        "Why?",
        "What should I find out next?",
        "Does age affect the rash?",
        "What causes a cough?",
    ),
}


@pytest.fixture
def assistant(home, tmp_path):
    assistant = Assistant()
    assistant.add("clinic", written(tmp_path, CLINIC))
    assistant.add("garden", str(written(tmp_path, SPRINKLER)))
    yield assistant
    assistant.close()


def known(answer):
    return {found["node"]: found["state"] for found in claims(answer, "finding") if found["state"]}


def test_findings_last_through_other_questions(talk):
    between = "Describe the network", "Thanks", "What does burglary mean?", "How accurate is it?", "Why am I at risk?"
    answer = talk("John called but Mary didn't", *between, "Was there a burglary?", model="alarm", level=9)
    assert claim(answer, "belief")["probability"] == pytest.approx(0.00513, abs=1e-5)
    assert "0.5%" in answer.text


def test_findings_outlast_the_steps_that_can_be_undone(talk):
    answer = talk("Mary called", *["John called", "John didn't call"] * (MOST_STEPS // 2 + 1), model="alarm")
    assert known(answer) == {"MaryCalls": "yes", "JohnCalls": "no"}


def test_a_finding_can_be_replaced_forgotten_undone_or_reset(talk):
    assert known(talk(BOTH, "Mary didn't call", model="alarm")) == {"JohnCalls": "yes", "MaryCalls": "no"}
    assert known(talk("Forget about John")) == {"MaryCalls": "no"}
    assert known(talk("Undo that", "Undo that")) == {"JohnCalls": "yes", "MaryCalls": "yes"}
    assert known(talk("Start over, there was an earthquake")) == {"Earthquake": "yes"}
    assert known(talk("Start over", "What do you know?")) == {}


def test_why_gives_each_findings_share_and_path(talk):
    answer = talk(BOTH, "Why?", model="alarm", level=9, style="plain")
    belief, shares = claim(answer, "belief"), claims(answer, "influence")
    assert [share["node"] for share in shares] == ["MaryCalls", "JohnCalls"]
    assert belief["prior"] + sum(share["effect"] for share in shares) == pytest.approx(belief["probability"])
    assert [step["node"] for step in claim(answer, "route")["steps"]] == ["MaryCalls", "Alarm", "Burglary"]
    assert "A call from Mary counted most" in answer.text


def test_a_rival_cause_explains_away_and_its_absence_does_the_opposite(talk):
    answer = talk(BOTH, "There was an earthquake", model="alarm", level=9, style="plain")
    assert claim(answer, "route")["explains_away"]
    assert "An earthquake can account for the alarm ringing" in answer.text
    routes = claims(talk("There was no earthquake", "Why?", level=9, style="plain"), "route")
    assert [route["leaves_unexplained"] for route in routes if route["node"] == "Earthquake"] == [True]


def test_nothing_is_explained_away_where_nothing_happened(talk):
    answer = talk("Nobody called", "There was an earthquake", "Why?", model="alarm", level=9, style="plain")
    assert not any(route["explains_away"] for route in claims(answer, "route"))


def test_a_finding_that_is_screened_off_is_said_to_add_nothing(talk):
    answer = talk("John called and the alarm rang", "Why?", model="alarm", level=9, style="plain")
    assert "A call from John does not add anything, as we already know about the alarm" in answer.text


def test_why_with_nothing_known_gives_the_prior_and_a_finding_to_try(talk):
    answer = talk("Why?", model="alarm", level=9)
    assert claim(answer, "belief")["probability"] == pytest.approx(0.001)
    assert known(talk(answer.buttons[0].payload))


def test_the_best_thing_to_find_out_comes_with_its_possible_answers(talk):
    answer = talk("A cough", "What should I find out next?", model="clinic", level=9)
    assert claim(answer, "worth_knowing")["node"] == "BloodTest"
    assert [known(talk(button))["BloodTest"] for button in answer.buttons] == ["positive", "negative"]


def test_impossible_findings_are_turned_away_and_the_earlier_ones_stand(talk):
    answer = talk("No rain and no sprinkler", "It is cloudy and the grass is wet", model="garden", level=9)
    assert claim(answer, "impossible")["findings"] == {"Rain": "false", "Sprinkler": "false", "WetGrass": "true"}
    assert known(talk("What do you know?")) == {"Rain": "false", "Sprinkler": "false"}


def test_an_unknown_state_gets_the_list_and_the_reply_settles_it(talk):
    assert "“low”, “normal” or “high”" in talk("A cough, and heart rate is purple", model="clinic", level=9).text
    assert known(talk("high")) == {"Cough": "present", "HEARTRATE": "HIGH"}


def test_yes_or_no_settles_a_hedge(talk):
    assert known(talk("Maybe John called", "no", model="alarm")) == {"JohnCalls": "no"}


def test_an_analogy_has_the_relation_that_the_network_shows(talk):
    answer = talk("The blood test is positive", "Give me an analogy", model="clinic", level=9)
    assert claim(answer, "analogy")["relation"] == claim(answer, "association")["relation"] == "typically_associated"


def test_simpler_is_shorter(talk):
    first = talk("A cough, no rash, a high heart rate", "Why?", model="clinic", level=10, style="plain")
    again = talk("Say it more simply", style="plain")
    assert claims(again, "influence")
    assert len(again.text) < len(first.text)


@pytest.mark.parametrize("model", TOURS)
def test_every_style_and_level_says_only_numbers_that_it_claims(talk, model):
    reasons, evidence = set(), set()
    for style in Style:
        for level in (4, 9, 16):
            answers = [talk(m, model=model, user=f"{style}{level}", style=style, level=level) for m in TOURS[model]]
            assert not {answer.kind for answer in answers} & {"error", "asked_back", "out_of_scope"}
            for answer in answers:
                assert not invented_numbers(answer.text, answer.to_dict()["claims"]), answer.text
                sentences = all_sentences(answer.text)
                assert level > 4 or sum(map(len, sentences)) / len(sentences) <= 13, answer.text
            reasons.add(answers[3].text)
            evidence.add(tuple(round(share["effect"], 9) for share in claims(answers[3], "influence")))
    assert (len(reasons), len(evidence)) == (9, 1)


def test_every_button_is_answered(talk):
    offered = {b for m in ("Hello", *TOURS["clinic"]) for b in talk(m, model="clinic", level=9).buttons}
    for at, button in enumerate(sorted(offered, key=str)):
        answer = talk("A rash", "Why?", button, model="clinic", user=f"presser{at}")
        assert answer.kind not in ("error", "asked_back", "out_of_scope"), button
        assert "can't answer" not in answer.text, button


def test_a_small_network_is_told_link_by_link_and_a_big_one_in_outline(assistant, talk, tmp_path):
    assert "A burglary or an earthquake can lead to the alarm" in talk("Describe it", model="alarm", level=9).text
    assistant.add("big", written(tmp_path, as_bif(random_network(0, size=60, most_parents=2))))
    answer = talk("Describe the network", model="big", level=9)
    assert len(answer.text.split()) < 90
    corners = re.findall(r'<rect x="(\d+)" y="(\d+)"', answer.chart.svg)
    assert len(corners) == 60
    assert all(y != v or abs(int(x) - int(u)) >= 132 for at, (x, y) in enumerate(corners) for u, v in corners[:at])


def test_names_stay_text_in_the_picture(assistant, talk):
    card = assistant.catalogue.card_path("garden")
    card.write_text(card.read_text().replace("name: rain", "name: <script>&"))
    picture = ElementTree.fromstring(talk("Show me the network", model="garden", level=9).chart.svg)
    assert "<script>&" in picture.itertext()
    assert not [part for part in picture.iter() if "script" in part.tag]


@pytest.mark.parametrize(
    ("fields", "fault"),
    [
        ({"changes": [("JohnCalls", "set", "True")]}, r"changes\[0\]: .* yes"),
        ({"changes": [("JonCalls", "set", "yes")]}, r"changes\[0\]: .*JohnCalls"),
        ({"changes": [("JohnCalls", "add", 1)]}, r"changes\[0\]: A finding sets"),
        ({"about": ["Burglar"]}, r"asks\[0\].about: .*Burglary"),
        ({"about": ["Burglary"], "outcome": "maybe"}, r"asks\[0\].outcome: .* yes"),
    ],
)
def test_a_question_that_does_not_fit_the_network_gets_its_field_and_the_choices(assistant, fields, fault):
    with pytest.raises(BadQuestion, match=fault):
        assistant.query(q("why", **fields), model="alarm")

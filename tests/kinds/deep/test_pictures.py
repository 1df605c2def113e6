import re

import pytest

from howcome.core.errors import Forbidden
from howcome.kinds.deep.wording.overlays import thumbnail
from howcome.language.quality.coverage import invented_numbers
from tests.claims import claim, claims
from tests.deep import assistant, folders  # noqa: F401

STRAY = "Why did case beetle/on-sand.png get this result?"


def test_why_gives_the_concept_the_place_and_the_overlay(talk):
    answer = talk("Why did case bee/2.png get this result?")
    assert (answer.case, claim(answer, "prediction")["label"]) == ("bee/2.png", "bee")
    assert claim(answer, "reason")["feature"] == "stripes"
    assert "the stripes" in answer.text
    assert claim(answer, "region")["method"] == "grad-cam"
    assert answer.chart.svg.count("data:image/jpeg") == 2
    assert not claims(answer, "shortcut")


def test_a_planted_shortcut_is_found_flagged_and_can_be_taken_out(talk):
    answer = talk(STRAY)
    assert (claim(answer, "prediction")["label"], claim(answer, "reason")["feature"]) == ("ant", "sand")
    assert claim(answer, "shortcut")["concept"] == "sand"
    assert claim(talk("What if there were no sand?"), "removal")["label"] == "beetle"
    flagged = claims(talk("Is it taking any shortcuts?"), "shortcut")
    assert [(one["concept"], one["label"]) for one in flagged] == [("sand", "ant")]


@pytest.mark.parametrize("level", [4, 9, 16])
@pytest.mark.parametrize("style", ["plain", "concept", "analogy"])
def test_every_number_is_in_a_claim(talk, level, style):
    questions = [STRAY, "Why not a beetle?", "How sure is it?", "Was it the sand?", "What would change the result?"]
    questions += ["What if the top left were hidden?", "What matters most overall?", "How accurate is the model?"]
    questions += ["How many pictures are there?", "Why did it get it wrong?"]
    for question in questions:
        answer = talk(question, level=level, style=style)
        assert answer.claims, question
        text = re.sub(r"layer \S+|p < 0.001", "", answer.text)
        assert not invented_numbers(text, answer.to_dict()["claims"]), answer.text


def test_an_analogy_rests_on_the_measured_relation(talk):
    answer = talk(STRAY, style="analogy", level=5)
    assert claim(answer, "analogy")["relation"] == claim(answer, "relevance")["relation"] == "typically_associated"


def test_why_not_names_what_the_classes_share_and_corrects_the_premise(talk):
    answer = talk("Why is ladybird/2.png a bee?", level=9)
    assert claim(answer, "premise") == {"kind": "premise", "label": "bee", "negated": False, "holds": False}
    assert claim(answer, "kind_of")["of"] == "insect"
    assert claim(talk("Why is it a ladybird and not an ant?"), "premise")["label"] == "ant"
    assert "not one of the answers" in talk("Why isn't it a horse?").text


def test_a_concept_that_is_absent_unlearned_or_unknown_is_no_reason(talk):
    assert claim(talk(STRAY, "Was it the stripes?"), "concept_test")["verdict"] == "absent"
    assert claim(talk("Was it the wings?"), "concept_test")["verdict"] == "not_learned"
    assert not claims(talk("What if there were no wings?"), "removal")
    assert "no examples" in talk("Was it the antennae?").text


def test_hiding_the_main_part_does_what_why_said(talk):
    region = claim(talk("Why did case ladybird/3.png get this result?"), "region")
    removal = claim(talk("What if I cover that part?"), "removal")
    assert removal["probabilities"]["ladybird"] == pytest.approx(region["probability_without"], abs=1e-5)
    assert claim(talk("What would change the result?"), "removal")["label"] != "ladybird"


def test_a_member_sees_only_their_own_pictures(talk, assistant):  # noqa: F811
    assert {one["label"] for one in claims(talk("Show me pictures similar to bee/2.png"), "similar")} == {"bee"}
    assistant.accounts.add("ann", cases=[("drawn", "bee/2.png"), ("drawn", "ant/1.png")])
    alike = claims(talk("Show me pictures similar to bee/2.png", user="ann"), "similar")
    assert [one["case"] for one in alike] == ["ant/1.png"]
    refused = talk("Why did case bee/3.png get this result?", user="ann")
    assert (refused.kind, refused.chart) == ("error", None)
    with pytest.raises(Forbidden):
        talk("Why?", user="ann", case="bee/3.png")


def test_a_posted_picture_gets_the_answer_of_the_stored_one(talk, assistant):  # noqa: F811
    assistant.post_case("drawn", "my bee (1).png", {"picture": (folders() / "cases/bee/2.png").read_bytes()})
    posted, stored = talk("Why did my bee (1).png get this result?"), talk("Why did case bee/2.png get this result?")
    assert posted.case == "my bee (1).png"
    assert claims(posted, "reason") == claims(stored, "reason")


def test_more_detail_says_more_and_a_dispute_is_noted(talk):
    assert len(talk(STRAY).text) < len(talk("Tell me more").text)
    assert claim(talk("That's wrong"), "dispute")["case"] == "beetle/on-sand.png"


def test_what_ifs_pile_up_until_they_are_undone(talk):
    talk("Why did case ladybird/3.png get this result?")
    assert claim(talk("What if we cover the top?"), "removal")["area"] == 0.5
    both = claim(talk("And the left side too"), "removal")
    assert (both["places"], both["area"]) == (["top", "left"], 0.75)
    assert claim(talk("Why?"), "prediction")["probability"] == both["probability"]
    assert claim(talk("Undo"), "removal")["places"] == ["top"]
    assert not claims(talk("Why did case ladybird/3.png get this result?"), "removal")
    assert claim(talk("What if the top left and the bottom right were hidden?"), "removal")["area"] == 0.5
    assert "real picture" in talk(STRAY, "What if there were no sand?", "Why?").text


def test_a_what_if_that_adds_something_is_not_passed_off_as_tried(talk):
    for question in ("What if it had stripes?", "Suppose it was blue"):
        assert "only take things out" in talk(STRAY, question).text


def test_questions_that_name_a_class_are_understood(talk):
    assert talk(STRAY, "Is it a bee?").text.startswith("No, ")
    assert talk("Is this an ant?").text.startswith("Yes, ")
    assert claim(talk("What would make it a bee?"), "aim")["label"] == "bee"
    assert talk("Is that a wasp?").kind == "prediction"
    assert claim(talk("That's not an ant!"), "dispute")["case"] == "beetle/on-sand.png"
    assert {one["label"] for one in claims(talk("What matters most for bees?"), "tcav")} == {"bee"}
    assert claim(talk("How many are predicted ant?"), "tally")["counts"] == {"ant": 31}


def test_a_mistake_can_be_found_and_asked_about_but_not_by_a_member(talk, assistant):  # noqa: F811
    assert "beetle/on-sand.png" in talk("Which pictures does it get wrong?", level=12).text
    assert claim(talk(STRAY, "What is the true label?"), "recorded")["label"] == "beetle"
    assert "got it wrong" in talk("Is the computer right?").text
    assert claim(talk("Why did it get it wrong?"), "premise")["label"] == "beetle"
    assert "got it right" in talk("Why did it get it wrong?", case="bee/2.png").text
    assistant.accounts.add("ann", cases=[("drawn", "bee/2.png")])
    assert not claims(talk("Which pictures does it get wrong?", user="ann"), "mistakes")


def test_the_overlay_comes_as_pixels_for_a_terminal(talk):
    pixels = thumbnail(talk(STRAY).chart, 60)
    assert pixels.shape == (30, 60, 3)
    assert pixels[:, 31:].mean() < pixels[:, :29].mean()


def test_the_image_demo_builds_itself(talk):
    assert claim(talk("Why?", model="bugs"), "reason")["feature"] == "stripes"

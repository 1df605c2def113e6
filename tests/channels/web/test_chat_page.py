"""The chat, in Chromium."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from howcome.channels import hearing
from howcome.core.answer import Chart
from howcome.core.errors import MissingExtra
from howcome.models import kinds
from howcome.narration import buttons
from tests.bot.questions import q, what_if
from tests.channels.web.browsing import PHONE, Person

# A headless browser has no voices, so these stand in, and note what they are given to say.
VOICES = """
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{lang: "en-US", default: true}, {lang: "en-GB", localService: true}];
    speechSynthesis.speak = (utterance) => { window.spoken = [utterance.text, utterance.voice.lang] };
"""
SHOWN = ".turn:nth-last-child(-n + 8) :is(.question, .prose, .chart), .follow-ups button, .chip"


def switch(someone, name, value):
    if (folded := someone.page.get_by_role("button", name="Options", expanded=False)).is_visible():
        someone.press(folded)
    return someone.answer_to(someone.choose, name, value)


def test_a_member_signs_in_asks_rates_and_changes_their_mind(person, tokens, assistant):
    ann = person(None)
    for token, seen in [("wrong", "for a new link"), (tokens["ann"], "Hello")]:
        ann.type("Your token", token)
        ann.press("Sign in")
        ann.sees(seen)
    expect(ann.page.get_by_role("link", name="Dashboard")).to_have_count(0)

    first = ann.answer_to(ann.press, "Why?")
    expect(ann.page.locator(".answer .prose").last).to_have_text(first["text"])
    expect(ann.page.locator(".chart .label")).to_have_text([bar["label"] for bar in first["chart"]["bars"]])
    for control in [ann.page.get_by_text("Did this help?"), *ann.page.locator(".follow-ups button:visible").all()]:
        expect(control).to_be_in_viewport(ratio=1)
    ann.press("No, this didn't help")
    easier = ann.answer_to(ann.press, "Too hard")
    assert easier["level"] < first["level"] and easier["case"] == "1042" and easier["chart"]
    assert switch(ann, "Explain with", "analogy")["style"] == "analogy"
    assert len(assistant.profiles.export("ann")["answers"]) == 3
    assert ann.answer_to(ann.press_offered, "Say it more simply")["kind"] == "simpler"
    ann.finds_it_sound()

    ann.press(ann.page.get_by_role("button", name="Change your rating").first)
    ann.press(ann.page.get_by_role("button", name="Yes, this helped").first)
    ann.sees("Glad it helped.")
    rated = {row["answer_id"]: row["helpful"] for row in assistant.profiles.export("ann")["ratings"]}
    assert rated[first["id"]]
    ann.press("Sign out")
    expect(ann.page.get_by_label("Your token")).to_be_visible()


def test_chips_lists_comparisons_and_curves_and_a_reload_that_loses_nothing(person, talk):
    older_owners = [[("age", ">", 40), ("owns_home", "=", "yes")]]
    talk(*[buttons.HELP] * 18, user="olga", model="loan")
    talk(q("dependence", features="income", case="1042", text="More pay?"), user="olga")
    talk(replace(q("compare", scopes=[{"case": "1042"}, {"case": "1007"}]), text="Those two?"), user="olga")
    talk(q("show", order="debt", descending=True, top=8, where=older_owners, text="Most debt?"), user="olga")
    olga = person("olga")
    page, chips = olga.page, olga.page.get_by_role("list", name="What this is about").get_by_role("listitem")
    expect(page.locator(".chart canvas")).to_have_count(1)
    expect(page.locator(".chart:has(.bar)")).to_have_count(1)
    expect(chips).to_contain_text(["40", "home"])

    listed = olga.answer_to(olga.press, chips.first.get_by_role("button"))
    assert listed["about"]["where"] == [[["owns_home", "=", "yes"]]]
    expect(chips).to_contain_text(["home"])
    case = next(claim["case"] for claim in listed["claims"] if claim["kind"] == "row")
    assert olga.answer_to(olga.press, f"Ask why about {case}")["case"] == case
    olga.ask("What if the debt were 0?")
    expect(chips).to_contain_text([case, "$0"])
    olga.ask("Forget me")
    olga.type("Your question", "Half a thou")
    olga.settle()

    shown = page.locator(SHOWN).all_text_contents()
    page.reload()
    olga.press("Show earlier turns")
    expect(page.locator(".turn")).to_have_count(25)
    assert page.locator(SHOWN).all_text_contents() == shown
    expect(page.get_by_label("Your question")).to_have_value("Half a thou")
    olga.finds_it_sound()
    assert olga.answer_to(olga.press, "Yes")["kind"] == "forget_confirmed"
    expect(page.locator(".turn")).to_have_count(1)


def test_a_networks_reasons_show_its_graph_which_can_be_enlarged(page_of, talk):
    talk(q("why", changes=[("JohnCalls", "set", "yes")], text="Why?"), user="olga", model="alarm")
    olga = Person(page_of("olga", viewport=PHONE))
    graph = olga.page.get_by_role("img", name="What bears on")
    olga.press("Enlarge")
    assert graph.bounding_box()["width"] >= graph.evaluate("image => image.naturalWidth") > PHONE["width"]
    olga.finds_it_sound()
    olga.press("Options")
    expect(olga.page.get_by_label("Model")).to_have_value("alarm")
    expect(olga.page.get_by_label("Case").filter(visible=True)).to_have_count(0)


def test_a_text_model_is_given_a_text(person, assistant):
    assistant.add("mood", lambda texts: [[0.0, 3.0 * ("lovely" in text) - 1] for text in texts], ["Lovely.", "Hard."])
    assistant.accounts.grant("ann", [("mood", "1")])
    assistant.ask(buttons.HELP, user="ann", model="loan")
    ann = person("ann")
    ann.settle()
    expect(ann.page.get_by_role("button", name="Ask about a text")).to_be_hidden()
    switch(ann, "Model", "mood")
    ann.press("Ask about a text")
    ann.type("Type or paste it here", " ")
    ann.press("Ask")
    expect(ann.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("empty")
    ann.type("Type or paste it here", "The stew was lovely.\nWhy not?")
    answer = ann.answer_to(ann.press, "Ask")
    assert answer["case"].startswith("upload-") and "“lovely" in answer["text"]
    expect(ann.page.locator(".question").last).to_contain_text("The stew was lovely.")


def test_too_hard_brings_an_easier_answer_at_a_stated_level_and_after_a_reload(page_of, assistant, talk):
    assistant.set_profile("ann", level=12)
    assistant.rate(talk(buttons.WHY, user="ann").id, helpful=False)
    ann = Person(page_of("ann"))
    assert ann.answer_to(ann.press, "Too hard")["level"] < 12


def test_a_member_is_offered_only_what_works_and_faults_are_in_plain_words(page_of, assistant, monkeypatch):
    monkeypatch.setattr(hearing, "VOICE_EXTRA", ["not_installed"])
    monkeypatch.setitem(kinds.DEMOS_NEED, "bugs", "not_installed")
    assistant.accounts.grant("ann", [("bugs", "1"), ("churn", "C0007"), ("loan", "1042")])
    assistant.ask(what_if(("debt", "set", 0)), user="ann", model="loan")
    ann = Person(page_of("ann"))
    page, alert = ann.page, ann.page.get_by_role("alert").last
    expect(page.get_by_label("Model").locator("option")).to_have_text(["churn", "loan"])
    expect(page.get_by_role("button", name="Ask by voice")).to_be_hidden()

    ann.ask("why " * 600)
    expect(alert).to_have_text(re.compile(r'^[^"]*too long[^"]*$'))
    expect(page.get_by_label("Your question")).to_have_value(("why " * 600).strip())
    page.context.set_offline(True)
    ann.press("Why?")
    expect(alert).to_contain_text("can't reach the server")
    page.context.set_offline(False)
    assert ann.answer_to(ann.press, "Try again")["kind"] == "why"

    def lacking(*_, **__):
        raise MissingExtra("That", "deep")

    monkeypatch.setattr(assistant, "ask", lacking)
    ann.ask("Why?")
    expect(alert).to_contain_text("isn't set up here")


def test_a_chart_without_bars_is_an_image_that_runs_nothing(page_of, assistant, monkeypatch):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40" onload="top.ran = 1"><text>#é</text></svg>'
    answer = replace(assistant.ask(buttons.WHY, user="ann"), chart=Chart("A network", svg))
    monkeypatch.setattr(assistant, "ask", lambda *_, **__: answer)
    ann = Person(page_of("ann"))
    ann.ask("Why?")
    expect(ann.page.get_by_role("img", name="A network")).to_have_js_property("naturalWidth", 80)
    assert ann.page.evaluate("window.ran") is None


def test_a_spoken_question_is_answered_aloud_by_a_voice_on_the_device(page_of):
    ann = Person(page_of("ann", permissions=["microphone"]))
    ann.page.evaluate(VOICES + "; 0")
    answer = ann.answer_to(ann.press, "Ask by voice")
    expect(ann.page.locator(".question")).to_contain_text("the reason")
    assert answer["kind"] == "why"
    assert ann.page.evaluate("window.spoken") == [answer["speech"], "en-GB"]


def test_a_refused_microphone_gets_its_cause_and_fix(page_of):
    ann = Person(page_of("ann", permissions=[]), "keyboard")
    ann.press("Ask by voice")
    expect(ann.page.get_by_role("status")).to_contain_text("type your question")

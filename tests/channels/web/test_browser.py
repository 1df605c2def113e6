"""A member's and an operator's paths, in Chromium."""

import json
import re
from dataclasses import replace

import pandas as pd
from playwright.sync_api import expect
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from howcome.core.answer import Chart
from howcome.store.disputes import Correction, Disputes
from howcome.store.misunderstood import Misunderstood

MARKUP = "<img id=planted src=x>"
PAGES = ["chat", "profile", "models", "cases", "disputes", "helpfulness", "questions", "api", "analogies"]
PAGES += ["analogies?task=approve", "analogies?task=rate"]
CONTROL = r'- (?:button|link|textbox|searchbox|combobox|slider|radio|checkbox|spinbutton)( ".+")?'
# A headless browser has no voices, so these stand in, and note what they are given to say.
VOICES = """
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
    speechSynthesis.getVoices = () => [{lang: "en-US", default: true}, {lang: "en-GB", localService: true}];
    speechSynthesis.speak = (utterance) => { window.spoken = [utterance.text, utterance.voice.lang] };
"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).last.click()


def answer_to(page, action):
    """Does something that sends a question, and returns the Answer once the page shows it."""
    with page.expect_response("**/api/ask*") as sent:
        action()
    expect(page.locator(".thinking")).to_have_count(0)
    return sent.value.json()


def ask(page, question):
    page.get_by_label("Your question").fill(question)
    return answer_to(page, lambda: page.keyboard.press("Enter"))


def open_page(page, name):
    page.goto(f"/#/{name}")
    page.reload(wait_until="networkidle")
    expect(page.locator("h1")).to_be_attached()


def test_a_member_signs_in_asks_rates_and_comes_back(page_of, tokens, assistant):
    page = page_of(None)
    for token in ("wrong", tokens["ann"]):
        page.get_by_label("Your token").fill(token)
        page.keyboard.press("Enter")
        expect(page.get_by_text("is not known" if token == "wrong" else "Hello")).to_be_visible()
    expect(page.get_by_role("link", name="Dashboard")).to_have_count(0)

    first = ask(page, "Why was I turned down?")
    expect(page.locator(".answer .prose").last).to_have_text(first["text"])
    expect(page.locator(".chart .label")).to_have_text([bar["label"] for bar in first["chart"]["bars"]])
    press(page, "No, this didn't help")
    easier = answer_to(page, lambda: press(page, "Too hard"))
    assert easier["level"] < first["level"] and easier["case"] == "1042" and easier["chart"]
    assert answer_to(page, lambda: page.get_by_label("Explain with").select_option("analogy"))["style"] == "analogy"
    assert answer_to(page, lambda: press(page, "What would change the result?"))["kind"] == "recourse"
    ask(page, "What can I ask?")
    expect(page.locator(".answer").last.get_by_role("listitem").first).to_be_visible()

    shown = page.locator(".turn:has(.question) :is(.question, .prose, .chart)").all_text_contents()
    page.reload()
    expect(page.locator(".turn :is(.question, .prose, .chart)")).to_have_text(shown)
    press(page.locator(".answer").first, "Change your rating")
    press(page.locator(".answer").first, "Yes, this helped")
    expect(page.get_by_text("Glad it helped.")).to_be_visible()
    assert [(row["answer_id"], row["helpful"]) for row in assistant.profiles.export("ann")["ratings"]] == [
        (first["id"], True)
    ]
    press(page, "Sign out")
    expect(page.get_by_label("Your token")).to_be_visible()


def test_too_hard_brings_an_easier_answer_at_a_stated_level_too(page_of, assistant):
    assistant.set_profile("ann", level=12)
    page = page_of("ann")
    ask(page, "Why?")
    press(page, "No, this didn't help")
    assert answer_to(page, lambda: press(page, "Too hard"))["level"] < 12


def test_a_household_switches_readers_who_each_have_their_own_profile(page_of, assistant):
    page = page_of("home")
    expect(page.get_by_role("heading", name="Who is reading?")).to_be_visible()
    expect(page.get_by_role("log")).to_have_count(0)
    press(page, "ann")
    assert ask(page, "Why?")["case"] == "1042"
    page.get_by_label("Who is reading?").select_option("bob")
    expect(page.get_by_text("Hello")).to_be_visible()
    assert ask(page, "Why?")["case"] == "1007"

    page.get_by_role("link", name="About me").click()
    page.get_by_role("slider").press("End")
    expect(page.locator(".example")).to_contain_text("Shapley")
    assert assistant.profiles.get("bob").stated.level is None
    press(page, "Use this level")
    with page.expect_response(lambda response: "sports" in (response.request.post_data or "")):
        page.get_by_label("Sports").check()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download my data").click()
    (kept,) = json.loads(download.value.path().read_text())["profiles"]
    assert (kept["user"], kept["stated"]["level"], kept["stated"]["interests"]) == ("bob", 18, ["sports"])

    press(page, "Erase my data")
    press(page, "Erase it")
    expect(page.get_by_text("has been erased")).to_be_visible()
    assert [len(assistant.profiles.export(name)["answers"]) for name in ("ann", "bob")] == [1, 0]


def test_the_keyboard_alone_asks_and_rates(page_of):
    page = page_of("ann")
    expect(page.get_by_label("Your question")).to_be_focused()
    ask(page, "Why?")
    for name in ("No, this didn't help", "Skip"):
        target = page.get_by_role("button", name=name, exact=True)
        expect(target).to_be_visible()
        for _ in range(12):
            if target.evaluate("button => button === document.activeElement"):
                break
            page.keyboard.press("Tab" if name == "Skip" else "Shift+Tab")
        page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Change your rating")).to_be_focused()


def test_arrow_keys_pass_over_a_lists_options_without_choosing_them(page_of, assistant):
    page = page_of("ann")
    page.get_by_label("Explain with").focus()
    for _ in range(4):
        page.keyboard.press("ArrowDown")
    assert answer_to(page, lambda: page.keyboard.press("Enter"))["style"] == "analogy"
    assert len(assistant.profiles.export("ann")["answers"]) == 1
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your question")).to_be_focused()


def test_what_to_ask_next_stays_in_view_on_a_phone_and_outlasts_another_page(page_of):
    page = page_of("ann", viewport={"width": 320, "height": 560})
    titles = [button["title"] for button in ask(page, "Why?")["buttons"]]
    expect(page.get_by_role("button", name=titles[0])).to_be_in_viewport()
    page.get_by_role("link", name="About me").click()
    page.get_by_role("link", name="Chat").click()
    expect(page.locator(".follow-ups button")).to_have_text(titles)
    assert "2000" in ask(page, "why " * 600)["detail"]
    expect(page.locator(".follow-ups button")).to_have_text(titles)


def test_a_network_has_no_case_to_choose(page_of):
    page = page_of("olga")
    expect(page.get_by_label("Case")).to_be_visible()
    answer_to(page, lambda: page.get_by_label("Model").select_option("alarm"))
    expect(page.get_by_label("Case")).to_be_hidden()


def test_a_lost_connection_is_explained_and_the_question_is_not_lost(page_of):
    page = page_of("ann")
    expect(page.get_by_text("Hello")).to_be_visible()
    page.context.set_offline(True)
    press(page, "Why?")
    expect(page.get_by_role("alert")).to_contain_text("can't reach the server")
    page.context.set_offline(False)
    assert answer_to(page, lambda: press(page, "Try again"))["kind"] == "why"


def test_an_operator_goes_round_the_dashboard(page_of, assistant, talk):
    assistant.rate(talk("Why?", user="ann").id, helpful=True)
    Disputes(assistant.database).add(
        "ann", "loan", "1042", text="Only twice", corrections=[Correction("late_payments", 2)]
    )
    Misunderstood(assistant.database).add("ann", "loan", "spill the beans")
    page = page_of("olga")
    assert answer_to(page, lambda: page.get_by_label("Model").select_option("loan"))["model"] == "loan"

    page.goto("/#/models?model=loan")
    card = page.get_by_label("The card, as YAML")
    text = card.input_value()
    card.fill(text.replace("subject:", "subjekt:"))
    expect(page.get_by_role("alert")).to_contain_text('Did you mean "subject"')
    card.fill(text.replace("name: late payments", "name: missed bills"))
    page.get_by_role("link", name="Disputes").click()
    expect(page.get_by_text("late_payments should be 2")).to_be_visible()
    press(page, "Close")
    expect(page.get_by_text("No disputes are open.")).to_be_visible()
    page.go_back()
    expect(page.locator(".example")).to_contain_text("4 missed bills")
    press(page, "Save the card")
    expect(page.get_by_text("Readers get these words")).to_be_visible()
    assert "missed bills" in talk("Why?", user="ann").text

    page.get_by_role("link", name="Helpfulness").click()
    expect(page.get_by_role("region", name="By style")).to_contain_text("plain 100%1")
    page.get_by_role("link", name="Missed questions").click()
    page.get_by_label("It meant").select_option("why")
    press(page, "Teach")
    expect(page.get_by_text("None is waiting.")).to_be_visible()
    assert Misunderstood(assistant.database).learned() == [("spill the beans", "why")]

    page.get_by_role("link", name="Cases").click()
    page.get_by_role("combobox").select_option("loan")
    page.get_by_label("Find an id").fill("1777")
    assert answer_to(page, page.get_by_role("link", name="case 1777").click)["case"] == "1777"


def test_an_operator_writes_rates_and_approves_an_analogy(page_of, assistant):
    page = page_of("olga")
    page.goto("/#/analogies")
    page.get_by_label("A: what is seen").fill("a muddy dog")
    page.get_by_label("B: its outcome").fill("a dirty floor")
    press(page, "Send for approval")
    expect(page.get_by_text("is waiting for approval")).to_be_visible()
    page.get_by_role("link", name="Rate").click()
    page.get_by_role("group", name="help you understand").get_by_label("4").check()
    press(page, "Save the rating")
    expect(page.get_by_text("Here is the next one")).to_be_visible()
    page.get_by_role("link", name="Approve").click()
    press(page, "Approve")
    expect(page.get_by_text("There are none.")).to_be_visible()
    (rated,) = assistant.profiles.export("olga")["analogy_ratings"]
    assert assistant.services.facts.current().by_id[rated["fact_id"]].source == "a muddy dog"


def test_markup_stays_text_on_every_page(page_of, assistant):
    table = pd.DataFrame({MARKUP: [MARKUP, "plain"] * 20, "size": range(40)})
    encoder = make_column_transformer((OneHotEncoder(), [MARKUP]), remainder="passthrough")
    fitted = make_pipeline(encoder, LogisticRegression()).fit(table, labels := [MARKUP, "no"] * 20)
    assistant.add("marked", fitted, table.assign(y=labels), target="y")
    Disputes(assistant.database).add(MARKUP, "marked", MARKUP, text=MARKUP, corrections=[Correction(MARKUP, MARKUP)])
    Misunderstood(assistant.database).add("ann", "marked", MARKUP)
    assistant.set_profile("olga", interests=[MARKUP], level=18)
    page = page_of("olga")
    ask(page, MARKUP)
    assert MARKUP in ask(page, "Why did case 0 get this result?")["text"]
    for name in ("chat", "profile", "models", "cases", "disputes", "questions"):
        open_page(page, name)
        expect(page.locator("main")).to_contain_text(MARKUP)
        assert page.locator("#planted").count() == 0


def test_a_chart_without_bars_is_an_image_that_runs_nothing(page_of, assistant, monkeypatch):
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="80" height="40" onload="top.ran = 1"><text>#é</text></svg>'
    answer = replace(assistant.ask("Why?", user="ann"), chart=Chart("A network", svg))
    monkeypatch.setattr(assistant, "ask", lambda *_, **__: answer)
    page = page_of("ann")
    ask(page, "Why?")
    expect(page.get_by_role("img", name="A network")).to_have_js_property("naturalWidth", 80)
    assert page.evaluate("window.ran") is None


def test_every_page_fits_a_small_phone_and_names_its_controls(page_of, assistant, talk):
    assistant.rate(talk("Why?", user="olga", model="loan").id, helpful=True)
    Misunderstood(assistant.database).add("ann", "loan", "long" * 100)
    page = page_of("olga", viewport={"width": 320, "height": 640}, color_scheme="dark")
    for name in PAGES:
        open_page(page, name)
        assert page.locator(".fault").count() == 0, name
        too_wide = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
        assert page.locator("html, main, .thread").evaluate_all(too_wide) == 0, name
        names = re.findall(CONTROL, page.locator("body").aria_snapshot())
        assert len(names) > 3 and all(names), name


def test_a_spoken_question_is_answered_aloud_by_a_voice_on_the_device(page_of):
    page = page_of("ann", permissions=["microphone"])
    page.evaluate(VOICES + "; 0")
    answer = answer_to(page, lambda: press(page, "Ask by voice"))
    expect(page.locator(".question")).to_contain_text("the reason")
    assert answer["kind"] == "why"
    assert page.evaluate("window.spoken") == [answer["speech"], "en-GB"]


def test_a_refused_microphone_gets_its_cause_and_fix(page_of):
    page = page_of("ann", permissions=[])
    press(page, "Ask by voice")
    expect(page.get_by_role("status")).to_contain_text("type your question")

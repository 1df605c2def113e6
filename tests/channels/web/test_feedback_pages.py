"""About me, Helpfulness, Missed questions, Analogies and the API's page, in Chromium."""

import json
import re
import shlex

import pandas as pd
from playwright.sync_api import expect
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from howcome.analogies.checks import Draft
from howcome.analogies.contributions import Contributions
from howcome.bot import readers
from howcome.channels.web.routes.pages import STATIC
from howcome.core.relation import Relation
from howcome.language.parsing.labels import KINDS
from howcome.narration import buttons
from howcome.store.disputes import Correction, Disputes
from howcome.store.misunderstood import Misunderstood
from tests.bot.questions import q
from tests.channels.web.browsing import MARKUP, PHONE, Person


def test_a_household_member_sets_their_own_profile_and_no_failed_save_looks_done(person, assistant, talk):
    talk(buttons.WHY, user="ann")
    talk(buttons.WHY, user="bob")
    home = person("home")
    page = home.page
    expect(page.get_by_role("heading", name="Who is reading?")).to_be_visible()
    expect(page.get_by_role("log")).to_have_count(0)
    home.press("ann")
    home.sees("Your application 1042")
    home.choose("Who is reading?", "bob")
    home.sees("Your application 1007")

    home.follow("About me")
    home.settle()
    slider = page.get_by_role("slider")
    if home.by == "mouse":
        slider.click(position={"x": slider.bounding_box()["width"] - 2, "y": 10})
    else:
        home.reach(slider)
        page.keyboard.press("End")
    expect(page.locator(".example")).to_contain_text("Shapley")
    home.tick("Sports")
    home.sees("Saved: what you like.")
    home.sees("Not saved yet. I still use level 8.")
    home.press("Use this level")
    home.sees("I use this level, as you chose.")

    page.context.set_offline(True)
    home.tick("Short")
    home.sees("can't reach the server")
    expect(page.get_by_role("group", name="Length").get_by_label("Choose for me")).to_be_checked()
    page.context.set_offline(False)
    home.finds_it_sound()
    with page.expect_download() as download:
        home.follow("Download my data")
    (kept,) = json.loads(download.value.path().read_text())["profiles"]
    assert (kept["user"], kept["stated"]["level"], kept["stated"]["interests"]) == ("bob", 18, ["sports"])

    home.press("Erase my data")
    expect(page.get_by_role("dialog")).to_have_accessible_name("Erase bob's data?")
    home.press("Erase it")
    home.sees("has been erased")
    assert [len(assistant.profiles.export(name)["answers"]) for name in ("ann", "bob")] == [1, 0]


def test_a_kind_of_answer_that_fails_leads_to_its_examples_and_to_the_cards_words(person, assistant, talk):
    ratings = [(buttons.WHY, False, "too_hard"), (buttons.WHY, False, None), (buttons.WHY, False, "dislike_outcome")]
    ratings += [(buttons.RECOURSE, False, "too_long"), (buttons.RECOURSE, True, None)]
    answers = [talk(button, user="ann", style="plain") for button, _, _ in ratings]
    for answer, (_, helpful, reason) in zip(answers, ratings, strict=True):
        assistant.rate(answer.id, helpful=helpful, reason=reason)
    olga = person("olga")
    olga.open("helpfulness")
    page, failures = olga.page, olga.page.locator(".failure .prose")
    rows = page.get_by_role("region", name="By kind of question").locator("tbody tr")
    expect(rows).to_have_text(["Why a case got its result 0%2", "What would change the result 50%1"])
    expect(page.get_by_role("region", name="By style")).to_contain_text("Plain facts 25%4")
    expect(failures).to_have_count(3)
    olga.press(rows.first.get_by_role("button"))
    expect(failures).to_have_text([answers[1].text, answers[0].text])
    olga.press("See the 1 that didn't help: Too hard")
    expect(failures).to_have_text([answers[0].text])
    olga.finds_it_sound()
    olga.follow("late payments")
    expect(page.locator("input:visible").and_(page.locator(":focus"))).to_have_value("late payments")
    page.go_back()
    expect(failures).to_have_text([answers[0].text])


def test_a_missed_question_is_taught_only_if_it_then_works_or_is_dismissed(person, assistant, talk, monkeypatch):
    monkeypatch.setattr(readers, "SECONDS_BETWEEN_LESSONS", 0)
    missed = Misunderstood(assistant.database)
    for text in ("spill the beans", "spill the beans", "what if my flurble was 7", "blah", "more blah"):
        missed.add("ann", "loan", text)
    olga = person("olga")
    olga.open("questions")
    entries = olga.page.get_by_role("article")
    olga.press(entries.first.get_by_role("button", name="Dismiss"), twice=True)
    expect(entries).to_contain_text(["blah", "flurble", "asked 2 times"])

    unworkable = entries.nth(1)
    expect(unworkable.locator("option[value=find_out]")).to_have_count(0)
    olga.choose(unworkable.get_by_label("It meant"), "statistic")
    olga.press(unworkable.get_by_role("button", name="Teach"))
    expect(unworkable.get_by_role("alert")).to_contain_text("won't make this question work")
    olga.choose("It meant", "why")
    olga.press("Teach")
    olga.sees("Learned as “Why a case got its result”.")
    assert talk("spill the beans", user="ann").kind == "why"
    olga.tick("Dismissed")
    olga.press("Bring back")
    olga.sees("None has been dismissed.")
    assert [one.text for one in missed.recent(labelled=False)] == ["more blah", "blah", "what if my flurble was 7"]


def test_every_kind_that_can_be_taught_has_plain_words():
    assert set(KINDS) <= set(re.findall(r'(\w+): "', (STATIC / "js" / "kinds.js").read_text()))


def test_an_analogy_is_written_rated_edited_approved_and_deleted(person, assistant):
    held = Contributions(assistant.database)
    olga = person("olga")
    olga.open("analogies")
    page = olga.page
    olga.choose("Domain", "weather")
    olga.choose("Relation", "insufficient")
    olga.settle()
    olga.choose("Relation", "typically_associated")
    olga.settle()
    expect(page.get_by_role("combobox", name="Domain")).to_have_value("weather")
    olga.type("A: what is seen", "a muddy dog")
    olga.type("B: its outcome", "a dirty floor")
    olga.press("Send for approval", twice=True)
    olga.sees("is waiting for approval")
    olga.finds_it_sound()

    olga.follow("Rate")
    helps = page.get_by_role("group", name="help you understand").get_by_label("4")
    olga.tick(helps)
    olga.press("Save the rating", twice=True)
    olga.sees("Here is the next one")
    expect(helps).not_to_be_checked()
    olga.choose("Analogy", held.listed()[0].fact.id)
    expect(helps).to_be_checked()
    olga.finds_it_sound()

    held.add("ann", Draft(relation=Relation.TYPICALLY_ASSOCIATED, source="a wet coat", outcome="a damp chair"))
    olga.follow("Approve")
    olga.press(page.get_by_role("button", name="Approve").first, twice=True)
    expect(page.get_by_role("article")).to_contain_text(["wet coat"])
    olga.press("Edit")
    olga.type("B: its outcome", "a damp sofa")
    olga.press("Save")
    olga.sees("damp sofa")
    for answer, left in [("Cancel", 1), ("Delete it", 0)]:
        olga.press("Delete")
        olga.press(answer)
        olga.settle()
        assert held.count("pending") == left
    assert [one.fact.source for one in held.listed("approved")] == ["a muddy dog"]


def test_the_apis_page_has_examples_that_run_and_a_meaning_for_each_field(person, ann):
    reader = person("ann")
    reader.open("api")
    reader.sees("Authorization: Bearer TOKEN")
    meanings = (
        reader.page.get_by_role("region", name="Fields of an answer").locator("td:nth-child(2)").all_inner_texts()
    )
    reader.press(reader.page.locator("summary", has_text="/api/query"))
    for name in ("A first request", "An example of post /api/query"):
        words = shlex.split(reader.page.get_by_role("figure", name=name).inner_text().replace("\\\n", ""))
        answer = ann.request(words[2], words[3], json=json.loads(words[-1])).raise_for_status().json()
        assert answer["case"] == "1042" and len(list(filter(None, meanings))) == len(answer) == len(meanings)
    reader.finds_it_sound()


def test_markup_stays_text_and_long_words_fit_a_phone(page_of, assistant, talk):
    table = pd.DataFrame({MARKUP: [MARKUP, "plain"] * 20, "size": range(40)})
    encoder = make_column_transformer((OneHotEncoder(), [MARKUP]), remainder="passthrough")
    fitted = make_pipeline(encoder, LogisticRegression()).fit(table, labels := [MARKUP, "no"] * 20)
    assistant.add("marked", fitted, table.assign(y=labels), target="y")
    text = MARKUP + "long" * 100
    Disputes(assistant.database).add(MARKUP, "marked", "1", text=text, corrections=[Correction(MARKUP, MARKUP)])
    Misunderstood(assistant.database).add("ann", "marked", text)
    assistant.set_profile("olga", interests=[MARKUP], level=18)
    why = q("why", case="1", changes=[(MARKUP, "set", MARKUP)], text=text)
    assistant.rate(talk(why, user="olga", model="marked").id, helpful=False)
    olga = Person(page_of("olga", viewport=PHONE, color_scheme="dark"))
    for name in ("chat", "profile", "disputes", "helpfulness", "questions"):
        olga.open(name)
        expect(olga.page.locator("main")).to_contain_text(MARKUP)
        olga.finds_it_sound()

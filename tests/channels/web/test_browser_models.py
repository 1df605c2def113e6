"""Cases, a case, a model and its card, in Chromium."""

import re
import shutil

import pandas as pd
from playwright.sync_api import expect
from sklearn.linear_model import LogisticRegression

from howcome.core.errors import MissingExtra
from tests.channels.web.browsing import MARKUP, Person
from tests.deep import folders
from tests.made_up import TABLES, fitted

NAME = "Name, as in “your …”"


def said(assistant, model, kind, user="olga", case=None, changes=(), **ask):
    """The first line of the answer that any other channel would give."""
    question = {"case": case, "changes": changes, "asks": [{"kind": kind, **ask}]}
    return assistant.query(question, model=model, user=user).text.splitlines()[0]


def section(page, title):
    return page.locator("section", has=page.get_by_role("heading", name=title, exact=True))


def slide(person, name, share):
    """Leaves the mouse button down, so that what follows is seen in the middle of a drag."""
    page, slider = person.page, person.page.get_by_role("slider", name=name, exact=True)
    if person.by == "mouse":
        slider.hover()
        box = slider.bounding_box()
        page.mouse.down()
        page.mouse.move(box["x"] + share * box["width"], box["y"] + box["height"] / 2, steps=3)
    else:
        person.reach(slider)
        for key in ("Home", *["PageUp"] * round(10 * share)):
            page.keyboard.press(key)
    return float(slider.input_value())


def test_cases_are_found_sorted_exported_and_compared(person, assistant):
    olga = person("olga")
    page, rows = olga.page, olga.page.locator(".sheet tbody tr")
    olga.open("cases?model=churn")
    olga.type("Search", "yearly c00")
    table = TABLES["churn"]()["data"]
    olga.sees(f"{(table.head(100).Contract == 'Yearly').sum()} customers")
    olga.type("Search", "")
    olga.tick("Mistakes")
    olga.press("Add a filter")
    olga.choose("Column", "Age")
    olga.type("Value", "76")
    olga.press("Apply")
    olga.press("Age")
    expect(page.locator("[aria-sort=ascending]")).to_have_text("Age")
    where = [[["Age", ">=", 76], ["@wrong", "=", True]]]
    wanted = assistant.query({"where": where, "asks": [{"kind": "show", "order": "Age", "top": 50}]}, model="churn")
    ids = wanted.to_frame().index.tolist()
    expect(rows.get_by_role("link")).to_have_text(ids[:25])
    expect(rows.get_by_text("mistake")).to_have_count(25)
    olga.finds_it_sound()
    with page.expect_download() as download:
        olga.follow("Export as CSV")
    assert pd.read_csv(download.value.path()).Id.tolist()[:50] == ids

    olga.press("Next")
    olga.press(f"Compare {ids[-1]}")
    olga.press(f"Compare {ids[-2]}")
    olga.sees(said(assistant, "churn", "compare", scopes=[{"case": ids[-1]}, {"case": ids[-2]}]))
    page.go_back()
    expect(rows.get_by_role("link")).to_have_text(ids[25:])
    olga.press("Remove: Age is at least 76")
    olga.tick("Close calls")
    expect(rows.get_by_text("close", exact=True)).to_have_count(25)


def test_a_member_moves_their_own_result(person, assistant):
    ann = person("ann")
    page, gauge = ann.page, ann.page.get_by_role("region", name="Result")
    ann.open("case?model=loan&id=1042")
    ann.sees(said(assistant, "loan", "why", "ann", "1042"))
    expect(gauge).to_contain_text("Turned down")
    expect(page.get_by_role("heading", name="Side by side")).to_have_count(0)

    changes = [["debt", "set", slide(ann, "Debt ($)", 0.1)]]
    expect(gauge).to_contain_text("Approved")
    expect(gauge).to_be_in_viewport()
    ann.sees(said(assistant, "loan", "prediction", "ann", "1042", changes))
    page.mouse.up()
    ann.sees(said(assistant, "loan", "why", "ann", "1042", changes))
    ann.sees(said(assistant, "loan", "dependence", "ann", "1042", features=["debt"]))
    ann.sees("tips at $")
    ann.finds_it_sound()

    page.reload()
    expect(gauge).to_contain_text("Approved")
    ann.settle()
    ann.type("Debt ($), as a number", "-5")
    expect(page.get_by_role("alert")).to_contain_text("debt")
    ann.press("Debt ($) was 18,400: put it back")
    expect(gauge).to_contain_text("Turned down")
    ann.settle()

    curve = page.get_by_role("img", name="The score, by debt")
    if ann.by == "mouse":
        curve.click(position={"x": 55, "y": 50})
    else:
        ann.reach(curve)
        page.keyboard.press("Home")
        expect(page.locator(".readout")).to_have_text(re.compile(r"\$[\d,]+: \d+"))
        page.keyboard.press("Enter")
    expect(gauge).to_contain_text("Approved")
    ann.open("case?model=loan&id=1007")
    ann.sees("only ask about your own cases")


def test_an_operator_sees_a_model_and_one_of_its_cases(person, assistant):
    olga = person("olga", color_scheme="dark")
    page = olga.page
    olga.open("models?model=churn")
    olga.sees(said(assistant, "churn", "importance", top=8))
    olga.choose("Column", "SupportCalls")
    olga.sees(said(assistant, "churn", "dependence", features=["SupportCalls"]))
    threshold = slide(olga, "Threshold", 0.2) / 100
    counts = assistant.query(
        {"asks": [{"kind": "confusion", "threshold": threshold}]}, model="churn"
    ).chart.matrix.counts
    expect(page.locator(".matrix tbody td")).to_have_text([str(count) for line in counts for count in line])
    page.mouse.up()
    olga.choose("Groups", "gender")
    for _ in ("before a reload", "and after"):
        expect(section(page, "Fairness by group").locator(".label").first).to_contain_text("male")
        olga.sees(said(assistant, "churn", "fairness", by=["gender"], threshold=threshold))
        olga.sees(said(assistant, "churn", "dependence", features=["SupportCalls"]))
        olga.settle()
        olga.finds_it_sound()
        page.reload()

    olga.open("case?model=churn&id=C0003")
    expect(page.get_by_label("Monthly charges, as a number")).to_have_value("")
    nearest = page.get_by_role("button", name="Compare with").first
    olga.press(nearest)
    olga.sees(said(assistant, "churn", "compare", scopes=[{"case": "C0003"}, {"case": nearest.inner_text()}]))
    olga.choose("The curve of", "Contract")
    olga.sees(said(assistant, "churn", "dependence", case="C0003", features=["Contract"]))
    other = {"Monthly": "Yearly", "Yearly": "Monthly"}[
        assistant.catalogue.get("churn").case("C0003").values["Contract"]
    ]
    olga.choose("Contract", str(["Monthly", "Yearly"].index(other)))
    olga.sees(said(assistant, "churn", "why", case="C0003", changes=[["Contract", "set", other]]))
    olga.finds_it_sound()


def test_versions_are_compared_and_restored_and_a_case_stays_with_its_own(person, assistant):
    table = TABLES["fruit"]()["data"]
    assistant.post_case("fruit", "early", assistant.catalogue.get("fruit").case("1").values)
    fewer = table.drop(columns="skin_depth_mm")
    assistant.add("fruit", fitted(fewer, "fruit", LogisticRegression(C=0.01)), fewer, target="fruit")
    olga = person("olga")
    olga.open("cases?model=fruit")
    olga.sees("version 1")
    olga.follow("early")
    olga.sees(said(assistant, "fruit", "why", case="early"))
    expect(olga.page.get_by_role("slider")).to_have_count(3)
    olga.follow("The model “fruit”")
    olga.press("What changed since version 1")
    olga.sees(
        assistant.query({"version": "1", "asks": [{"kind": "version_change"}]}, model="fruit").text.splitlines()[0]
    )
    olga.press("Go back to version 1")
    olga.press("Go back")
    expect(olga.page.get_by_role("button", name="Go back to version 2")).to_be_visible()
    assert [version.in_use for version in assistant.versions("fruit")] == [True, False]


def test_a_card_is_edited_as_a_form_and_as_yaml(person, assistant):
    olga = person("olga")
    page, preview = olga.page, olga.page.locator(".example")
    olga.open("card?model=loan&column=late_payments")
    expect(page.get_by_label(NAME)).to_be_focused()
    ranked = assistant.query({"asks": [{"kind": "importance"}]}, model="loan").to_frame("importance").feature
    assert page.locator("summary").nth(2).inner_text().startswith(ranked[0].replace("_", " "))
    olga.type(NAME, "missed bills")
    expect(preview).to_contain_text("missed bills")
    expect(preview).to_be_in_viewport()
    olga.press("Undo") if olga.by == "mouse" else page.keyboard.press("Control+z")
    expect(page.get_by_label(NAME)).to_have_value("late payments")
    expect(preview).not_to_contain_text("missed bills")
    olga.press("Redo")
    olga.sees("Not saved yet")
    olga.finds_it_sound()

    olga.tick("YAML")
    yaml = page.get_by_label("The card, as YAML")
    lines = yaml.input_value().split("\n")
    assert "    name: missed bills" in lines
    assert page.locator(".yaml pre").text_content().split() == [str(at + 1) for at in range(len(lines))]
    yaml.fill("\n".join([*lines[:20], "\toops", *lines[20:]]))
    olga.press("Save")
    olga.sees("Mend the card first")
    olga.press("Go to line 21")
    assert yaml.evaluate("box => box.value.slice(box.selectionStart, box.selectionEnd)") == "\toops"
    olga.press("Undo")
    expect(page.get_by_role("alert")).to_have_count(0)

    olga.open("cases?model=loan")
    olga.follow("Card")
    olga.sees("Not saved yet")
    assert "missed bills" not in said(assistant, "loan", "why", "ann", "1042")
    olga.press("Save", twice=True)
    olga.sees("Readers get these words")
    assert "missed bills" in said(assistant, "loan", "why", "ann", "1042")


def test_two_workers_on_postgresql_share_cards_and_uploads(two_workers, page_of, home):
    address, shared = two_workers
    token = shared.accounts.add("otto", "operator")
    first, second = (Person(page_of("otto", at=address, token=token)) for _ in range(2))
    for one, name in ((first, "arrears"), (second, "dues")):
        one.open("card?model=loan&column=debt")
        one.type(NAME, name)
        expect(one.page.locator(".example")).to_contain_text(name)
    first.press("Save")
    first.sees("Readers get these words")
    second.press("Save")
    second.sees("The card has changed since you opened it")
    second.press("Discard edits")
    expect(second.page.get_by_label(NAME)).to_have_value("arrears")
    shared.post_case("loan", "new", shared.catalogue.get("loan").case("1042").values)
    second.follow("Cases")
    second.sees("Arrears ($)")
    expect(second.page.locator(".sheet tbody a").first).to_have_text("new")

    shutil.copytree(folders() / "home" / "models" / "drawn", home / "models" / "drawn")
    una = Person(page_of("una", at=address, token=shared.accounts.add("una", cases=[("drawn", "ant/1.png")])))
    expect(una.page.get_by_role("button", name="Ask about a picture")).to_be_visible()
    una.page.locator("input[type=file]").set_input_files(folders() / "cases" / "bee" / "2.png")
    una.sees("the stripes")
    second.open("cases?model=drawn")
    upload = second.page.get_by_role("link", name="From una")
    expect(upload.locator("img")).to_have_js_property("naturalWidth", 64)
    second.follow(upload)
    second.sees("the stripes")
    expect(second.page.get_by_role("region", name="Result")).to_contain_text("Bee")
    second.finds_it_sound()


def test_markup_stays_text_and_a_wide_table_announces_its_other_columns(page_of, assistant):
    table = pd.DataFrame({MARKUP: [MARKUP, "plain"] * 20, "size": range(40), "y": [MARKUP, "no"] * 20})
    model = fitted(table, "y", LogisticRegression())
    spare = {f"spare {letter}{other}": range(1, 41) for letter in "abcdefg" for other in "uvwxyz"}
    assistant.add("marked", model, table.assign(key=[MARKUP, *map(str, range(39))], **spare), target="y", id="key")
    olga = Person(page_of("olga"))
    for name in ("models", "card", "cases"):
        olga.open(f"{name}?model=marked")
        olga.sees(MARKUP)
        olga.finds_it_sound()
    olga.press("Show 4 more columns")
    olga.sees("Spare gz")
    olga.follow(MARKUP)
    expect(olga.page.locator("h1")).to_contain_text(MARKUP)
    olga.settle()
    olga.finds_it_sound()


def test_each_kind_of_model_has_its_pages_and_one_that_cannot_load_leaves_the_way_open(page_of, assistant, monkeypatch):
    olga = Person(page_of("olga"))
    for address in ("models?model=houses", "models?model=alarm", "card?model=alarm"):
        olga.open(address)
        expect(olga.page.locator(".prose").first).to_be_visible()
        olga.settle()
        olga.finds_it_sound()
    loaded = assistant.catalogue.get

    def without_the_extra(name, *others, **options):
        if name == "fruit":
            raise MissingExtra("Pictures", "deep")
        return loaded(name, *others, **options)

    monkeypatch.setattr(assistant.catalogue, "get", without_the_extra)
    olga.open("models?model=fruit")
    expect(olga.page.get_by_role("alert")).to_contain_text("deep")
    olga.choose("Model", "houses")
    olga.sees("What matters")

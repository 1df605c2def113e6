from playwright.sync_api import expect

from tests.evaluation.readers.simulated import take_part


def test_an_operator_runs_a_study_and_a_member_answers_by_buttons(assistant, page_of):
    page = page_of("olga")
    page.goto("/#/studies")
    expect(page.get_by_text("Nobody has answered a questionnaire yet")).to_be_visible()
    page.get_by_label("Name").fill("trial")
    page.get_by_role("button", name="Start").click()
    expect(page.get_by_text("No reader in this study has given feedback yet")).to_be_visible()

    chat = page_of("ann")
    for words in ("Why?", "Rate this answer", "7", "6"):
        chat.get_by_role("button", name=words, exact=True).last.click()
        if words == "7":
            expect(chat.get_by_text("How easy was that answer to follow?")).to_be_visible()
    expect(chat.get_by_text("That's all. Thank you.")).to_be_visible()

    take_part(assistant.database, 60, clearer={"analogy": 3})
    page.reload()
    expect(page.get_by_text("Analogy leads plain on clarity")).to_be_visible()
    expect(page.get_by_role("region", name="Estimate")).to_contain_text("%")
    assert not {"NaN", "null", "undefined"} & set(page.locator("main").inner_text().split())
    with page.expect_download() as download:
        page.get_by_role("link", name="Export this study").click()
    assert download.value.path().read_text().count(",enrolled,") == 61
    page.get_by_role("button", name="Stop the study").click()
    page.get_by_role("button", name="Stop it").click()
    expect(page.get_by_role("heading", name="Start a study")).to_be_visible()

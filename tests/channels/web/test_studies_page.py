from playwright.sync_api import expect

from howcome.user_profiles.studies import Studies
from tests.evaluation.readers.simulated import take_part


def test_an_operator_runs_a_study_and_a_member_answers_by_buttons(assistant, person):
    olga = person("olga")
    olga.open("studies")
    page = olga.page
    olga.sees("Nobody has answered a questionnaire yet")
    olga.type("Name", "trial")
    olga.press("Start", twice=True)
    olga.sees("No reader in this study has given feedback yet")
    olga.finds_it_sound()

    ann = person("ann")
    for words in ("Why?", "Rate this answer", "7", "6"):
        ann.settle()
        ann.answer_to(ann.press_offered, words)
        if words == "7":
            ann.page.reload()
            ann.sees("How easy was that answer to follow?")
    ann.sees("That's all. Thank you.")

    take_part(assistant.database, 60, clearer={"analogy": 3})
    page.reload()
    olga.sees("Analogy leads plain on clarity")
    expect(page.get_by_role("region", name="Estimate")).to_contain_text("%")
    assert not {"NaN", "null", "undefined"} & set(page.locator("main").inner_text().split())
    with page.expect_download() as download:
        olga.follow("Export this study")
    assert download.value.path().read_text().count(",enrolled,") == 61
    for answer, has_ended in [("Keep it running", False), ("Stop it", True)]:
        olga.press("Stop the study")
        olga.press(answer)
        olga.settle()
        assert bool(Studies(assistant.database).get("trial").ended) == has_ended
    expect(page.get_by_role("heading", name="Start a study")).to_be_visible()

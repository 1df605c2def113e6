import base64

import pytest
from playwright.sync_api import expect

from howcome.store import posted_cases
from howcome.user_profiles.access import NO_CASE
from tests.deep import assistant, folders  # noqa: F401

DROP = """(content) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], "bug.png"));
    document.querySelector(".thread").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.fixture
def tokens(assistant):  # noqa: F811
    cases = {"ann": ("drawn", "ant/1.png"), "bob": ("drawn", "ant/2.png"), "cy": ("loan", "1042")}
    return {name: assistant.accounts.add(name, cases=[case]) for name, case in cases.items()}


def picture(name):
    return (folders() / "cases" / name).read_bytes()


def test_a_brought_picture_is_its_owners_alone(client_of):
    brought = client_of("ann").post("/api/pictures", content=picture("bee/2.png")).json()
    assert "stripes" in client_of("ann").post("/api/ask", json={"question": "Why?", **brought}).json()["text"]
    assert client_of("bob").post("/api/ask", json={"question": "Why?", **brought}).status_code == 403
    assert client_of("cy").post("/api/pictures?model=drawn", content=picture("bee/2.png")).status_code == 403
    assert "damaged" in client_of("ann").post("/api/pictures", content=b"x" * 2_000_000).json()["detail"]


def test_a_member_with_no_case_brings_pictures_up_to_a_limit(client_of, assistant, tokens, monkeypatch):  # noqa: F811
    monkeypatch.setattr(posted_cases, "MOST_UPLOADS", 2)
    tokens["di"] = assistant.accounts.add("di", cases=[("drawn", NO_CASE)])

    def bring(name):
        return client_of(name).post("/api/pictures", content=picture("bee/2.png"))

    assert [bring(name).status_code for name in ("di", "di", "di", "bob")] == [201, 201, 400, 201]
    assert "forget me" in bring("di").json()["detail"]
    client_of("di").delete("/api/profile")
    assert bring("di").status_code == 201


def test_the_dashboard_lists_pictures_with_their_results_and_no_concepts(client_of, assistant, tokens):  # noqa: F811
    tokens["olga"] = assistant.accounts.add("olga", "operator")
    brought = client_of("ann").post("/api/pictures", content=picture("bee/2.png")).json()
    listed = client_of("olga").get("/api/models/drawn/cases?limit=2").json()
    assert listed["columns"] == {}
    assert [(case["values"], case["result"]["label"]) for case in listed["cases"]] == [({}, "bee"), ({}, "ant")]
    assert listed["cases"][0]["id"] == brought["case"]


def test_a_picture_is_dropped_or_chosen_in_the_chat_and_outlasts_a_reload(person):
    ann = person("ann")
    page, drawn = ann.page, ann.page.locator("figure.chart img")
    expect(page.get_by_role("button", name="Ask about a picture")).to_be_visible()
    waiting = []
    page.route("**/api/pictures*", lambda route: waiting.append(route), times=1)
    page.evaluate(DROP, base64.b64encode(picture("bee/2.png")).decode())
    expect(page.get_by_role("img", name="Your picture")).to_be_in_viewport()
    expect(page.locator(".thinking")).to_be_visible()
    waiting[0].continue_()
    ann.sees("the stripes")
    with page.expect_file_chooser() as chooser:
        ann.press("Ask about a picture")
    chooser.value.set_files(folders() / "cases" / "ladybird" / "3.png")
    for _ in range(2):
        ann.sees("the spots")
        expect(drawn).to_have_count(2)
        expect(page.get_by_text("3.png”?")).to_be_in_viewport()
        expect(page.locator(".prose").last).to_be_in_viewport()
        expect(page.get_by_label("Case").locator("option")).to_have_text(["Picture 2", "Picture 1", "ant/1.png"])
        page.reload()

import base64

import pytest
from playwright.sync_api import expect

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


def test_a_picture_is_dropped_or_chosen_in_the_chat(page_of):
    page = page_of("ann")
    expect(page.get_by_role("button", name="Ask about a picture")).to_be_visible()
    page.evaluate(DROP, base64.b64encode(picture("bee/2.png")).decode())
    expect(page.get_by_text("the stripes")).to_be_visible()
    page.locator("input[type=file]").set_input_files(folders() / "cases" / "ladybird" / "3.png")
    expect(page.get_by_text("the spots")).to_be_visible()
    expect(page.locator("figure.chart img")).to_have_count(2)

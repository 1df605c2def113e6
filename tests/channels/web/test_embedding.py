"""The chat in another site's page, from origins that the operator allows."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from howcome.channels.web.app import create_app
from howcome.channels.web.embedding import checked_origin
from howcome.core.errors import HowcomeError
from tests.channels.web.browsing import WAYS, Person

FETCH = """([address, token]) => fetch(`${address}/api/me`, { headers: { Authorization: `Bearer ${token}` } })
    .then((reply) => reply.json()).then(({ name }) => name, () => "refused")"""


class BlankPage(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def shop():
    """Another site: to a browser, localhost is not 127.0.0.1."""
    with ThreadingHTTPServer(("127.0.0.1", 0), BlankPage) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://localhost:{server.server_port}"
        server.shutdown()


@pytest.fixture
def app(assistant, shop):
    return create_app(assistant, origins=[shop])


@pytest.mark.parametrize("way", WAYS)
def test_an_allowed_site_shows_the_chat_and_calls_the_api_and_no_other_can(browser, address, shop, tokens, way):
    by, viewport = WAYS[way]
    with browser.new_context(viewport=viewport) as context:
        page = context.new_page()
        chat, visitor = page.frame_locator("iframe"), Person(page, by)

        def embed(site, token):
            page.goto(site)
            page.set_content(f'<iframe src="{address}/embed#token={token}" style="width:95%;height:90vh"></iframe>')

        embed(shop, tokens["ann"])
        expect(chat.get_by_text("Your application 1042")).to_be_visible()
        page.keyboard.press("Tab")
        answer = visitor.answer_to(visitor.press, chat.get_by_role("button", name="Why?"))
        embed(shop, tokens["ann"])
        expect(chat.locator(".prose")).to_have_text(answer["text"])
        assert page.evaluate(FETCH, [address, tokens["ann"]]) == "ann"
        embed(shop, "howcome_guess")
        expect(chat.get_by_role("alert")).to_contain_text("not signed in")

        with page.expect_console_message(lambda line: "frame-ancestors" in line.text):
            embed(shop.replace("localhost", "127.0.0.1"), tokens["ann"])
        assert page.evaluate(FETCH, [address, tokens["ann"]]) == "refused"


def test_an_allowed_site_gets_nothing_by_a_cookie_and_can_frame_only_the_chat(nobody, shop, tokens):
    assert [nobody.get(path).status_code for path in ("/embed", "/static/js/embed.js")] == [200, 200]
    assert {nobody.get(path).status_code for path in ("/", "/api/me", "/openapi.json", "/embed/")} == {401}
    nobody.get(f"/sign-in?token={tokens['olga']}")
    assert "frame-ancestors 'none'" in nobody.get("/").headers["content-security-policy"]
    statuses = [
        nobody.get("/api/me", headers={"Origin": site}).status_code for site in ("http://localhost", shop, shop + "0")
    ]
    assert statuses == [200, 401, 403]


def test_an_origin_is_written_as_browsers_write_it_or_refused(howcome):
    assert checked_origin("HTTPS://Shop.example.org:443/") == "https://shop.example.org"
    for wrong in ("*", "null", "shop.example.org", "https://*.example.org", "https://a.org/chat", "https://a.org; b"):
        with pytest.raises(HowcomeError, match="not an origin"):
            checked_origin(wrong)
    done = howcome("serve", "--port", 0, "--allow-origin", "*")
    assert done.returncode == 1 and "not an origin" in done.stderr

import re

import pytest
from fastapi.routing import iter_route_contexts

from howcome.store.answers import Answers

WEBHOOK = "/webhooks/rest/webhook"
FOR_EVERY_USER = {
    "/", "/docs", "/openapi.json", "/static/js/main.js", "/health", "/sign-in", "/sign-out", WEBHOOK, "/api/me",
    "/api/ask", "/api/query", "/api/answers/1/rating", "/api/conversation", "/api/profile", "/api/profile/example",
    "/api/profile/export", "/api/transcribe", "/api/transcriber", "/api/pictures", "/api/takes", "/api/texts",
    "/api/in-view", "/embed", "/mcp", "/api/case", "/api/case/result", "/api/case/picture",
}  # fmt: skip


def every_route(app):
    for route in iter_route_contexts(app.routes.routes):
        path = "/static/js/main.js" if route.path == "/static" else re.sub(r"\{.*?\}", "1", route.path)
        yield from ((method, path) for method in route.methods or ["GET"])


def test_every_route_but_health_refuses_a_missing_unknown_or_revoked_token(app, nobody, assistant, tokens):
    assistant.accounts.revoke("olga")
    routes = [*every_route(app), ("GET", "/no/such/page")]
    assert len(routes) > 35
    for headers in ({}, {"Authorization": "Bearer howcome_guess"}, {"Authorization": f"Bearer {tokens['olga']}"}):
        passed = [route for route in routes if nobody.request(*route, headers=headers).status_code != 401]
        assert passed == [("GET", "/health")]
    assert "revoked" in nobody.get("/api/me", headers=headers).json()["detail"]


@pytest.mark.parametrize("name", ["ann", "home"])
def test_every_other_route_refuses_all_but_operators(app, client_of, name):
    routes = [route for route in every_route(app) if route[1] not in FOR_EVERY_USER and "/rasa/" not in route[1]]
    assert len(routes) >= 20
    for route in routes:
        assert client_of(name).request(*route).status_code == 403, route
        assert client_of("olga").request(*route).status_code in (200, 400, 404), route


def test_a_token_acts_only_for_those_it_may_speak_for(app, client_of):
    paths = app.routes.openapi()["paths"]
    routes = [
        (method, path.replace("{id}", "1"))
        for path, methods in paths.items()
        for method, operation in methods.items()
        if any(parameter["name"] == "user" for parameter in operation.get("parameters", ()))
    ]
    assert len(routes) >= 9
    for name, other in [("ann", "bob"), ("ann", "home"), ("home", "olga"), ("home", "stranger")]:
        assert {client_of(name).request(*route, params={"user": other}).status_code for route in routes} == {403}
        assert client_of(name).post(WEBHOOK, json={"sender": other, "message": "Why?"}).status_code == 403
    for name in ("bob", "home", "olga"):
        assert client_of(name).post("/api/ask?user=Bob", json={"question": "Why?"}).json()["case"] == "1007"


def test_a_member_gets_nothing_of_another_case_or_model(ann):
    for turn_to in ({"case": "1007"}, {"case": "no such"}, {"model": "churn"}, {"model": "no such"}):
        assert ann.post("/api/ask", json={"question": "Why?", **turn_to}).status_code == 403
        assert ann.post(WEBHOOK, json={"sender": "ann", "message": "Why?", "metadata": turn_to}).status_code == 403
    answer = ann.post("/api/ask", json={"question": "Why did case 1007 get this result?"}).json()
    assert (answer["claims"], answer["chart"]) == ([], None)
    assert ann.get("/api/conversation").json()["models"] == {"loan": ["1042"]}


def test_an_operator_speaking_for_a_stranger_or_a_member_lends_them_nothing(olga):
    asked = {"message": "Why did case 1007 get this result?", "metadata": {"model": "loan"}}
    (message,) = olga.post(WEBHOOK, json={"sender": "stranger", **asked}).json()
    assert message.keys() == {"recipient_id", "text"} and "no case" in message["text"]
    assert olga.post(WEBHOOK, json={"sender": "ann", **asked}).json()[-1]["custom"]["claims"] == []
    assert olga.post(WEBHOOK, json={"sender": "olga", **asked}).json()[-1]["custom"]["claims"]


def test_an_answer_is_rated_only_by_its_reader(ann, client_of):
    id = ann.post("/api/ask", json={"question": "Why?"}).json()["id"]
    assert client_of("bob").put(f"/api/answers/{id}/rating", json={"helpful": False}).status_code == 404
    assert ann.get("/api/conversation").json()["turns"][0]["helpful"] is None


def test_past_turns_go_with_the_access_that_gave_them(assistant, ann):
    assistant.accounts.grant("ann", [("loan", "1009")])
    for case in ("1009", "1042"):
        ann.post("/api/ask", json={"question": f"Why did case {case} get this result?"})
    assistant.accounts.withdraw("ann", cases=[("loan", "1009")])
    assert len(Answers(assistant.database).recent("ann")) == 2
    assert ["1042" in turn["question"] for turn in ann.get("/api/conversation").json()["turns"]] == [True]


def test_an_export_holds_no_answer_that_was_given_to_an_operator_of_the_same_name(assistant, tokens, client_of):
    theirs = assistant.ask("What would change the result for case 1007?", user="kim", model="loan")
    tokens["kim"] = assistant.accounts.add("kim", cases=[("loan", "1042")])
    held = client_of("kim").get("/api/profile/export").json()
    assert theirs.claims and held["conversations"] == []
    own = client_of("kim").post("/api/ask", json={"question": "Why?"}).json()
    answers = client_of("kim").get("/api/profile/export").json()["answers"]
    assert [(answer["text"], answer["claims"]) for answer in answers] == [(None, None), (own["text"], own["claims"])]


def test_the_link_sets_a_cookie_that_scripts_and_other_sites_cannot_use(nobody, tokens):
    signed_in = nobody.get(f"/sign-in?token={tokens['ann']}")
    assert (signed_in.status_code, signed_in.headers["location"]) == (303, "/")
    assert "HttpOnly" in signed_in.headers["set-cookie"] and "SameSite=lax" in signed_in.headers["set-cookie"]
    for origin in ("http://localhost:8000", "https://other.example", "null"):
        assert nobody.delete("/api/profile", headers={"Origin": origin}).status_code == 403
    assert nobody.delete("/api/profile", headers={"Origin": "http://localhost"}).status_code == 200
    nobody.post("/sign-out")
    assert nobody.get("/api/me").status_code == 401
    assert "Secure" in nobody.get(f"https://localhost/sign-in?token={tokens['ann']}").headers["set-cookie"]


def test_only_the_webhook_takes_a_token_in_its_query(nobody, tokens):
    query = {"token": tokens["ann"]}
    assert nobody.post(WEBHOOK, params=query, json={"sender": "ann", "message": "hello"}).status_code == 200
    assert nobody.get("/api/me", params=query).status_code == 401


def test_host_names(nobody):
    for host in ("localhost:5005", "127.0.0.1", "[::1]:5005", "HOWCOME.example"):
        assert nobody.get("/health", headers={"Host": host}).status_code == 200
    for host in ("other.example", "localhost.other.example", "127.0.0.1.other.example", "[", ""):
        assert "--allow-host" in nobody.get("/health", headers={"Host": host}).json()["detail"]


def test_pages_and_refusals_carry_the_policy_and_are_not_cached(ann, nobody):
    for response in (ann.get("/"), ann.get("/api/profile"), nobody.get("/", headers={"Accept": "text/html"})):
        policy = response.headers["content-security-policy"]
        assert "default-src 'none'" in policy and "unsafe" not in policy
        assert response.headers["cache-control"] == "no-store"


def test_a_crash_tells_neither_the_caller_nor_the_log_what_the_case_holds(ann, assistant, monkeypatch, caplog):
    cell = "Hepatitis"

    def crash(*args, **options):
        raise ValueError(f"could not convert {cell}")

    monkeypatch.setattr(assistant, "ask", crash)
    response = ann.post("/api/ask", json={"question": "Why?"})
    assert response.status_code == 500
    assert "ValueError" in caplog.text and "in crash" in caplog.text
    assert cell not in caplog.text + response.text

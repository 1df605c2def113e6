import pickle

import pytest

from howcome.bot import readers
from tests.channels.web.test_api import ask
from tests.made_up import TABLES

CARD = "/api/models/loan/card"


def test_a_card_is_tried_without_a_trace_and_then_saved(olga, ann):
    saved = olga.get(CARD).json()
    edited = saved["card"].replace("name: late payments", "name: missed bills")
    assert "missed bills" in olga.post("/api/models/loan/preview", json={"card": edited}).json()["text"]
    assert "missed bills" not in ask(ann, "Why?")["text"]
    assert olga.get("/api/conversation").json()["turns"] == []
    assert olga.put(CARD, json=saved | {"card": edited}).status_code == 200
    assert "missed bills" in ask(ann, "Why?")["text"]


def test_a_faulty_or_stale_card_is_refused_and_the_old_one_stays(olga):
    first = olga.get(CARD).json()
    second = olga.put(CARD, json=first | {"card": first["card"] + "# checked\n"}).json()
    assert olga.put(CARD, json=first).status_code == 409
    for text in ("a: [", "", first["card"].replace("subject:", "subjekt:"), "!!python/object/apply:dict []"):
        assert olga.put(CARD, json={"card": text}).status_code == 400
    assert olga.get(CARD).json() == second


def test_no_route_takes_a_model(olga):
    for method in ("POST", "PUT"):
        for path in ("/api/models", "/api/models/new"):
            assert olga.request(method, path, content=pickle.dumps({})).status_code == 405


def test_a_batch_of_cases_is_kept_whole_or_not_at_all(olga, ann, assistant):
    values, path = assistant.catalogue.get("loan").case("1042").values, "/api/models/loan/cases/batch"
    batch = [{"id": id, "values": values} for id in ("b1", "b2")]
    assert ann.post(path, json=batch).status_code == 403
    assert olga.post(path, json=[*batch, {"values": values}]).status_code == 400
    assert olga.delete("/api/models/loan/cases/b1").status_code == 404
    assert olga.post(path, json=batch).json() == {"ids": ["b1", "b2"]}


def test_a_posted_case_is_listed_first_and_explained_to_its_owner(olga, ann, assistant):
    model = assistant.catalogue.get("loan")
    values = {**model.case("1042").values, "late_payments": 6}
    posted = olga.post("/api/models/loan/cases", json={"id": "A/7", "values": values, "owner": "ann"})
    assert (posted.status_code, posted.json()["outcome"]) == (201, "turned down")
    assert "6 late payments" in ask(ann, "Why?", case="A/7")["text"]
    listed = olga.get("/api/models/loan/cases", params={"limit": 3}).json()
    assert [case["id"] for case in listed["cases"]] == ["A/7", *model.case_ids[:2]]
    assert listed["total"] == len(model.case_ids) + 1
    (found,) = olga.get("/api/models/loan/cases", params={"search": "1042"}).json()["cases"]
    assert found["result"]["value"] == model.result(model.case("1042")).value
    assert [olga.delete("/api/models/loan/cases/A/7").status_code for _ in range(2)] == [204, 404]


def test_a_search_takes_any_characters_as_they_are_and_puts_a_whole_id_first(olga, assistant):
    values = assistant.catalogue.get("loan").case("1042").values
    for id in ("a_b", "A_B%", "axb"):
        assistant.post_case("loan", id, values)
    for search, found in {"a_b": ["a_b", "A_B%"], "%": ["A_B%"], "\0": []}.items():
        listed = olga.get("/api/models/loan/cases", params={"search": search}).json()
        assert [case["id"] for case in listed["cases"]] == found


def test_a_logged_decision_that_the_model_no_longer_gives_is_not_explained(olga, assistant):
    values = dict(assistant.catalogue.get("loan").case("1042").values)
    olga.post("/api/models/loan/cases", json={"id": 1, "values": values, "logged": "approved"}).raise_for_status()
    answer = ask(olga, "Why was it approved?", model="loan", case="1")
    assert "approved" in answer["text"] and "turned down" in answer["text"]
    assert [claim["kind"] for claim in answer["claims"]] == ["logged", "prediction"]


def test_a_bad_case_gets_its_cause_and_is_not_kept(olga, assistant):
    values = dict(assistant.catalogue.get("loan").case("1042").values)
    for bad, cause in [
        ({"values": {}}, "age"),
        ({"values": values | {"debt": "lots"}}, "debt"),
        ({"values": values | {"debt": [1]}}, "debt"),
        ({"logged": "maybe"}, "maybe"),
        ({"owner": " "}, "name"),
        ({"id": "bad" * 200}, "id"),
    ]:
        response = olga.post("/api/models/loan/cases", json={"id": "bad", "values": values} | bad)
        assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.text
    assert olga.get("/api/models/loan/cases", params={"search": "bad"}).json()["total"] == 0


def test_old_answers_stay_tied_to_their_version(olga, assistant):
    old = ask(olga, "Why?", model="houses")
    table = TABLES["houses"]()
    assistant.add("houses", **table | {"data": table["data"].head(100)})
    new = ask(olga, "Why?", model="houses")
    first = olga.get("/api/models").json()[0]
    assert (first["name"], first["versions"]) == ("houses", [old["version"], new["version"]])
    olga.put(f"/api/answers/{old['id']}/rating", json={"helpful": True})
    assert [group["version"] for group in olga.get("/api/helpfulness?by=version").json()] == [old["version"]]


def test_helpfulness_by_style(olga, ann):
    for style, rating in [("plain", {}), ("plain", {"helpful": False}), ("analogy", {})]:
        ann.put(f"/api/answers/{ask(ann, 'Why?', style=style)['id']}/rating", json={"helpful": True} | rating)
    counts = olga.get("/api/helpfulness", params={"by": ["style", "day"], "model": "loan", "days": 1}).json()
    assert [(row["style"], row["helped"], row["rated"]) for row in counts] == [("analogy", 1, 1), ("plain", 1, 2)]
    assert olga.get("/api/helpfulness?by=user").status_code == 400


def test_a_label_teaches_the_parser_and_an_unknown_one_is_refused(olga, ann, monkeypatch):
    monkeypatch.setattr(readers, "SECONDS_BETWEEN_LESSONS", -1)
    assert ask(ann, "a recipe for baked beans please")["kind"] != "why"
    path = f"/api/questions/{olga.get('/api/questions').json()[0]['id']}"
    assert 'Did you mean "why"' in olga.patch(path, json={"label": "whyy"}).json()["detail"]
    olga.patch(path, json={"label": "why"})
    assert ask(ann, "a recipe for baked beans please")["kind"] == "why"
    ann.delete("/api/profile")
    assert [(lost["text"], lost["label"]) for lost in olga.get("/api/questions/lost").json()] == [("", "why")]


def test_an_analogy_is_checked_and_used_only_once_approved(olga):
    draft = {"relation": "typically_associated", "source": "a muddy dog", "outcome": "a dirty floor", "model": "loan"}

    def in_use():
        return {fact["id"] for fact in olga.get("/api/analogies/library?relation=typically_associated").json()}

    assert "debt" in olga.post("/api/analogies", json=draft | {"source": "a big debt"}).json()["detail"]
    id = olga.post("/api/analogies", json=draft).json()["id"]
    assert id not in in_use()
    assert olga.put(f"/api/analogies/{id}/rating", json={"helpfulness": 9}).status_code == 400
    olga.put(f"/api/analogies/{id}/decision", json={"approve": True})
    assert id in in_use()


def test_odd_values_in_paths_and_queries_are_never_a_crash(olga):
    huge = "9" * 30
    for odd in ("%00", "..%2F..", "%ED%A0%80", "x" * 5000, huge):
        for path in ("models/{}/card", "models/loan/cases?search={}", "disputes?model={}", "profile?user={}"):
            assert olga.get(f"/api/{path.format(odd)}").status_code < 500, (path, odd)
        assert olga.put(f"/api/answers/{odd}/rating", json={"helpful": True}).status_code == 404
    assert olga.patch(f"/api/disputes/{huge}", json={"open": False}).status_code == 404
    assert olga.get(f"/api/models/loan/cases?offset={huge}").json()["cases"] == []


def test_a_card_that_no_file_could_hold_is_refused(olga):
    response = olga.put(
        "/api/models/loan/card", content=r'{"card": "\ud800"}', headers={"Content-Type": "application/json"}
    )
    assert (response.status_code, "unicode" in response.json()["detail"]) == (400, True)


@pytest.mark.parametrize(
    ("label", "cause"), [("count", "would still be asked back"), ("find_out", "answers no question")]
)
def test_a_label_that_would_not_make_the_question_work_is_refused(olga, label, cause):
    assert ask(olga, "How many applications have a zorblat over 4?", model="loan")["kind"] in (
        "asked_back",
        "out_of_scope",
    )
    path = f"/api/questions/{olga.get('/api/questions').json()[0]['id']}"
    assert cause in olga.patch(path, json={"label": label}).json()["detail"]
    assert olga.get("/api/questions").json()[0]["label"] is None

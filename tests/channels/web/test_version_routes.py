from tests.kinds.tables.actions.test_versions import LENIENT, NEW, OLD, STRICT

VERSIONS = "/api/models/lender/versions"


def test_an_operator_lists_compares_restores_and_deletes(olga, assistant):
    for model, table in (OLD, LENIENT[:150]), (NEW, STRICT):
        assistant.add("lender", model, table.drop(columns="id"), target="decision")
    assistant.accounts.grant("bo", [("lender", "170")])
    assert [(each["number"], each["in_use"]) for each in olga.get(VERSIONS).json()] == [(1, False), (2, True)]
    compared = olga.post("/api/query?model=lender", json={"asks": [{"kind": "version_change"}]})
    assert "from version 2 than from version 1" in compared.json()["text"]
    restored = olga.post(f"{VERSIONS}/previous/restore").json()
    assert [each["in_use"] for each in restored["versions"]] == [True, False]
    assert "withdrawn: bo (170)" in restored["notes"][0]
    assert [olga.delete(f"{VERSIONS}/{version}").status_code for version in (1, 2, 2, 9)] == [400, 204, 404, 404]
    assert olga.post(f"{VERSIONS}/2/restore").status_code == 404

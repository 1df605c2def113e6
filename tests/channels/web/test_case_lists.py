"""Searching, filtering, sorting and exporting cases."""

import csv
import io
import json
from datetime import date, timedelta

import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression

from howcome.channels.web import case_pages
from tests import homes
from tests.made_up import TABLES, fitted

NAMES = ["Zoë Müller", "=HYPERLINK(1)", "ann o'Hara", "Bo Ann Li", None, *(f"Member {n:02}" for n in range(35))]


@pytest.fixture
def club(assistant):
    table = pd.DataFrame(
        {"worth": [1293377.01, *range(100, 4000, 100)], "name": NAMES, "sex": ["female", "male"] * 20, "y": [0, 1] * 20}
    )
    assistant.add("club", LogisticRegression().fit(table[["worth"]], table.y), table, target="y")


def listed(olga, model, where=None, **view):
    response = olga.get(f"/api/models/{model}/cases", params=view | ({"where": json.dumps(where)} if where else {}))
    assert response.status_code == 200, response.text
    return response.json()


def ids(olga, model, where=None, **view):
    return [case["id"] for case in listed(olga, model, where, **view)["cases"]]


def test_a_list_has_the_rows_of_the_same_question_in_the_same_order(olga, assistant):
    for model, where, order in [
        ("churn", [[["@close", "=", True]]], {}),
        ("churn", [[["@wrong", "=", True], ["Contract", "=", "Monthly"]]], {}),
        ("churn", [[["Age", ">", 60]], [["gender", "=", "male"]]], {"order": "SupportCalls", "descending": True}),
        ("credit", [[["purpose", "=", "purpose_car"]]], {"order": "@score"}),
        ("fruit", [[["@prediction", "!=", "apple"]]], {"order": "@confidence"}),
        ("houses", [[["district", "=", "harbour"]]], {"order": "@error", "descending": True}),
    ]:
        answer = assistant.query({"where": where, "asks": [{"kind": "show", "top": 9, **order}]}, model=model)
        page = listed(olga, model, where, offset=2, limit=7, **order)
        assert [case["id"] for case in page["cases"]] == answer.to_frame().index.tolist()[2:]
        assert page["total"] == answer.claims[0].count


def test_a_search_finds_any_column_as_people_type_it(olga, club):
    for search, found in {
        "zoe MULLER": ["0"],
        "ann": ["2", "3"],
        "ann male": ["3"],
        "o'hara": ["2"],
        "1,293,377.01": ["0"],
        "ale": [],
        "(": ["1"],
    }.items():
        assert ids(olga, "club", search=search) == found, search
    assert ids(olga, "club", search="3")[0] == "3"
    assert listed(olga, "credit", search="trav")["total"] == TABLES["credit"]()["data"].purpose_travel.sum()


def test_cells_are_exact_and_in_the_cards_words(olga, club):
    assert listed(olga, "club")["cases"][0]["words"]["worth"] == "1,293,377.01"
    page = listed(olga, "loan", search="1042")
    words, headings = page["cases"][0]["words"], {field["key"]: field["name"] for field in page["fields"]}
    assert (words["@prediction"], words["debt"], headings["debt"]) == ("turned down", "18,400", "Debt ($)")
    assert words["@label"] in ("approved", "turned down")
    assert listed(olga, "credit")["cases"][0]["words"]["purpose"] in ("car", "education", "travel")


def test_words_sort_whatever_their_case_with_gaps_last_and_ids_as_numbers(olga, club):
    assert ids(olga, "club", order="name", limit=3) == ["1", "2", "3"]
    downwards = ids(olga, "club", order="name", descending=True, limit=40)
    assert (downwards[0], downwards[-1]) == ("0", "4")
    assert ids(olga, "club", order="@case", descending=True, limit=2) == ["39", "38"]


def test_columns_past_the_most_are_named_and_one_that_is_asked_about_is_shown(olga):
    page = listed(olga, "loan", [[["savings", ">", 0]]], most_columns=2, order="debt")
    shown = {field["key"]: field["shown"] for field in page["fields"] if not field["key"].startswith("@")}
    assert len(shown) == 11 and sum(shown.values()) == 4 and shown["savings"] and shown["debt"]


def test_posted_cases_are_searched_filtered_and_sorted_among_the_rest(olga, assistant):
    own = assistant.catalogue.get("houses").case("3").values
    for id, area in {"big": 900, "small": 5, "3": 249.5}.items():
        assistant.post_case("houses", id, {**own, "floor_area": area, "district": "isle"})
    assert ids(olga, "houses", order="floor_area", descending=True, limit=2) == ["big", "3"]
    assert ids(olga, "houses", order="floor_area", descending=True, offset=801) == ["small"]
    assert ids(olga, "houses", [[["floor_area", "<", 40]]]) == ["small"]
    assert ids(olga, "houses", search="isle") == ["3", "small", "big"]
    assistant.delete_case("houses", "small")
    assert ids(olga, "houses", search="isle") == ["3", "big"]


def test_a_case_that_lacks_a_newer_versions_column_comes_last_with_no_result(olga, assistant):
    table = TABLES["fruit"]()["data"]
    fewer = table.drop(columns="skin_depth_mm")
    assistant.add("pears", fitted(fewer, "fruit", LogisticRegression()), fewer, target="fruit")
    assistant.post_case("pears", "early", assistant.catalogue.get("pears").case("1").values)
    assistant.add("pears", **TABLES["fruit"]())
    last = listed(olga, "pears", offset=299)["cases"]
    assert [(case["id"], case["decided_by"], bool(case["result"])) for case in last] == [
        ("299", None, True),
        ("early", 1, False),
    ]


def test_readings_come_newest_first_and_are_filtered_by_when(olga, assistant):
    model, table = homes.meters()
    assistant.add("meters", model, table, target="kwh", time="time", id="room")
    page = listed(olga, "meters")
    assert [field["name"] for field in page["fields"][1:3]] == ["Time", "Room"]
    newest = page["cases"][0]["words"]["@time"]
    assert newest == max(case["words"]["@time"] for case in page["cases"]) > page["cases"][-1]["words"]["@time"]
    day = date.fromisoformat(newest[:10])
    that_day = listed(olga, "meters", [[["@time", "=", f"{day}/{day + timedelta(days=1)}"]]])
    assert 0 < that_day["total"] < page["total"]
    assert {case["words"]["@time"][:10] for case in that_day["cases"]} == {newest[:10]}
    assert olga.get("/api/models/meters/cases.csv").text.splitlines()[1].split(",")[1].startswith(newest)


def test_an_export_is_the_whole_view_and_runs_nothing_in_a_spreadsheet(olga, club, monkeypatch):
    monkeypatch.setattr(case_pages, "CELLS_A_PART", 50)
    view = {"where": json.dumps([[["worth", "!=", 200]]]), "order": "worth", "descending": True}
    exported = olga.get("/api/models/club/cases.csv", params=view).content
    rows = list(csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))))
    assert exported.startswith(b"\xef\xbb\xbf")
    assert [row["Id"] for row in rows] == ids(olga, "club", json.loads(view.pop("where")), limit=99, **view)
    assert (rows[0]["Name"], rows[0]["Worth"], rows[-1]["Name"]) == ("Zoë Müller", "1293377.01", "'=HYPERLINK(1)")
    assert {row["Mistake"] for row in rows} == {"yes", "no"}
    assert len(olga.get("/api/models/club/cases.csv?search=nobody").text.splitlines()) == 1


def test_a_view_that_does_not_fit_gets_its_cause(olga):
    for view, cause in [
        ({"where": "[["}, "not JSON"),
        ({"where": '[[["dept", ">", 1]]]'}, 'Did you mean "debt"'),
        ({"where": '[[["debt", ">", "lots"]]]'}, "holds numbers"),
        ({"order": "dept"}, 'Did you mean "debt"'),
    ]:
        for path in ("cases", "cases.csv"):
            response = olga.get(f"/api/models/loan/{path}", params=view)
            assert (response.status_code, cause in response.json()["detail"]) == (400, True), response.text

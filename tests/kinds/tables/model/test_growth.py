"""Posted cases join the table."""

from contextlib import closing

import pandas as pd
import pytest

from howcome import Assistant
from howcome.core.errors import HowcomeError
from tests.claims import claim
from tests.homes import NOW

COLD = {"indoor_temp": 11.0, "setpoint": 21, "window_open": 0}
CHILLY = {"where": [[["indoor_temp", "<", 12]]], "asks": [{"kind": "count"}]}


def chilly(assistant):
    return claim(assistant.query(CHILLY, model="boiler"), "spells")["rows"]


def test_a_post_with_no_time_or_id_is_the_latest_at_once(household):
    assert household.post_case("boiler", None, COLD).id == "2026-11-04T19:20"
    assert household.query({"asks": [{"kind": "why"}]}, model="boiler").case == "2026-11-04T19:20"


def test_another_process_sees_posts_replacements_and_deletions(household):
    with closing(Assistant()) as other:
        assert chilly(other) == 0
        household.post_cases("boiler", [COLD | {"timestamp": f"2026-11-02 {hour}:00"} for hour in (12, 10, 11)])
        assert chilly(other) == 3
        household.post_case("boiler", None, COLD | {"timestamp": "2026-11-02T10:00:00Z", "indoor_temp": 18})
        assert chilly(other) == 2
        household.delete_case("boiler", "2026-11-02T11:00")
        assert chilly(other) == 1


def test_a_moment_that_is_posted_twice_counts_once_whatever_its_ids(household):
    total = claim(household.query(CHILLY, model="boiler"), "span")["rows"]
    for id in ("a", "b"):
        household.post_case("boiler", id, COLD | {"timestamp": "2026-11-03 07:00"})
        assert claim(household.query(CHILLY, model="boiler"), "span")["rows"] == total
    assert household.query({"time": "yesterday at 7am", "asks": [{"kind": "why"}]}, model="boiler").case == "b"


def test_a_batch_is_kept_whole_or_not_at_all(household):
    rows = pd.DataFrame([COLD] * 2).assign(timestamp=["2026-11-02 10:00", "2026-11-02 11:00"], setpoint=[21, "warm"])
    with pytest.raises(HowcomeError, match="setpoint"):
        household.post_cases("boiler", rows)
    assert chilly(household) == 0


@pytest.mark.parametrize(
    ("time", "message"),
    [("teatime", "is no time"), ("2026-10-25 01:30", "twice"), ("2026-03-29 01:30", "at no moment"), (7, "is no time")],
)
def test_a_time_that_names_no_one_moment_is_refused(household, time, message):
    with pytest.raises(HowcomeError, match=message):
        household.post_case("boiler", None, COLD | {"timestamp": time})


def test_what_was_recorded_is_what_happened(household):
    household.post_case("boiler", None, COLD | {"timestamp": NOW}, logged="off")
    last_off = {
        "where": [[["@prediction", "=", "off"]]],
        "asks": [{"kind": "show", "order": "@time", "descending": True}],
    }
    assert claim(household.query(last_off, model="boiler"), "episode")["start"] == "2026-11-04T19:20+00:00"


def test_a_room_is_known_however_it_is_spelt(household):
    values = dict.fromkeys(household.table_model("meters").table, 1.0)
    assert household.post_case("meters", None, values | {"room": "Kitchen "}).id == "kitchen 2026-11-04T19:20"
    with pytest.raises(HowcomeError, match='needs its "room"'):
        household.post_case("meters", None, values)


def test_posts_join_counts_and_lists_of_any_table_but_not_a_members_figures(assistant):
    model = assistant.table_model("loan")
    assistant.accounts.add("ann", cases=[("loan", "1042")])

    def total(user):
        return claim(assistant.query({"asks": [{"kind": "prediction"}]}, model="loan", user=user), "group")["total"]

    assistant.post_case("loan", "rich", model.case("1042").values | {"income": 900_000, "decision": "approved"})
    assert (total("sam"), total("ann")) == (len(model.table) + 1, len(model.table))
    top = assistant.query({"asks": [{"kind": "show", "order": "income", "descending": True, "top": 1}]}, model="loan")
    assert claim(top, "row")["case"] == "rich"
    real = assistant.query({"case": "rich", "asks": [{"kind": "labels"}]}, model="loan")
    assert claim(real, "row")["actual"] == "approved"


KINDS = "why importance prediction confidence labels count score errors confusion error_patterns threshold show "
KINDS += "common_reasons fairness interactions"


def test_each_kind_of_question_counts_the_posted_rows(assistant):
    values = assistant.table_model("loan").case("1042").values | {"income": 900_000, "decision": "approved"}
    assistant.post_cases("loan", [values | {"application": f"n{n}", "age": 20 + n} for n in range(12)])
    for kind in KINDS.split():
        answer = assistant.query(
            {"where": [[["income", ">", 800_000]]], "asks": [{"kind": kind, "outcome": "approved"}]}, model="loan"
        )
        assert claim(answer, "group")["count"] == 12, kind
    alike = assistant.query({"case": "n3", "asks": [{"kind": "similar"}]}, model="loan")
    assert claim(alike, "row")["case"].startswith("n")


def test_a_case_that_a_new_version_fails_on_is_left_out(assistant):
    def rate(rows):
        if (rows["size"] > 90).any():
            raise ValueError("too large")
        return rows["size"] * 2.0

    table = pd.DataFrame({"id": [f"r{n}" for n in range(30)], "size": range(30)})
    assistant.add("rates", lambda rows: rows["size"] * 1.0, table, id="id")
    assistant.post_cases("rates", [{"id": f"p{size}", "size": size} for size in (40, 99, 50)])
    assistant.add("rates", rate, table)
    assert claim(assistant.query({"asks": [{"kind": "prediction"}]}, model="rates"), "group")["count"] == 32

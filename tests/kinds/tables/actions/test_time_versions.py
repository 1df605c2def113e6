"""A home whose model is retrained on a table that takes in the posted readings. What happened stays as it happened."""

from contextlib import closing

import pandas as pd
import pytest
from sklearn.tree import DecisionTreeClassifier

from howcome.app import Assistant
from howcome.core import periods
from tests import homes
from tests.claims import claim, claims
from tests.postgres import database_url  # noqa: F401

HOUR = 3600
TIME_ON = {"time": "yesterday", "where": [[["@prediction", "=", "on"]]], "asks": [{"kind": "count"}]}


def add(assistant, frame, is_on):
    model = DecisionTreeClassifier(random_state=0).fit(frame[homes.BOILER_INPUTS], is_on.astype(int))
    return assistant.add("boiler", model, frame, target="heating_on", time="timestamp", timezone=homes.ZONE)


@pytest.fixture
def retrained(home, database_url, monkeypatch):  # noqa: F811
    """Version 1 follows the thermostat, and decided the last two days. Version 2 heats only for an open window."""
    monkeypatch.setattr(periods, "now", lambda: homes.NOW)
    home.mkdir(exist_ok=True)
    (home / "config.yml").write_text(f'database: "{database_url}"' if database_url else "")
    frame = homes.boiler()[1].tail(800)
    past = frame[frame.timestamp < "2026-11-03"]
    with closing(Assistant()) as assistant:
        add(assistant, past, past.heating_on)
        assistant.post_cases(
            "boiler", frame.drop(index=past.index, columns="heating_on").sample(frac=1, random_state=0)
        )
        later = frame.assign(heating_on=frame.heating_on.where(frame.index.isin(past.index)))
        add(assistant, later, frame.window_open)
        yield assistant


def test_what_happened_outlasts_a_new_version_and_a_return_to_the_old(retrained):
    assert claim(retrained.query(TIME_ON, model="boiler"), "spells")["seconds"] == 6.5 * HOUR
    retrained.restore("boiler", 1)
    assert claim(retrained.query(TIME_ON, model="boiler"), "spells")["seconds"] == 6.5 * HOUR


def test_two_readings_of_two_versions_share_their_gap_between_details_and_version(retrained):
    retrained.post_case("boiler", None, {"indoor_temp": 18, "setpoint": 21, "window_open": 0})
    sides = [{"time": "now"}, {"time": "today at 7am"}]
    answer = retrained.query({"asks": [{"kind": "compare", "scopes": sides}]}, model="boiler")
    steps = {one["step"]: (one["version"], one["label"]) for one in claims(answer, "version_result")}
    assert (steps["before"], steps["after"], claim(answer, "change")["details"]) == ((1, "1"), (2, "0"), 0)
    assert "on at 7 am today" in answer.text and "off at 7:20 pm today" in answer.text


def test_why_of_a_span_is_answered_by_the_version_that_decided_it(retrained):
    answer = retrained.query({"time": "yesterday evening", "asks": [{"kind": "why"}]}, model="boiler")
    assert (answer.version, claim(answer, "prediction")["label"]) == (retrained.versions("boiler")[0].id, "1")


def test_versions_are_compared_over_all_the_readings(retrained):
    answer = retrained.query({"version": "1", "asks": [{"kind": "version_change"}]}, model="boiler")
    assert claim(answer, "group")["count"] == 800 and "2026-" not in answer.text


def test_a_reading_that_the_model_gets_wrong_is_told_as_it_was_recorded(retrained):
    answer = retrained.query({"time": "2026-10-30 07:00", "asks": [{"kind": "prediction"}]}, model="boiler")
    assert "was really on" in answer.text and "was off" not in answer.text


def test_at_six_is_the_start_that_came_just_after(household):
    model, frame = homes.boiler()
    late = frame.assign(timestamp=frame.timestamp + pd.Timedelta(minutes=10))
    household.add("late", model, late[:-1], target="heating_on", time="timestamp", timezone=homes.ZONE)
    why = {"time": "today at 6am", "asks": [{"kind": "why", "outcome": "on"}]}
    assert household.query(why, model="late").case == "2026-11-04T06:10"

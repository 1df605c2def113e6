"""A detector's flags and the amounts that it watches are different questions."""

import numpy as np
import pandas as pd
import pytest
from sklearn.ensemble import IsolationForest
from sklearn.tree import DecisionTreeClassifier

from tests import homes
from tests.claims import claim, claims

HOME = "water"


@pytest.fixture(autouse=True)
def water(household):
    """All of 30 October used much water. The pressure was low on 27 October, and fell away once on 2 November."""
    index, rng = homes.times("1h", days=14), np.random.default_rng(0)
    days, drop = index.strftime("%F"), index == "2026-11-02 04:00"
    frame = pd.DataFrame(
        {
            "at": index,
            "water_litres": np.where(days == "2026-10-30", 30, 10),
            "pressure_psi": np.where(
                drop, 20, np.where(days == "2026-10-27", 52, 57) + rng.integers(2, size=len(index))
            ),
            "people_home": np.where(days == "2026-10-31", 6, 2),
        }
    )
    detector = IsolationForest(n_estimators=30, max_samples=1.0, contamination=1 / len(index), random_state=0)
    household.add("water", detector.fit(frame.drop(columns="at")), frame, time="at")


def test_use_is_the_meter_and_alerts_are_the_flags(ask):
    assert "highest on Friday 30 October (720 litres)" in ask("which day did we use most").text
    assert "flagged most on Monday 2 November" in ask("which day had the most alerts").text
    assert claim(ask("how many water alarms this week"), "spells")["episodes"] == 1


def test_how_much_was_used_is_a_total(ask):
    assert "720 litres" in ask("how much did we use on friday").text


def test_use_is_not_answered_with_flags_where_no_column_is_a_meter(ask):
    assert not ask("which day did we use most", model="pipes").claims


def test_a_comparison_and_a_ranking_keep_the_column_in_view(ask):
    compared = ask("how much water did we use on saturday", "is that less than the day before")
    assert [one["figures"]["total"] for one in claims(compared, "statistic")] == [240, 720]
    assert "lowest on Tuesday 27 October" in ask("what was the pressure yesterday", "which day was it lowest").text


def test_a_count_is_compared_over_its_whole_span(ask):
    answer = ask("how many alerts on monday", "is that worse than tuesday")
    assert [one["episodes"] for one in claims(answer, "spells")] == [1, 0]


def test_a_low_is_told_with_its_time(ask):
    assert "4 am on Monday 2 November" in ask("min pressure_psi on record, with timestamp").text


def test_how_many_of_us_counts_people(ask):
    assert "was 6" in ask("how many of us were in the house at 7pm on saturday").text


def test_the_coldest_day_is_named(ask):
    answer = ask("which was the coldest day outside last week", model="meters")
    frame = homes.meters()[1]
    means = frame.groupby(frame.time.dt.strftime("%F")).outdoor_temp.mean()["2026-10-26":"2026-11-01"]
    assert f"lowest on {pd.Timestamp(means.idxmin()):%A %-d %B}" in answer.text


def test_after_that_and_since_go_on_from_the_time_in_view(ask):
    answer = ask("why was it off on sunday at noon", "when did it come back on after that", model="boiler")
    assert claim(answer, "episode")["start"].startswith("2026-11-01T17:30")
    assert "No reading was flagged after" in ask("why was 4am on monday flagged", "has it been flagged since").text


def test_a_time_that_is_taken_back_is_no_dispute(ask):
    answer = ask("was it on at 7am on tuesday", "no sorry I tell a lie it was Monday", model="boiler")
    assert "7 am on Monday 2 November" in answer.text and "dispute" not in answer.text


def test_the_times_of_a_day_are_listed(ask):
    assert "5:30 pm" in ask("heating times yesterday pls", model="boiler").text


def test_more_of_a_column_compares_that_column(ask):
    text = ask("was it 6am on friday or 6am on saturday that more water went through").text
    assert "30 litres" in text.split(". ")[0] and "10 litres" in text


def test_why_one_span_had_more_of_a_column_is_told_by_its_peak(ask):
    answer = ask("how much water did we use on friday", "is that more than the day before", "why so much more")
    assert claim(answer, "extreme")["value"] == 30


@pytest.fixture
def zones(household, ask):
    """The study is warmer than the hall. Heat is called for during a quarter of each day."""
    index = homes.times("1h", days=7)
    calls = (index.hour < 6).astype(int)
    shared = {"at": index, "outside_temp": 5.5 - calls / 2, "setpoint": 15 + 6 * calls, "heat_demand": calls}
    rooms = {"study": 20.5, "hall": 16.5}
    frame = pd.concat(
        [pd.DataFrame({**shared, "zone": zone, "room_temp": own - index.hour / 10}) for zone, own in rooms.items()]
    )
    model = DecisionTreeClassifier(random_state=0).fit(
        frame[["room_temp", "outside_temp", "setpoint"]], frame.heat_demand
    )
    household.add("zones", model, frame.reset_index(drop=True), target="heat_demand", time="at", id="zone")
    return lambda *messages: ask(*messages, model="zones").text


def test_a_room_the_outdoors_and_a_duty_cycle_are_each_told_as_asked(zones):
    assert "25% of the time" in zones("study duty cycle for yesterday")
    assert "outside temperature" in zones("was it on in the study at 3pm yesterday", "and how warm was it out of doors")


@pytest.fixture
def meters(household, ask):
    """Three meters, and a hygrometer that gives nothing while the window is open."""
    index, rng = homes.times("1h", days=7), np.random.default_rng(0)
    is_open = index.hour == 9
    frame = pd.DataFrame(
        {
            "at": index,
            "water_litres": 10,
            "gas_kwh": rng.uniform(1, 2, len(index)),
            "fan_w": np.where(is_open, 400, 100),
            "window_open": is_open.astype(int),
            "humidity": np.where(is_open, np.nan, rng.uniform(40, 60, len(index))),
        }
    )
    detector = IsolationForest(n_estimators=10, random_state=0).fit(frame.drop(columns="at"))
    household.add("utility", detector, frame, time="at")
    return lambda *messages: ask(*messages, model="utility").text


def test_of_several_meters_it_asks_which(meters):
    assert "Do you mean “water”, “gas”" in meters("why was it flagged", "how much yesterday?")
    assert "240 litres" in meters("water")


def test_a_column_with_no_readings_under_a_condition_gets_no_figure(meters):
    assert "is not given" in meters("what was the average humidity this week when the window was open")


def test_power_under_a_condition_stays_in_watts(meters):
    assert "400 W" in meters("fan power by day when the window was open")

"""What a household leaves unsaid."""

import numpy as np
import pytest
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier

from tests import homes
from tests.claims import claim, claims
from tests.homes import said

ON, OFF = ([[["@prediction", "=", state]]] for state in ("on", "off"))
KITCHEN = [[["room", "=", "kitchen"]]]


WHY_AT_SEVEN = said("why was it on yesterday at 7am", "why", "yesterday at 7am")
WHEN = "how long did that last"


def run_of(answer):
    return tuple(claim(answer, "episode")[edge][5:16] for edge in ("start", "end"))


def use_on(day, room=None):
    frame = homes.meters()[1]
    return frame[(frame.time.dt.strftime("%F") == day) & (frame.room == room if room else True)]


def test_that_is_the_run_of_the_reading_in_view(ask):
    assert run_of(ask(WHY_AT_SEVEN, WHEN)) == ("11-03T06:00", "11-03T08:00")


def test_going_off_is_the_next_time_after_the_reading_in_view_or_else_the_last(ask):
    went_off = said("when did it go off", "show", where=OFF)
    assert run_of(ask(went_off))[0] == "11-04T08:00"
    assert run_of(ask(WHY_AT_SEVEN, went_off))[0] == "11-03T08:00"


def test_a_column_that_is_yes_or_no_is_told_by_its_runs_and_stays_in_view(ask):
    answer = ask(said("was the window open yesterday", "show", "yesterday", about=["window_open"]))
    assert run_of(answer) == ("11-03T12:00", "11-03T12:15") and "the window was open" in answer.text
    earlier = ask("has that happened before")
    assert claim(earlier, "spells")["episodes"] == 32 and "window" in earlier.text


def test_it_is_the_column_last_asked_for(ask):
    ask(said("how warm is it", "show", "now", about=["indoor_temp"]))
    lowest = ask("what was the lowest it got yesterday")
    assert claim(lowest, "extreme")["feature"] == "indoor_temp"
    assert claims(ask("was it on at noon"), "prediction")


def test_the_room_stays_until_the_words_are_about_the_house(ask):
    ask(said("why is the kitchen high", "why", where=KITCHEN), model="meters")
    day = ask(said("which day was highest", "prediction", by=["@day"]), model="meters")
    assert dict(claim(day, "pattern")["parts"])["2026-11-03"] == pytest.approx(
        use_on("2026-11-03", "kitchen").kwh.sum()
    )
    house = ask(said("what did the house use yesterday", "prediction", "yesterday"), model="meters")
    assert claims(house, "statistic")[-1]["figures"]["total"] == pytest.approx(use_on("2026-11-03").kwh.sum())


def test_another_room_after_a_what_if_is_that_rooms_reading(ask):
    warmer = said("what if it were 15 in the kitchen", "prediction", "now", KITCHEN) | {
        "changes": [["outdoor_temp", "set", 15]]
    }
    answer = ask(warmer, said("and the garage", "again", where=[[["room", "=", "garage"]]]), model="meters")
    assert (answer.case, claim(answer, "supposed")["changes"]) == ("garage 2026-11-04T19:00", {"outdoor_temp": 15})


def test_that_day_is_no_day_of_a_week_in_view_until_one_is_picked(ask):
    week, that_day = said("last week", "prediction", "last week"), said("and that day", "prediction", "that day")
    assert not ask(week, that_day, model="meters").claims
    peak = claim(ask(said("its peak", "show", "last week", order="@score", descending=True), model="meters"), "extreme")
    assert claim(ask(that_day, model="meters"), "span")["period"][:10] == peak["case"].split()[1][:10]


def test_the_latest_reading_is_no_forecast(ask):
    latest = said("what's the kitchen's latest reading", "show", where=KITCHEN, order="@time", descending=True)
    assert ask(latest, model="meters").case == "kitchen 2026-11-04T19:00"


def test_the_weather_is_no_rooms_own(ask):
    answer = ask(said("how cold was it yesterday", "statistic", "yesterday", features=["outdoor_temp"]), model="meters")
    assert claim(answer, "span")["rows"] == 24 and not any(word in answer.text for word in ("kitchen", "together"))


def test_why_after_a_ranking_is_about_the_day_that_was_asked_for(ask):
    ranking = ask(said("which day was lowest last week", "prediction", "last week", by=["@day"]), model="meters")
    lowest = min(claim(ranking, "pattern")["parts"], key=lambda part: part[1])[0]
    assert ranking.text.index("lowest") < ranking.text.index("highest")
    assert claim(ask(said("why", "why"), model="meters"), "span")["period"].startswith(lowest)


def test_why_it_was_lower_sets_the_last_two_times_side_by_side(ask):
    days = [said(f"how much {day}", "prediction", day) for day in ("on Monday", "yesterday")]
    answer = ask(*days, said("why was it lower", "why"), model="meters")
    assert [span["period"][:10] for span in claims(answer, "span")] == ["2026-11-03", "2026-11-02"]


def test_why_of_a_span_is_about_what_happened_in_it(ask):
    assert "that it was on" in ask(said("why last week", "why", "last week")).text
    assert ask(said("why", "why", "yesterday evening"), said("and before", "why", "before")).case == "2026-11-03T17:30"


def test_a_day_under_way_is_told_as_what_has_been_and_what_is_to_come(ask):
    found, day = (
        claim(ask(said("how much today", "prediction", "today"), model="meters"), "so_far"),
        use_on("2026-11-04"),
    )
    assert found["figures"]["total"] == pytest.approx(day.kwh[day.time <= homes.NOW].sum())
    assert found["rest"]["whole"] == pytest.approx(found["figures"]["total"] + found["rest"]["total"])


def test_a_forecast_that_stops_short_is_not_the_weeks_total(ask):
    week = claim(ask(said("how much this week", "prediction", "this week"), model="meters"), "span")
    assert (week["last"][:16], week["is_under_way"]) == ("2026-11-04T19:00", True)
    ahead = claim(ask(said("this week's forecast", "prediction", "this week to come"), model="meters"), "span")
    assert ahead["first"][:16] == "2026-11-04T20:00"


def test_a_rare_yes_is_a_reason_by_its_share_of_the_time(ask, household):
    frame = homes.boiler()[1].assign(
        oven_on=lambda f: (f.timestamp.dt.strftime("%F %H") == "2026-11-03 18").astype(int)
    )
    frame = frame.assign(use_kwh=1 + 5 * frame.oven_on)[["timestamp", "oven_on", "indoor_temp", "use_kwh"]]
    model = LinearRegression().fit(frame[["oven_on", "indoor_temp"]], frame.use_kwh)
    household.add("oven", model, frame, target="use_kwh", time="timestamp", timezone=homes.ZONE)
    assert "the oven was on for 4% of the time" in ask(said("why", "why", "yesterday"), model="oven").text


def test_a_machine_with_several_phases_runs_whenever_it_is_not_at_rest(ask, household):
    frame = homes.boiler()[1][["timestamp"]].assign(hour=lambda f: f.timestamp.dt.hour)
    frame["phase"] = np.select([frame.hour == 9, frame.hour == 10], ["washing", "spinning"], "idle")
    model = DecisionTreeClassifier().fit(frame[["hour"]], frame.phase)
    household.add("washer", model, frame, target="phase", time="timestamp", timezone=homes.ZONE)
    assert run_of(ask(said("did it run", "prediction", "yesterday"), model="washer")) == ("11-03T09:00", "11-03T11:00")
    finish = said("when did it finish", "show", where=[[["@prediction", "=", "idle"]]])
    take = said("how long did it take", "show", order="@time", descending=True)
    assert run_of(ask(said("is it on", "prediction", "now"), finish, take, model="washer")) == (
        "11-04T09:00",
        "11-04T11:00",
    )


def test_a_days_amount_is_normal_by_its_total(ask):
    found = claim(ask(said("was yesterday normal", "normal", "yesterday", KITCHEN), model="meters"), "normality")
    assert found["value"] == pytest.approx(use_on("2026-11-03", "kitchen").kwh.sum())

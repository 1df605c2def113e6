"""Figures by day, hour and room, and what readings can't give, on homes whose schedules are known."""

import pytest

from howcome.core.errors import HowcomeError
from tests import homes
from tests.claims import claim, claims

HOUR = 3600


def by(operand, time=None, **ask):
    return {"time": time, "asks": [{"kind": "prediction", "by": [operand], **ask}]}


def parts(answer):
    return dict(claim(answer, "pattern")["parts"])


def test_time_on_by_day_follows_the_households_clock_over_a_change(ask):
    found = parts(ask(by("@day", "2026-10-23T00:00/2026-10-27T00:00")))
    assert found == {
        "2026-10-23": 6.5 * HOUR,
        "2026-10-24": 4.5 * HOUR,
        "2026-10-25": 4.5 * HOUR,
        "2026-10-26": 6.5 * HOUR,
    }


def test_shares_by_hour_weekday_and_weekend(ask):
    hours = parts(ask(by("@hour", "last week")))
    assert (len(hours), hours[3], hours[17], hours[20], hours[6]) == (24, 0, 0.5, 1, pytest.approx(5 / 7))
    assert parts(ask(by("@weekend", "last week"))) == pytest.approx({0: 6.5 / 24, 1: 4.5 / 24})
    assert parts(ask(by("@weekday", "last week")))[7] == pytest.approx(4.5 / 24)
    assert list(parts(ask(by("@month")))) == ["2026-09-01", "2026-10-01", "2026-11-01"]
    assert list(parts(ask(by("@week"))))[-1] == "2026-11-02"


def test_a_day_with_missing_readings_is_not_called_the_least(ask):
    answer = ask(by("@day", "this week"))
    assert list(claim(answer, "pattern")["incomplete"]) == ["2026-11-02", "2026-11-04"]
    assert "least" not in answer.text and "only some of the readings on Monday 2 November and today" in answer.text


def test_amounts_are_added_up_over_rooms(ask):
    frame = homes.meters()[1]
    day = frame[frame.time.dt.strftime("%F") == "2026-11-03"]
    assert parts(ask(by("@day", "this week"), model="meters"))["2026-11-03"] == pytest.approx(day.kwh.sum())
    evening = day.kwh[day.time.dt.hour == 18].sum()
    assert parts(ask(by("@hour", "yesterday"), model="meters"))[18] == pytest.approx(evening)
    rooms = ask("How much did we use yesterday?", "Which room used the most?", model="meters")
    assert parts(rooms) == pytest.approx(day.groupby("room").kwh.sum().to_dict())


def test_any_measure_can_be_filtered_and_split_by_the_calendar(ask):
    frame = homes.boiler()[1]
    where = [[["@weekday", "=", 6], ["@hour", ">=", 18]]]
    answer = ask({"where": where, "asks": [{"kind": "statistic", "features": ["indoor_temp"]}]})
    wanted = frame.indoor_temp[(frame.timestamp.dt.day_of_week == 5) & (frame.timestamp.dt.hour >= 18)]
    assert claim(answer, "statistic")["figures"]["mean"] == pytest.approx(wanted.mean())
    assert "on Saturdays" in answer.text
    assert "at weekends: 100%" in ask({"asks": [{"kind": "score", "by": ["@weekend"]}]}).text


@pytest.mark.parametrize("condition", [["@hour", "=", 24], ["@weekday", "=", "Monday"], ["@week", "=", "2026-11-03"]])
def test_a_value_that_no_calendar_has_is_refused(household, condition):
    with pytest.raises(HowcomeError, match=f'"{condition[0]}" is a'):
        household.query({"where": [[condition]], "asks": [{"kind": "count"}]}, model="boiler")


@pytest.mark.parametrize(
    ("words", "operand"),
    [
        ("Which day was the heating on the most?", "@day"),
        ("Is the heating on less at weekends?", "@weekend"),
        ("What day of the week is the heating on the most?", "@weekday"),
        ("What time of day is the heating usually on?", "@hour"),
    ],
)
def test_splits_in_words(ask, words, operand):
    found = claim(ask(words), "pattern")
    assert (found["by"], found["feature"]) == (operand, "@prediction")


def test_a_split_of_something_unknown_is_not_answered_with_the_target(ask):
    assert not claims(ask("Which day had the most rain?", model="meters"), "pattern")


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("Turn the heating off", "can't switch"),
        ("Could you set the setpoint to 21?", "can't switch"),
        ("How much did yesterday cost?", "can't work out costs"),
        ("Who left the window open?", "don't say who"),
    ],
)
def test_what_readings_cannot_give_is_declined(ask, words, said):
    answer = ask(words)
    assert said in answer.text and not answer.claims


def test_a_what_if_is_no_command(ask):
    assert claims(ask("What if I set the setpoint to 15?"), "supposed")


def test_a_column_at_two_times_leads_with_its_values(ask):
    sides = [{"time": "today at 7am"}, {"time": "today at 3pm"}]
    answer = ask({"asks": [{"kind": "compare", "features": ["setpoint"], "scopes": sides}]})
    assert all(part in answer.text.split(". ")[0] for part in ("21", "15", "7 am today", "3 pm today"))


def test_a_bare_column_is_its_reading_and_stays_in_view(ask):
    assert ask("What's the indoor temperature?").case == "2026-11-04T19:15"
    assert claim(ask("Is that normal?"), "normality")["feature"] == "indoor_temp"
    assert ask("It feels chilly, what is the setpoint?").kind == "show"
    assert ask("What does the setpoint mean?").kind == "define"


def test_a_past_peak_is_the_meters_and_not_the_forecasts(ask):
    frame = homes.meters()[1]
    peak = claim(ask("When was the garage highest yesterday?", model="meters"), "extreme")
    assert peak["value"] == frame.kwh[(frame.room == "garage") & (frame.time.dt.strftime("%F") == "2026-11-03")].max()


def test_why_weekends_differ_sets_them_beside_weekdays(ask):
    answer = ask("Why is the heating on less at weekends?")
    assert [span["period"].partition(";")[2] for span in claims(answer, "span")] == ["days=67", "days=12345"]

"""Adding a table of moments."""

from datetime import timedelta

import pandas as pd
import pytest

from howcome.core.errors import HowcomeError
from howcome.models.adding.notes import AddNote
from tests import homes


@pytest.fixture(scope="module")
def boiler():
    return homes.boiler()


def added(catalogue, boiler, frame=None, **options):
    options = {"target": "heating_on", "time": "timestamp", "timezone": homes.ZONE} | options
    return catalogue.add("boiler", boiler[0], boiler[1] if frame is None else frame, **options)


def test_a_file_gives_the_same_moments_however_it_writes_them(catalogue, boiler, tmp_path):
    expected = added(catalogue, boiler).timeline
    instants = pd.to_datetime(expected.seconds, unit="s", utc=True)
    spellings = (
        boiler[1].timestamp,
        instants.tz_convert(homes.ZONE).astype(str),
        instants,
        expected.seconds.astype(int),
    )
    for times in spellings:
        boiler[1].assign(timestamp=times).to_csv(path := tmp_path / "readings.csv", index=False)
        timeline = added(catalogue, boiler, path).timeline
        assert (list(timeline.ids), list(timeline.seconds)) == (list(expected.ids), list(expected.seconds))


@pytest.mark.parametrize("order", [1, -1])
def test_the_hour_that_came_twice_is_kept_twice(catalogue, boiler, order):
    model = added(catalogue, boiler, boiler[1].iloc[::order])
    before, after = boiler[1][boiler[1].timestamp == "2026-10-25 01:30"].indoor_temp
    assert model.case("2026-10-25T01:30+01:00").values["indoor_temp"] == before != after
    assert model.case("2026-10-25T01:30+00:00").values["indoor_temp"] == after


def test_of_two_rows_for_one_moment_the_later_stands(catalogue, boiler):
    again = boiler[1].tail(1).assign(indoor_temp=12.5)
    with pytest.warns(AddNote, match="repeat another's time"):
        model = added(catalogue, boiler, pd.concat([boiler[1], again]))
    assert (len(model.table), model.case("2026-11-04T19:15").values["indoor_temp"]) == (len(boiler[1]), 12.5)


def test_a_new_version_keeps_the_time_the_zone_and_the_rooms(catalogue):
    model, frame = homes.meters()
    first = catalogue.add("meters", model, frame, target="kwh", time="time", id="room", timezone="Asia/Tokyo")
    second = catalogue.add("meters", model, frame.iloc[100:], target="kwh")
    assert first.card.time == second.card.time and second.card.time.model_dump() == {
        "column": "time",
        "zone": "Asia/Tokyo",
        "place": "room",
    }


def test_rooms_with_no_id_are_refused(catalogue):
    with pytest.raises(HowcomeError, match=r"share a time.*--id"):
        catalogue.add("meters", *homes.meters(), target="kwh", time="time")


@pytest.mark.parametrize(
    ("options", "cell", "message"),
    [
        ({"time": "when"}, None, 'no column "when"'),
        ({"timezone": "Mars/Olympus"}, None, "no time zone"),
        ({"time": None}, None, "--timezone is for"),
        ({}, "soon", '"soon" in the column "timestamp" is no time'),
        ({}, pd.NA, "Row 3 has no time"),
    ],
)
def test_bad_times_get_their_cause(catalogue, boiler, options, cell, message):
    frame = boiler[1].astype({"timestamp": str})
    if cell is not None:
        frame.iloc[2, 0] = cell
    with pytest.raises(HowcomeError, match=message):
        added(catalogue, boiler, frame, **options)


def test_on_and_off_are_what_the_model_does_to_a_thing(catalogue, boiler):
    card = added(catalogue, boiler).card
    assert (card.subject.decided, card.outcomes["1"].name, card.outcomes["0"].name) == ("the heating", "on", "off")


def test_lags_and_cycles_get_names_that_people_would_say(catalogue):
    names = {
        "load_lag_24": "load at this time yesterday",
        "load_lag_168h": "load at this time last week",
        "lag_1": "load an hour earlier",
        "load_rolling_mean_6": "average load over the last 6 hours",
        "humidity_max_2d": "highest humidity over the last 2 days",
        "humidity_3h_ago": "humidity 3 hours earlier",
        "humidity": "humidity",
        "shift_length": "shift length",
        "fan_w": "fan power",
        "temp_s": "temp s",
        "temp_w": "temp w",
    }
    index = homes.times("1h", days=3)
    frame = pd.DataFrame({key: (index.hour * (n + 3) % (n + 17)) / 7 for n, key in enumerate(names)}, index)
    frame = frame.assign(sin_dow=index.day_of_week / 9, cos_dow=index.day / 40, load_kw=frame.lag_1 * 1.5)
    card = catalogue.add(
        "grid", lambda rows: rows["lag_1"] * 1.5, frame.rename_axis("t"), target="load_kw", time="t"
    ).card
    assert {key: card.columns[key].name for key in names} == names
    assert (card.columns["lag_1"].unit, card.columns["lag_1"].change) == ("kW", "never")
    assert card.joint == {"day of the week": ("sin_dow", "cos_dow")}


def test_a_reading_holds_until_the_next_but_not_across_a_gap(catalogue, boiler):
    timeline, morning = added(catalogue, boiler).timeline, homes.NOW.replace(day=2, hour=8, minute=45)
    found = [timeline.reading_at(morning + timedelta(minutes=minutes), None) for minutes in (0, 14, 15, 120, 254)]
    assert [row and timeline.ids[row][-5:] for row in found] == ["08:45", "08:45", None, None, "13:00"]

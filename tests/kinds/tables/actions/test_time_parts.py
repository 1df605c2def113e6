"""What is asked, of what, when and where: each part is read from its own words, or else is the one in view."""

import pandas as pd
import pytest

from tests import homes
from tests.claims import claim, claims


def test_a_state_is_told_with_its_run(ask):
    run = claim(ask("was it on at 7am yesterday"), "episode")
    assert (run["start"][11:16], run["end"][11:16]) == ("06:00", "08:00")


def test_a_figure_over_a_span_has_its_mean_and_both_ends(ask):
    frame, answer = homes.boiler()[1], ask("how warm was it on Sunday")
    sunday = frame.indoor_temp[frame.timestamp.dt.strftime("%F") == "2026-11-01"]
    assert claim(answer, "statistic")["figures"]["mean"] == pytest.approx(sunday.mean())
    assert [end["value"] for end in claims(answer, "extreme")] == [sunday.max(), sunday.min()]


def test_the_present_tense_leaves_the_time_in_view(ask):
    assert ask("was it on at noon on Sunday", "is it on").case == "2026-11-04T19:15"


def test_a_limit_with_no_column_is_of_the_one_in_view(ask):
    answer = ask("what was the setpoint at noon", "how long was it above 20 yesterday")
    assert claim(answer, "spells")["seconds"] == 6.5 * 3600 and "thermostat" in answer.text


def test_a_day_that_is_told_first_is_that_day(ask):
    answer = ask("We were out on October 24th. How long did it run that day?")
    assert claim(answer, "span")["period"].startswith("2026-10-24T00:00")


def test_a_change_of_state_is_a_time(ask):
    assert ask("was it on at 7am yesterday", "how warm was it when it came on").case == "2026-11-03T06:00"


@pytest.mark.parametrize(
    ("model", "words", "thing"),
    [
        ("boiler", "how much gas did we use yesterday", "gas"),
        ("boiler", "is it damp", "damp"),
        ("meters", "how much does my aquarium use", "aquarium"),
    ],
)
def test_a_thing_with_no_readings_is_declined_by_its_name(ask, model, words, thing):
    answer = ask(words, model=model)
    assert thing in answer.text and not answer.claims


def test_a_room_alone_and_a_state_alone_ask_the_last_question_again(ask, household):
    model, frame = homes.boiler()
    both = pd.concat([frame.assign(room=room) for room in ("study", "hall")], ignore_index=True)
    household.add("rooms", model, both, target="heating_on", time="timestamp", id="room", timezone=homes.ZONE)
    assert claim(ask("was it on yesterday", "the study", model="rooms"), "span")["place"] == "study"
    assert claim(ask("how long was it on yesterday", "and off"), "spells")["seconds"] == 17.5 * 3600


def test_a_thing_that_was_to_be_switched_stays_in_view(ask):
    assert claim(ask("shut the window", "when was it last open"), "episode")["case"] == "2026-11-04T12:00"

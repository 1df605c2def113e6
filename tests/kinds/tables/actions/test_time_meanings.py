"""An answer is about the moment and the quantity that were asked about."""

import numpy as np
import pandas as pd
import pytest
from sklearn.tree import DecisionTreeRegressor

from tests import homes

HOME = "heater"


@pytest.fixture(autouse=True)
def heater(household):
    """Two showers at 7 each morning, and a boost at 2 on Sundays. The thermostat went down on 26 October."""
    index = homes.times("1h", days=21)
    showers, boost = 2 * (index.hour == 7), (index.hour == 2) & (index.day_of_week == 6)
    inputs = pd.DataFrame(
        {
            "hot_water_litres": 40 * showers + (index.hour == 20) * 5,
            "showers": showers + (index.hour == 20),
            "thermostat_c": np.where(boost, 65, np.where(index.strftime("%F") < "2026-10-26", 60, 55)),
            "tank_full": np.where(index.strftime("%F %H") == "2026-10-28 05", "yes", "no"),
        }
    )
    frame, used = inputs.assign(at=index, water_heater_kwh=0.25 + showers + 3 * boost), list(inputs)[:3]
    model = DecisionTreeRegressor(random_state=0).fit(frame[used], frame.water_heater_kwh)
    household.add("heater", model, frame, target="water_heater_kwh", time="at")


@pytest.mark.parametrize(
    ("model", "messages", "expected"),
    [
        ("boiler", ["was it on late on tuesday morning"], "9 am to noon"),
        ("boiler", ["was it on early yesterday evening"], "6 pm to 9 pm"),
        ("boiler", ["was it on last night", "why was it on at seven"], "7 am today"),
        ("boiler", ["why was it on at 6pm yesterday", "does it do that most evenings"], "the whole time at 6 pm"),
        ("boiler", ["how long was it on on sunday", "and monday?", "why the gap between them"], "Sunday 1 November"),
        ("meters", ["how much will the kitchen use overnight", "what about december"], "still to come"),
        ("heater", ["whats the most ever in one hour"], "3.25 kWh"),
        ("heater", ["how much electricity did the hot water take yesterday"], "8 kWh"),
        ("heater", ["how many litres did we go through yesterday"], "85 litres"),
        ("heater", ["how many showers did we have yesterday"], "came to 3"),
        ("heater", ["who used all the hot water"], "don't say who"),
        ("heater", ["07:00 today, model vs meter"], "really 2.25 kWh"),
        ("heater", ["why was it high at 2am on sunday", "does that happen every week"], "3.25 kWh on average"),
        ("heater", ["what's 2am on other nights?"], "on average"),
        ("heater", ["how much did we use on sunday", "what's a normal day by comparison?"], "usually"),
        ("heater", ["when did we turn the thermostat down to 55"], "26 October"),
        ("heater", ["when did it last fill up"], "28 October"),
        ("heater", ["rank the inputs", "now but thermostat 65"], "instead of 55"),
    ],
)
def test_the_answer_is_of_what_was_asked(ask, model, messages, expected):
    assert expected in ask(*messages, model=model).text


def test_since_then_needs_a_time_in_view(ask):
    assert not ask("average use since then vs october").claims

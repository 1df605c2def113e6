"""Made-up homes whose readings end at NOW, with schedules that tests can count by."""

from datetime import datetime
from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
from sklearn.ensemble import IsolationForest
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier

ZONE = "Europe/London"
NOW = datetime(2026, 11, 4, 19, 20, tzinfo=ZoneInfo(ZONE))
"""A Wednesday, ten days after the clocks went back."""
BOILER_INPUTS = ["indoor_temp", "setpoint", "window_open"]


def said(text, kind, time=None, where=(), **ask):
    """A Question with its words. `where` may be a room."""
    where = [[["room", "=", where]]] if isinstance(where, str) else where
    return {"text": text, "time": time, "where": where, "asks": [{"kind": kind, **ask}]}


def times(step, days=35):
    return pd.date_range(
        end=pd.Timestamp(NOW).floor(step), periods=pd.Timedelta(days=days) // pd.Timedelta(step), freq=step
    )


def boiler():
    """On from 6 to 8 am on weekdays, and from 5:30 to 10 pm every day. On 2 November, 9 am to 1 pm is missing."""
    index, rng = times("15min"), np.random.default_rng(0)
    clock = index.hour + index.minute / 60
    wanted = ((clock >= 6) & (clock < 8) & (index.day_of_week < 5)) | ((clock >= 17.5) & (clock < 22))
    frame = pd.DataFrame(
        {
            "timestamp": index.tz_localize(None),
            "indoor_temp": (18 + rng.uniform(-1, 1, len(index))).round(1),
            "setpoint": np.where(wanted, 21, 15),
            "window_open": (clock == 12).astype(int),
            "heating_on": wanted.astype(int),
        }
    )
    frame = frame[~frame.timestamp.between("2026-11-02 09:00", "2026-11-02 12:59")]
    return DecisionTreeClassifier(random_state=0).fit(frame[BOILER_INPUTS], frame.heating_on), frame


def meters():
    """Hourly use in two rooms, with a forecast for the next 12 hours. It was far colder today than on any other day."""
    index, rng, rooms = times("1h") + pd.Timedelta(hours=12), np.random.default_rng(1), []
    cold = np.where(index.date == NOW.date(), -8, 0) + rng.normal(9, 1, len(index)).round(1)
    for room, base in (("kitchen", 2.0), ("garage", 1.2)):
        turn = 2 * np.pi * index.hour / 24
        use = pd.Series(base - 0.06 * cold - 0.3 * np.sin(turn) + rng.normal(0, 0.05, len(index))).round(2)
        past = {"kwh_lag_24": use.shift(24), "kwh_roll_mean_3h": use.shift().rolling(3).mean().round(2)}
        waves = {"hour_sin": np.sin(turn), "hour_cos": np.cos(turn)}
        rooms.append(pd.DataFrame({"time": index, "room": room, "outdoor_temp": cold, **past, **waves, "kwh": use}))
    frame = pd.concat(rooms).dropna().sample(frac=1, random_state=0).reset_index(drop=True)
    return LinearRegression().fit(frame.drop(columns=["time", "room", "kwh"]), frame.kwh), frame


def pipes():
    """Water ran hard from 3 to 3:30 this morning."""
    index, rng = times("10min", days=7), np.random.default_rng(2)
    leaks = (index >= NOW.replace(hour=3, minute=0)) & (index < NOW.replace(hour=3, minute=30))
    flow = np.where(leaks, [30], 0) + rng.uniform(0, 2, len(index)).round(1)
    frame = pd.DataFrame({"at": index, "flow": flow, "pressure": (3 - flow / 20).round(2)})
    detector = IsolationForest(n_estimators=30, max_samples=1.0, contamination=3 / len(index), random_state=0)
    return detector.fit(frame[["flow", "pressure"]]), frame


def add_homes(assistant):
    assistant.add("boiler", *boiler(), target="heating_on", time="timestamp", timezone=ZONE)
    assistant.add("meters", *meters(), target="kwh", time="time", id="room")
    assistant.add("pipes", *pipes(), time="at")

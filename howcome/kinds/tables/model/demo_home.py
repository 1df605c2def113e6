"""A made-up home for the heating demo. A reading depends only on its time, so the past stays as it was told."""

from datetime import UTC, datetime

import numpy as np
import pandas as pd

from howcome.core.case import Case
from howcome.kinds.tables.model.model import TableModel
from howcome.kinds.tables.model.posting import posted_cases, postings_in

STEP = pd.Timedelta(minutes=30)
DAYS = 28
A_WINTER_DAY = datetime(2026, 2, 1, tzinfo=UTC)


def readings_since(model: TableModel, now: datetime) -> list[Case]:
    """Those that the home would have posted since the last was taken."""
    assert model.timeline and model.card.time
    last = model.timeline.time(model.timeline.rows(None)[-1])
    if now - last < STEP:
        return []
    frame = home_readings(now, model.card.time.zone)
    return posted_cases(model.as_added, postings_in(frame[frame["time"] > last], model, None))


def home_readings(now: datetime, zone: str) -> pd.DataFrame:
    times = pd.date_range(end=pd.Timestamp(now).floor(STEP), periods=DAYS * 48, freq=STEP).tz_convert(zone)
    steps = ((times - pd.Timestamp(0, tz="UTC")) // STEP).to_numpy()
    hour, is_weekend = times.hour.to_numpy(), times.day_of_week.to_numpy() >= 5
    clock = hour + times.minute.to_numpy() / 60

    def drift(seed: int, hours: float) -> np.ndarray:
        """From -1 to 1, and wandering over so many hours."""
        place = steps / (2 * hours)
        knots = np.arange(int(place[0]), int(place[-1]) + 2)
        heights = [np.random.default_rng((seed, knot)).uniform(-1, 1) for knot in knots.tolist()]
        return np.asarray(np.interp(place, knots, heights))

    outside = 6 + 7 * drift(1, 30) + 3 * np.sin((clock - 9) * np.pi / 12)
    is_awake = (clock >= np.where(is_weekend, 7.5, 6)) & (clock < 22.5)
    is_out = np.where(is_weekend, is_awake & (drift(2, 4) > 0.45), (clock >= 8.5) & (clock < 16.5 + drift(3, 24)))
    cloud = drift(4, 6)
    sky = np.where(cloud > 0.4, "rainy", np.where(cloud > -0.2, "cloudy", "sunny"))
    frame = pd.DataFrame(
        {
            "time": times,
            "room_temperature": (
                18.1 + 0.1 * outside - 1.2 * np.cos((clock - 6) * np.pi / 12) + 1.5 * drift(5, 3)
            ).round(1),
            "wanted_temperature": np.where(is_awake, 20 + np.rint(1.4 * drift(6, 12)), 17).astype(int),
            "outside_temperature": outside.round().astype(int),
            "wind_speed": (18 + 16 * drift(7, 8)).round().astype(int),
            "sky": np.where((sky == "sunny") & ((hour < 7) | (hour > 18)), "clear_night", sky),
            "people_home": np.where(is_out, 0, 3 + np.rint(drift(8, 9))).astype(int),
            "window_open": np.where(is_awake & ~is_out & (drift(9, 1) > 0.6), "yes", "no"),
            "hour": hour,
            "power_price": np.where((hour >= 16) & (hour < 20), "peak", "normal"),
        }
    )
    need = (
        1.1 * (frame["wanted_temperature"] - frame["room_temperature"])
        - 0.13 * (frame["outside_temperature"] - 8)
        + 0.02 * frame["wind_speed"]
        - 0.9 * (frame["sky"] == "sunny")
        + 2.4 * (frame["people_home"] > 0)
        - 3 * (frame["window_open"] == "yes")
        - 1.5 * (frame["hour"] < 6)
        - 1.0 * (frame["power_price"] == "peak")
    )
    return frame.assign(heating=np.where(need + 0.7 * drift(10, 1) > 3.4, "on", "off"))

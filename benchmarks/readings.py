"""How long a post and an answer take once many readings have been posted. Each answer follows a new post."""

import argparse
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from itertools import count

import numpy as np
import pandas as pd
from sklearn.compose import make_column_transformer
from sklearn.ensemble import GradientBoostingClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from howcome import Assistant

ADDED = 2000
QUESTIONS = (
    "Why?",
    "Why was the heating off yesterday at 3pm?",
    "When did it last come on?",
    "Is that normal for a Tuesday?",
    "Why is it different from yesterday?",
    "How long was the heating on last week?",
    "Why didn't the heating come on last night?",
    "What was the average indoor temperature last month?",
    "How many times did it come on in the last 300 days?",
)


def readings(rows: int) -> pd.DataFrame:
    """Every five minutes, until now."""
    times, rng = (
        pd.date_range(end=pd.Timestamp.now("UTC").floor("s"), periods=rows, freq="5min"),
        np.random.default_rng(0),
    )
    wave = np.sin(np.arange(rows) / 40)
    frame = pd.DataFrame(
        {
            "time": times,
            "indoor_temp": (19 + 2 * wave + rng.normal(0, 0.1, rows)).round(1),
            "outdoor_temp": (8 + 6 * np.sin(np.arange(rows) / 300)).round(1),
            "setpoint": np.where((times.hour >= 6) & (times.hour < 22), 20, 15),
            "humidity": rng.integers(35, 70, rows),
            "wind_speed": rng.gamma(2, 6, rows).round(),
            "someone_home": (wave < 0.8).astype(int),
            "tariff": np.where((times.hour >= 16) & (times.hour < 20), "peak", "normal"),
        }
    )
    return frame.assign(heating_on=(frame.setpoint - frame.indoor_temp - 0.1 * frame.outdoor_temp > 0).astype(int))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--posted", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=15)
    parser.add_argument("--cpu", action="store_true", help="Count processor time, for a busy machine.")
    options = parser.parse_args()
    clock = time.process_time if options.cpu else time.perf_counter

    def timed(job: Callable[[], object]) -> float:
        started = clock()
        job()
        return 1000 * (clock() - started)

    frame = readings(ADDED + options.posted)
    table, inputs = frame.iloc[:ADDED], frame.columns.drop(["time", "heating_on"])
    encoder = make_column_transformer((OneHotEncoder(), ["tariff"]), remainder="passthrough")
    model = make_pipeline(encoder, GradientBoostingClassifier(random_state=0)).fit(table[inputs], table.heating_on)
    latest, seconds = frame.iloc[-1].to_dict(), count(200)
    with tempfile.TemporaryDirectory() as home, closing(Assistant(home=home)) as assistant:
        assistant.add("home", model, table, target="heating_on", time="time", timezone="Europe/London")
        batch = timed(partial(assistant.post_cases, "home", frame.iloc[ADDED:]))
        print(f"| {options.posted:,} posted readings | Median ms | Slowest ms | Answered as |\n|---|---:|---:|---|")
        print(f"| Posting them as one batch | {batch:,.0f} | | |")
        print(
            f"| The first answer, which loads them | {timed(partial(assistant.ask, 'Why?', model='home')):,.0f} | | |"
        )

        def post() -> None:
            assistant.post_case(
                "home", None, latest | {"time": latest["time"] - pd.Timedelta(seconds=next(seconds) + 0.5)}
            )

        posts = [timed(post) for _ in range(10 * options.repeats)]
        print(f"| One more post | {np.median(posts):.1f} | {max(posts):.1f} | |")
        for question in QUESTIONS:
            ask, times = partial(assistant.ask, question, model="home", user=question), []
            kind = ask().kind
            for _ in range(options.repeats):
                post()
                times.append(timed(ask))
            print(f"| {question} | {np.median(times):.0f} | {max(times):.0f} | {kind} |")


if __name__ == "__main__":
    main()

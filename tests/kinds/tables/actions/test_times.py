"""Questions about moments and spans, on homes whose schedules are known."""

from datetime import timedelta

import pandas as pd
import pytest

from howcome.bot import times
from howcome.core import periods
from howcome.core.errors import HowcomeError
from tests import homes
from tests.claims import claim, claims

ON = [[["@prediction", "=", "on"]]]
KITCHEN = [[["room", "=", "kitchen"]]]


def asking(kind, time=None, where=(), **ask):
    return {"time": time, "where": where, "asks": [{"kind": kind, **ask}]}


LAST_ON = asking("show", where=ON, order="@time", descending=True)


def test_a_bare_why_is_about_the_latest_reading_that_is_not_a_forecast(ask):
    assert ask(asking("why")).case == "2026-11-04T19:15"
    assert ask(asking("why", where=KITCHEN), model="meters").case == "kitchen 2026-11-04T19:00"


@pytest.mark.parametrize(
    "fields",
    [
        *({"kind": kind} for kind in ("why", "prediction", "confidence", "recourse", "show", "labels", "errors")),
        *({"kind": kind} for kind in ("similar", "normal", "compare", "interactions", "importance")),
        *({"kind": kind, "features": ["setpoint"]} for kind in ("dependence", "tipping_point", "importance", "show")),
    ],
    ids=str,
)
def test_every_answer_says_which_time_it_took(household, fields):
    for level in (4, 9, 17):
        answer = household.query(asking(time="yesterday at 6:10pm", **fields), model="boiler", level=level)
        assert claim(answer, "moment")["time"] == "2026-11-03T18:00+00:00"
        assert "6 pm yesterday" in answer.text and "6 PM yesterday" in answer.speech
        assert "2026-" not in answer.text


def test_six_is_asked_back_where_both_are_likely_and_a_few_words_settle_it(ask):
    unsure = ask(asking("why", "at 6", outcome="on"))
    assert (unsure.kind, [button.title for button in unsure.buttons]) == (
        "asked_back",
        ["At 6 am today", "At 6 pm today"],
    )
    assert ask("in the morning").case == "2026-11-04T06:00"


def test_six_is_not_asked_back_where_it_came_on_at_only_one(ask):
    assert ask(asking("why", "at 6 on Sunday", outcome="on")).case == "2026-11-01T18:00"


@pytest.mark.parametrize(
    ("time", "said", "offered"),
    [
        ("Monday at 11am", "I have no reading at 11 am on Monday 2 November", 2),
        ("tomorrow at 7am", "still to come", 1),
        ("at 7:25pm today", "still to come", 1),
        ("in August", "My first reading", 1),
        ("1:30am on 25 October", "after the clocks went back", 2),
        ("1:30am on 29 March", "the clocks went forward", 0),
        ("during the match", "can't tell which time", 0),
    ],
)
def test_no_other_moment_answers_for_one_that_has_no_reading(ask, household, time, said, offered):
    answer = ask(asking("why", time))
    assert said in answer.text and not answer.claims and len(answer.buttons) == offered
    assert all(ask(button).kind == "why" for button in answer.buttons)
    with pytest.raises(HowcomeError, match=said):
        household.query(asking("why", time), model="boiler")


def test_another_time_after_one_with_no_reading_keeps_the_question_and_the_day(ask):
    ask(asking("show", "Monday at 11am", about=["indoor_temp"]))
    answer = ask("ok, three in the afternoon")
    assert (answer.kind, answer.case) == ("show", "2026-11-02T15:00")


@pytest.mark.parametrize(
    ("model", "words", "case"),
    [
        ("boiler", "Why was the heating on at seven this morning?", "2026-11-04T07:00"),
        ("boiler", "was it on on Monday at half past six in the evening", "2026-11-02T18:30"),
        ("boiler", "Is the heating on?", "2026-11-04T19:15"),
        ("meters", "why was it so high in the kitchen at 4am", "kitchen 2026-11-04T04:00"),
        ("meters", "What's the forecast for the garage at 6am tomorrow?", "garage 2026-11-05T06:00"),
    ],
)
def test_words_find_their_reading(ask, model, words, case):
    assert ask(words, model=model).case == case


def test_a_conversation_in_words(ask):
    assert claim(ask("When did it last come on?"), "episode")["case"] == "2026-11-04T17:30"
    assert ask("Why?").case == "2026-11-04T17:30"
    assert claim(ask("Is that normal for a Tuesday?"), "normality")["days"] == 5
    assert claim(ask("Why didn't the heating come on last night?"), "spells")["rows"] == 0
    assert claim(ask("What's tonight's forecast?", model="meters"), "span")["rows"] == 24
    higher = ask("What's the kitchen's forecast now?", "Why is it higher than yesterday?", model="meters")
    assert [side["case"] for side in claims(higher, "side")] == ["kitchen 2026-11-04T19:00", "kitchen 2026-11-03T19:00"]


def test_that_does_not_mean_the_latest_after_a_question_that_got_no_answer(ask):
    missed = asking("why") | {"doubt": {"kind": "unknown_column", "words": "cooking"}}
    assert ask(missed, "Is that normal for a Saturday?").kind == "asked_back"


def test_readings_that_have_stopped_are_not_now(ask, monkeypatch):
    monkeypatch.setattr(periods, "now", lambda: homes.NOW + timedelta(days=1))
    assert "My latest reading is at 7:15 pm yesterday" in ask(asking("why", "now")).text
    assert "7:15 pm yesterday" in ask(asking("why")).text


def test_follow_ups_go_on_from_the_time_in_view(ask):
    assert ask(asking("why", "Monday at 7am"), asking("again", "the day before")).case == "2026-11-01T07:00"
    assert ask(asking("again", "at 8")).case == "2026-11-01T08:00"
    changed = ask({"changes": [["setpoint", "set", 21]], "asks": [{"kind": "prediction"}]})
    assert (changed.case, claim(changed, "prediction")["label"]) == ("2026-11-01T08:00", "1")


def test_why_returns_to_the_latest_after_a_post_or_a_silence(ask, household, monkeypatch):
    ask(asking("why"))
    posted = household.post_case("boiler", None, {"indoor_temp": 18, "setpoint": 15, "window_open": 0})
    assert ask(asking("why")).case == posted.id
    assert ask(asking("why", "Monday at 7am"), asking("why")).case == "2026-11-02T07:00"
    monkeypatch.setattr(times, "GOES_ON_FOR", timedelta())
    assert ask(asking("why")).case == posted.id


def test_when_it_last_came_on_is_the_start_of_its_run(ask):
    assert claim(ask(LAST_ON), "episode")["start"] == "2026-11-04T17:30+00:00"
    earlier = claim(ask(asking("again", "before that")), "episode")
    assert (earlier["start"], earlier["end"]) == ("2026-11-04T06:00+00:00", "2026-11-04T08:00+00:00")
    assert ask(asking("why")).case == "2026-11-04T06:00"


def test_how_often_and_how_long(ask):
    answer = ask(asking("count", "last week", ON))
    assert (claim(answer, "spells")["starts"], claim(answer, "spells")["seconds"]) == (12, (5 * 2 + 7 * 4.5) * 3600)
    assert len(answer.chart.plot.spans) == 12


def test_a_span_says_where_readings_are_missing(ask):
    assert "missing" in ask(asking("prediction", "on Monday")).text
    assert "missing" not in ask(asking("prediction", "today")).text


def test_a_day_on_which_the_clocks_went_back_has_all_its_readings(ask):
    assert claim(ask(asking("prediction", "25 October")), "span")["rows"] == 25 * 4


def test_why_over_a_span_is_about_the_moment_that_it_came_on_or_else_all_of_it(ask):
    assert ask(asking("why", "yesterday afternoon", outcome="on")).case == "2026-11-03T17:30"
    never = ask(asking("why", "last night", outcome="on", negated=True))
    assert claim(never, "spells")["rows"] == 0
    assert [one["features"] for one in claims(never, "typical") if one["said"]] == [["setpoint"]]


def test_higher_than_yesterday_is_beside_the_same_time_and_room(ask, household):
    answer = ask(asking("why", where=KITCHEN), asking("compare", scopes=[{}, {"time": "yesterday"}]), model="meters")
    cases = [side["case"] for side in claims(answer, "side")]
    assert cases == ["kitchen 2026-11-04T19:00", "kitchen 2026-11-03T19:00"]
    model = household.table_model("meters")
    today, yesterday = model.estimator.predict(model.table.loc[cases])
    assert claim(answer, "gap")["size"] == pytest.approx(today - yesterday)


def test_the_gap_between_two_spans_is_shared_out_whole(ask):
    answer = ask(asking("compare", where=KITCHEN, scopes=[{"time": "today"}, {"time": "yesterday"}]), model="meters")
    today, yesterday = (one["figures"]["mean"] for one in claims(answer, "statistic") if one["feature"] == "@score")
    reasons = claims(answer, "contrast")
    assert sum(one["effect"] for one in reasons) == pytest.approx(today - yesterday)
    assert ["outdoor_temp"] in [one["features"] for one in reasons if one["said"]]


def test_a_room_is_asked_for_and_then_kept(ask):
    assert ask(asking("why"), model="meters").kind == "asked_back"
    assert ask("the garage", model="meters").case == "garage 2026-11-04T19:00"
    assert ask(asking("prediction", "tomorrow at 6am"), model="meters").case == "garage 2026-11-05T06:00"
    assert ask(asking("again", where=KITCHEN), model="meters").case == "kitchen 2026-11-05T06:00"


def test_tonights_forecast(ask, household):
    answer, model = ask(asking("prediction", "tonight", KITCHEN), model="meters"), household.table_model("meters")
    hours = model.estimator.predict(
        model.table.loc[pd.date_range("2026-11-04 18:00", periods=12, freq="h").strftime("kitchen %FT%R")]
    )
    assert claim(answer, "statistic")["figures"]["sum"] == pytest.approx(hours.sum())
    assert answer.chart.plot.lines[0].ys == pytest.approx(hours)


@pytest.mark.parametrize(
    ("model", "question", "verdict", "days"),
    [
        ("boiler", asking("normal", "yesterday at 7am", term="a Tuesday"), "usual", 4),
        ("boiler", asking("normal", "yesterday at 7am", term="a Saturday"), "unusual", 5),
        ("meters", asking("normal", "now", KITCHEN, term="a Wednesday"), "high", 4),
        ("meters", asking("normal", "today", KITCHEN, about=["outdoor_temp"]), "low", 33),
        ("pipes", asking("normal", "at 3:10am"), "unusual", 6),
        ("pipes", asking("normal", "now", term="a Monday"), "unknown", 1),
    ],
)
def test_what_is_normal(ask, model, question, verdict, days):
    found = claim(ask(question, model=model), "normality")
    assert (found["verdict"], found["days"]) == (verdict, days)


def test_a_detector_says_when_it_flagged(ask):
    answer = ask(asking("prediction", "last night"), model="pipes")
    assert "from 3 am today until 3:30 am" in answer.text
    assert ask(asking("why"), model="pipes").case == "2026-11-04T03:00"


def test_a_member_with_one_reading_learns_nothing_of_other_times(ask, household):
    household.accounts.add("guest", cases=[("boiler", "2026-11-03T18:00")])
    assert ask(asking("why"), user="guest").case == "2026-11-03T18:00"
    for question in (asking("why", "now"), asking("why", "Monday at 11am"), LAST_ON, asking("normal")):
        answer = ask(question, user="guest")
        assert "private" in answer.text and not answer.claims


def test_the_demos_readings_keep_up_with_the_time(ask, monkeypatch):
    then = ask(asking("show"), model="heating")
    monkeypatch.setattr(periods, "now", lambda: homes.NOW + timedelta(days=2))
    latest = claim(ask(asking("why", "now"), model="heating"), "moment")["time"]
    assert periods.now() - periods.datetime.fromisoformat(latest) == timedelta(minutes=20)
    assert claim(ask({"case": then.case, **asking("show")}, model="heating"), "row") == claim(then, "row")


def test_a_reading_is_explained_by_the_version_that_decided_it(ask, household):
    posted = household.post_case("boiler", None, {"indoor_temp": 18, "setpoint": 21, "window_open": 0}, logged="on")
    first, (model, frame) = household.table_model("boiler").version, homes.boiler()
    frame = frame.assign(heating_on=(frame.indoor_temp < 17.5).astype(int))
    household.add("boiler", model.fit(frame[homes.BOILER_INPUTS], frame.heating_on), frame, target="heating_on")
    answer = ask(asking("why", "now"))
    assert (answer.case, answer.version, claim(answer, "prediction")["label"]) == (posted.id, first, "1")
    assert "7:20 pm today" in answer.text and "2026-" not in answer.text

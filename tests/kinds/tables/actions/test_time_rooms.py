"""Several rooms or meters, and what stays in view of them."""

import pytest

from tests import homes
from tests.claims import claim, claims
from tests.homes import said

HOME = "meters"
ON = [[["@prediction", "=", "on"]]]
MONDAY = "2026-11-02T00:00+00:00/2026-11-03T00:00+00:00"


def spans(answer):
    return [(span["period"], span["place"]) for span in claims(answer, "span")]


def use_on(day):
    frame = homes.meters()[1]
    return frame[frame.time.dt.strftime("%F") == day]


KITCHEN_ON_MONDAY = said("what did the kitchen use on Monday", "prediction", "on Monday", "kitchen")


def test_hours_with_no_day_are_on_the_day_in_view(ask):
    answer = ask(KITCHEN_ON_MONDAY, said("what was it at 9am", "prediction", "at 9am"))
    assert answer.case == "kitchen 2026-11-02T09:00"


def test_the_future_tense_leaves_a_past_day_behind(ask):
    answer = ask(KITCHEN_ON_MONDAY, said("what will it be at 11pm", "prediction", "at 11pm to come"))
    assert answer.case == "kitchen 2026-11-04T23:00"


def test_which_was_more_is_of_the_last_two_rooms_and_another_day_moves_both(ask):
    both = ask(KITCHEN_ON_MONDAY, said("and the garage", "again", where="garage"), said("which was more", "compare"))
    assert spans(both) == [(MONDAY, "garage"), (MONDAY, "kitchen")]
    assert {period[:10] for period, _ in spans(ask(said("and Sunday", "again", "Sunday")))} == {"2026-11-01"}


def test_a_comparison_of_two_days_goes_on_to_another_room(ask):
    than = said("is that more than the day before", "compare", scopes=[{}, {"time": "the day before"}])
    answer = ask(KITCHEN_ON_MONDAY, than, said("and the garage", "again", where="garage"))
    assert [(period[:10], room) for period, room in spans(answer)] == [
        ("2026-11-02", "garage"),
        ("2026-11-01", "garage"),
    ]


def test_any_better_is_beside_the_day_in_view(ask):
    answer = ask(KITCHEN_ON_MONDAY, "was Sunday any better")
    assert [period[:10] for period, _ in spans(answer)] == ["2026-11-01", "2026-11-02"]


def test_the_peak_of_several_meters_is_that_of_their_sum(ask):
    peak = claims(ask(said("what did we use on Monday", "prediction", "on Monday")), "extreme")[0]
    assert peak["value"] == pytest.approx(use_on("2026-11-02").groupby("time").kwh.sum().max())


def test_a_rooms_day_is_explained_beside_its_own_other_days(ask):
    answer = ask(said("why was the garage so high today", "why", "today", "garage"))
    effects = {one["features"][0]: one["effect"] for one in claims(answer, "typical")}
    assert max(effects, key=effects.get) == "outdoor_temp"


def test_the_hours_that_two_rooms_share(ask):
    answer = ask(said("when were both over 0.8", "overlap", "on Monday", where=[[["@label", ">", 0.8]]]))
    hours = use_on("2026-11-02").groupby("time").kwh.min().gt(0.8).sum()
    assert 0 < hours < 24
    assert claim(answer, "overlaps")["seconds"] == hours * 3600


@pytest.mark.parametrize(("statistic", "run"), [("max", ("17:30", "22:00")), ("min", ("06:00", "08:00"))])
def test_the_longest_and_the_shortest_run(ask, statistic, run):
    answer = ask(said("which run", "count", "yesterday", where=ON, statistic=statistic), model="boiler")
    assert tuple(claim(answer, "episode")[edge][11:16] for edge in ("start", "end")) == run


def test_why_it_went_off_is_about_the_end_of_the_run_in_view(ask):
    on = said("was it on yesterday at 7am", "prediction", "yesterday at 7am")
    assert ask(on, said("why did it go off", "why", outcome="off"), model="boiler").case == "2026-11-03T08:00"


def test_two_days_in_turn_are_added_up(ask):
    answer = ask(KITCHEN_ON_MONDAY, said("and Sunday", "again", "Sunday"), said("and put together", "prediction"))
    assert spans(answer) == [("2026-11-01T00:00+00:00/2026-11-03T00:00+00:00", "kitchen")]


def test_a_room_with_no_readings_is_never_taken_for_another(ask):
    answer = ask(KITCHEN_ON_MONDAY, "What about the attic?")
    assert answer.kind == "asked_back"
    assert "attic" in answer.text


def test_another_meter_is_never_answered_by_this_one(ask):
    assert "export" in ask("How much did we export yesterday?").text


def test_a_time_alone_asks_the_last_question_again(ask):
    answer = ask(KITCHEN_ON_MONDAY, "october the twentieth")
    assert [(period[:10], room) for period, room in spans(answer)] == [("2026-10-20", "kitchen")]


def test_why_so_low_of_a_figure_above_the_mean_is_beside_its_own_hour(ask):
    answer = ask(said("why was it so low", "why", "Monday at 6pm", "kitchen"))
    frame = homes.meters()[1]
    at_six = frame[(frame.room == "kitchen") & (frame.time.dt.hour == 18)]
    outdoors = next(one for one in claims(answer, "typical") if one["features"] == ["outdoor_temp"])
    assert outdoors["usual"] == pytest.approx(at_six.outdoor_temp.mean(), abs=0.01)

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from howcome.core.card import Card, Outcome
from howcome.core.periods import AHEAD, Period
from howcome.language.times import SkippedTime, Standpoint, UnreadTime, read_time
from howcome.language.times.topics import resting
from tests.homes import NOW

ZONE = NOW.tzinfo
MONDAY_EVENING = Period.at(datetime(2026, 11, 2, 18, tzinfo=ZONE))


def meant(words, **standpoint):
    def short(edge):
        return f"{edge:%m-%d %H:%M}".removesuffix(" 00:00") if edge else ""

    periods = read_time(words, Standpoint(NOW, **standpoint))
    return " or ".join(short(one.start) if one.is_moment else f"{short(one.start)}/{short(one.end)}" for one in periods)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("right now", "11-04 19:20"),
        ("yesterday at 6pm", "11-03 18:00"),
        ("at seven this morning", "11-04 07:00"),
        ("at one this morning", "11-04 01:00"),
        ("at 6", "11-04 06:00 or 11-04 18:00"),
        ("at 9", "11-03 21:00 or 11-04 09:00"),
        ("at 9pm" + AHEAD, "11-04 21:00"),
        ("quarter to nine last night", "11-03 20:45"),
        ("2 am last night", "11-04 02:00"),
        ("six thirty-five p.m. on Mon", "11-02 18:35"),
        ("last night", "11-03 22:00/11-04 06:00"),
        ("tonight's", "11-04 18:00/11-05 06:00"),
        ("yesturday afternoon", "11-03 12:00/11-03 18:00"),
        ("on Monday", "11-02/11-03"),
        ("on Wednesday", "10-28/10-29"),
        ("on Friday" + AHEAD, "11-06/11-07"),
        ("last week", "10-26/11-02"),
        ("the last three hours", "11-04 16:20/11-04 19:20"),
        ("at the weekend", "10-31/11-02"),
        ("in October", "10-01/11-01"),
        ("the 31st", "10-31/11-01"),
        ("the week before last", "10-19/10-26"),
        ("the Friday before last", "10-23/10-24"),
        ("over the summer", "06-01/09-01"),
        ("3rd to 5th October", "10-03/10-06"),
        ("Oct 3-5", "10-03/10-06"),
        ("Mon-Fri last week", "10-26/10-31"),
        ("the first week of October", "10-01/10-08"),
        ("the 3rd of last month", "10-03/10-04"),
        ("two Sundays ago", "10-25/10-26"),
        ("later today", "11-04 19:20/11-05"),
        ("after 10 last night", "11-03 22:00/11-04 06:00"),
        ("in 2026", "01-01/01-01"),
        ("first thing this morning", "11-04 04:00/11-04 08:00"),
        ("all day", "11-04/11-05"),
        ("on the twenty first of October at noon", "10-21 12:00"),
        ("2026-10-05 10:00", "10-05 10:00"),
        ("03/10 at 14:00", "03-10 14:00 or 10-03 14:00"),
        ("half an hour ago", "11-04 18:50"),
        ("this time last week", "10-28 19:20"),
        ("from 6 to 8 yesterday evening", "11-03 18:00/11-03 20:00"),
        ("between 10pm and 6am", "11-03 22:00/11-04 06:00"),
        ("the day the clocks went back", "10-25/10-26"),
        ("Good Friday", "04-03/04-04"),
        ("the last 3 full days", "11-01/11-04"),
        ("past 2d", "11-02 19:20/11-04 19:20"),
        ("Monday evening just gone", "11-02 18:00/11-03"),
        ("last November", "11-01/12-01"),
        ("since Monday", "11-02/11-04 19:20"),
        ("2026-10-01/2026-10-03T12:00", "10-01/10-03 12:00"),
    ],
)
def test_words_for_a_time(words, expected):
    assert meant(words) == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("the day before", "11-01 18:00"),
        ("an hour later", "11-02 19:00"),
        ("at 7", "11-02 19:00"),
        ("yesterday", "11-03 18:00"),
        ("the morning", "11-02 06:00/11-02 12:00"),
        ("the same time yesterday", "11-03 18:00"),
        ("on Sunday at that time", "11-01 18:00"),
        ("before that", "/11-02 18:00"),
        ("that week", "11-02/11-09"),
        ("the Sunday", "11-01 18:00"),
        ("from then up to noon today", "11-02 18:00/11-04 12:00"),
    ],
)
def test_a_follow_up_is_reckoned_from_the_last_time(words, expected):
    assert meant(words, last=MONDAY_EVENING, goes_on=True) == expected


@pytest.mark.parametrize(
    ("last", "words", "expected"),
    [
        ("last week", "the one before", "10-19/10-26"),
        ("in October", "the previous one", "09-01/10-01"),
        ("last weekend", "the one before", "10-24/10-26"),
        ("last week", "that period", "10-26/11-02"),
        ("tomorrow", "Friday", "11-06/11-07"),
        ("last night", "at 2", "11-04 02:00"),
        ("last night", "after midnight", "11-04/11-04 06:00"),
        ("Monday evening", "before that", "11-02/11-02 18:00"),
        ("Monday", "at night", "11-02 22:00/11-03 06:00"),
        ("Monday", "after that", "11-03/"),
        ("this week", "the rest", "11-04 19:20/11-09"),
    ],
)
def test_a_follow_up_to_a_span(last, words, expected):
    assert meant(words, last=read_time(last, Standpoint(NOW))[0], goes_on=True) == expected


def test_a_part_of_the_day_after_several_days_is_that_part_of_each():
    (week,) = read_time("last week", Standpoint(NOW))
    assert read_time("in the evening", Standpoint(NOW, week, goes_on=True)) == [replace(week, minutes=(1080, 1440))]
    assert read_time("before 8am on weekdays", Standpoint(NOW)) == [Period(days=(0, 1, 2, 3, 4), minutes=(0, 480))]


@pytest.mark.parametrize(
    ("words", "start"),
    [("tonight", "03 18"), ("at nine this evening", "03 21"), ("3pm today", "03 15"), ("3pm today" + AHEAD, "04 15")],
)
def test_just_after_midnight_the_day_is_not_over(words, start):
    (period,) = read_time(words, Standpoint(NOW.replace(hour=0, minute=20)))
    assert f"{period.start:%d %H}" == start


def test_times_that_come_round():
    (mornings,) = read_time("on weekday mornings", Standpoint(NOW))
    assert mornings == Period(days=(0, 1, 2, 3, 4), minutes=(360, 720)) == Period.read(str(mornings), ZONE)


def test_a_time_that_the_clocks_showed_twice_is_two_moments_an_hour_apart():
    first, second = read_time("1:30 am on 25 October", Standpoint(NOW))
    assert (second.start - first.start).total_seconds() == 3600


def test_a_time_that_the_clocks_skipped_is_none():
    with pytest.raises(SkippedTime):
        meant("1:30 am on 29 March")


def test_days_go_by_the_clock_and_hours_as_they_pass():
    at = Standpoint(datetime(2026, 11, 1, 12, tzinfo=ZoneInfo("America/New_York")))
    assert read_time("today", at)[0].length.total_seconds() == 25 * 3600
    assert read_time("24 hours ago", at)[0].start.hour == 13
    assert read_time("this time yesterday", at)[0].start.hour == 12


@pytest.mark.parametrize(
    "words", ["during the match", "at 25:00", "31 February", "the third week of term", "", "6 7 8"]
)
def test_what_is_not_known_is_not_guessed(words):
    with pytest.raises(UnreadTime):
        meant(words)


PIECES = (
    "at 6 pm 9999 0 between and from to since after before last next the a monday night week years ago 31st now may"
)


@given(st.lists(st.sampled_from(PIECES.split()), max_size=6), st.booleans())
def test_any_words_give_periods_or_are_unread(words, goes_on):
    try:
        periods = read_time(" ".join(words), Standpoint(NOW, MONDAY_EVENING, goes_on=goes_on))
    except UnreadTime:
        return
    assert periods and all(Period.read(str(one), ZONE) == one for one in periods)


@pytest.mark.parametrize(("names", "rest"), [(("on", "off"), "1"), (("off", "on"), "0"), (("dry", "wet"), "0")])
def test_the_class_at_rest_goes_by_its_name_before_its_label(names, rest):
    outcomes = {str(label): Outcome(name=name, verb=f"be {name}", noun=name) for label, name in enumerate(names)}
    assert resting(Card(name="pump", outcomes=outcomes)) == rest

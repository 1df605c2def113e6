import random
from collections import Counter
from statistics import fmean

import pytest

from benchmarks import simulated_readers
from howcome.store.database import Database
from howcome.user_profiles.feedback import Reason, Setting, Signal
from tests.user_profiles.readers import Reader

DEFAULT = Setting(8, "plain", "normal")


@pytest.fixture
def store(home):
    return Database(None, home)


@pytest.fixture
def sam(store):
    return Reader(store)


def noticeably_differs(new, old):
    return abs(new.level - old.level) >= 2 or new[1:] != old[1:]


@pytest.mark.parametrize("seed", range(8))
def test_the_promises_hold_whatever_came_before(store, seed):
    chance, reader = random.Random(seed), Reader(store, f"reader {seed}")
    statements = {
        "level": range(1, 19),
        "style": ["plain", "concept", "analogy"],
        "length": ["short", "normal", "long"],
    }
    for _ in range(60):
        if chance.random() < 0.08:
            part = chance.choice(list(statements))
            reader.state(**{part: chance.choice(statements[part])})
        before, stated = reader.setting, reader.profiles.get(reader.name).stated
        match reaction := chance.choice(["yes", "yes", "no", "no", *Reason, *Signal]):
            case "yes":
                assert reader.rate(True) == before
            case "simpler":
                assert reader.do(reaction).level <= max(1, before.level - 2)
                continue
            case "dislike_outcome" | "wrong":
                assert reader.rate(False, reaction) == before
            case "too_hard" if before.level == 1:
                assert reader.rate(False, reaction) == (1, stated.style or "plain", stated.length or "short")
            case Signal():
                assert reader.do(reaction).level <= before.level
            case _:
                assert noticeably_differs(reader.rate(False, None if reaction == "no" else reaction), before)
        after = reader.setting
        assert stated.level in (None, after.level) and stated.style in (None, after.style)
        assert abs(after.level - before.level) <= 4
        assert 0 < reader.choice().probability <= 1


@pytest.mark.parametrize("stated", [True, False])
def test_simpler_steps_down_to_the_floor_and_then_shortens(store, stated):
    sam = Reader(store, level=8 if stated else 18)
    if stated:
        sam.state(level=18)
    assert [sam.do("simpler").level for _ in range(6)] == [14, 10, 7, 4, 2, 1]
    assert sam.do("simpler") == (1, "plain", "short")
    assert sam.profiles.get("sam").stated.level == (1 if stated else None)


def test_simpler_starts_from_the_answer_that_was_given(sam):
    sam.profiles.notice("sam", "simpler")
    assert sam.setting.level == 5
    assert sam.do("simpler", sam.ask(level=16)).level == 12


def test_a_reason_changes_that_part_alone(store):
    def after(reason):
        return Reader(store, reason).rate(False, reason)

    assert after("too hard") in [DEFAULT._replace(level=level) for level in (4, 5)]
    assert after("Too-Simple") in [DEFAULT._replace(level=level) for level in (11, 12)]
    assert after("too_long") == (8, "plain", "short")
    assert after("too_short") == (8, "plain", "long")
    assert after("other_style") in [(8, "concept", "normal"), (8, "analogy", "normal")]


def test_too_hard_never_leads_to_harder(store):
    child = Reader(store, level=2)
    levels = [2, *(child.rate(False, "too_hard").level for _ in range(5))]
    assert levels == sorted(levels, reverse=True)


@pytest.mark.parametrize("style", [None, "plain"])
def test_too_hard_at_a_stated_level_never_leads_to_longer(store, style):
    for number in range(10):
        reader = Reader(store, f"reader {number}")
        reader.state(level=8, style=style)
        after = reader.rate(False, "too_hard")
        assert after != DEFAULT and after.level == 8 and after.length != "long"


def test_no_changes_the_length_for_one_try_when_all_is_stated(sam):
    stated = sam.state(level=8, style="plain", length="normal").stated
    assert sam.rate(False)[:2] == (8, "plain")
    assert sam.setting.length != "normal"
    assert sam.rate(False) == DEFAULT
    assert sam.profiles.get("sam").stated == stated


def test_no_changes_something_that_will_show(store):
    for number in range(10):
        pinned, other, fell_back = (Reader(store, f"{kind} {number}") for kind in ("pinned", "other", "fell back"))
        assert pinned.rate(False, answer=pinned.ask(level=12, style="concept")).length != "normal"
        assert abs(other.rate(False, answer=other.ask(kind="recourse")).level - 8) >= 3
        before = fell_back.rate(True, answer=fell_back.ask(style="analogy"))
        after = fell_back.rate(False, answer=fell_back.ask(given_style="plain"))
        assert noticeably_differs(after, before) and noticeably_differs(after, DEFAULT)


def test_a_bare_no_changes_the_style_or_three_grades(sam):
    for _ in range(20):
        before, after = sam.setting, sam.rate(False)
        assert after.style != before.style or abs(after.level - before.level) >= 3


def test_no_to_an_answer_that_was_already_simplified_moves_nothing(sam):
    answer = sam.ask()
    assert sam.do("simpler", answer) == sam.rate(False, answer=answer)


def test_the_later_rating_stands(sam, tmp_path):
    answer = sam.ask()
    changed = sam.rate(False, answer=answer)
    assert sam.rate(False, answer=answer) == changed != DEFAULT
    assert sam.rate(True, answer=answer) == DEFAULT
    assert [rating["helpful"] for rating in sam.profiles.export("sam")["ratings"]] == [True]
    only_yes = Reader(Database(None, tmp_path))
    only_yes.rate(True)
    assert sam.profiles.get("sam") == only_yes.profiles.get("sam")


def test_dislike_of_the_outcome_is_not_held_against_the_explanation(sam):
    answer = sam.ask(analogy="clouds", domain="weather")
    sam.rate(False, answer=answer)
    assert sam.rate(False, "dislike_outcome", answer) == DEFAULT
    assert sam.choice().audience.domain_appeal == {}
    belief = sam.profiles.get("sam").learned.belief
    sam.rate(False, "dislike_outcome")
    assert sam.profiles.get("sam").learned.belief == belief


@pytest.mark.parametrize(
    ("hint", "expected"),
    [
        ("asked_meaning", (6, "plain", "normal")),
        ("asked_again", (6, "plain", "normal")),
        ("more_detail", (8, "plain", "long")),
        ("asked_for_analogy", (8, "analogy", "normal")),
    ],
)
def test_a_hint_moves_one_step_once_it_is_a_pattern(sam, hint, expected):
    answer = sam.ask()
    assert [sam.do(hint, answer) for _ in range(4)] == [DEFAULT] * 4
    assert [sam.do(hint) for _ in range(3)][-1] == expected


def test_a_question_about_a_word_now_and_then_moves_nothing(sam):
    for _ in range(10):
        assert sam.do("asked_meaning") == DEFAULT
        for _ in range(6):
            sam.ask()


def test_a_style_that_pleases_but_misleads_loses(store):
    last_styles = []
    for number in range(10):
        reader = Reader(store, f"reader {number}", style="analogy")
        for turn in range(15):
            answer = reader.ask()
            reader.rate(True, answer=answer)
            if turn % 3 == 2:
                reader.do("failed_test" if answer.style == "analogy" else "passed_test", answer)
        last_styles.append(reader.setting.style)
        plain, concept, analogy = reader.profiles.get(reader.name).learned.belief["style"]
        assert analogy < max(plain, concept)
    assert "analogy" not in last_styles


def test_domains_gain_and_lose_appeal_and_others_start_from_that(sam, store):
    for domain, helped in [("sports", True), ("sports", True), ("finance", False)]:
        sam.rate(helped, answer=sam.ask(analogy="x", domain=domain))
    assert sam.choice().audience.domain_appeal == {"sports": 0.75, "finance": 0.333}
    ann = Reader(store, "ann")
    ann.rate(True)
    appeal = ann.choice().audience.domain_appeal
    assert 0.333 < appeal["finance"] < 0.5 < appeal["sports"] < 0.75


def test_the_first_guess_follows_other_readers_of_the_same_role(store):
    for number in range(40):
        expert = Reader(store, f"expert {number}", operator=True)
        expert.state(level=16)
        expert.rate(True)
    assert Reader(store, "new operator", operator=True).rate(False).level > 8
    assert Reader(store, "new member").rate(False).level < 8


def test_the_stored_probability_is_how_often_that_setting_is_drawn(store):
    drawn, stored = Counter(), {}
    for number in range(120):
        reader = Reader(store, f"reader {number}")
        setting = reader.rate(False)
        drawn[setting] += 1
        stored[setting] = reader.profiles.export(reader.name)["profiles"][0]["learned"]["probability"]
        reader.profiles.erase(reader.name)
    assert len(drawn) > 1
    assert sum(stored.values()) == pytest.approx(1)
    assert {setting: count / 120 for setting, count in drawn.items()} == pytest.approx(stored, abs=0.12)


def test_contradictory_feedback_does_not_lock_a_reader_in(sam):
    for reason in ["too_hard", "too_simple"] * 10:
        sam.rate(False, reason)
    levels = [sam.rate(False, "too_simple").level for _ in range(5)]
    assert fmean(levels[-2:]) >= 15


def test_simulated_readers_who_give_reasons_are_learned():
    chance = random.Random(1)
    readers = [simulated_readers.draw_reader(chance) for _ in range(40)]
    given = simulated_readers.simulate(readers, simulated_readers.Habit(reasons=1), seed=1)
    learned = simulated_readers.figures(readers, given)
    assert learned["median_gap"] <= 2
    assert learned["regret"] <= simulated_readers.best_single_setting(readers)["regret"] / 2

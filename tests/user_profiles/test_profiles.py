from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import event

from howcome.core.audience import Audience
from howcome.core.errors import HowcomeError, NotFound
from howcome.store.database import Database
from howcome.user_profiles.access import Accounts
from tests.store.examples import saved
from tests.user_profiles.readers import Reader


@pytest.fixture
def sam(home):
    return Reader(Database(None, home))


def test_a_new_reader_gets_the_configured_default_whatever_others_like(home):
    database = Database(None, home)
    for name in "abcde":
        Reader(database, name).rate(False, "too_simple")
    for operator in (True, False):
        new = Reader(database, "new", operator=operator, level=6, style="concept")
        for _ in range(3):
            new.ask()
            choice = new.choice()
            assert (choice.audience, choice.probability) == (Audience(6, "concept"), 1)
            assert set(choice.basis.values()) == {"default"}


def test_everything_is_there_after_a_restart(database, database_url, home):
    sam = Reader(database)
    sam.state(interests=["Sports"], knows=["medicine"])
    sam.profiles.learn_terms("sam", ["debt"])
    sam.rate(False, answer=sam.ask(analogy="clouds", domain="weather"))
    sam.do("simpler")
    before = sam.choice()
    database.close()
    assert Reader(Database(database_url, home), " SAM").choice() == before
    assert before.audience.level < 8
    assert (before.audience.known_terms, before.audience.recent_analogies) == ({"debt"}, ("clouds",))


def test_the_basis_of_each_part_is_given(sam):
    sam.state(length="Long")
    sam.rate(False, "other_style")
    choice = sam.choice(level=3)
    assert choice.basis == {"level": "asked", "style": "trying", "length": "stated"}
    assert not choice.audience.style_was_asked_for
    assert sam.choice(style="concept").audience.style_was_asked_for
    sam.rate(True)
    assert sam.choice().basis == {"level": "learned", "style": "learned", "length": "stated"}
    assert sam.setting.level == 8


def test_statements_replace_extend_and_are_taken_back(sam):
    sam.do("simpler")
    sam.state(level=12, interests=["Food", " food ", ""], knows="medicine")
    assert sam.state(interests=["art"], add=True).stated.interests == ("food", "art")
    assert sam.setting.level == 12
    stated = sam.state(interests=["sports"], unset=["level"]).stated
    assert (stated.level, stated.interests, stated.knows) == (None, ("sports",), ("medicine",))


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ({"level": 40}, "no level 40"),
        ({"level": 0}, "no level 0"),
        ({"level": 7.5}, "whole number"),
        ({"level": "7"}, "whole number"),
        ({"style": "analogies"}, 'Did you mean "analogy"'),
        ({"length": "epic"}, "short, normal, long"),
        ({"interests": ["x" * 101]}, "100 characters"),
        ({"knows": map(str, range(51))}, "50 fields"),
        ({"unset": ["levle"]}, 'Did you mean "level"'),
    ],
)
def test_a_bad_statement_changes_nothing(sam, said, cause):
    before = sam.state(level=5, interests=["art"])
    with pytest.raises(HowcomeError, match=cause):
        sam.state(**{"style": "concept"} | said)
    assert sam.profiles.get("sam") == before


def test_bad_feedback_is_refused_and_not_kept(database):
    sam, ann = Reader(database), Reader(database, "ann")
    anns, own = ann.ask(), sam.ask()
    for answer_id in ("unknown", anns.id):
        with pytest.raises(NotFound):
            sam.profiles.rate(answer_id, "sam", False)
        with pytest.raises(NotFound):
            sam.profiles.notice("sam", "simpler", answer_id)
    for helpful, reason, cause in [
        (False, "to hard", 'mean "too_hard"'),
        (True, "too_hard", "Leave it out"),
        ("no", None, "True or False"),
    ]:
        with pytest.raises(HowcomeError, match=cause):
            sam.rate(helpful, reason, own)
    with pytest.raises(HowcomeError, match="no signal"):
        sam.do("sighed", own)
    assert sam.setting == ann.setting == (8, "plain", "normal")
    assert sam.profiles.export("sam")["ratings"] == sam.profiles.export("sam")["signals"] == []


def test_the_last_twenty_analogies_are_remembered(sam):
    for number in range(25):
        sam.ask(analogy=str(number), domain="weather")
        sam.ask()
    assert sam.choice().audience.recent_analogies == tuple(map(str, range(24, 4, -1)))


def test_erasing_starts_afresh(database):
    sam = Reader(database)
    sam.state(level=3)
    sam.rate(False)
    sam.do("asked_again")
    assert sam.profiles.erase("sam") == 6
    assert sam.choice().audience == Audience(8)
    assert sam.profiles.erase("sam") == 0


def test_updates_at_the_same_time_are_all_kept(database):
    sam = Reader(database)
    terms = [f"term {number}" for number in range(24)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda term: sam.profiles.learn_terms("sam", [term]), terms))
    assert sam.choice().audience.known_terms == set(terms)


def test_one_who_ignores_the_question_is_seldom_asked(sam):
    assert [turn for turn in range(25) if sam.ask().asks_feedback] == [0, 11, 22]


def test_feedback_is_asked_for_after_a_guess_and_not_once_settled(sam):
    sam.rate(False)
    assert sam.ask().asks_feedback
    assert not sam.ask().asks_feedback
    asked = []
    for turn in range(80):
        if (answer := sam.ask()).asks_feedback:
            asked.append(turn)
            sam.rate(True, answer=answer)
    assert 2 <= len(asked) <= 6
    assert asked[-1] < 40


def test_feedback_is_not_asked_for_where_nothing_is_left_to_learn(sam):
    sam.state(level=5, style="plain")
    assert not sam.ask(length="short").asks_feedback


def test_turn_1000_does_no_more_work_than_turn_20(home):
    database = Database(None, home)
    sam, accounts = Reader(database), Accounts(database)
    statements, steps = [], []
    event.listen(database.engine, "before_cursor_execute", lambda _, __, sql, *rest: statements.append(sql.split()[0]))
    with database.read() as connection:
        connection.connection.driver_connection.set_progress_handler(lambda: steps.append(1), 1)

    def work_after(turns):
        for _ in range(turns):
            saved(database)
        statements.clear()
        steps.clear()
        accounts.viewer("sam", local=True)
        sam.conversations.load("sam")
        sam.ask()
        return list(statements), len(steps)

    sam.rate(True, answer=sam.ask(analogy="clouds"))
    work_after(0)
    early, late = work_after(20), work_after(1000)
    assert early == late
    assert early[0] == ["SELECT"] * 5 + ["BEGIN", "INSERT", "INSERT"]
    assert early[1] > 0

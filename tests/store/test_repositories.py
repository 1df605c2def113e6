from datetime import UTC, date, datetime, timedelta, timezone

import pytest

from howcome.core.case import Case
from howcome.core.errors import HowcomeError, NotFound
from howcome.store.answers import Answers, Conversations
from howcome.store.disputes import Correction, Disputes, Outcome
from howcome.store.misunderstood import Misunderstood
from howcome.store.posted_cases import PostedCases
from howcome.store.ratings import helpfulness
from howcome.store.tables.readers import ratings
from tests.store.examples import saved


def test_answers_come_back_as_saved_and_only_to_their_reader(database):
    first = saved(database, analogy="clouds", domain="weather", probability=0.25, basis={"level": "trying"})
    second = saved(database, question="'; DROP TABLE answers; -- 100% <b>né</b>")
    answers = Answers(database)
    assert answers.get(first.id, " Sam") == first
    assert answers.recent("sam") == [second, first]
    with pytest.raises(NotFound) as others:
        answers.get(first.id, "ann")
    with pytest.raises(NotFound) as unknown:
        answers.get("no\0such", "ann")
    assert str(others.value) == str(unknown.value)


def test_what_postgres_would_refuse_is_still_saved(database):
    odd = "a\0b\ud800"
    answer = saved(database, question=odd, claims=[{"value": float("nan"), "text": odd}])
    found = Answers(database).get(answer.id)
    assert (found.question, found.claims) == ("a\ufffdb\ufffd", [{"value": None, "text": odd}])
    assert Conversations(database).load("nobody") == {}


def test_disputes_are_opened_listed_and_closed(database):
    disputes = Disputes(database)
    late = disputes.add(
        "sam", "loan", "1042", corrections=[Correction("late_payments", 2)], text="I was only late twice"
    )
    disputes.add("ann", "heating", "7", text="That's wrong")
    disputes.close(late, Outcome.UPHELD, "Mended")
    [closed] = disputes.recent(open=False)
    assert (closed.id, closed.corrections, closed.outcome) == (late, (Correction("late_payments", 2),), "upheld")
    assert [dispute.user for dispute in disputes.recent()] == ["ann", "sam"]
    assert disputes.recent(model="loan", open=True) == []
    for unknown in (99, 10**30):
        with pytest.raises(NotFound):
            disputes.close(unknown)


def test_a_label_teaches_the_sentence_wherever_it_was_asked(database):
    missed = Misunderstood(database)
    first = missed.add("sam", "loan", "wot gives")
    missed.add("ann", "loan", "wot gives")
    missed.add("ann", "loan", "blah")
    missed.label(first, "why")
    assert missed.learned() == [("wot gives", "why")]
    assert [question.text for question in missed.recent(labelled=False)] == ["blah"]
    missed.label(first, None)
    assert missed.learned() == []
    with pytest.raises(NotFound):
        missed.label(99, "why")


def test_a_posted_case_keeps_its_values_and_the_later_post_stands(database):
    posted = PostedCases(database)
    case = Case("007", {"debt": 18400, "rate": 0.1, "job": "nurse", "owner": True, "age": None}, logged="declined")
    posted.put("loan", Case("007", {"debt": 1}))
    posted.put("loan", case)
    assert (posted.latest("loan", 9), posted.get("loan", "007")) == ([case], case)
    assert posted.get("loan", "7") is posted.get("heating", "007") is None
    with pytest.raises(HowcomeError, match="Shorten"):
        posted.put("loan", Case("9" * 5000, {}))


def test_helpfulness_is_grouped_and_leaves_out_dislike_of_the_outcome(database):
    first = datetime(2026, 3, 2, 1, tzinfo=timezone(timedelta(hours=5)))
    second = datetime(2026, 3, 2, 12, tzinfo=UTC)
    for style, time, helpful, reason in [
        ("plain", first, True, None),
        ("plain", first, False, "too_hard"),
        ("plain", second, False, "dislike_outcome"),
        ("concept", second, True, None),
    ]:
        row = {"answer_id": saved(database, style=style, time=time).id, "helpful": helpful, "reason": reason}
        with database.write() as connection:
            connection.execute(ratings.insert(), row | {"user": "sam"})
    assert [tuple(row.values()) for row in helpfulness(database, ("day", "style"))] == [
        (date(2026, 3, 1), "plain", 2, 1, 0),
        (date(2026, 3, 2), "concept", 1, 1, 0),
        (date(2026, 3, 2), "plain", 0, 0, 1),
    ]
    assert helpfulness(database, since=second) == [{"rated": 1, "helped": 1, "disliked_outcome": 1}]
    assert helpfulness(database, ("level",), model="heating") == []
    with pytest.raises(HowcomeError, match='Did you mean "style"'):
        helpfulness(database, ("styles",))

from concurrent.futures import ThreadPoolExecutor

import pytest

from howcome.analogies.processes.candidates import Candidate
from howcome.analogies.processes.review import Queue
from howcome.core.errors import HowcomeError

PAIR = Candidate(source="Rain falls. Rivers rise.", target="Orders arrive. Queues grow.", note="café\u2028mine")


@pytest.fixture
def queue(tmp_path):
    queue = Queue(tmp_path / "queue.jsonl")
    queue.add([PAIR])
    return queue


def test_adding_again_keeps_votes_and_the_users_own_keys(queue):
    queue.vote(PAIR.id, "a", analogous=True)
    assert queue.add([PAIR, Candidate(source=f" {PAIR.source}\n", target=PAIR.target)]) == 0
    assert [queued.to_dict() for queued in queue.read().values()] == [PAIR.to_dict() | {"votes": {"a": True}}]


def test_one_vote_against_keeps_a_candidate_out(queue):
    for reviewer in "ab":
        queue.vote(PAIR.id, reviewer, analogous=True)
    assert [queue.read()[PAIR.id].accepted(needed) for needed in (2, 3)] == [True, False]
    queue.vote(PAIR.id, "c", analogous=False)
    assert not queue.read()[PAIR.id].accepted(0)


def test_reviewers_voting_at_once_lose_no_vote(queue):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda reviewer: Queue(queue.path).vote(PAIR.id, reviewer, analogous=True), "abcdef"))
    assert set(queue.read()[PAIR.id].votes) == set("abcdef")


def test_a_damaged_queue_is_reported_and_left_as_it_is(queue):
    damaged = queue.path.read_bytes() + b"{oops\n"
    queue.path.write_bytes(damaged)
    with pytest.raises(HowcomeError, match="Line 2"):
        queue.vote(PAIR.id, "a", analogous=True)
    assert queue.path.read_bytes() == damaged


@pytest.mark.parametrize(
    ("target", "parrots"),
    [
        (PAIR.target, False),
        ("Orders arrive. Then, rivers rise.", True),
        ("Orders arrive. Queues grow. Orders arrive.", True),
        ("The rain is falling. A river rises.", True),
    ],
)
def test_a_target_that_copies_or_repeats_parrots(target, parrots):
    assert Candidate(source=PAIR.source, target=target).parrots() is parrots

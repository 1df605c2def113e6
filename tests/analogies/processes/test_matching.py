import pytest

from howcome.analogies.processes.matching import matches
from howcome.core.errors import NotFound

CREDIT = (
    "The bank sets a minimum credit score. Each applicant is scored. The score is compared with the minimum. "
    "Those above it are approved and the rest declined."
)
PANEL = "Five reviewers each read the application. Each reviewer scores it on their own. The scores are averaged."


@pytest.mark.parametrize(("text", "topic"), [(CREDIT, "threshold"), (PANEL, "forest")])
def test_a_process_finds_the_topic_that_runs_like_it(text, topic):
    assert matches(text)[0].analogy.topic == topic


def test_a_domain_may_be_named_in_the_readers_words():
    assert matches(CREDIT, domain="football")[0].analogy.id == "process/threshold/sports"


def test_a_process_like_none_gets_none():
    assert not matches("Flour and water are mixed. The dough rises. It is baked in an oven.")


def test_an_unknown_domain_lists_the_known():
    with pytest.raises(NotFound, match=r"no domain.*sports"):
        matches(CREDIT, domain="qzxv")

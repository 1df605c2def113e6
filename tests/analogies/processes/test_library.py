import pytest

from howcome.analogies.processes import analogues, describe, topic_name, topics
from howcome.core.audience import DOMAINS
from howcome.core.errors import NotFound

MECHANISMS = ["linear", "tree", "forest", "boosting", "neighbours", "neural network", "bayesian network", "other"]
IDEAS = ["probability", "threshold", "false alarm", "correlation"]


def sentences_of(analogy):
    return [analogy.opening, *analogy.everyday_steps, analogy.limit]


def test_every_mechanism_and_idea_is_there():
    assert list(topics()) == MECHANISMS + IDEAS


@pytest.mark.parametrize("topic", topics())
def test_three_wordings_tell_the_same_number_of_steps(topic):
    wordings = {describe(topic, level) for level in range(1, 19)}
    assert len(wordings) == 3
    assert len({len(steps) for steps in wordings}) == 1


@pytest.mark.parametrize("topic", topics())
def test_analogues_span_domains_and_levels(topic):
    found = analogues(topic)
    assert {"sports"} < {analogy.domain for analogy in found} <= set(DOMAINS)
    assert len({analogy.id for analogy in found}) == len(found) >= 4
    assert min(analogy.level for analogy in found) <= 3 < 10 <= max(analogy.level for analogy in found)
    for analogy in found:
        assert tuple(own for own, _ in analogy.steps) == describe(topic, analogy.level)
        assert len(analogy.parts) >= 3 and all(analogy.parts.values())
        assert all(sentence[0].isupper() and sentence.endswith(".") for sentence in sentences_of(analogy))


@pytest.mark.parametrize("topic", topics())
def test_sentences_for_children_are_short(topic):
    easy = [sentence for analogy in analogues(topic) if analogy.level <= 5 for sentence in sentences_of(analogy)]
    assert [sentence for sentence in [*describe(topic, 5), *easy] if len(sentence.split()) > 13] == []


def test_a_topic_may_be_spelled_as_an_identifier():
    assert topic_name("Neural_Network") == "a neural network"


def test_an_unknown_topic_gets_a_suggestion():
    with pytest.raises(NotFound, match='Did you mean "neighbours"'):
        describe("neighbors", 8)

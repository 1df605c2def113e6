"""Next steps to offer in a conversation about a network."""

from howcome.core.answer import Button
from howcome.core.card import Card
from howcome.explainers.networks.structure import shape_of
from howcome.models.network_model import NetworkModel
from howcome.narration.buttons import choice
from howcome.narration.network_terms import as_typed

DESCRIBE = choice("Describe the network")
LIKELY = choice("What is likely?")
FIND_OUT = choice("What should I find out next?")
FINDINGS = choice("What do you know so far?")


def finding(key: str, state: str, card: Card) -> Button:
    return choice(as_typed(key, state, card))


def a_finding(model: NetworkModel) -> Button:
    """One that a reader might well have: a rare state of a last effect."""
    shape, columns = shape_of(model), model.card.columns
    key = (shape.leaves or shape.roots)[0]
    chances = dict(zip(model.network.nodes[key].states, model.network.priors[key], strict=True))
    rarest = min((state for state in chances if chances[state] > 0), key=chances.__getitem__)
    return finding(key, columns[key].yes or rarest, model.card)


def to_start(model: NetworkModel) -> tuple[Button, ...]:
    return DESCRIBE, a_finding(model), LIKELY, FIND_OUT

"""Next steps to offer in a conversation about a network."""

from howcome.core.answer import Button
from howcome.core.card import Card
from howcome.core.question import Ask, Change
from howcome.kinds.networks.evidence.structure import shape_of
from howcome.kinds.networks.model.model import NetworkModel
from howcome.kinds.networks.wording.terms import as_typed
from howcome.narration.buttons import asking

DESCRIBE = asking("Describe the network", Ask("describe"))
LIKELY = asking("What is likely?", Ask("prediction"))
FIND_OUT = asking("What should I find out next?", Ask("find_out"))
FINDINGS = asking("What do you know so far?", Ask("findings"))


def finding(key: str, state: str, card: Card) -> Button:
    return asking(as_typed(key, state, card), Ask("prediction"), changes=(Change(key, "set", state),))


def a_finding(model: NetworkModel) -> Button:
    """One that a reader might well have: a rare state of a last effect."""
    shape, columns = shape_of(model), model.card.columns
    key = (shape.leaves or shape.roots)[0]
    chances = dict(zip(model.network.nodes[key].states, model.network.priors[key], strict=True))
    rarest = min((state for state in chances if chances[state] > 0), key=chances.__getitem__)
    return finding(key, columns[key].yes or rarest, model.card)


def to_start(model: NetworkModel) -> tuple[Button, ...]:
    return DESCRIBE, a_finding(model), LIKELY, FIND_OUT

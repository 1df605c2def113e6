"""Holds a Question to a network's nodes and their states."""

from howcome.actions.handling import Handling
from howcome.core.question import Ask
from howcome.core.question_schema import BadQuestion, require_among
from howcome.kinds.networks.actions.situation import NetworkContext


class Networks(Handling):
    def check(self, ask: Ask, context: NetworkContext, field: str) -> None:
        nodes = context.model.network.nodes
        for place, (key, operation, state) in enumerate(context.question.changes):
            require_among(key, nodes, f"changes[{place}]", "node")
            if operation != "set":
                raise BadQuestion(
                    f"changes[{place}]", "A finding sets a node to one of its states, or with null to none."
                )
            if state is not None:
                require_among(str(state), nodes[key].states, f"changes[{place}]", f"state of {key} called")
        for key in ask.about:
            require_among(key, nodes, f"{field}.about", "node")
        if ask.about and ask.outcome is not None:
            require_among(
                ask.outcome, nodes[ask.about[0]].states, f"{field}.outcome", f"state of {ask.about[0]} called"
            )

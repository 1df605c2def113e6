"""Moving about in a conversation with a network, where that differs from one about cases."""

from dataclasses import replace

from howcome.actions import feedback
from howcome.actions.registry import action
from howcome.actions.reply import Reply, Retell, saying
from howcome.actions.talk import OPENERS, is_alone
from howcome.core.audience import Length
from howcome.core.question import Ask, Question
from howcome.kinds.networks.actions.situation import NetworkContext
from howcome.kinds.networks.wording import buttons as network_buttons
from howcome.narration import buttons
from howcome.narration.messages import say

PICTURED = frozenset({"why", "importance", "connection", "describe"})

OPENERS["network"] = network_buttons.to_start


@action("undo", "reset", on="network", explains=False)
def undo(ask: Ask, context: NetworkContext) -> Reply:
    steps = context.state.steps
    if not steps:
        return Reply(saying(say("talk.nothing_to_undo"))) if is_alone(context) else Reply()
    if ask.kind == "reset" or len(steps) == 1:
        words = saying(*[say("talk.no_findings_left")] * is_alone(context))
        return Reply(words, follow_ups=network_buttons.to_start(context.model), remember={"steps": (), "last": None})
    retell = Retell(question=network_buttons.LIKELY.question)
    return Reply(saying(say("talk.undone")), remember={"steps": steps[:-1]}, retell=retell)


@action("simpler", on="network", explains=False)
def simpler(ask: Ask, context: NetworkContext) -> Reply:
    """Between near levels, what makes an answer about a network easier is naming fewer things."""
    reply = feedback.simpler(ask, context)
    return replace(reply, retell=reply.retell and replace(reply.retell, length=Length.SHORT))


@action("chart", on="network", explains=False)
def chart(ask: Ask, context: NetworkContext) -> Reply:
    state = context.state
    instead = Question((Ask("why" if state.steps else "describe"),))
    return Reply(retell=Retell(question=None if state.steps and state.last_kinds & PICTURED else instead))


@action("dislike_outcome", "contest", "cannot_change", "can_change", "how_to_appeal", on="network", explains=False)
def only_what_it_was_told(ask: Ask, context: NetworkContext) -> Reply:
    events = feedback.dislike_outcome(ask, context).events if ask.kind == "dislike_outcome" else ()
    return Reply(
        saying(say("talk.goes_by_findings")), follow_ups=(network_buttons.FINDINGS, buttons.UNDO), events=events
    )

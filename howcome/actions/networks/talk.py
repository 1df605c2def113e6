"""Moving about in a conversation with a network, where that differs from one about cases."""

from dataclasses import replace

from howcome.actions import feedback
from howcome.actions.networks.scene import NetworkContext
from howcome.actions.registry import action
from howcome.actions.reply import Reply, Retell
from howcome.core.audience import Length
from howcome.core.question import Ask
from howcome.narration import buttons, network_buttons
from howcome.narration.wording import talk as wording

PICTURED = ("why", "importance", "connection", "describe")


@action("undo", "reset", on="network", explains=False)
def undo(ask: Ask, context: NetworkContext) -> Reply:
    steps = context.state.steps
    if not steps:
        return Reply(wording.nothing_to_undo)
    if ask.kind == "reset" or len(steps) == 1:
        offered = network_buttons.to_start(context.model)
        return Reply(wording.no_findings_left, follow_ups=offered, remember={"steps": (), "last": None})
    return Reply(wording.undone, remember={"steps": steps[:-1]}, retell=Retell(asks=(Ask("prediction"),)))


@action("simpler", on="network", explains=False)
def simpler(ask: Ask, context: NetworkContext) -> Reply:
    """Between near levels, what makes an answer about a network easier is naming fewer things."""
    reply = feedback.simpler(ask, context)
    return replace(reply, retell=reply.retell and replace(reply.retell, length=Length.SHORT))


@action("chart", on="network", explains=False)
def chart(ask: Ask, context: NetworkContext) -> Reply:
    last = context.state.last
    is_pictured = last is not None and context.state.steps and any(earlier.kind in PICTURED for earlier in last.asks)
    return Reply(retell=Retell(asks=() if is_pictured else (Ask("why" if context.state.steps else "describe"),)))


@action("dislike_outcome", "contest", "cannot_change", on="network", explains=False)
def only_what_it_was_told(ask: Ask, context: NetworkContext) -> Reply:
    events = feedback.dislike_outcome(ask, context).events if ask.kind == "dislike_outcome" else ()
    return Reply(wording.goes_by_findings, follow_ups=(network_buttons.FINDINGS, buttons.UNDO), events=events)

"""How a finding's effect travels through a network, and explaining away."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from howcome.core.claims.base import Claim, all_of, first_of
from howcome.kinds.networks.claims import ExplainingAway, Influence, Link, Route, Step
from howcome.kinds.networks.wording.terms import Probability, node, some_nodes, state
from howcome.narration.messages import Message, say
from howcome.narration.speaker import Noun, Speaker

MOST_STEPS = 3


def _state(step: Step, speaker: Speaker) -> Noun:
    return state(step.node, step.state, speaker)


def _rose(step: Step) -> bool:
    return step.probability > step.without


def drawn(route: Route, claims: Sequence[Claim]) -> str:
    """With each arrow as the network has it: "JohnCalls ← Alarm ← Burglary"."""
    links = {(link.cause, link.effect) for link in all_of(Link, claims)}
    keys = [step.node for step in route.steps]
    return keys[0] + "".join(f" {'→' if (a, b) in links else '←'} {b}" for a, b in pairwise(keys))


def travelled(route: Route, claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Follows a sentence about the finding."""
    between = route.steps[1:-1]
    if route.shared:
        yield from rivalry(route, speaker)
    elif between:
        first, through = _state(between[0], speaker), some_nodes((s.node for s in between[1:]), speaker, MOST_STEPS)
        yield say("path.by_way", first=first, up=_rose(between[0]), through=through, end=_end(route, claims, speaker))
    else:
        yield say("path.direct", end=_end(route, claims, speaker))


def _end(route: Route, claims: Sequence[Claim], speaker: Speaker) -> Message:
    """What the path does to the target. A finding's share may run against what it adds to all the others."""
    *_, step, target = route.steps
    if any(found.node == route.node and (found.effect > 0) != _rose(target) for found in all_of(Influence, claims)):
        return say("path.bears_on", target=node(target.node, speaker))
    link = next(link for link in all_of(Link, claims) if {link.cause, link.effect} == {step.node, target.node})
    are_yes = all(speaker.card.columns[one.node].yes == one.state for one in (step, target))
    plain = link.sign > 0 and are_yes and _rose(target) and len(route.steps) <= 3
    key = "path.causes" if link.cause == step.node else "path.is_sign"
    return say(key, target=_state(target, speaker), up=_rose(target), plain=plain)


def rivalry(route: Route, speaker: Speaker) -> Iterator[Message]:
    """For a path that turns at an effect with two causes."""
    at = [step.node for step in route.steps].index(str(route.shared))
    rival, effect, other = route.steps[at - 1 : at + 2]
    if speaker.technical or not (route.explained and (route.explains_away or route.leaves_unexplained)):
        both = [node(step.node, speaker) for step in (rival, other)]
        yield say("path.share_effect", both=both, effect=node(effect.node, speaker), away=route.explains_away)
        return
    cause, result = _state(rival, speaker), state(*route.explained, speaker)
    if at > 1:
        yield say("path.made_rival", finding=_state(route.steps[0], speaker), rival=cause, up=_rose(rival))
    second = _state(other if speaker.card.columns[other.node].yes else route.steps[-1], speaker)
    if route.explains_away:
        yield say("path.explains_away", rival=cause, other=second, result=result)
    else:
        yield say("path.leaves_unexplained", rival=node(rival.node, speaker), other=second, result=result)


def idle(influences: Sequence[Influence], speaker: Speaker) -> Iterator[Message]:
    """Findings with no open path to the target, grouped by what closes it."""
    for blockers in dict.fromkeys(influence.blocked_by for influence in influences):
        names = [state(i.node, i.state, speaker) for i in influences if i.blocked_by == blockers]
        known = [node(key, speaker) for key in blockers]
        yield say("path.idle", names=names, is_many=len(names) > 1 or names[0].plural, known=known)


def explaining_away(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield say("path.away_means")
    if (example := first_of(ExplainingAway, claims)) is None:
        yield say("path.away_no_example")
        return
    cause, rival = (state(key, str(speaker.card.columns[key].yes), speaker) for key in (example.cause, example.rival))
    yield say(
        "path.away_example",
        effect=state(example.effect, example.effect_state, speaker),
        cause=cause,
        rival=rival,
        prior=Probability(example.prior),
        raised=Probability(example.given_effect),
        lowered=Probability(example.given_both),
    )

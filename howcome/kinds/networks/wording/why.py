"""Why a network finds something as likely as it does: finding by finding, in concepts, or by analogy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import ConceptReason
from howcome.core.claims.talk import Analogy
from howcome.core.relation import Relation
from howcome.kinds.networks.claims import Association, Belief, Influence, Link, Role, Route
from howcome.kinds.networks.wording import paths as paths
from howcome.kinds.networks.wording.beliefs import LAST_BRIEF_LEVEL, noted, stated
from howcome.kinds.networks.wording.terms import Probability, Shift, differ, node, some_nodes, state
from howcome.narration.figures import Fixed
from howcome.narration.messages import Message, Phrase, render, say
from howcome.narration.planner import are_about_equal
from howcome.narration.speaker import Speaker
from howcome.narration.wording import concepts


def limit(speaker: Speaker) -> str:
    """Where an analogy stops."""
    return render(say("evidence.limit"), speaker)


def role_name(role: Role, speaker: Speaker) -> str:
    """What findings are called as a group."""
    return render(say(f"evidence.role_{role}"), speaker)


def _opening(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from noted(claims, speaker)
    yield from concepts.no_analogy(claims)
    yield stated(the(Belief, claims), speaker)


def _said(claims: Sequence[Claim]) -> list[Influence]:
    return [influence for influence in all_of(Influence, claims) if influence.said and influence.bears]


def _idle(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from paths.idle([found for found in all_of(Influence, claims) if found.said and not found.bears], speaker)


def _route(influence: Influence, claims: Sequence[Claim]) -> Route:
    return next(route for route in all_of(Route, claims) if route.node == influence.node)


def _did(effect: float, *, first: bool = False) -> Message:
    return say("evidence.did", up=effect > 0, size=Shift(effect, in_full=first))


def plain(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from _opening(claims, speaker)
    yield from (_shares if speaker.technical else _findings)(claims, speaker)
    yield from _idle(claims, speaker)


def _findings(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """What explains something away comes after what it explains."""
    bearing = [found for found in all_of(Influence, claims) if found.bears]
    said, ways = sorted(_said(claims), key=lambda found: _route(found, claims).role == "rival"), set()
    for at, influence in enumerate(said):
        route, name = _route(influence, claims), state(influence.node, influence.state, speaker)
        way = () if route.shared else tuple(step.node for step in route.steps[1:])
        same_way, agrees = way in ways and len(way) > 1, at > 0 and said[at - 1].effect * influence.effect > 0
        did, but = _did(influence.effect, first=at == 0), at > 0 and not agrees
        if len(bearing) == 1:
            yield say("evidence.because", name=name)
        elif influence != bearing[0] or are_about_equal(*bearing[:2]):
            yield say("evidence.share", name=name, did=did, but=but, agrees=agrees, same_way=same_way)
        else:
            yield say("evidence.most", name=name, did=did, but=but)
        if not same_way and (at == 0 or route.shared or not (speaker.level <= LAST_BRIEF_LEVEL or speaker.aloud)):
            yield from paths.travelled(route, claims, speaker)
        if (speaker.audience.length is Length.LONG or speaker.level >= 11) and bearing[1:] and not speaker.young:
            last = route.steps[-1]
            still = not differ(last.without, last.probability, speaker)
            yield say("evidence.left_out", name=name, chance=Probability(last.without), still=still)
        ways.add(way)
    if len(bearing) > len(said) and bearing[0] in said:
        yield say("evidence.the_rest")


def _shares(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    if said := _said(claims):
        yield say("evidence.shares")
    for influence in said:
        route, error = _route(influence, claims), influence.standard_error
        yield say(
            "evidence.share_line",
            name=state(influence.node, influence.state, speaker),
            size=Shift(influence.effect),
            error=Fixed(error, Shift(error).decimals) if error else None,
            path=paths.drawn(route, claims),
            chance=Probability(route.steps[-1].without),
        )
        yield from paths.rivalry(route, speaker) if route.shared else ()


def concept(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from _opening(claims, speaker)
    influences = {found.node: found for found in _said(claims)}
    ideas, analogy = [idea for idea in all_of(ConceptReason, claims) if idea.said], first_of(Analogy, claims)
    association, belief = first_of(Association, claims), the(Belief, claims)
    for at, idea in enumerate(ideas):
        members = [influences[key] for key in idea.features if key in influences]
        yield _idea(idea, members, all_of(ConceptReason, claims), speaker, first=at == 0)
        if at == 0 and association and (analogy or association.relation is not Relation.IRRELEVANT):
            yield from _association(association, belief, analogy, speaker, alone=not idea.features[1:])
        for route in [route for member in members if (route := _route(member, claims)).shared][:1]:
            yield from paths.rivalry(route, speaker)
    yield from _idle(claims, speaker)
    if association and analogy and speaker.technical:
        lay = replace(speaker, in_words=True)
        finding = say("evidence.take", finding=state(association.node, association.state, lay))
        yield concepts.in_words(finding, _relation(association, belief, lay), analogy, lay)
    yield from concepts.analogy_limit(analogy, speaker)


def _idea(
    idea: ConceptReason, members: Sequence[Influence], every: Sequence[ConceptReason], speaker: Speaker, *, first: bool
) -> Message:
    own = speaker.card.concepts.get(str(idea.name))
    name = speaker.name(str(idea.name), own.easy_name) if own else idea.name
    states = [state(member.node, member.state, speaker) for member in members]
    found = say("evidence.found", states=states, more=len(idea.features) > len(members))
    if speaker.young and not (every[1:] or idea.features[1:]):
        return say("evidence.because", name=found)
    did, size = _did(idea.effect, first=first), Shift(idea.effect)
    if speaker.technical or not first:
        return say("evidence.idea", name=name, found=found, did=did, size=size)
    most = idea == every[0] and not (every[1:] and are_about_equal(*every[:2]))
    return say("evidence.first_idea", name=name, found=found, did=did, most=most, alone=not every[1:])


def _relation(claim: Association, belief: Belief, speaker: Speaker) -> Phrase:
    return concepts.relation_sentence(claim.relation, state(belief.node, claim.target_state, speaker), speaker)


def _association(
    claim: Association, belief: Belief, analogy: Analogy | None, speaker: Speaker, *, alone: bool
) -> Iterator[Message]:
    if not alone:
        yield say("evidence.strongest", name=state(claim.node, claim.state, speaker))
    figures = say("evidence.figures", rate=Probability(claim.rate), others=Probability(claim.others_rate))
    if speaker.technical:
        result, relation = state(belief.node, claim.target_state, speaker), concepts.relation_name(claim.relation)
        yield say("evidence.measured", result=result, figures=figures, relation=relation)
    elif analogy:
        yield concepts.paired(_relation(claim, belief, speaker), analogy, speaker)
        yield from [say("evidence.alone", figures=figures)] if speaker.level > 9 else ()
    else:
        yield say("evidence.related", relation=_relation(claim, belief, speaker), figures=figures)
    if claim.relation is Relation.IRRELEVANT:
        yield say("evidence.counted_here")


def no_evidence(claims: Sequence[Claim], speaker: Speaker, *, example: str) -> Iterator[Message]:
    yield from _opening(claims, speaker)
    if parents := [link.cause for link in all_of(Link, claims) if link.effect == the(Belief, claims).node]:
        yield say("shape.depends", subject=None, causes=some_nodes(parents, speaker, 3))
    else:
        yield say("evidence.base_rate")
    yield say("network.invitation", example=example)


def behind(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Why something that is known happened."""
    yield from noted(claims, speaker)
    known, *causes = all_of(Belief, claims)
    yield say("evidence.behind" if causes else "evidence.no_cause", thing=state(known.node, known.state, speaker))
    for cause in causes:
        told = say("evidence.told", thing=state(cause.node, cause.state, speaker))
        yield told if cause.known else stated(cause, speaker)


def connection(claims: Sequence[Claim], speaker: Speaker, *, about: tuple[str, str]) -> Iterator[Message]:
    """What one node would tell of another."""
    yield from noted(claims, speaker)
    if (route := first_of(Route, claims)) is None:
        one, other, *known = (node(key, speaker) for key in (*about, *the(Influence, claims).blocked_by))
        yield say("evidence.unconnected", first=one, other=other, known=known)
        return
    last = route.steps[-1]
    finding, thing = state(route.node, route.state, speaker), state(last.node, last.state, speaker)
    if differ(last.without, last.probability, speaker):
        before, after = Probability(last.without), Probability(last.probability)
        yield say("evidence.connected", finding=finding, thing=thing, before=before, after=after)
    else:
        yield say("evidence.barely_connected", finding=finding, thing=thing)
    if speaker.technical:
        yield say("evidence.path", path=paths.drawn(route, claims))
    if route.shared or (route.steps[2:] and not speaker.technical):
        yield from paths.travelled(route, claims, speaker)

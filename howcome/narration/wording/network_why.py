"""Why a network finds something as likely as it does: finding by finding, in concepts, or by analogy."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.core.claims.decision import ConceptReason
from howcome.core.claims.network import Association, Belief, Influence, Link, Role, Route
from howcome.core.claims.talk import Analogy
from howcome.core.relation import Relation
from howcome.narration.messages import Message, Phrase, render
from howcome.narration.network_terms import (
    all_states,
    chance,
    node_words,
    points,
    signed_effect,
    some_nodes,
    state_words,
)
from howcome.narration.speaker import Speaker, listed, sentence
from howcome.narration.wording import network_paths as paths
from howcome.narration.wording.concepts import (
    analogy_limit,
    in_words,
    no_analogy,
    paired,
    relation_name,
    relation_sentence,
)
from howcome.narration.wording.network_beliefs import LAST_BRIEF_LEVEL, invitation, noted, stated

ROLES: dict[Role, tuple[str, str, str]] = {
    "sign": ("the signs", "the signs", "diagnostic evidence"),
    "cause": ("what came before", "the background", "causal evidence"),
    "rival": ("the other cause", "a rival explanation", "intercausal evidence"),
    "clue": ("the side clues", "indirect clues", "evidence through a common cause"),
}
"""What findings are called as a group, by level."""
ABOUT_EQUAL = 0.1


def limit(speaker: Speaker) -> str:
    """Where an analogy stops."""
    return speaker.by_level(
        "But the computer only knows the chances. It can't see what took place.",
        "The comparison stops there: the network only knows the chances that it was given.",
        "The analogy ends there: the relation is only as sound as the network's tables.",
    )


def role_name(role: Role, speaker: Speaker) -> str:
    return speaker.by_level(*ROLES[role])


def _opening(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield from noted(claims, speaker)
    yield from no_analogy(claims)
    yield from stated(the(Belief, claims), speaker)


def _said(claims: Sequence[Claim]) -> list[Influence]:
    return [influence for influence in all_of(Influence, claims) if influence.said and influence.bears]


def _idle(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield from paths.idle([found for found in all_of(Influence, claims) if found.said and not found.bears], speaker)


def _route(influence: Influence, claims: Sequence[Claim]) -> Route:
    return next(route for route in all_of(Route, claims) if route.node == influence.node)


def _did(effect: float, speaker: Speaker, *, first: bool = False) -> str:
    if speaker.young:
        return f"made the chance {'bigger' if effect > 0 else 'smaller'}"
    size = points(effect, speaker, unit="percentage point" if first else "point")
    return f"{'added' if effect > 0 else 'took off'} {size}"


def plain(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield from _opening(claims, speaker)
    yield from (_shares if speaker.technical else _findings)(claims, speaker)
    yield from _idle(claims, speaker)


def _findings(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    """What explains something away comes after what it explains."""
    bearing = [found for found in all_of(Influence, claims) if found.bears]
    said, ways = sorted(_said(claims), key=lambda found: _route(found, claims).role == "rival"), set()
    for at, influence in enumerate(said):
        route = _route(influence, claims)
        way = () if route.shared else tuple(step.node for step in route.steps[1:])
        same_way = way in ways and len(way) > 1
        yield from _share(influence, bearing, said[at - 1] if at else None, speaker, same_way=same_way)
        if not same_way and (at == 0 or route.shared or not (speaker.level <= LAST_BRIEF_LEVEL or speaker.aloud)):
            yield from paths.travelled(route, claims, speaker)
        if (speaker.audience.length is Length.LONG or speaker.level >= 11) and bearing[1:] and not speaker.young:
            name = state_words(influence.node, influence.state, speaker)
            without, now = (chance(p, speaker) for p in (route.steps[-1].without, route.steps[-1].probability))
            yield f"Leave out {name}, and the chance is {'still ' * (without == now)}{without}."
        ways.add(way)
    if len(bearing) > len(said) and bearing[0] in said:
        yield speaker.by_level("The rest counted less.", "The rest counted for less.")


def _share(
    influence: Influence, bearing: Sequence[Influence], previous: Influence | None, speaker: Speaker, *, same_way: bool
) -> Iterator[Message | str]:
    name = state_words(influence.node, influence.state, speaker)
    did, agrees = (
        _did(influence.effect, speaker, first=previous is None),
        previous and previous.effect * influence.effect > 0,
    )
    but = "but " if previous and not agrees else ""
    if len(bearing) == 1:
        yield f"That is because of {name}."
    elif influence != bearing[0] or _about_equal(*bearing[:2]):
        also = " too" if agrees and speaker.young else ", by the same path" if same_way and not speaker.young else ""
        yield sentence(f"{but}{name} {did}{also}")
    elif speaker.young:
        yield from (sentence(f"{but}{name} counted most"), f"It {did}.")
    else:
        yield sentence(f"{but}{name} counted most: it {did}")


def _about_equal(first: Influence | ConceptReason, second: Influence | ConceptReason) -> bool:
    margin = max(ABOUT_EQUAL * abs(first.effect), 2 * (first.standard_error + second.standard_error))
    return abs(first.effect) - abs(second.effect) <= margin


def _shares(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    said = _said(claims)
    yield "Shapley shares of the change, each with its strongest active path:" if said else ""
    for influence in said:
        route = _route(influence, claims)
        error = f" ± {signed_effect(influence.standard_error)[1:]}" if influence.standard_error else ""
        yield (
            f"\n• {state_words(influence.node, influence.state, speaker)}: {signed_effect(influence.effect)}{error}, "
            f"along {paths.drawn(route, claims)}. Without it, {chance(route.steps[-1].without, speaker)}."
        )
        yield from paths.rivalry(route, speaker) if route.shared else ()


def concept(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    yield from _opening(claims, speaker)
    influences = {found.node: found for found in _said(claims)}
    ideas, analogy = [idea for idea in all_of(ConceptReason, claims) if idea.said], first_of(Analogy, claims)
    association, belief = first_of(Association, claims), the(Belief, claims)
    for at, idea in enumerate(ideas):
        members = [influences[key] for key in idea.features if key in influences]
        yield from _idea(idea, members, all_of(ConceptReason, claims), speaker, first=at == 0)
        if at == 0 and association and (analogy or association.relation is not Relation.IRRELEVANT):
            yield from _association(association, belief, analogy, speaker, alone=not idea.features[1:])
        for route in [route for member in members if (route := _route(member, claims)).shared][:1]:
            yield from paths.rivalry(route, speaker)
    yield from _idle(claims, speaker)
    if association and analogy and speaker.technical:
        lay = replace(speaker, in_words=True)
        finding = state_words(association.node, association.state, lay)
        yield in_words(finding, _relation(association, belief, lay), analogy, lay)
    yield from analogy_limit(analogy, speaker)


def _idea(
    idea: ConceptReason, members: Sequence[Influence], every: Sequence[ConceptReason], speaker: Speaker, *, first: bool
) -> Iterator[Message | str]:
    own = speaker.card.concepts.get(str(idea.name))
    name = speaker.name(str(idea.name), own.easy_name) if own else idea.name
    found = all_states(((member.node, member.state) for member in members), speaker)
    found += ", among others" if len(idea.features) > len(members) else ""
    counted = "counted most" if idea == every[0] and not (every[1:] and _about_equal(*every[:2])) else "counted a lot"
    if speaker.technical:
        yield sentence(f"{name} ({signed_effect(idea.effect)}): {found}")
    elif speaker.young and not (every[1:] or idea.features[1:]):
        yield f"That is because of {found}."
    elif speaker.young and first:
        yield from (sentence(f"{name} {counted}"), f"I mean {found}.")
    elif speaker.young:
        yield sentence(f"{found} {_did(idea.effect, speaker)}")
    elif first and every[1:]:
        yield from (sentence(f"{name} {counted}: {found}"), f"That {_did(idea.effect, speaker, first=True)}.")
    elif first:
        yield f"The change comes from {name}: {found}."
    else:
        yield sentence(f"{name} ({found}) {_did(idea.effect, speaker)}")


def _relation(claim: Association, belief: Belief, speaker: Speaker) -> Phrase:
    return relation_sentence(claim.relation, state_words(belief.node, claim.target_state, speaker), speaker)


def _association(
    claim: Association, belief: Belief, analogy: Analogy | None, speaker: Speaker, *, alone: bool
) -> Iterator[Message | str]:
    name, relation = state_words(claim.node, claim.state, speaker), _relation(claim, belief, speaker)
    yield "" if alone else f"The {speaker.by_level('biggest', 'strongest')} is {name}."
    figures = f"{chance(claim.rate, speaker)} with it and {chance(claim.others_rate, speaker)} without"
    if speaker.technical:
        result = state_words(belief.node, claim.target_state, speaker)
        yield f"With no other evidence, P({result}) is {figures}: {render(relation_name(claim.relation), speaker)}."
    elif analogy:
        yield paired(relation, analogy, speaker)
        yield f"With nothing else known, the chance is {figures}." if speaker.level > 9 else ""
    else:
        said = render(relation, speaker)
        yield f"{said}." if speaker.young else f"{said}: with nothing else known, the chance is {figures}."
    if claim.relation is Relation.IRRELEVANT:
        yield speaker.by_level("But it did count this time.", "Here it counted together with the other findings.")


def no_evidence(claims: Sequence[Claim], speaker: Speaker, *, example: str) -> Iterator[Message | str]:
    belief = the(Belief, claims)
    yield from _opening(claims, speaker)
    if parents := [link.cause for link in all_of(Link, claims) if link.effect == belief.node]:
        yield f"It depends on {some_nodes(parents, speaker, 3)}."
    else:
        yield speaker.by_level("That is just how often it happens.", "That is simply how common it is.")
    yield from invitation(example, speaker)


def behind(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message | str]:
    """Why something that is known happened."""
    yield from noted(claims, speaker)
    known, *causes = all_of(Belief, claims)
    thing = state_words(known.node, known.state, speaker)
    if not causes:
        yield f"You told me about {thing}."
        yield speaker.by_level("I can't see what led to it.", "Nothing in the network stands out as its cause.")
        return
    yield speaker.by_level(f"Here is what may have led to {thing}.", f"Here is what may lie behind {thing}.")
    for cause in causes:
        if cause.known:
            yield f"You told me about {state_words(cause.node, cause.state, speaker)}."
        else:
            yield from stated(cause, speaker)


def connection(claims: Sequence[Claim], speaker: Speaker, *, about: tuple[str, str]) -> Iterator[Message | str]:
    """What one node would tell of another."""
    yield from noted(claims, speaker)
    one, other = (node_words(key, speaker) for key in about)
    if (route := first_of(Route, claims)) is None:
        blockers = the(Influence, claims).blocked_by
        yield f"Knowing about {one} would tell you nothing about {other}."
        if blockers:
            yield f"It only matters through {listed(node_words(key, speaker) for key in blockers)}, which is known."
        else:
            yield speaker.by_level(
                "Not with what we know now.", "With what is known now, no path between them is open."
            )
        return
    last = route.steps[-1]
    finding, thing = state_words(route.node, route.state, speaker), state_words(last.node, last.state, speaker)
    if speaker.young and chance(last.without, speaker) != chance(last.probability, speaker):
        yield sentence(f"{finding} makes {thing} {'more' if last.probability > last.without else 'less'} likely")
    elif chance(last.without, speaker) == chance(last.probability, speaker):
        yield f"Learning of {finding} makes next to no difference to {thing}."
    else:
        figures = f"from {chance(last.without, speaker)} to {chance(last.probability, speaker)}"
        yield f"Learning of {finding} would take the chance of {thing} {figures}."
    if speaker.technical:
        yield f"The strongest active path is {paths.drawn(route, claims)}."
    if route.shared or (route.steps[2:] and not speaker.technical):
        yield from paths.travelled(route, claims, speaker)

"""Why is it as likely as that? Did this finding matter? What has one node to do with another?"""

from dataclasses import replace
from functools import partial
from math import hypot

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Style
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import ConceptReason
from howcome.core.claims.talk import Analogy
from howcome.core.question import Ask
from howcome.core.relation import Relation
from howcome.kinds.networks.actions.beliefs import how_many
from howcome.kinds.networks.actions.situation import NetworkContext, Situation
from howcome.kinds.networks.claims import Belief, Influence, Route
from howcome.kinds.networks.evidence.beliefs import NOISE, but
from howcome.kinds.networks.evidence.influence import association, influences
from howcome.kinds.networks.evidence.paths import blockers, route_of
from howcome.kinds.networks.wording import buttons as network_buttons
from howcome.kinds.networks.wording import why as wording
from howcome.kinds.networks.wording.terms import node_words
from howcome.narration import buttons
from howcome.narration.planner import marked, with_said


@action("why", on="network", uses="changes top")
def why(ask: Ask, context: NetworkContext) -> Reply:
    situation = Situation(context)
    belief = situation.belief(ask)
    if belief.known:
        return _behind(situation, belief)
    if not situation.findings:
        parents = situation.network.nodes[belief.node].parents
        claims = [*situation.told, belief, *situation.links_among([belief.node, *parents])]
        offered = network_buttons.a_finding(context.model), network_buttons.FIND_OUT, network_buttons.DESCRIBE
        words = partial(wording.no_evidence, example=situation.example)
        return Reply(words, claims, offered, style=Style.PLAIN, remember={"columns": (belief.node,)})
    weighed = influences(situation.network, situation.findings, belief.node, belief.state)
    bearing = [found for found in weighed if found.bears and abs(found.effect) > NOISE]
    direction = 1 if belief.probability >= belief.prior else -1
    told = [found for found in marked(bearing, context.audience, direction=direction, top=ask.top) if found.said]
    # The largest share is told even where it runs against the change as a whole, and so is the one just mentioned.
    latest = [found for found in bearing if found.node == context.question.changes[-1].column]
    wanted = (*bearing[:1], *told, *(latest if how_many(context) > len(told) else ()))
    said = list(dict.fromkeys(found.node for found in wanted))
    said += [found.node for found in weighed if not found.bears][: max(0, how_many(context) - len(said))]
    return _reasons(situation, belief, weighed, said, context.audience.style)


@action("importance", on="network", uses="changes top")
def importance(ask: Ask, context: NetworkContext) -> Reply:
    if not ask.about:
        return why(ask, context)
    situation = Situation(context)
    *causes, last = ask.about
    names_target = bool(causes) and last not in situation.findings
    belief, about = (
        situation.belief(Ask("why", about=(last,) * names_target)),
        causes if names_target else list(ask.about),
    )
    if belief.known or belief.node in about:
        return why(ask, context)
    if not situation.findings.keys() >= set(about):
        return connection(replace(ask, about=(about[0], belief.node)), context)
    weighed = influences(situation.network, situation.findings, belief.node, belief.state)
    return _reasons(situation, belief, weighed, about, Style.PLAIN)


def _reasons(situation: Situation, belief: Belief, weighed: list[Influence], said: list[str], style: Style) -> Reply:
    context = situation.context
    shares = with_said(weighed, said, 1 if belief.probability >= belief.prior else -1)
    in_concepts = style is not Style.PLAIN and any(found.said and found.bears for found in shares)
    traced = [found.node for found in shares if found.said or in_concepts]
    routes = [
        route
        for key in traced
        if (route := route_of(situation.model, situation.findings, key, belief.node, belief.state))
    ]
    told = [route for route in routes if route.node in said]
    shown = {belief.node, *said, *(step.node for route in told for step in route.steps)}
    claims: list[Claim] = [*situation.told, belief, *shares, *told, *situation.links_among(shown)]
    if in_concepts:
        claims += _concepts(situation, belief, shares, routes)
    compared = first_of(Analogy, claims) is not None
    return Reply(
        wording.concept if in_concepts else wording.plain,
        claims,
        (
            network_buttons.FIND_OUT,
            buttons.MORE_DETAIL if context.speaker.young else buttons.SIMPLER,
            buttons.ANOTHER_ANALOGY if compared else buttons.ANALOGY,
        ),
        style=Style.ANALOGY if compared else Style.CONCEPT if in_concepts else Style.PLAIN,
        chart=situation.picture(claims, shown, f"What bears on {node_words(belief.node, context.speaker)}"),
        remember={"columns": (belief.node,)},
    )


def _concepts(situation: Situation, belief: Belief, shares: list[Influence], routes: list[Route]) -> list[Claim]:
    """Findings go by the card's concepts, or else by their place in the graph."""
    context, by_node = situation.context, {found.node: found for found in shares}
    own = {key: name for name, concept in context.card.concepts.items() for key in concept.columns}
    groups: dict[str, list[Influence]] = {}
    for route in routes:
        name = own.get(route.node) if route.role != "rival" else None
        groups.setdefault(name or wording.role_name(route.role, context.speaker), []).append(by_node[route.node])
    ideas = [
        ConceptReason(
            name=name,
            features=tuple(found.node for found in members),
            effect=sum(found.effect for found in members),
            standard_error=hypot(*(found.standard_error for found in members)),
            said=any(found.said for found in members),
        )
        for name, members in groups.items()
    ]
    ideas.sort(key=lambda idea: -abs(idea.effect))
    main = by_node[next(idea for idea in ideas if idea.said).features[0]]
    relation = association(situation.network, main.node, main.state, belief.node, belief.state)
    if relation and relation.relation is Relation.INSUFFICIENT and relation.rate < relation.others_rate:
        # A finding that speaks against a state is told by the state that it speaks for.
        other = situation.model.network.posteriors({main.node: main.state}, [belief.node])[belief.node]
        favoured = situation.network.nodes[belief.node].states[(other - situation.network.priors[belief.node]).argmax()]
        relation = association(situation.network, main.node, main.state, belief.node, favoured)
    claims: list[Claim] = [*ideas, *filter(None, [relation])]
    if wants_analogy(context, context.card.columns[main.node].name):
        analogy = analogy_for(context, relation.relation if relation else None)
        claims.append(
            replace(analogy, limit=wording.limit(context.speaker)) if isinstance(analogy, Analogy) else analogy
        )
    return claims


def _behind(situation: Situation, known: Belief) -> Reply:
    """What is known needs no evidence, so "why?" asks for its likeliest causes."""
    network = situation.network
    given = situation.overall.about(known.node)
    ancestors = network.with_ancestors([known.node]) - {known.node}
    told = [key for key in network.nodes[known.node].parents if key in situation.findings]
    causes = [situation.overall.about(key) for key in (*told, *situation.overall.most_moved()) if key in ancestors]
    risen = [cause for cause in causes if cause.known or cause.probability > cause.prior][: how_many(situation.context)]
    risen.sort(key=lambda cause: -cause.probability)
    in_view = tuple(cause.node for cause in risen if not cause.known)[:1]
    claims = [*situation.told, given, *risen]
    return Reply(wording.behind, claims, (network_buttons.FIND_OUT,), style=Style.PLAIN, remember={"columns": in_view})


@action("connection", on="network", uses="changes")
def connection(ask: Ask, context: NetworkContext) -> Reply:
    if len(ask.about) < 2:
        return importance(ask, context)
    situation, (source, target) = Situation(context), ask.about[:2]
    others = but(but(situation.findings, source), target)
    chances = dict(
        zip(situation.network.nodes[source].states, situation.network.posteriors(others, [source])[source], strict=True)
    )
    wanted = (
        ask.outcome,
        situation.findings.get(source),
        context.card.columns[source].yes,
        *sorted(chances, key=chances.__getitem__),
    )
    state = next(state for state in wanted if state and chances.get(state, 0) > 0)
    route = route_of(situation.model, others | {source: state}, source, target)
    closed = Influence(
        feature=source,
        value=state,
        effect=0.0,
        bears=False,
        blocked_by=blockers(situation.network, source, target, others),
    )
    shown = {source, target, *(step.node for found in all_of(Route, filter(None, [route])) for step in found.steps)}
    claims = [*situation.told, route or closed, *situation.links_among(shown)]
    return Reply(
        partial(wording.connection, about=(source, target)),
        claims,
        (network_buttons.LIKELY, network_buttons.DESCRIBE),
        style=Style.PLAIN,
        chart=situation.picture(claims, shown, "How they are linked"),
        remember={"columns": (target,)},
    )

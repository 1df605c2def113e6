"""Why is it as likely as that? Did this finding matter? What has one node to do with another?"""

from dataclasses import replace
from functools import partial
from math import hypot

from howcome.actions.analogies import analogy_for, wants_analogy
from howcome.actions.networks.beliefs import how_many
from howcome.actions.networks.scene import NetworkContext, Scene
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Style
from howcome.core.claims.base import Claim, all_of, first_of
from howcome.core.claims.decision import ConceptReason
from howcome.core.claims.network import Belief, Influence, Route
from howcome.core.claims.talk import Analogy
from howcome.core.question import Ask
from howcome.core.relation import Relation
from howcome.explainers.networks.beliefs import NOISE, but
from howcome.explainers.networks.influence import association, influences
from howcome.explainers.networks.paths import blockers, route_of
from howcome.narration import buttons, network_buttons
from howcome.narration.network_terms import node_words
from howcome.narration.reasons import marked
from howcome.narration.wording import network_why as wording


@action("why", on="network", uses="changes top")
def why(ask: Ask, context: NetworkContext) -> Reply:
    scene = Scene(context)
    belief = scene.belief(ask)
    if belief.known:
        return _behind(scene, belief)
    if not scene.findings:
        parents = scene.network.nodes[belief.node].parents
        claims = [*scene.told, belief, *scene.links_among([belief.node, *parents])]
        offered = network_buttons.a_finding(context.model), network_buttons.FIND_OUT, network_buttons.DESCRIBE
        words = partial(wording.no_evidence, example=scene.example)
        return Reply(words, claims, offered, style=Style.PLAIN, remember={"columns": (belief.node,)})
    weighed = influences(scene.network, scene.findings, belief.node, belief.state)
    bearing = [found for found in weighed if found.bears and abs(found.effect) > NOISE]
    direction = 1 if belief.probability >= belief.prior else -1
    told = [found for found in marked(bearing, context.audience, direction=direction, top=ask.top) if found.said]
    # The largest share is told even where it runs against the change as a whole, and so is the one just mentioned.
    latest = [found for found in bearing if found.node == context.question.changes[-1].column]
    wanted = (*bearing[:1], *told, *(latest if how_many(context) > len(told) else ()))
    said = list(dict.fromkeys(found.node for found in wanted))
    said += [found.node for found in weighed if not found.bears][: max(0, how_many(context) - len(said))]
    return _reasons(scene, belief, weighed, said, context.audience.style)


@action("importance", on="network", uses="changes top")
def importance(ask: Ask, context: NetworkContext) -> Reply:
    if not ask.about:
        return why(ask, context)
    scene = Scene(context)
    *causes, last = ask.about
    names_target = bool(causes) and last not in scene.findings
    belief, about = scene.belief(Ask("why", about=(last,) * names_target)), causes if names_target else list(ask.about)
    if belief.known or belief.node in about:
        return why(ask, context)
    if not scene.findings.keys() >= set(about):
        return connection(replace(ask, about=(about[0], belief.node)), context)
    weighed = influences(scene.network, scene.findings, belief.node, belief.state)
    return _reasons(scene, belief, weighed, about, Style.PLAIN)


def _reasons(scene: Scene, belief: Belief, weighed: list[Influence], said: list[str], style: Style) -> Reply:
    context = scene.context
    shares = [replace(found, said=found.node in said) for found in weighed]
    in_concepts = style is not Style.PLAIN and any(found.said and found.bears for found in shares)
    traced = [found.node for found in shares if found.said or in_concepts]
    routes = [
        route for key in traced if (route := route_of(scene.model, scene.findings, key, belief.node, belief.state))
    ]
    told = [route for route in routes if route.node in said]
    shown = {belief.node, *said, *(step.node for route in told for step in route.steps)}
    claims: list[Claim] = [*scene.told, belief, *shares, *told, *scene.links_among(shown)]
    if in_concepts:
        claims += _concepts(scene, belief, shares, routes)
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
        chart=scene.picture(claims, shown, f"What bears on {node_words(belief.node, context.speaker)}"),
        remember={"columns": (belief.node,)},
    )


def _concepts(scene: Scene, belief: Belief, shares: list[Influence], routes: list[Route]) -> list[Claim]:
    """Findings go by the card's concepts, or else by their place in the graph."""
    context, by_node = scene.context, {found.node: found for found in shares}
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
    relation = association(scene.network, main.node, main.state, belief.node, belief.state)
    if relation and relation.relation is Relation.INSUFFICIENT and relation.rate < relation.others_rate:
        # A finding that speaks against a state is told by the state that it speaks for.
        other = scene.model.network.posteriors({main.node: main.state}, [belief.node])[belief.node]
        favoured = scene.network.nodes[belief.node].states[(other - scene.network.priors[belief.node]).argmax()]
        relation = association(scene.network, main.node, main.state, belief.node, favoured)
    claims: list[Claim] = [*ideas, *filter(None, [relation])]
    if wants_analogy(context, context.card.columns[main.node].name):
        analogy = analogy_for(context, relation.relation if relation else None)
        claims.append(
            replace(analogy, limit=wording.limit(context.speaker)) if isinstance(analogy, Analogy) else analogy
        )
    return claims


def _behind(scene: Scene, known: Belief) -> Reply:
    """What is known needs no evidence, so "why?" asks for its likeliest causes."""
    network = scene.network
    given = scene.overall.about(known.node)
    ancestors = network.with_ancestors([known.node]) - {known.node}
    told = [key for key in network.nodes[known.node].parents if key in scene.findings]
    causes = [scene.overall.about(key) for key in (*told, *scene.overall.most_moved()) if key in ancestors]
    risen = [cause for cause in causes if cause.known or cause.probability > cause.prior][: how_many(scene.context)]
    risen.sort(key=lambda cause: -cause.probability)
    in_view = tuple(cause.node for cause in risen if not cause.known)[:1]
    claims = [*scene.told, given, *risen]
    return Reply(wording.behind, claims, (network_buttons.FIND_OUT,), style=Style.PLAIN, remember={"columns": in_view})


@action("connection", on="network", uses="changes")
def connection(ask: Ask, context: NetworkContext) -> Reply:
    if len(ask.about) < 2:
        return importance(ask, context)
    scene, (source, target) = Scene(context), ask.about[:2]
    others = but(but(scene.findings, source), target)
    chances = dict(
        zip(scene.network.nodes[source].states, scene.network.posteriors(others, [source])[source], strict=True)
    )
    wanted = (
        ask.outcome,
        scene.findings.get(source),
        context.card.columns[source].yes,
        *sorted(chances, key=chances.__getitem__),
    )
    state = next(state for state in wanted if state and chances.get(state, 0) > 0)
    route = route_of(scene.model, others | {source: state}, source, target)
    closed = Influence(
        node=source, state=state, effect=0.0, bears=False, blocked_by=blockers(scene.network, source, target, others)
    )
    shown = {source, target, *(step.node for found in all_of(Route, filter(None, [route])) for step in found.steps)}
    claims = [*scene.told, route or closed, *scene.links_among(shown)]
    return Reply(
        partial(wording.connection, about=(source, target)),
        claims,
        (network_buttons.LIKELY, network_buttons.DESCRIBE),
        style=Style.PLAIN,
        chart=scene.picture(claims, shown, "How they are linked"),
        remember={"columns": (target,)},
    )

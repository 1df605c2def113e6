"""What is likely now, what is known, and what would be worth finding out?"""

from functools import partial

from howcome.actions.networks.scene import NetworkContext, Scene
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Length, Style
from howcome.core.claims.network import Belief, Route
from howcome.core.question import Ask
from howcome.explainers.networks.information import worth_knowing
from howcome.explainers.networks.paths import route_of
from howcome.explainers.networks.structure import shape_of
from howcome.narration import buttons, network_buttons
from howcome.narration.wording import network_beliefs as wording

NOTABLE_GAP = 0.05
NOTABLE_RATIO = 2


def how_many(context: NetworkContext) -> int:
    """The number of things that an answer names."""
    usual = 2 if context.speaker.level <= wording.LAST_BRIEF_LEVEL else 4 if context.speaker.technical else 3
    return {Length.SHORT: usual - 1, Length.NORMAL: usual, Length.LONG: 2 * usual}[context.audience.length]


@action("prediction", "confidence", on="network", uses="changes")
def likely(ask: Ask, context: NetworkContext) -> Reply:
    scene = Scene(context)
    if ask.about:
        beliefs = [scene.latest.about(key, ask.outcome if key == ask.about[0] else None) for key in ask.about]
    else:
        moved = scene.latest.most_moved() if scene.findings or scene.news else shape_of(scene.model).roots
        every = [scene.latest.about(key) for key in dict.fromkeys(filter(None, [scene.in_view, *moved]))]
        beliefs = [*every[:1], *(one for one in every[1:] if _is_notable(one) or not scene.findings)]
        if scene.news and beliefs[1:] and not _is_notable(beliefs[0]) and scene.in_view != context.card.target_column:
            # The talk moves on from a node that the news leaves as it was.
            beliefs = beliefs[1:]
        beliefs = beliefs[: how_many(context)]
    whole = ask.outcome is None and bool(ask.about or (beliefs and beliefs[0].node == scene.in_view))
    return Reply(
        partial(wording.likely, whole=whole, example=scene.example),
        [*scene.told, *beliefs, *(_rivalry(scene, beliefs[0]) if beliefs else ())],
        (buttons.WHY, network_buttons.FIND_OUT, buttons.UNDO if scene.news else network_buttons.DESCRIBE),
        style=Style.PLAIN,
        remember={"columns": tuple(belief.node for belief in beliefs[:1])},
    )


def _is_notable(belief: Belief) -> bool:
    low, high = sorted((belief.before, belief.probability))
    return high - low >= NOTABLE_GAP or (high > NOTABLE_RATIO * low and high >= NOTABLE_GAP / 5)


def _rivalry(scene: Scene, belief: Belief) -> list[Route]:
    """News that explains something away is surprising, so it gets its reason unasked."""
    if (
        len(scene.news) != 1
        or (key := scene.news[0].column) not in scene.findings
        or key in scene.earlier
        or belief.known
    ):
        return []
    route = route_of(scene.model, scene.findings, key, belief.node, belief.state)
    return [route] if route and route.explains_away else []


@action("find_out", "recourse", on="network", uses="changes")
def find_out(ask: Ask, context: NetworkContext) -> Reply:
    scene = Scene(context)
    belief = scene.belief(ask)
    ranked = [] if belief.known else worth_knowing(scene.network, scene.findings, belief.node, belief.state)
    best = ranked[: how_many(context)]
    replies = [
        network_buttons.finding(found.node, state, context.card) for found in best[:1] for state in found.outcomes
    ]
    claims = [*scene.told, belief, *best]
    return Reply(wording.worth_finding_out, claims, replies, style=Style.PLAIN, remember={"columns": (belief.node,)})


@action("findings", on="network", uses="changes")
def findings(ask: Ask, context: NetworkContext) -> Reply:
    scene = Scene(context)
    follow_ups = network_buttons.LIKELY, network_buttons.FIND_OUT
    return Reply(partial(wording.findings, example=scene.example), scene.told, follow_ups, style=Style.PLAIN)

"""What is likely now, what is known, and what would be worth finding out?"""

from functools import partial

from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Length, Style
from howcome.core.question import Ask
from howcome.kinds.networks.actions.situation import NetworkContext, Situation
from howcome.kinds.networks.claims import Belief, Route
from howcome.kinds.networks.evidence.information import worth_knowing
from howcome.kinds.networks.evidence.paths import route_of
from howcome.kinds.networks.evidence.structure import shape_of
from howcome.kinds.networks.wording import beliefs as wording
from howcome.kinds.networks.wording import buttons as network_buttons
from howcome.narration import buttons

NOTABLE_GAP = 0.05
NOTABLE_RATIO = 2


def how_many(context: NetworkContext) -> int:
    """The number of things that an answer names."""
    usual = 2 if context.speaker.level <= wording.LAST_BRIEF_LEVEL else 4 if context.speaker.technical else 3
    return {Length.SHORT: usual - 1, Length.NORMAL: usual, Length.LONG: 2 * usual}[context.audience.length]


@action("prediction", "confidence", on="network", uses="changes")
def likely(ask: Ask, context: NetworkContext) -> Reply:
    situation = Situation(context)
    if ask.about:
        beliefs = [situation.latest.about(key, ask.outcome if key == ask.about[0] else None) for key in ask.about]
    else:
        moved = (
            situation.latest.most_moved() if situation.findings or situation.news else shape_of(situation.model).roots
        )
        every = [situation.latest.about(key) for key in dict.fromkeys(filter(None, [situation.in_view, *moved]))]
        beliefs = [*every[:1], *(one for one in every[1:] if _is_notable(one) or not situation.findings)]
        if (
            situation.news
            and beliefs[1:]
            and not _is_notable(beliefs[0])
            and situation.in_view != context.card.target_column
        ):
            # The talk moves on from a node that the news leaves as it was.
            beliefs = beliefs[1:]
        beliefs = beliefs[: how_many(context)]
    whole = ask.outcome is None and bool(ask.about or (beliefs and beliefs[0].node == situation.in_view))
    return Reply(
        partial(wording.likely, whole=whole, example=situation.example),
        [*situation.told, *beliefs, *(_rivalry(situation, beliefs[0]) if beliefs else ())],
        (buttons.WHY, network_buttons.FIND_OUT, buttons.UNDO if situation.news else network_buttons.DESCRIBE),
        style=Style.PLAIN,
        remember={"columns": tuple(belief.node for belief in beliefs[:1])},
    )


def _is_notable(belief: Belief) -> bool:
    low, high = sorted((belief.before, belief.probability))
    return high - low >= NOTABLE_GAP or (high > NOTABLE_RATIO * low and high >= NOTABLE_GAP / 5)


def _rivalry(situation: Situation, belief: Belief) -> list[Route]:
    """News that explains something away is surprising, so it gets its reason unasked."""
    if (
        len(situation.news) != 1
        or (key := situation.news[0].column) not in situation.findings
        or key in situation.earlier
        or belief.known
    ):
        return []
    route = route_of(situation.model, situation.findings, key, belief.node, belief.state)
    return [route] if route and route.explains_away else []


@action("find_out", "recourse", on="network", uses="changes")
def find_out(ask: Ask, context: NetworkContext) -> Reply:
    situation = Situation(context)
    belief = situation.belief(ask)
    ranked = [] if belief.known else worth_knowing(situation.network, situation.findings, belief.node, belief.state)
    best = ranked[: how_many(context)]
    replies = [
        network_buttons.finding(found.node, state, context.card) for found in best[:1] for state in found.outcomes
    ]
    claims = [*situation.told, belief, *best]
    return Reply(wording.worth_finding_out, claims, replies, style=Style.PLAIN, remember={"columns": (belief.node,)})


@action("findings", on="network", uses="changes")
def findings(ask: Ask, context: NetworkContext) -> Reply:
    situation = Situation(context)
    follow_ups = network_buttons.LIKELY, network_buttons.FIND_OUT
    return Reply(partial(wording.findings, example=situation.example), situation.told, follow_ups, style=Style.PLAIN)

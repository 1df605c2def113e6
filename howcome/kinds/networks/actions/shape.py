"""What is in the network, and how does it work?"""

from functools import partial

from howcome.actions.analogies import mechanism_of
from howcome.actions.registry import action
from howcome.actions.reply import Reply
from howcome.core.audience import Style
from howcome.core.question import Ask
from howcome.kinds.networks.actions.situation import NetworkContext, Situation
from howcome.kinds.networks.evidence.structure import explaining_away_example, shape_of
from howcome.kinds.networks.wording import buttons
from howcome.kinds.networks.wording import paths as network_paths
from howcome.kinds.networks.wording import shape as network_shape
from howcome.kinds.networks.wording.terms import node_words

MOST_DRAWN = 80


@action("describe", on="network", uses="changes")
def describe(ask: Ask, context: NetworkContext) -> Reply:
    situation = Situation(context)
    network, shape = situation.network, shape_of(situation.model)
    key = ask.about[0] if ask.about else shape.hub
    is_whole = not ask.about and shape.nodes <= MOST_DRAWN
    shown = list(network.nodes) if is_whole else [*network.nodes[key].parents, key, *network.children[key]][:MOST_DRAWN]
    claims = [*situation.told, shape, *situation.links_among(shown)]
    return Reply(
        partial(network_shape.one_node, key=key) if ask.about else network_shape.whole,
        claims,
        (buttons.LIKELY if situation.findings else buttons.a_finding(context.model), buttons.FIND_OUT),
        style=Style.PLAIN,
        chart=situation.picture(
            claims, shown, "What affects what" if is_whole else f"Around {node_words(key, context.speaker)}"
        ),
        remember={"columns": (key,)} if ask.about else {},
    )


@action("about_model", on="network", uses="")
def how_it_works(ask: Ask, context: NetworkContext) -> Reply:
    claims = [shape_of(context.model), *mechanism_of(context)]
    return Reply(network_shape.how_it_works, claims, buttons.to_start(context.model))


@action("explaining_away", on="network", uses="")
def explaining_away(ask: Ask, context: NetworkContext) -> Reply:
    example = explaining_away_example(context.model)
    return Reply(network_paths.explaining_away, [example] if example else [], (buttons.DESCRIBE,), style=Style.PLAIN)

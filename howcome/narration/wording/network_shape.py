"""A network in words: link by link where it is small, and in outline where it is not."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.network import Link, Shape
from howcome.narration.details import name_of
from howcome.narration.network_terms import agreeing, node_words, some_nodes, value_words
from howcome.narration.speaker import Speaker, listed, quoted, sentence
from howcome.narration.wording.ideas import named_process

MOST_LINKS = {Length.SHORT: 8, Length.NORMAL: 12, Length.LONG: 50}


def _most_named(speaker: Speaker) -> int:
    return 2 if speaker.young else 8 if speaker.technical else 4


def whole(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    shape, links = the(Shape, claims), all_of(Link, claims)
    yield "" if speaker.young else speaker.card.about or ""
    yield speaker.by_level(
        f"The computer knows about {shape.nodes} things.",
        f"The network links {shape.nodes} things.",
        f"The network has {shape.nodes} nodes and {shape.links} arcs.",
    )
    if shape.links <= MOST_LINKS[speaker.audience.length]:
        yield from _linked(links, speaker)
        apart = [key for key in shape.roots if all(link.cause != key for link in links)]
        yield f"Nothing is linked to {some_nodes(apart, speaker, _most_named(speaker), 'or')}." if apart else ""
        return
    roots, leaves = (some_nodes(keys, speaker, _most_named(speaker)) for keys in (shape.roots, shape.leaves))
    yield speaker.by_level(f"It starts with {roots}.", f"It starts from {roots}.", f"Roots: {roots}.")
    yield speaker.by_level(f"It ends with {leaves}.", f"It ends in {leaves}.", f"Leaves: {leaves}.")
    hub = node_words(shape.hub, speaker)
    yield speaker.by_level(f"The one with the most links is {hub}.", f"The best connected is {hub}.")
    yield from _around(shape.hub, links, speaker, subject="It")
    yield f"You can ask about any one: {quoted(f'What affects {speaker.card.columns[shape.leaves[0]].name}?')}"


def _linked(links: Sequence[Link], speaker: Speaker) -> Iterator[str]:
    """Effects that have the same causes share a sentence."""
    groups: dict[tuple[tuple[str, ...], int], list[str]] = {}
    for effect in dict.fromkeys(link.effect for link in links):
        for sign in (1, -1, 0):
            if causes := tuple(link.cause for link in links if (link.effect, link.sign) == (effect, sign)):
                for some in [(cause,) for cause in causes] if speaker.young and len(causes) > 2 else [causes]:
                    groups.setdefault((some, sign), []).append(effect)
    for (causes, sign), effects in groups.items():
        names = [node_words(key, speaker) for key in causes]
        results = listed(node_words(key, speaker) for key in effects)
        if speaker.technical:
            yield f"\n• {', '.join(causes)} → {', '.join(effects)}{('', ' (raises)', ' (lowers)')[sign]}"
        elif all(
            speaker.card.columns[key].name == " or ".join(speaker.card.columns[c].name for c in causes)
            for key in effects
        ):
            continue
        elif sign:
            yield sentence(
                f"{listed(names, 'or')} can {f'lead to {results}' if sign > 0 else f'make {results} less likely'}"
            )
        else:
            verb = speaker.by_level("change", "affect")
            yield sentence(
                f"{f'{listed(names)} {verb}' if names[1:] else agreeing(names[0], f'{verb}s', verb)} {results}"
            )


def _around(key: str, links: Sequence[Link], speaker: Speaker, *, subject: str) -> Iterator[str]:
    causes, effects = [ln.cause for ln in links if ln.effect == key], [ln.effect for ln in links if ln.cause == key]
    if causes:
        yield sentence(
            f"{agreeing(subject, 'depends', 'depend')} on {some_nodes(causes, speaker, _most_named(speaker))}"
        )
    if effects:
        leads = all(link.sign > 0 for link in links if link.cause == key) and not speaker.technical
        verb = "can lead to" if leads else speaker.by_level("can change", "affects")
        yield sentence(f"{'It' if causes else subject} {verb} {some_nodes(effects, speaker, _most_named(speaker))}")


def one_node(claims: Sequence[Claim], speaker: Speaker, *, key: str) -> Iterator[str]:
    links, column = all_of(Link, claims), speaker.card.columns[key]
    yield from _around(key, links, speaker, subject=node_words(key, speaker))
    if all(link.effect != key for link in links):
        yield speaker.by_level("Nothing here leads to it.", "Nothing in the network causes it.")
    if all(link.cause != key for link in links):
        yield speaker.by_level("It leads to nothing else here.", "Nothing else in the network depends on it.")
    if not column.yes or speaker.technical:
        states = listed((quoted(value_words(key, state, speaker)) for state in column.values), "or")
        yield sentence(f"{name_of(key, speaker)} can be {states}")


def how_it_works(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    shape = the(Shape, claims)
    size = f"{shape.links} links among {shape.nodes} {speaker.by_level('', 'things', 'nodes')}"
    yield from named_process(claims, speaker, "a Bayesian network")
    yield "" if speaker.young else f"This one has {size}."
    yield "Inference is exact, on a junction tree." if speaker.technical else ""

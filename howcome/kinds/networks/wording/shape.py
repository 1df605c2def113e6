"""A network in words: link by link where it is small, and in outline where it is not."""

from collections.abc import Iterator, Sequence

from howcome.core.audience import Length
from howcome.core.claims.base import Claim, all_of, the
from howcome.kinds.networks.claims import Link, Shape
from howcome.kinds.networks.wording.terms import node, some_nodes, value_words
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Name
from howcome.narration.speaker import Noun, Speaker
from howcome.narration.wording.ideas import named_process

MOST_LINKS = {Length.SHORT: 8, Length.NORMAL: 12, Length.LONG: 50}


def _most_named(speaker: Speaker) -> int:
    return 2 if speaker.young else 8 if speaker.technical else 4


def whole(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    shape, links = the(Shape, claims), all_of(Link, claims)
    yield say("shape.size", about=speaker.card.about, nodes=shape.nodes, links=shape.links)
    if shape.links <= MOST_LINKS[speaker.audience.length]:
        yield from _linked(links, speaker)
        if apart := [key for key in shape.roots if all(link.cause != key for link in links)]:
            yield say("shape.apart", names=some_nodes(apart, speaker, _most_named(speaker)))
        return
    roots, leaves = (some_nodes(keys, speaker, _most_named(speaker)) for keys in (shape.roots, shape.leaves))
    yield say("shape.outline", roots=roots, leaves=leaves, hub=node(shape.hub, speaker))
    yield from _around(shape.hub, links, speaker, subject=None)
    yield say("shape.ask", name=speaker.card.columns[shape.leaves[0]].name)


def _linked(links: Sequence[Link], speaker: Speaker) -> Iterator[Message]:
    """Effects that have the same causes share a sentence."""
    groups: dict[tuple[tuple[str, ...], int], list[str]] = {}
    for effect in dict.fromkeys(link.effect for link in links):
        for sign in (1, -1, 0):
            if causes := tuple(link.cause for link in links if (link.effect, link.sign) == (effect, sign)):
                for some in [(cause,) for cause in causes] if speaker.young and len(causes) > 2 else [causes]:
                    groups.setdefault((some, sign), []).append(effect)
    columns = speaker.card.columns
    for (causes, sign), effects in groups.items():
        says_itself = all(columns[key].name == " or ".join(columns[c].name for c in causes) for key in effects)
        if speaker.technical or not says_itself:
            names, results = ([node(key, speaker) for key in keys] for keys in (causes, effects))
            yield say("shape.link", causes=names, effects=results, sign=sign)


def _around(key: str, links: Sequence[Link], speaker: Speaker, *, subject: Noun | None) -> Iterator[Message]:
    causes, effects = [ln.cause for ln in links if ln.effect == key], [ln.effect for ln in links if ln.cause == key]
    if causes:
        yield say("shape.depends", subject=subject, causes=some_nodes(causes, speaker, _most_named(speaker)))
    if effects:
        leads = all(link.sign > 0 for link in links if link.cause == key) and not speaker.technical
        named = some_nodes(effects, speaker, _most_named(speaker))
        yield say("shape.affects", subject=None if causes else subject, effects=named, leads=leads)


def one_node(claims: Sequence[Claim], speaker: Speaker, *, key: str) -> Iterator[Message]:
    links, column = all_of(Link, claims), speaker.card.columns[key]
    yield from _around(key, links, speaker, subject=node(key, speaker))
    if all(link.effect != key for link in links):
        yield say("shape.no_cause")
    if all(link.cause != key for link in links):
        yield say("shape.no_effect")
    if not column.yes or speaker.technical:
        values = [say("phrases.quoted", words=value_words(key, one, speaker)) for one in column.values]
        yield say("shape.values", name=Name(key), values=values)


def how_it_works(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    shape = the(Shape, claims)
    yield from named_process(claims, speaker, say("shape.kind"))
    yield say("shape.this_one", nodes=shape.nodes, links=shape.links)

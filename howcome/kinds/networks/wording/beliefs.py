"""What a network has been told, what it now finds likely, and what would be worth finding out."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, first_of, the
from howcome.kinds.networks.claims import Belief, Finding, Impossible, Route, WorthKnowing
from howcome.kinds.networks.wording.paths import rivalry
from howcome.kinds.networks.wording.terms import Probability, band, differ, likelihood, node, state, value_words
from howcome.narration.figures import Fixed, Share
from howcome.narration.messages import Message, say
from howcome.narration.phrases import Name
from howcome.narration.speaker import Speaker

MOST_STATES = 3
LAST_BRIEF_LEVEL = 7
SLIGHT = 0.02
"""A change by less than this share of a chance is not worth telling a young reader."""


def noted(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    """Says back what was understood, so that a misreading shows."""
    new = [found for found in all_of(Finding, claims) if found.new]
    if told := [state(found.node, found.state, speaker) for found in new if found.state is not None]:
        yield say("network.noted", states=told)
    if dropped := [Name(found.node) for found in new if found.state is None]:
        yield say("network.dropped", names=dropped)


def known_in(claims: Sequence[Claim]) -> list[tuple[str, str]]:
    return [(found.node, found.state) for found in all_of(Finding, claims) if found.state is not None]


def likely(claims: Sequence[Claim], speaker: Speaker, *, whole: bool, example: str) -> Iterator[Message]:
    """`whole` asks for all of the first node's likely states."""
    yield from noted(claims, speaker)
    beliefs, is_news = all_of(Belief, claims), any(found.new for found in all_of(Finding, claims))
    if not beliefs:
        yield say("network.nothing_more")
    for at, belief in enumerate(beliefs):
        if at == 0 and whole and not (belief.known or speaker.card.columns[belief.node].yes):
            yield from _distribution(belief, speaker)
        else:
            yield stated(belief, speaker, is_news=is_news, again=at > 0)
        if at == 0 and (route := first_of(Route, claims)):
            yield from rivalry(route, speaker)
    if not known_in(claims) and not is_news:
        yield say("network.invitation", example=example)


def stated(belief: Belief, speaker: Speaker, *, is_news: bool = False, again: bool = False) -> Message:
    """How likely a state is, and how that has changed."""
    if belief.known:
        actual = max(belief.probabilities, key=belief.probabilities.__getitem__)
        return say("network.told_yourself", thing=state(belief.node, actual, speaker))
    now, before = belief.probability, belief.before
    about = {"thing": state(belief.node, belief.state, speaker), "how": likelihood(now), "up": now > before}
    figures = {"now": Probability(now), "before": Probability(before) if differ(now, before, speaker) else None}
    if speaker.young:
        if abs(now - before) <= SLIGHT * before or now in (0, 1):
            return say("network.unmoved", still=is_news and band(now) == band(before), **about)
        surprises = (now > before) != (now > 0.5)
        if is_news or again:
            return say("network.moved_now", again=again, surprises=surprises and not 0.4 <= now < 0.6, **about)
        return say("network.moved", surprises=surprises, **about)
    if speaker.level <= LAST_BRIEF_LEVEL:
        return say("network.belief_briefly", **about, **figures)
    if again and figures["before"] and not speaker.technical:
        return say("network.belief_again", **about, **figures)
    # "Now unlikely" would sound like a fall, and "now likely" like a rise.
    still = (band(now) == band(before) or before < now < 0.15 or before > now >= 0.6) and 0 < before < 1
    return say("network.belief", is_news=is_news, still=still, **about, **figures)


def _distribution(belief: Belief, speaker: Speaker) -> Iterator[Message]:
    key, chances = belief.node, belief.probabilities
    ranked = sorted((one for one in chances if chances[one] > 0), key=lambda one: -chances[one])
    values = [value_words(key, one, speaker) for one in ranked]
    terms = [say("network.value", value=v, chance=Probability(chances[s])) for v, s in zip(values, ranked, strict=True)]
    yield say(
        "network.distribution",
        name=Name(key),
        best=values[0],
        how=likelihood(chances[ranked[0]]) if chances[ranked[0]] > 0.6 else None,
        terms=terms if speaker.technical else terms[:MOST_STATES],
    )
    if belief.probability > belief.before and differ(belief.probability, belief.before, speaker):
        now, before = Probability(belief.probability), Probability(belief.before)
        yield say("network.value_rose", value=value_words(key, belief.state, speaker), now=now, before=before)


def findings(claims: Sequence[Claim], speaker: Speaker, *, example: str) -> Iterator[Message]:
    known = [state(*found, speaker) for found in known_in(claims)]
    yield say("network.findings", states=known) if known else say("network.no_findings", example=example)


def impossible(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    clash = the(Impossible, claims).findings
    older = [speaker.card.columns[key].name for key in clash if key in dict(known_in(claims))]
    yield say("network.impossible", states=[state(*found, speaker) for found in clash.items()], older=older)


def worth_finding_out(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    yield from noted(claims, speaker)
    belief, ranked = the(Belief, claims), all_of(WorthKnowing, claims)
    target = node(belief.node, speaker)
    if belief.known:
        yield stated(belief, speaker)
    if not ranked:
        yield say("network.nothing_to_find_out", target=target)
        return
    best, *others = ranked
    ways = {
        one: say("network.way", state=state(best.node, one, speaker), chance=Probability(chance))
        for one, chance in best.outcomes.items()
    }
    high, low = (pick(best.outcomes, key=best.outcomes.__getitem__) for pick in (max, min))
    yield say(
        "network.find_out",
        name=node(best.node, speaker),
        target=target,
        thing=state(belief.node, belief.state, speaker),
        now=Probability(belief.probability),
        raiser=state(best.node, high, speaker),
        ways=list(ways.values()) if speaker.technical else [ways[high], ways[low]],
        bits=_bits(best),
        share=Share(best.share),
        others=[say("network.also_worth", name=node(other.node, speaker), bits=_bits(other)) for other in others],
    )


def _bits(claim: WorthKnowing) -> Fixed:
    return Fixed(claim.bits, 3 if claim.bits >= 0.01 else 6)

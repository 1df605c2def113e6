"""What is held on a reader, and why they are spoken to as they are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from howcome.analogies.domains import domain_named
from howcome.core.claims.base import Claim
from howcome.narration.messages import Message, quoted, say
from howcome.narration.speaker import FIRST_SPECIALIST_LEVEL, FIRST_UNIVERSITY_LEVEL, Speaker

MOST_TERMS = 6


def noted(claims: Sequence[Claim], speaker: Speaker, *, parts: Mapping[str, Any]) -> Iterator[Message]:
    promises: dict[str, Callable[[Any], Message]] = {
        "level": lambda level: say("profile.will_pitch", reader=_reader_at(level)),
        "style": lambda style: say("profile.will_explain", style=_style(style)),
        "length": lambda length: say(f"profile.length_{length}"),
        "interests": _on_interests,
        "knows": lambda fields: say("profile.will_assume", fields=fields),
    }
    yield say("profile.noted", promises=[promises[part](value) for part, value in parts.items()])


def why_this_way(
    claims: Sequence[Claim], speaker: Speaker, *, level: int, style: str, basis: Mapping[str, str], domain: str | None
) -> Iterator[Message]:
    for_level, for_style = (say(f"profile.basis_{basis[part]}") for part in ("level", "style"))
    if for_level == for_style:
        yield say("profile.why_both", reader=_reader_at(level), style=_style(style), basis=for_level)
    else:
        yield say("profile.why_level", reader=_reader_at(level), basis=for_level)
        yield say("profile.why_style", style=_style(style), basis=for_style)
    if domain:
        yield say("profile.why_domain", domain=domain)
    yield say("profile.same_facts")


def held(claims: Sequence[Claim], speaker: Speaker) -> Iterator[Message]:
    audience = speaker.audience
    yield say("profile.manner", reader=_reader_at(audience.level), style=_style(audience.style))
    if audience.interests:
        yield say("profile.likes", interests=list(audience.interests))
    if audience.knows:
        yield say("profile.knows", fields=list(audience.knows))
    if audience.known_terms:
        yield say("profile.taught", terms=list(map(quoted, sorted(audience.known_terms)[:MOST_TERMS])))
    yield say("profile.also_kept")


def _reader_at(level: int) -> Message:
    if level >= FIRST_SPECIALIST_LEVEL:
        return say("profile.specialist")
    return say("profile.student") if level >= FIRST_UNIVERSITY_LEVEL else say("profile.pupil", grade=level)


def _style(style: str) -> Message:
    return say(f"profile.style_{style}")


def _on_interests(interests: Sequence[str]) -> Message:
    if domains := list(dict.fromkeys(filter(None, map(domain_named, interests)))):
        return say("profile.will_draw_on", domains=domains)
    return say("profile.cannot_draw_on", interests=list(interests))

"""What is held on a reader, and why they are spoken to as they are."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from howcome.analogies.domains import domain_named
from howcome.core.claims.base import Claim
from howcome.narration.speaker import FIRST_SPECIALIST_LEVEL, FIRST_UNIVERSITY_LEVEL, Speaker, listed, quoted, sentence
from howcome.narration.wording.talk import says

STYLES = {"plain": "with the plain facts", "concept": "through the main ideas", "analogy": "with everyday comparisons"}
LENGTHS = {"short": "keep it short", "normal": "keep to the usual length", "long": "give more detail"}
BASES = {
    "asked": "you asked for that",
    "stated": "you told me that it suits you",
    "assigned": "a study of what helps readers picked that for you by chance, though you may ask for another way",
    "learned": "your feedback pointed that way",
    "trying": "I am trying out whether it suits you better",
    "default": "that is where I start with everyone",
}

what_can_be_set = says(
    "Tell me what suits you: “I'm ten”, “be technical”, “keep it short”, “I like football” or “I'm a nurse”.",
    "Tell me how old you are, or what you like.",
)
confirm_forgetting = says(
    "That would erase your profile, your questions, my answers, your feedback, disputes and uploads, for good. "
    "The model's own data is not mine to erase. Shall I go ahead?",
    "I will forget all that we said. It can't be undone. Are you sure?",
)
forgotten = says("Done. I have erased all that I held on you.", "Done. I have forgotten it all.")
kept = says("All right, I have erased nothing.", "All right. I will not forget.")


def reader_at(level: int) -> str:
    if level >= FIRST_SPECIALIST_LEVEL:
        return "a specialist"
    return "a university student" if level >= FIRST_UNIVERSITY_LEVEL else f"a reader in grade {level}"


def _on_interests(interests: Sequence[str]) -> str:
    if domains := list(dict.fromkeys(filter(None, map(domain_named, interests)))):
        return f"take my comparisons from {listed(domains)} where I can"
    return f"remember that, but I know no comparisons about {listed(interests, 'or')} yet"


def noted(claims: Sequence[Claim], speaker: Speaker, *, parts: Mapping[str, Any]) -> Iterator[str]:
    promises: dict[str, Callable[[Any], str]] = {
        "level": lambda level: speaker.by_level("use easy words", f"put things as for {reader_at(level)}"),
        "style": lambda style: f"explain {STYLES[style]}",
        "length": lambda length: LENGTHS[length],
        "interests": _on_interests,
        "knows": lambda fields: f"take the terms of {listed(fields)} as known",
    }
    yield "All right."
    yield f"I'll {listed(promises[part](value) for part, value in parts.items())}."


def why_this_way(
    claims: Sequence[Claim], speaker: Speaker, *, level: int, style: str, basis: Mapping[str, str], domain: str | None
) -> Iterator[str]:
    pitch, manner = f"I put it as for {reader_at(level)}", f"I explained it {STYLES[style]}"
    if basis["level"] == basis["style"] and speaker.young:
        yield from (f"{pitch}.", f"{manner}.", sentence(BASES[basis["level"]]))
    elif basis["level"] == basis["style"]:
        yield f"{pitch}, and {STYLES[style]}, because {BASES[basis['level']]}."
    else:
        for choice, part in ((pitch, "level"), (manner, "style")):
            yield from (
                (f"{choice}.", sentence(BASES[basis[part]]))
                if speaker.young
                else [f"{choice}, because {BASES[basis[part]]}."]
            )
    if domain:
        yield f"The comparison came from {domain}, as the best fit that you hadn't had lately."
    yield "The facts are the same for everyone. Only the words change."


def held(claims: Sequence[Claim], speaker: Speaker) -> Iterator[str]:
    audience = speaker.audience
    yield f"I put things as for {reader_at(audience.level)}, {STYLES[audience.style]}."
    yield f"You like {listed(audience.interests)}." if audience.interests else ""
    yield f"You know about {listed(audience.knows)}." if audience.knows else ""
    yield f"I have explained {listed(map(quoted, sorted(audience.known_terms)[:6]))}." if audience.known_terms else ""
    yield "I also keep your questions, my answers and your feedback."
    command = "" if speaker.aloud else ", or “howcome profile export”,"
    yield "" if speaker.young else f"Your profile page{command} gives you a copy of it all."
    yield f"Say {quoted('forget me')} and I'll erase it."

"""Which versions a model has had."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from howcome.core.claims.base import Claim, all_of
from howcome.core.claims.versions import Listed
from howcome.narration.figures import Count
from howcome.narration.messages import Message, Phrase, Worded, say
from howcome.narration.speaker import Speaker

MOST_LISTED = 8


@dataclass(frozen=True)
class Day(Phrase):
    """In this machine's time zone: "3 January 2027"."""

    moment: str

    def words(self, speaker: Speaker) -> str:
        local = datetime.fromisoformat(self.moment).astimezone()
        return Worded(f"{local:%Y-%m-%d %H:%M}" if speaker.technical else f"{local.day} {local:%B %Y}")


def listing(claims: Sequence[Claim], speaker: Speaker, *, complete: bool, name: str | None) -> Iterator[Message]:
    versions = all_of(Listed, claims)
    in_use = next(one for one in versions if one.until is None)
    yield say("versions.in_use", version=in_use.version, id=in_use.id, since=Day(in_use.since))
    earlier = [one for one in reversed(versions) if one.until]
    for one in earlier[:MOST_LISTED]:
        since, until = Day(one.since), Day(str(one.until))
        is_brief = since.words(speaker) == until.words(speaker)
        yield say("versions.earlier", version=one.version, id=one.id, since=since, until=None if is_brief else until)
    if earlier[MOST_LISTED:]:
        yield say("versions.more", count=Count(len(earlier) - MOST_LISTED, "older version"))
    if complete and not earlier:
        yield say("versions.only_one")
    yield from (
        say("versions.decider", version=one.version, case=speaker.who(one.decided)) for one in versions if one.decided
    )
    if name and earlier and not speaker.aloud:
        yield say("versions.going_back", name=name, version=earlier[0].version)

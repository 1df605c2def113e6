"""How many there are."""

from collections.abc import Iterator, Sequence

from howcome.core.claims.base import Claim, all_of, the
from howcome.core.claims.table import Counted, Group
from howcome.kinds.tables.wording.table import ranges
from howcome.narration.breakdown import breakdown, is_split, without_changes
from howcome.narration.figures import Share
from howcome.narration.groups import GroupCalled, IfChanged, Mood, predicate
from howcome.narration.messages import Message, say
from howcome.narration.speaker import Speaker


def count(claims: Sequence[Claim], speaker: Speaker, *, as_share: bool) -> Iterator[Message]:
    group, whole = the(Group, claims), the(Counted, claims)
    among = GroupCalled(whole.among, whole.rows)
    if is_split(claims):
        yield from breakdown(whole, claims, speaker, among)
    elif not whole.conditions:
        yield say("counts.in_all", count=whole.count)
    elif isinstance(before := without_changes(whole, claims), Counted):
        yield say(
            "counts.supposed",
            among=among,
            condition=IfChanged(group.changes, group.threshold),
            tally=_tally(whole, speaker, as_share=False, mood="would"),
            count=whole.count,
            before=before.count,
            before_share=Share(before.count / before.rows),
        )
    else:
        yield say("counts.of", among=among, tally=_tally(whole, speaker, as_share))
        for other in (claim for claim in all_of(Counted, claims) if claim.aside and not speaker.young):
            yield say("counts.other", tally=_tally(other, speaker, as_share))
    yield from ranges(claims)


def _tally(claim: Counted, speaker: Speaker, as_share: bool, mood: Mood = "is") -> Message:
    """A clause: "51 (11%) are expected to leave"."""
    said, share = predicate(claim.conditions, speaker, claim.count, mood), Share(claim.count / claim.rows)
    be = say("counts.be", would=mood == "would", count=claim.count)
    return say(
        "counts.tally", count=claim.count, share=share, as_share=as_share, verb=said.is_verb, words=said.words, be=be
    )

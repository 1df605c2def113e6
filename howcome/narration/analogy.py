"""Choosing an everyday fact for a reader, and putting it into words."""

import random
import re

from howcome.analogies.domains import Topic, domain_named, task_domains, topic_named
from howcome.analogies.facts import Fact, FactLibrary
from howcome.analogies.words import content_stems, word_list
from howcome.core.audience import Audience
from howcome.core.relation import Relation
from howcome.narration.analogy_frames import FRAMES, LIMITS, Bands

__all__ = ["choose_fact", "domain_named", "word_analogy", "word_limit"]

LAST_EASY_LEVEL = 5
LAST_MIDDLE_LEVEL = 12
MOST_EASY_WORDS = 13
# The youngest readers share one pool, or theirs would be too small to stay fresh.
EASIEST_POOL = 3
UNRATED_APPEAL = 0.5
# Facts this many grades below the reader are as babyish as any.
FAR_BELOW = 10
# Chance lets facts of nearly equal merit take turns.
CHANCE = 0.3


def choose_fact(
    library: FactLibrary,
    relation: Relation,
    audience: Audience,
    *,
    task_field: str | None,
    task_words: str,
    serious: bool,
    asked: str | None = None,
    seed: str,
) -> Fact | None:
    """The best fact for this reader that they haven't had lately, or None where none fits.

    `asked` holds the choice to a domain, and to a topic while it has facts left. `serious` is for results such as
    a diagnosis. The same arguments give the same fact.
    """
    wanted = topic_named(asked) if asked else None
    if asked and wanted is None:
        return None
    liked = [wanted] if wanted else [topic for words in audience.interests if (topic := topic_named(words))]
    own_domains = task_domains(task_field, task_words)
    unfit_words = content_stems(task_words) | (word_list("flippant") if serious else frozenset())
    recent = set(audience.recent_analogies)
    fitting = (
        fact
        for fact in library.of(relation)
        if fact.level <= max(audience.level, EASIEST_POOL)
        and (wanted is None or fact.domain == wanted.domain)
        and fact.domain not in own_domains
        and fact.id not in recent
        and fact.words.isdisjoint(unfit_words)
        and not (serious and _out_of_place(fact, liked))
    )
    chance = random.Random(seed)
    return max(
        fitting,
        key=lambda fact: (
            wanted is not None and fact.topic == wanted.name,
            _appeal(fact, audience, liked) + library.quality(fact) + CHANCE * chance.random(),
        ),
        default=None,
    )


def _out_of_place(fact: Fact, liked: list[Topic]) -> bool:
    return fact.domain == "games and toys" and all(topic.domain != fact.domain for topic in liked)


def _appeal(fact: Fact, audience: Audience, liked: list[Topic]) -> float:
    """A stated interest outweighs everything but a run of bad ratings for its domain."""
    interest = max(
        (0.8 + 0.4 * (topic.name == fact.topic) for topic in liked if topic.domain == fact.domain), default=0
    )
    rated = audience.domain_appeal.get(fact.domain, UNRATED_APPEAL) - UNRATED_APPEAL
    too_easy = min(max(audience.level - fact.level, 0), FAR_BELOW) / FAR_BELOW
    return interest + (2.5 if rated < 0 else 1) * rated - 0.3 * too_easy


def word_analogy(fact: Fact, *, level: int, seed: str) -> str:
    """One to three sentences that follow a statement of the same relation in the model."""
    wordings = [fill(frame, fact) for frame in _band(FRAMES[fact.relation], level)]
    if level <= LAST_EASY_LEVEL:
        most = max(MOST_EASY_WORDS, min(map(_longest_sentence, wordings)))
        wordings = [text for text in wordings if _longest_sentence(text) <= most]
    return random.Random(f"{seed} {fact.id}").choice(wordings)


def word_limit(fact: Fact, *, level: int, seed: str) -> str:
    """Where the analogy stops."""
    return random.Random(f"{fact.id} {seed}").choice(_band(LIMITS[fact.relation], level))


def fill(frame: str, fact: Fact) -> str:
    agreed = re.sub(r"\[(.+?)\|(.+?)\]", r"\2" if fact.plural else r"\1", frame)
    return agreed.format(source=fact.source, outcome=fact.outcome)


def _band(bands: Bands, level: int) -> tuple[str, ...]:
    return bands.easy if level <= LAST_EASY_LEVEL else bands.middle if level <= LAST_MIDDLE_LEVEL else bands.expert


def _longest_sentence(text: str) -> int:
    return max(len(sentence.split()) for sentence in re.split(r"[.?] ", text))

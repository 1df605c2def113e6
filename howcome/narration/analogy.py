"""Choosing an everyday fact for a reader, and putting it into words."""

import random
import re

from howcome.analogies.domains import Topic, topic_named
from howcome.analogies.facts import Fact, FactLibrary
from howcome.analogies.task import Task, task_from
from howcome.analogies.words import word_list
from howcome.core.audience import Audience
from howcome.core.relation import Relation
from howcome.narration.analogy_frames import FRAMES, LIMITS, Bands
from howcome.narration.word_lists import mentions, stems_of

LAST_EASY_LEVEL = 5
LAST_MIDDLE_LEVEL = 12
# The youngest readers share one pool, or theirs would be too small to stay fresh.
EASIEST_POOL = 3
UNRATED_APPEAL = 0.5
# Facts this many grades below the reader are as babyish as any.
FAR_BELOW = 10
# Chance lets facts of nearly equal merit take turns.
CHANCE = 0.3
QUALITY_WEIGHT = 2
JARRING = 0.45
STRENGTH_WEIGHT = 4
AGREEMENT = re.compile(r"\[(.+?)\|(.+?)\]")


def choose_fact(
    library: FactLibrary,
    relation: Relation,
    audience: Audience,
    *,
    task_field: str | None,
    task_words: str,
    serious: bool,
    rate: float | None = None,
    welcome: bool | None = None,
    asked: str | None = None,
    seed: str,
) -> Fact | None:
    """The best fact for this reader that they haven't had lately, or None where none fits.

    `asked` holds the choice to a domain, and to a topic while it has facts left. `serious` is for results that
    matter to a person, and `welcome` says whether the result is good news, where that is known.
    `rate` is the measured strength of the relation. The same arguments give the same fact.
    """
    wanted = topic_named(asked) if asked else None
    if asked and wanted is None:
        return None
    liked = [wanted] if wanted else [topic for words in audience.interests if (topic := topic_named(words))]
    shelf = library.current()
    task = task_from(task_field, task_words)
    recent = set(audience.recent_analogies)
    grave = is_grave(task_field, task)
    fitting = (
        fact
        for fact in shelf.of(relation)
        if fact.level <= max(audience.level, EASIEST_POOL)
        and (wanted is None or fact.domain == wanted.domain)
        and fact.id not in recent
        and not task.overlaps(fact)
        and not ((serious or grave) and _out_of_place(fact, liked))
    )
    # Bad news should not be likened to good, nor good to bad. Where it could be either, neither is safe.
    moods = {True: ("unpleasant",), False: ("pleasant",), None: ("pleasant", "unpleasant") if serious or grave else ()}[
        welcome
    ]
    jarring = frozenset().union(*map(word_list, moods))
    # At least every other one is from a stated interest, even where another fact would fit a little better.
    last = shelf.by_id.get(next(iter(audience.recent_analogies), ""))
    owed = {topic.domain for topic in liked if audience.domain_appeal.get(topic.domain, 1) >= UNRATED_APPEAL - 0.1}
    owed = set() if last and last.domain in owed else owed
    chance = random.Random(seed)
    return max(
        fitting,
        key=lambda fact: (
            wanted is not None and fact.topic == wanted.name,
            fact.domain in owed,
            not grave or fact.words.isdisjoint(jarring),
            not grave or _is_sober(fact) or any(topic.domain == fact.domain for topic in liked),
            _appeal(fact, audience, liked)
            + QUALITY_WEIGHT * shelf.quality(fact)
            + CHANCE * chance.random()
            - STRENGTH_WEIGHT * _strength_gap(fact, rate)
            - JARRING * bool(fact.words & jarring),
        ),
        default=None,
    )


def is_grave(field: str | None, task: Task) -> bool:
    """Whether the model is about a death or an illness."""
    return field == "medicine" or not task.words.isdisjoint(stems_of("grave"))


def _is_sober(fact: Fact) -> bool:
    return mentions(f"{fact.domain} {fact.topic}", "sober") and fact.words.isdisjoint(stems_of("light"))


def _strength_gap(fact: Fact, rate: float | None) -> float:
    return 0.0 if rate is None or fact.chance is None else max(0.0, abs(fact.chance - rate) - 0.05)


def _out_of_place(fact: Fact, liked: list[Topic]) -> bool:
    unwanted_game = fact.domain == "games and toys" and all(topic.domain != fact.domain for topic in liked)
    return unwanted_game or not fact.words.isdisjoint(word_list("flippant"))


def _appeal(fact: Fact, audience: Audience, liked: list[Topic]) -> float:
    """A stated interest outweighs everything but a run of bad ratings for its domain."""
    interest = max(
        (0.8 + 0.4 * (topic.name == fact.topic) for topic in liked if topic.domain == fact.domain), default=0
    )
    rated = audience.domain_appeal.get(fact.domain, UNRATED_APPEAL) - UNRATED_APPEAL
    too_easy = min(max(audience.level - fact.level, 0), FAR_BELOW) / FAR_BELOW
    too_hard = max(fact.level - audience.level, 0)
    return interest + (2.5 if rated < 0 else 1) * rated - 0.4 * too_easy - 0.2 * too_hard


def word_analogy(fact: Fact, *, level: int, seed: str) -> str:
    """A clause, with no capital or full stop: "dark clouds usually mean rain"."""
    frames = [frame for frame in _band(FRAMES[fact.relation], level) if _fits(frame, fact)]
    return fill(random.Random(f"{seed} {fact.id}").choice(frames), fact)


def word_limit(fact: Fact, *, level: int, seed: str) -> str:
    """Where the analogy stops."""
    return random.Random(f"{fact.id} {seed}").choice(_band(LIMITS[fact.relation], level))


def _fits(frame: str, fact: Fact) -> bool:
    return fact.plural is not None or not AGREEMENT.search(frame)


def fill(frame: str, fact: Fact) -> str:
    agreed = AGREEMENT.sub(r"\2" if fact.plural else r"\1", frame)
    return agreed.format(source=fact.source, outcome=fact.outcome)


def _band(bands: Bands, level: int) -> tuple[str, ...]:
    return bands.easy if level <= LAST_EASY_LEVEL else bands.middle if level <= LAST_MIDDLE_LEVEL else bands.expert

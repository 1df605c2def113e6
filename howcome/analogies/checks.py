"""The checks that every new fact goes through, whoever brings it."""

import re
import unicodedata
from dataclasses import dataclass
from math import ceil

from howcome.analogies.domains import Topic, checked_topic, mentioned, vocabulary
from howcome.analogies.fact import Fact
from howcome.analogies.phrases import grammar_fault, unclear_word
from howcome.analogies.quality import Scores
from howcome.analogies.task import Task
from howcome.analogies.words import split, stem, stems, word_list
from howcome.core.audience import HIGHEST_LEVEL, checked_level
from howcome.core.errors import HowcomeError, suggest
from howcome.core.relation import Relation
from howcome.language.complexity import word_level
from howcome.language.complexity.table import table

MOST_WORDS = 5
"""In a slot that a contributor fills."""
MOST_WORDS_IN_A_FILE = 7
MOST_CHARACTERS = 80
DOUBTFUL_BELOW = 0.3
# The paper's names for the relations, where they differ from ours.
OTHER_NAMES = {"definite_sign_of": "definite_sign", "typically_associated_with": "typically_associated",
               "seldom_found_at": "seldom_found", "contradict_with": "contradicts"}  # fmt: skip


class Refused(HowcomeError):
    """A fact that can't be taken. `reason` names the check, and `slot` the phrase at fault, if one is."""

    def __init__(self, reason: str, message: str, slot: str | None = None) -> None:
        super().__init__(message)
        self.reason = reason
        self.slot = slot


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A fact as somebody typed it. A domain or a level that is left out is worked out from the words."""

    relation: str
    source: str
    outcome: str
    domain: str | None = None
    level: int | None = None
    plural: bool | None = None


def checked_relation(words: str) -> Relation:
    name = "_".join(split(words[:MOST_CHARACTERS]))
    try:
        return Relation(OTHER_NAMES.get(name, name))
    except ValueError:
        raise HowcomeError(f'There is no relation "{name}". {suggest(name, Relation)}') from None


def fact_from(draft: Draft, *, origin: str) -> Fact:
    """Refuses only what is not plain words, so that a poor analogy can still be scored."""
    relation = checked_relation(draft.relation)
    source, outcome = _plain(draft.source, "source"), _plain(draft.outcome, "outcome")
    topic = _topic(draft.domain, source, outcome)
    hardest = min(ceil(max(word_level(source), word_level(outcome))), HIGHEST_LEVEL)
    return Fact(
        relation=relation,
        domain=topic.domain,
        topic=topic.name or next(iter(vocabulary()[topic.domain])),
        source=source,
        outcome=outcome,
        level=hardest if draft.level is None else checked_level(draft.level),
        plural=draft.plural,
        origin=origin,
    )


def check(fact: Fact, *, most_words: int, task: Task) -> None:
    for slot, phrase in (("source", fact.source), ("outcome", fact.outcome)):
        if (length := len(phrase.split())) > most_words:
            raise Refused("too long", f'"{phrase}" has {length} words. Say it in at most {most_words}.', slot)
        if _first_of(phrase, word_list("offensive")):
            raise Refused("offensive", f"The {slot} isn't fit for every reader. Choose an everyday fact.", slot)
        if word := _first_of(phrase, word_list("groups")):
            raise Refused("about a group", f'"{word}" makes this about a group of people. Write about things.', slot)
        if word := _first_of(phrase, task.words):
            raise Refused("taboo", f'"{word}" is a taboo word, as the task uses it. Try another domain.', slot)
        if fault := grammar_fault(phrase):
            raise Refused("grammar", f'"{phrase}" {fault}. Give a phrase such as "dark clouds" or "being late".', slot)
    if fact.domain in task.domains:
        raise Refused("same field", f"The task itself is about {fact.domain}. Try another domain.")
    if stems(fact.source) == stems(fact.outcome):
        raise Refused("circular", "The source and the outcome are the same. Give two different things.")
    if word := unclear_word(fact.source, fact.outcome):
        raise Refused("unclear", f'"{word}" could mean several things. Add a word that shows which.')


def doubts_about(fact: Fact, scores: Scores) -> list[str]:
    """What the operator should look at. No doubts doesn't mean true."""
    doubts = []
    if scores.structural_correspondence < DOUBTFUL_BELOW:
        doubts.append("it may be the wrong way round")
    elif scores.factual_correctness < DOUBTFUL_BELOW:
        doubts.append("the two may not be linked in this way")
    if unknown := [word for word in split(f"{fact.source} {fact.outcome}") if not table().has(word)]:
        doubts.append(f"rare or misspelled: {', '.join(unknown)}")
    return doubts


def _plain(text: str, slot: str) -> str:
    if len(text) > MOST_CHARACTERS:
        raise Refused("too long", f"The {slot} has over {MOST_CHARACTERS} characters. Give a short phrase.", slot)
    phrase = " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split()).rstrip(". ")
    if not phrase:
        raise Refused("empty", f'The {slot} is empty. Give a phrase such as "dark clouds".', slot)
    if not re.fullmatch(r"[^\W_](?:[^\W_]|[ ,'-])*", phrase):
        raise Refused("markup", f"The {slot} has markup or symbols in it. Use plain words.", slot)
    if not re.sub(r"[ ,'-]", "", phrase).isalpha():
        # A figure in an answer always comes from the model.
        raise Refused("digits", f'"{phrase}" has digits. Write numbers as words.', slot)
    return _in_mid_sentence(phrase)


def _in_mid_sentence(phrase: str) -> str:
    """Without the capitals that people start a cell, or each word, with. Names keep theirs."""
    words = phrase.split()
    all_marked = phrase.isupper() or all(word[0].isupper() for word in words)

    def lowered(word: str) -> str:
        key = word.lower()
        initials = word.isupper() and len(word) > 1 and not phrase.isupper()
        return word if initials else key.capitalize() if key in table().names else key

    return " ".join(
        lowered(word) if (all_marked or position == 0) and word[0].isupper() else word
        for position, word in enumerate(words)
    )


def _topic(domain: str | None, source: str, outcome: str) -> Topic:
    found = mentioned(source) + mentioned(outcome)
    if domain and domain.strip():
        given = checked_topic(domain)
        return given if given.name else next((topic for topic in found if topic.domain == given.domain), given)
    if found:
        return found[0]
    from howcome.analogies.plausibility import shipped_estimator

    return Topic(shipped_estimator().domain(source, outcome), None)


def _first_of(phrase: str, listed: frozenset[str]) -> str | None:
    return next((word for word in split(phrase) if stem(word) in listed), None)

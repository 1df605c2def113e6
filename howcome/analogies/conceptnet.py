"""ConceptNet's triples as drafts of facts. Its phrases are bare lemmas, so they get back an article or an -ing."""

import re
from typing import NamedTuple

from howcome.analogies.checks import Draft
from howcome.analogies.words import ARTICLES, word_list
from howcome.core.relation import Relation
from howcome.language.frequencies import share_of

ORIGIN = "ConceptNet (CC BY-SA)"
# A noun whose plural is rarer than this, beside its singular, is taken for a mass noun.
COUNTABLE_FROM = 0.1
VERB_FROM = 0.05


class Reading(NamedTuple):
    relation: Relation
    head: str
    """How the triple's head is worded."""
    tail: str
    turned: bool = False


READINGS = {
    "isa": Reading(Relation.DEFINITE_SIGN, "being {thing}", "being {thing}"),
    "causes": Reading(Relation.TYPICALLY_ASSOCIATED, "{event}", "{event}"),
    "hassubevent": Reading(Relation.TYPICALLY_ASSOCIATED, "{event}", "{event}"),
    "hasa": Reading(Relation.TYPICALLY_ASSOCIATED, "being {thing}", "having {thing}"),
    "hasproperty": Reading(Relation.TYPICALLY_ASSOCIATED, "being {thing}", "being {bare}"),
    "capableof": Reading(Relation.TYPICALLY_ASSOCIATED, "being {thing}", "being able to {action}"),
    # What something needs is not enough for it.
    "hasprerequisite": Reading(Relation.INSUFFICIENT, "{event}", "{event}", turned=True),
    "nothasproperty": Reading(Relation.SELDOM_FOUND, "being {thing}", "being {bare}"),
    "notisa": Reading(Relation.CONTRADICTS, "being {thing}", "being {thing}"),
    "nothasa": Reading(Relation.CONTRADICTS, "being {thing}", "having {thing}"),
    "notcapableof": Reading(Relation.CONTRADICTS, "being {thing}", "being able to {action}"),
}


def reading_of(relation: str) -> Reading | None:
    return READINGS.get(relation.strip().lower().removeprefix("/r/"))


def draft_from(reading: Reading, head: str, tail: str) -> Draft:
    phrases = _worded(reading.head, _label(head)), _worded(reading.tail, _label(tail))
    source, outcome = reversed(phrases) if reading.turned else phrases
    return Draft(relation=reading.relation, source=source, outcome=outcome)


def _label(node: str) -> str:
    """From "ice cream", or from its URI, /c/en/ice_cream/n. A URI in another language stays, and is refused."""
    uri = re.match(r"/c/en/([^/]+)", node := node.strip().lower())
    return uri[1].replace("_", " ") if uri else node


def _worded(pattern: str, label: str) -> str:
    if not label:
        return ""
    return pattern.format(bare=label, thing=_thing(label), action=_action(label), event=_event(label))


def _thing(label: str) -> str:
    words = label.split()
    if words[0] in ARTICLES or words[0] in word_list("function", stemmed=False):
        return label
    noun = words[words.index("of") - 1] if "of" in words else words[-1]
    plurals = (f"{noun}s", f"{noun}es", f"{noun.removesuffix('y')}ies")
    if max(map(share_of, plurals)) <= COUNTABLE_FROM * share_of(noun):
        return label
    return f"{'an' if re.match('[aeio]|u(?!ni|s[ae]|r[ai])|hour|honest', label) else 'a'} {label}"


def _event(label: str) -> str:
    verb = label.split()[0]
    spellings = (f"{verb}ing", f"{verb.removesuffix('e')}ing", f"{verb}{verb[-1]}ing", f"{verb.removesuffix('ie')}ying")
    gerund = max(spellings, key=share_of)
    if share_of(gerund) <= VERB_FROM * share_of(verb):
        return _thing(label)
    return gerund + _action(label).removeprefix(verb)


def _action(label: str) -> str:
    """A verb, with an article for its only object or for a noun that ends it after a preposition."""
    *before, last = label.split()
    takes_article = len(before) == 1 or (before and before[-1] in word_list("prepositions", stemmed=False))
    return " ".join([*before, _thing(last) if takes_article else last])

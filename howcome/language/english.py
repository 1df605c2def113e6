"""Plurals, articles and the agreement of verbs, for the phrases that a card holds.

Every answer needs these, so they do without the lexicon of `grammar`, which takes a third of a second to load.
"""

import re
from functools import lru_cache

import inflection

from howcome.language.frequencies import share_of
from howcome.language.grammar import conjugated

IRREGULAR_PLURALS = frozenset({"people", "children", "men", "women", "feet", "teeth", "mice"})
AFTER_THE_HEAD = frozenset(
    {"of", "in", "on", "at", "for", "to", "with", "per", "a", "an", "since", "from", "by", "over"}
)
PLURAL_VERBS = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}
PAST_VERBS = {"is": "was", "are": "were", "has": "had", "have": "had", "does": "did", "do": "did"}
SUPPOSED_VERBS = {"is": "were", "has": "had", "was": "had been", "does": "did", "can": "could", "will": "would"}
VOWEL_SOUND = re.compile(
    r"[FHLMNRSX](?![AEIOU][A-Z]{2})[A-Z]|(?i:[ai]|o(?!ne\b|nce)|e(?!u)|u(?!s[eau]|ni|t[ei]|r[ei])|ho(ur|no)|8|1[18](?![0-9]))"
)
ADVERBS = "never|rarely|seldom|sometimes|usually|frequently|always|often|also|still|only|already|no longer"
CLAUSE = re.compile(rf"((?:(?:{ADVERBS}) )*)(\w+?)(n't|n’t|)\b(.*)")


def _head(words: list[str]) -> int:
    """The place of a noun phrase's noun: "late *payments*", "*years* at the company", "*rooms* added"."""
    end = next((place for place, word in enumerate(words) if place and word in AFTER_THE_HEAD), len(words))
    return next((place for place in reversed(range(end)) if _singular(words[place]) != words[place]), end - 1)


@lru_cache(maxsize=4096)
def _singular(word: str) -> str:
    looks_plural = word[2:].endswith("s") and word[1:].islower() and not word.endswith(("ss", "us", "is", "ics"))
    if not (looks_plural or word in IRREGULAR_PLURALS):
        return word
    if word.endswith(("ies", "ves", "ses")) and inflection.singularize(word) != word:
        # The library's rules make "calory" and "curf".
        forms = (inflection.singularize(word), word[:-1], re.sub("(?<=s)es$|s$", "", word))
        return max(forms, key=share_of)
    return {"feet": "foot", "teeth": "tooth"}.get(word) or inflection.singularize(word)


def singular(phrase: str) -> str:
    words = phrase.split(" ")
    words[_head(words)] = _singular(words[_head(words)])
    return " ".join(words)


@lru_cache(maxsize=4096)
def plural(phrase: str) -> str:
    if is_plural(phrase):
        return phrase
    words = phrase.split(" ")
    noun = words[_head(words)]
    words[_head(words)] = f"{noun}es" if noun.endswith("us") else inflection.pluralize(noun)
    return " ".join(words)


def head(phrase: str) -> str:
    """ "score" of "social studies score", "years" of "years at the company", and "ratio" of "debt to pay ratio"."""
    if (first := phrase.partition(" ")[0]) in ("share", "percentage", "proportion") and "ing " in phrase:
        return first
    noun_part = phrase if phrase.endswith(" ratio") else re.split(f" (?:{'|'.join(AFTER_THE_HEAD)}) ", phrase)[0]
    return noun_part.rstrip("0123456789 ").rpartition(" ")[2]


def is_plural(phrase: str) -> bool:
    return singular(phrase) != phrase


def with_article(phrase: str) -> str:
    return f"{'an' if VOWEL_SOUND.match(phrase) else 'a'} {phrase}"


def _verb_of(clause: str) -> tuple[str, str, str, str]:
    """What stands before the verb, the verb, its "n't" and the rest."""
    found = CLAUSE.match(clause)
    return (found[1], found[2], found[3], found[4]) if found else ("", "", "", clause)


def _bare(verb: str) -> str:
    if verb.endswith("ies") and len(verb) > 4:
        return f"{verb[:-3]}y"
    return verb[:-2] if verb.endswith(("sses", "shes", "ches", "xes", "oes", "zzes")) else verb.removesuffix("s")


def agree(clause: str) -> str:
    """A clause for "he", made fit for "you" and "they": "doesn't work late" becomes "don't work late"."""
    before, verb, negation, rest = _verb_of(clause)
    return f"{before}{PLURAL_VERBS.get(verb) or _bare(verb)}{negation}{rest}"


def in_the_past(clause: str) -> str:
    """ "is open" as "was open", and "have 3 guests" as "had 3 guests". Any other verb is left as it is."""
    before, verb, negation, rest = _verb_of(clause)
    return f"{before}{PAST_VERBS.get(verb, verb)}{negation}{rest}"


def subjunctive(clause: str) -> str:
    """A clause for "he", made fit to follow "if he" or "if you": "had no debt", "worked late"."""
    before, verb, negation, rest = _verb_of(clause)
    if verb == "was" and (negation or rest.startswith(" not ")):
        return f"{before}had not been{rest.removeprefix(' not')}"
    if (whole := "can" if verb == "ca" else "will" if verb == "wo" else verb) in SUPPOSED_VERBS:
        return f"{before}{SUPPOSED_VERBS[whole]}{negation}{rest}"
    if verb.endswith("s"):
        return f"{before}{conjugated(verb, 'past')}{rest}"
    return f"had {clause}" if verb.endswith("ed") else clause

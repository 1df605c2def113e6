"""The few words that say how a message stands to the one before it, and that a Question has no field for."""

import re

from howcome.language.parsing.words import is_content, word_set

CONDITIONAL = re.compile(r"\b(if|would|then|still|suppos\w+|imagine)\b", re.IGNORECASE)
SUPPOSING = re.compile(
    r"\b((what|and|happens|what would .*) if|if .* what would|supposing|imagine)\b|(?<!i )\bsuppose\b", re.IGNORECASE
)
LEAVING = re.compile(r"\bfrom\b", re.IGNORECASE)
OF_THE_MODEL = re.compile(r"\b(model|system|algorithm|general\w*|overall)\b", re.IGNORECASE)
NARROWING = re.compile(r"\b(only|just|among|amongst|within|those|ones)\b", re.IGNORECASE)
TURNING = re.compile(r"\b(what|how) about (?!(in|for|with|without|on|at)\b)", re.IGNORECASE)
REVERSING = re.compile(r"\b(reverse|opposite|vice versa|other way|other end)\b", re.IGNORECASE)
PREDICTING = re.compile(r"\b(predict|expect|flag)\w*|\bby the model\b", re.IGNORECASE)
RECORDED = re.compile(r"\b(actual\w*|real\w*|tru(e|th|ly))\b", re.IGNORECASE)
DENYING = re.compile(r"n['\N{RIGHT SINGLE QUOTATION MARK}]t\b|\b(not|(did|do|are|were|wo)nt)\b", re.IGNORECASE)
THE_REST = re.compile(r"\b(the rest|the others|every(one|body) else)\b", re.IGNORECASE)
GOING_ON = re.compile(r"\W*(ok(ay)?\W+)?and\b", re.IGNORECASE)
PRONOUNS = dict.fromkeys(("he", "him", "his"), "he") | dict.fromkeys(("she", "her", "hers"), "she")


def pronouns_in(text: str) -> set[str]:
    return {PRONOUNS[word] for word in _words(text) if word in PRONOUNS}


def has_one_of(name: str, text: str) -> bool:
    """Of the reader's own lists of words."""
    return not word_set(name).isdisjoint(_words(text))


def content_words(text: str) -> list[str]:
    return list(filter(is_content, _words(text)))


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W\d]+", text.casefold())

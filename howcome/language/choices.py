"""Reads the reply to a question of ours that has a fixed set of answers, or wants only a word or two."""

import re
from collections.abc import Sequence

from howcome.core.question import Question

WORD = re.compile(r"-?[^\W_]+(?:[.,']\w+)*")
SMALL = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
LONGEST_REPLY = 5
"""In words. A longer message is a new question."""
LONGEST_PICK = 6
"""In words, beyond those of the option itself."""
FILLERS = {"a", "an", "the", "i", "i'd", "it", "is", "be", "would", "say", "think", "guess", "give", "maybe", "please"}
UNCLEAR = ("out_of_scope", "again", "yes", "okay")
"""What the parser makes of a short reply that is neither an option nor a new question."""


def bare_words(text: str) -> str | None:
    """A message that is no more than a name or a value, without its punctuation."""
    count = len(text.split())
    return None if count > LONGEST_REPLY or (count > 2 and text.rstrip().endswith("?")) else text.strip(" .?!")


def option_picked(reply: Question, options: Sequence[str]) -> str | None:
    """Typed out, with or without a few words around it, or by a first or last word that is its alone."""
    said = _words(reply.text)
    by_words = {tuple(_words(option)): option for option in reversed(options)}
    if exact := by_words.get(tuple(said)):
        return exact
    if not said or len(said) > LONGEST_PICK + max(map(len, by_words)):
        return None
    meant = [word for word in said if word not in FILLERS]
    if points := [option for option in options if option.isdecimal()]:
        # "Five", "I'd say a 5", "5 out of 7".
        meant = [str(SMALL.index(word) + 1) if word in SMALL else word for word in meant]
        meant = meant[:1] if meant[1:] in ([points[-1]], ["of", points[-1]], ["out", "of", points[-1]]) else meant
    fitting = [option for words, option in by_words.items() if meant == [w for w in words if w not in FILLERS]]
    if not fitting and len(meant) == 1:
        fitting = [option for words, option in by_words.items() if meant[0] in (words[0], words[-1])]
    return fitting[0] if len(fitting) == 1 else by_words.get((reply.asks[0].kind,))


def tries_to_pick(reply: Question) -> bool:
    """Whether a reply that picks nothing was still meant for our question, which is then put again."""
    words = _words(reply.text)
    is_bare = len(words) <= 2 and not (reply.changes or reply.where) and not reply.text.rstrip().endswith("?")
    return is_bare and (reply.asks[0].kind in UNCLEAR or any(word[-1].isdigit() for word in words[:1]))


def _words(text: str) -> list[str]:
    return WORD.findall(text.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))

"""Text as a list of words, numbers and marks."""

import re
from dataclasses import dataclass
from functools import cache

from howcome.language.parsing.words import Phrases, word_file

LONGEST_MESSAGE = 2000
"""In characters."""

PIECE = re.compile(
    r"""(?:(?<![\w)%])[-−](?=\.?\d))?(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,18})?   # 12, -3, 18,400.50
      | (?<![\w.])\.\d{1,18}
      | [A-Z]{2,}s(?![a-z]) | [A-Z]+(?=[A-Z][a-z]{2})                    # the capitals of BMIs and HTTPServer
      | [A-Z]?[^\W\d_A-Z]+(?:['’][a-zA-Z]+)? | [A-Z]+(?:['’][a-zA-Z]+)?
      | !=|[.,;:?!()<>=≤≥≠+%$€£#&] | (?<=\d)\s?[-–]\s?(?=\$?\d)""",
    re.VERBOSE,
)
MARKS = {"≤": "< =", "≥": "> =", "≠": "not =", "!=": "not =", "%": "percent", "&": "and", "-": "to", "–": "to"}
CONTRACTED = {"m": "am", "re": "are", "ve": "have", "d": "would", "ll": "will", "t": "not"}
BEFORE_NOT = {"can": "can", "won": "will", "shan": "shall", "ain": "is"}
TAKES_IS = {"what", "that", "it", "how", "who", "there", "where", "he", "she", "here", "why"}


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    start: int
    end: int
    """Where it stands in the text."""
    number: float | None = None
    form: str = ""
    """Of a number: ordinal, percent, money, decade, times ("twice"), factor ("double") or share ("half")."""


def split(text: str) -> list[Token]:
    tokens = [
        Token(word, *match.span()) for match in PIECE.finditer(text) for word in _spelled_out(match[0].strip().lower())
    ]
    return _rewritten(tokens)


def _spelled_out(piece: str) -> list[str]:
    word, _, ending = MARKS.get(piece, piece).replace("’", "'").replace("−", "-").partition("'")
    if ending == "t":
        word = BEFORE_NOT.get(word, word.removesuffix("n"))
    if ending == "d" and word in {"how", "why", "where", "what"}:
        return [word, "did"]
    if ending == "s":
        return [word, "is"] if word in TAKES_IS else [word, "us"] if word == "let" else [word]
    return [*word.split(), *CONTRACTED.get(ending, ending).split()]


@cache
def _rewritable() -> Phrases:
    return Phrases(word_file("rewrites"))


def _rewritten(tokens: list[Token]) -> list[Token]:
    words, result, at = [token.word for token in tokens], [], 0
    while at < len(tokens):
        size = _rewritable().starting(words, at)
        if size:
            replacement = word_file("rewrites")[" ".join(words[at : at + size])]
            result += [Token(word, tokens[at].start, tokens[at + size - 1].end) for word in replacement.split()]
        else:
            result.append(tokens[at])
        at += size or 1
    return result

"""Text as a list of words, numbers and marks."""

import re
from dataclasses import dataclass

LONGEST_MESSAGE = 2000
"""In characters."""

PIECE = re.compile(
    r"""(?:(?<![\w)%])[-−](?=\.?\d))?(?:\d{1,3}(?:,\d{3}){1,5}(?!\d)|\d{1,18})(?:\.\d{1,18})?   # 12, -3, 18,400.50
      | (?<![\w.])\.\d{1,18}
      | \b[FfRr][12]\b                                                   # metrics, which are no numbers
      | (?:(?<=\d)|(?<=\d\s))[a-z]{1,2}[A-Z][a-z]?\b                     # units such as kWh, whose k is no thousand
      | [A-Z]{2,}s(?![a-z]) | [A-Z]+(?=[A-Z][a-z]{2})                    # the capitals of BMIs and HTTPServer
      | [A-Z]?[^\W\d_A-Z]+(?:['’][a-zA-Z]+)? | [A-Z]+(?:['’][a-zA-Z]+)?
      | [!<>]= | [.,;:?!()<>=≤≥≠+%$€£&/|"“”] | (?<=[\dk%])\s?[-–]\s?(?=[$€£]?\d)""",
    re.VERBOSE,
)
LISTING = re.compile(r"\([1-9a-d]\)")
MARKS = {"≤": "<=", "≥": ">=", "≠": "!=", "%": "percent", "&": "and", "-": "to", "–": "to", "“": '"', "”": '"'}


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    start: int
    end: int
    """Where it stands in the text."""
    number: float | None = None
    form: str = ""
    """Of a number: ordinal, percent, money, decade, times ("twice"), factor ("double") or share ("half")."""
    case: str | None = None
    """The id that it may be."""


def split(text: str) -> list[Token]:
    text = LISTING.sub(lambda mark: " " * len(mark[0]), text) if len(LISTING.findall(text)) > 1 else text
    pieces = ((match[0].strip().lower().replace("’", "'").replace("−", "-"), match) for match in PIECE.finditer(text))
    return [Token(MARKS.get(word, word), *match.span()) for word, match in pieces]

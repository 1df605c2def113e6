"""Parting a message that asks several things."""

from howcome.language.parsing.features import MOST_WORDS, cues
from howcome.language.parsing.skeleton import Piece
from howcome.language.parsing.words import grammar

MOST_CLAUSES = 5


def clauses(pieces: list[Piece]) -> list[list[Piece]]:
    words = [piece.word for piece in pieces]
    found: list[list[Piece]] = [[]]
    for at, piece in enumerate(pieces):
        so_far = words[at - min(len(found[-1]), MOST_WORDS) : at]
        if piece.word in {".", "?", "!", ";"} or _starts_another(words, at, so_far):
            found.append([])
        else:
            found[-1].append(piece)
    return [clause for clause in found if any(piece.word[-1].isalnum() or piece.word[0] == "{" for piece in clause)][
        :MOST_CLAUSES
    ]


def is_question(words: list[str]) -> bool:
    """As against a statement or a fragment, such as "for {group}"."""
    first = next((word for word in words if word not in grammar("joining")), "")
    asks = first in grammar("opener") or grammar("framing").within(words)
    return asks or grammar("questioning").within(words)


def _starts_another(words: list[str], at: int, so_far: list[str]) -> bool:
    if words[at] not in {"and", ",", "then", "plus", "but"} and not grammar("adding").starting(words, at):
        return False
    start = grammar("joining").skip(words, at + 1)
    if grammar("opener").starting(words, start):
        return True
    if words[at] == "," and not is_question(so_far):
        return False
    # "the predictions and the mistakes": both sides name something to be told.
    own, earlier = cues(words[start : start + 5], "asks"), cues(so_far, "asks")
    return bool(own - earlier and earlier)

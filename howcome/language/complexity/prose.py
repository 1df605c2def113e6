"""The sentences of a text, and their words, without its headings, lists, code and numbers."""

import re
import unicodedata
from collections.abc import Iterator

NOT_PROSE = re.compile(r"```.*?```|`[^`\n]*`|\bhttps?://\S+|\bwww\.\S+|(?<!\S)[^\s@]+@[^\s@]+|</?[a-zA-Z][^<>]*>", re.S)
BULLET = re.compile(r"(?:[-*+•–·]|\(?\d{1,3}[.)]|\(?[a-z]\))\s+")
SENTENCE_END = re.compile(r"(?<=[.!?…])[\"'”’)\]*_]*\s+(?=[\"'“‘(\[*_$£€]*[^\sa-z])")
ABBREVIATION = re.compile(r"\b(?:Mr|Mrs|Ms|Dr|Prof|St|Mt|Jr|Sr|vs|Fig|e\.g|i\.e|[A-HJ-Z])\.$")
ENDS_A_SENTENCE = re.compile(r"[.!?…][\"'”’)\]*_]*$")
WORD = re.compile(r"(?<![^\W_])(?!(?<=\d-)[A-Z]{2})[^\W\d_][^\W_]*(?:'[^\W\d_]+)*")
ENUMERATION = re.compile(r"((?:, [\w'-]+(?: [\w'-]+)?(?=,)){2})(?:, [\w'-]+(?: [\w'-]+)?(?=,))+")

LONGEST_HEADING = 8
LONGEST_LIST_ITEM = 4


def words_in(text: str) -> list[str]:
    """As written, with a hyphenated word in its parts. "4", "3rd" and the id "75-VHV" are no words, but "F1" is."""
    return WORD.findall(unicodedata.normalize("NFKC", text).replace("’", "'"))


def all_sentences(text: str) -> list[list[str]]:
    """The words of everything that is read, headings and lists too."""
    return [words for block, _ in _blocks(text) for sentence in _split(block) if (words := words_in(sentence))]


def prose_sentences(text: str) -> list[list[str]]:
    """The words of each sentence of running text. A long enumeration counts as a short one."""
    split = (sentence for block, is_prose in _blocks(text) if is_prose for sentence in _split(block))
    return [words for sentence in split if (words := words_in(ENUMERATION.sub(r"\1", sentence)))]


def _blocks(text: str) -> Iterator[tuple[str, bool]]:
    """Each paragraph, list item, heading and table row, and whether it is prose."""
    for paragraph in re.split(r"\n[^\S\n]*\n", NOT_PROSE.sub(" ", text)):
        lines = [line.strip().lstrip("> ") for line in paragraph.splitlines() if line.strip()]
        for block in _unwrapped(lines):
            bullet = BULLET.match(block)
            body = block[bullet.end() :] if bullet else block
            longest = LONGEST_LIST_ITEM if bullet else LONGEST_HEADING
            is_sentence = ENDS_A_SENTENCE.search(body) or SENTENCE_END.search(body) or len(words_in(body)) > longest
            yield body, bool(is_sentence) and not block.startswith(("#", "|"))


def _unwrapped(lines: list[str]) -> Iterator[str]:
    block: list[str] = []
    for line in lines:
        if block and _starts_anew(line, after=block[-1]):
            yield " ".join(block)
            block = []
        block.append(line)
    if block:
        yield " ".join(block)


def _starts_anew(line: str, *, after: str) -> bool:
    if BULLET.match(line) or line.startswith(("#", "|")) or after.startswith(("#", "|")):
        return True
    return not line[:1].islower() and not after.endswith(",") and len(after.split()) <= LONGEST_HEADING


def _split(block: str) -> Iterator[str]:
    pieces: list[str] = []
    for piece in SENTENCE_END.split(block):
        pieces.append(piece)
        if not ABBREVIATION.search(piece[-6:]):
            yield " ".join(pieces)
            pieces = []
    if pieces:
        yield " ".join(pieces)

"""A paragraph as bare steps: what happens, without the connectives and layout that it was told with."""

import re

from howcome.core.errors import HowcomeError

MOST_CHARACTERS = 5_000
MOST_STEPS = 100
STEM_LETTERS = 4

FUNCTION_WORDS = frozenset(
    """a an the this that these those it its itself they them their there he she his her you your we our i my
    is are was were be been being has have had having do does did can could will would may might must should
    of to in on at by for with from as into and or but if so than when while where which who whom whose what
    once after before until since because each any some such other both all more very s t""".split()  # noqa: SIM905
)

_ADVERBS = (
    "then|finally|lastly|subsequently|eventually|immediately|afterwards?|initially|ultimately|suddenly|meanwhile|"
    "simultaneously|additionally|furthermore|moreover|however|consequently|therefore|thereafter|thus|also|in turn"
)
_OPENERS = (
    f"{_ADVERBS}|and|but|so|next|first(?:ly)?|second(?:ly)?|third(?:ly)?|last|later(?: on)?|now|soon|shortly|"
    "over time|as a result|in the end|in addition|to (?:begin|start)(?: with)?(?=,)|"
    "at (?:this point|first|last|the same time)|(?:after|following) (?:this|that|which)"
)
_OPENING = re.compile(rf"(?:(?:{_OPENERS})(?:[,:] ?| |$))*", re.IGNORECASE)
_LOOK_BACK = re.compile(r"(?:after|following|once|upon|having) ([^,]+), ", re.IGNORECASE)
_ADVERB = re.compile(rf",? (?:{_ADVERBS})\b,?", re.IGNORECASE)
_LIST_MARKER = re.compile(r"^[ \t]*(?:[-*•–]|(?:step )?\d{1,2}[.):])[ \t]+", re.IGNORECASE | re.MULTILINE)
_STEP_END = re.compile(r"(?<!\be\.g)(?<!\bi\.e)[.!?;][\"”')]?(?: |$)|,(?: and)? (?=then\b)|→|->", re.IGNORECASE)
_CLAUSE_END = re.compile(r", (?=(?:and|which|where|while|so|\w+ing) \w+ \w)| (?=and then\b)", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")


class NotAProcess(HowcomeError):
    """The text has too few steps, or too many."""


def steps_of(paragraph: str, name: str = "process") -> tuple[str, ...]:
    """Two or more, in the order told. `name` is what an error calls the paragraph."""
    if len(paragraph) > MOST_CHARACTERS:
        raise NotAProcess(f"The {name} has over {MOST_CHARACTERS:,} characters. Keep only its main steps.")
    steps: list[str] = []
    for sentence in sentences_of(paragraph):
        _, event = split_opening(sentence)
        if looks_back := _LOOK_BACK.match(event):
            _, event = split_opening(event[looks_back.end() :])
            if not _retells(looks_back[1], steps):
                steps.append(looks_back[1])
        steps.append(_ADVERB.sub("", event).strip(" ,:"))
    steps = [step[0].upper() + step[1:] for step in steps if content_words(step)]
    if len(steps) < 2:
        problem = "has only one step" if steps else "is empty"
        raise NotAProcess(f"The {name} {problem}. Describe two or more steps in order, a sentence for each.")
    if len(steps) > MOST_STEPS:
        raise NotAProcess(f"The {name} has over {MOST_STEPS} steps. Keep only the main ones.")
    return tuple(steps)


def sentences_of(paragraph: str) -> list[str]:
    """The sentences or list items, without their full stops. Of a lone sentence, the clauses."""
    paragraph = paragraph.encode(errors="replace").decode()
    # A line break ends a step in a list without full stops, but not in prose that was wrapped.
    for text, end in ((paragraph, _STEP_END), (paragraph.replace("\n", ". \n"), _STEP_END), (paragraph, _CLAUSE_END)):
        pieces = end.split(" ".join(_LIST_MARKER.sub(". ", text).split()))
        sentences = [piece.strip(" .") for piece in pieces if any(map(str.isalpha, piece))]
        if len(sentences) > 1:
            break
    return sentences


def split_opening(sentence: str) -> tuple[str, str]:
    """The connectives that a sentence opens with, and the rest."""
    rest = _OPENING.sub("", sentence, count=1)
    return sentence[: len(sentence) - len(rest)], rest


def content_words(text: str) -> list[str]:
    return [word for word in _WORD.findall(text.lower()) if word not in FUNCTION_WORDS]


def stems_of(text: str) -> set[str]:
    return {word[:STEM_LETTERS] for word in content_words(text)}


def _retells(clause: str, earlier: list[str]) -> bool:
    """Whether "after the eruption" only points back at "the volcano erupts", and so is a connective."""
    stems = stems_of(clause)
    return 2 * len(stems & stems_of(" ".join(earlier))) >= len(stems)

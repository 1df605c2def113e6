"""Reads what only questions about pictures and texts hold: file names, places, quoted words, things to take away."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache

from howcome.core.card import Card
from howcome.core.question import Ask, Change, Question
from howcome.language.embeddings import DEFAULT_ENCODER
from howcome.language.parsing import LONGEST_MESSAGE, Parser
from howcome.models.deep.knowledge import stems, word_list

PLACE = "@place"
WORDS = "@words"
MAIN = "main"
"""The place or the words that counted most."""

QUOTED = re.compile(r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|‘(.+?)’|'(.+?)')(?!\w)""")
FILE_END = re.compile(r"\.[A-Za-z]{3,4}\b")
MOST_FILES, MOST_STARTS = 3, 16
STAND_IN = "case 7"
OPEN_KINDS = ("why", "prediction", "confidence", "importance", "recourse", "similar", "again", "show", "labels")


class ImageReader(Parser):
    """Leaves the kind of question to the general parser, which is shown no file names, classes or quotations."""

    medium = "image"

    def __init__(
        self,
        card: Card,
        *,
        has_case: Callable[[str], bool],
        encoder_name: str = DEFAULT_ENCODER,
        learned: Sequence[tuple[str, str]] = (),
    ) -> None:
        bare = Card(name=card.name, subject=card.subject)
        super().__init__(bare, has_case=has_case, encoder_name=encoder_name, learned=learned)
        self._full_card = card

    def parse(self, text: str) -> Question:
        file = _named_file(text[:LONGEST_MESSAGE], self._has_case)
        nouns = "|".join(map(re.escape, ["case", "file", "image", "photo", self._full_card.subject.one]))
        named = rf"""(?:\b(?:the )?(?:{nouns}) +)?["'“‘]?{re.escape(file or "")}["'”’]?"""
        shown = re.sub(named, STAND_IN, text, count=1, flags=re.IGNORECASE) if file else text
        general = super().parse(QUOTED.sub("it", shown) if self.medium == "text" and _is_quoting(shown) else shown)
        question = replace(general, case=file or general.case, text=text)
        return _reread(question, shown.replace(general.case or STAND_IN, " "), self._full_card, self.medium)


class TextReader(ImageReader):
    medium = "text"


def _is_quoting(text: str) -> bool:
    """Whether the quoted words are the case's own, and not a term to be explained."""
    return _says(text, "removing") or _says(text, "supposing")


def _reread(question: Question, text: str, card: Card, medium: str) -> Question:
    case = question.case
    kind, unread = question.asks[0].kind, question.doubt is not None or question.asks[0].kind == "out_of_scope"
    quoted = [next(filter(None, groups)) for groups in QUOTED.findall(text)] if medium == "text" else []
    bare = QUOTED.sub(" ", text) if quoted else text
    concepts = [key for key, column in card.columns.items() if _has(bare, [key, column.name, *column.synonyms])]
    plain = Question(question.asks, case=case, first_person=question.first_person, text=question.text)
    if kind in ("define", "analogy", "set_profile", "switch_model") and not unread and not _says(bare, "removing"):
        return question
    if changes := _taken_away(bare, quoted, concepts, medium):
        return replace(plain, asks=(Ask("prediction"),), changes=changes)
    if _says(bare, "shortcuts"):
        return replace(plain, asks=(Ask("importance"),), everyone=True)
    rival = _class_in(text, card)
    if concepts and (unread or kind in OPEN_KINDS) and not (kind == "why" and rival):
        return replace(plain, asks=(Ask("importance", features=tuple(concepts)),), everyone=question.everyone)
    if rival and (kind == "why" or _says(bare, "why")):
        return replace(plain, asks=(Ask("why", outcome=rival[0], negated=rival[1]),))
    if unknown := _unknown_thing(bare, kind, unread):
        return replace(plain, asks=(unknown,))
    if _says(bare, f"evidence_in_{medium}") and not question.everyone:
        return replace(plain, asks=(Ask("why"),))
    for cued in ("similar", "prediction"):
        if _says(bare, cued) and (unread or kind in ("show", "about_data", "labels", "count")):
            return replace(plain, asks=(Ask(cued),))
    if question.doubt and (kind not in OPEN_KINDS or _says(bare, "supposing") or question.doubt.kind == "unclear"):
        return question
    asks = tuple(replace(ask, outcome=rival[0] if rival else None) for ask in question.asks)
    return replace(
        plain, asks=asks, everyone=question.everyone and kind == "importance", loose_value=question.loose_value
    )


def _named_file(text: str, has_case: Callable[[str], bool]) -> str | None:
    """A file's name may hold spaces and brackets. One that is not among the cases still counts, to be refused."""
    for end in [match.end() for match in FILE_END.finditer(text)][:MOST_FILES]:
        starts = [at for at in range(end) if not text[at].isspace() and not text[at - 1 : at].isalnum()]
        if found := next((text[at:end] for at in starts[-MOST_STARTS:] if has_case(text[at:end])), None):
            return found
    file = re.search(r"""(?<![^\s"'“‘])[^\s"'“‘]+\.(?:jpe?g|png|webp|gif|bmp|tiff?|avif|txt)\b""", text, re.IGNORECASE)
    return file[0] if file else None


def _unknown_thing(text: str, kind: str, unread: bool) -> Ask | None:
    """A class that the model lacks, or a concept that has no examples."""
    thing = r" ([^\W\d]+(?: [^\W\d]+)?)\s*[?.!]*$"
    if _says(text, "why") and (found := re.search(rf"{_pattern('denying').pattern}.{{0,12}} an?{thing}", text, re.I)):
        return None if _says(found[1], "not_classes") else Ask("why", term=found[1])
    found = re.search(_pattern("blaming").pattern + thing, text, re.I)
    return Ask("importance", term=found[1]) if found and (unread or kind in ("why", "importance")) else None


def _taken_away(text: str, quoted: list[str], concepts: list[str], medium: str) -> tuple[Change, ...]:
    if not (_says(text, "removing") or (_says(text, "supposing") and _says(text, "lacking"))) or _says(text, "why"):
        return ()
    changes = [Change(key, "set", 0) for key in concepts] + [Change(WORDS, "set", words) for words in quoted]
    if medium == "image" and (place := _place_in(text)):
        changes.append(Change(PLACE, "set", place))
    if not changes and _says(text, "main_part"):
        changes.append(Change(PLACE if medium == "image" else WORDS, "set", MAIN))
    if not changes and medium == "text" and (named := _pattern("before_word").split(text)[1:]):
        changes += [Change(WORDS, "set", word) for word in re.findall(r"[\w'’-]+", named[-1])[:1]]
    return tuple(changes)


def _place_in(text: str) -> str | None:
    sides = [side for side in ("top", "bottom", "left", "right") if _says(text, side)]
    return " ".join(sides) or next((place for place in ("middle", "edges") if _says(text, place)), None)


def _class_in(text: str, card: Card) -> tuple[str, bool] | None:
    """The class that the words name, and whether they deny it. Of "X and not Y", Y is the one at issue."""
    text = _pattern("not_classes").sub(" ", text)
    words = f" {' '.join(stems(text))} "
    found = [
        (at + len(name), len(name), is_main, label)
        for label, outcome in card.outcomes.items()
        for is_main, name in _stemmed(outcome.name, outcome.synonyms)
        if (at := words.rfind(name)) >= 0
    ]
    if not found:
        return None
    denials = [at for denial in word_list("denying") if (at := words.find(f" {' '.join(stems(denial))} ")) >= 0]
    after = [one for one in found if denials and one[0] > min(denials)]
    end = min(one[0] for one in after or found)
    # "Tiger shark" ends later than the "tiger" within it.
    around = [one for one in found if one[0] - one[1] < end - 1 and one[0] >= end]
    return max(around, key=lambda one: one[1:3])[3], bool(after)


@cache
def _stemmed(name: str, synonyms: tuple[str, ...]) -> list[tuple[bool, str]]:
    return [(words == name, f" {' '.join(stems(words))} ") for words in (name, *synonyms) if stems(words)]


def _has(text: str, names: Iterable[str]) -> bool:
    words = f" {' '.join(stems(text))} "
    return any(f" {' '.join(stems(name))} " in words for name in names)


def _says(text: str, cue: str) -> bool:
    return bool(_pattern(cue).search(text.replace("’", "'")))


@cache
def _pattern(cue: str) -> re.Pattern[str]:
    phrases = sorted(word_list(cue), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases))})(?!\w)", re.IGNORECASE)

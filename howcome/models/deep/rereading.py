"""Reads what only questions about pictures and texts hold: file names, places, quoted words, things to take away."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from howcome.core.card import Card
from howcome.core.question import TRUE_LABEL, Ask, Change, Question
from howcome.language.embeddings import DEFAULT_ENCODER
from howcome.language.parsing import LONGEST_MESSAGE, Parser
from howcome.models.deep.knowledge import same_word, stems, word_list

PLACE = "@place"
WORDS = "@words"
MAIN = "main"
"""The place or the words that counted most."""
ADDING = "@adding"
"""A what-if that takes nothing away, and so can't be tried."""

QUOTED = re.compile(r"""(?<!\w)(?:"([^"]+)"|“([^”]+)”|‘(.+?)’|'(.+?)')(?!\w)""")
FILE_END = re.compile(r"\.[A-Za-z]{3,4}\b")
MOST_FILES, MOST_STARTS = 3, 16
SHORT_MESSAGE = 6
"""In words."""
STAND_IN = "case 7"
OPEN_KINDS = ("why", "prediction", "confidence", "importance", "recourse", "similar", "again", "show", "labels")
ABOUT_THE_CASES = ("show", "about_data", "labels", "count")


class ImageReader(Parser):
    """Leaves the kind of question to the general parser, which is shown no file names or quotations."""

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


@dataclass(frozen=True)
class _Message:
    text: str
    """Without its quotations."""
    medium: str
    kind: str
    """What the general parser took it for."""
    unread: bool
    quoted: list[str]
    concepts: list[str]
    rival: tuple[str, bool] | None

    def says(self, cue: str) -> bool:
        return _says(self.text, cue)

    def may_be(self, *kinds: str) -> bool:
        return self.unread or self.kind in kinds


def _is_quoting(text: str) -> bool:
    """Whether the quoted words are the case's own, and not a term to be explained."""
    return _says(text, "removing") or _says(text, "supposing")


def _reread(question: Question, text: str, card: Card, medium: str) -> Question:
    kind, unread = question.asks[0].kind, question.doubt is not None or question.asks[0].kind == "out_of_scope"
    quoted = [next(filter(None, groups)) for groups in QUOTED.findall(text)] if medium == "text" else []
    bare = QUOTED.sub(" ", text) if quoted else text
    concepts = [key for key, column in card.columns.items() if _has(bare, [key, column.name, *column.synonyms])]
    message = _Message(bare, medium, kind, unread, quoted, concepts, _class_in(text, card))
    plain = Question(question.asks, case=question.case, first_person=question.first_person, text=question.text)
    if term := _term_asked(bare, [name for key in concepts for name in (key, card.columns[key].name)]):
        return replace(plain, asks=(Ask("define", term=term),))
    if kind in ("define", "analogy", "set_profile", "switch_model") and not unread and not message.says("removing"):
        return question
    if changes := _taken_away(bare, quoted, concepts, medium):
        return replace(plain, asks=(Ask("prediction"),), changes=changes, supposing="keep")
    if ask := _by_strong_cue(message) or _by_name(message) or _by_weak_cue(message, question.everyone):
        of_the_model = ask.kind == "importance" and not (ask.features or ask.term)
        return replace(plain, asks=(ask,), everyone=of_the_model or (question.everyone and bool(ask.features)))
    # The general parser takes a class's name for a column that it lacks.
    doubt = None if message.rival and question.doubt and question.doubt.kind == "unknown_column" else question.doubt
    if doubt and (kind not in OPEN_KINDS or message.says("supposing") or doubt.kind == "unclear"):
        return question
    outcome = message.rival[0] if message.rival and kind != "prediction" else None
    asks = tuple(replace(ask, outcome=outcome) for ask in question.asks)
    everyone = question.everyone and kind in ("importance", "labels")
    return replace(plain, asks=asks, everyone=everyone, loose_value=question.loose_value)


def _by_strong_cue(message: _Message) -> Ask | None:
    """These hold whatever the general parser made of it."""
    if message.says("what_if") and not message.says("why") and (message.unread or message.kind != "recourse"):
        return Ask("prediction", term=ADDING)
    words = message.quoted or _word_after("the_word", message.text)
    if message.medium == "text" and words and not message.concepts and message.may_be(*OPEN_KINDS):
        return Ask("importance", term=words[0])
    if message.says("what_it_knows"):
        return Ask("about_data")
    if message.says("why") and message.says("this_mistake"):
        return Ask("why", outcome=TRUE_LABEL, negated=True)
    if _opens_with(message.text, "this_right") and len(message.text.split()) <= SHORT_MESSAGE:
        return Ask("labels")
    if message.says("confidence") or message.says("ranking"):
        return Ask("statistic" if message.says("ranking") else "confidence")
    return Ask("importance") if message.says("shortcuts") else None


def _by_name(message: _Message) -> Ask | None:
    """Of a concept or a class, which the general parser doesn't know."""
    rival, is_open = message.rival, message.may_be(*OPEN_KINDS)
    if message.concepts and is_open and not (message.kind == "why" and rival):
        return Ask("importance", features=tuple(message.concepts))
    if rival and (message.kind == "why" or message.says("why")):
        return Ask("why", outcome=rival[0], negated=rival[1])
    known = _about_a_class(message.text, rival[0]) if rival and is_open and message.kind != "similar" else None
    return known or _unknown_thing(message)


def _by_weak_cue(message: _Message, everyone: bool) -> Ask | None:
    if message.says(f"evidence_in_{message.medium}") and not everyone:
        return Ask("why")
    for cued in ("similar", "prediction"):
        if message.says(cued) and message.may_be(*ABOUT_THE_CASES):
            return Ask(cued)
    is_short = len(message.text.split()) <= SHORT_MESSAGE
    return Ask("show") if message.says(f"show_{message.medium}") and message.may_be("prediction") and is_short else None


def _term_asked(text: str, concepts: list[str]) -> str | None:
    """ "What are spots?" and "what is Grad-CAM?" name things that other questions only mention."""
    found = re.fullmatch(r"what(?: is| are|['’]s| does| do) (?:an? )?(.+?)(?: mean)?[\s?.!]*", text.strip(), re.I)
    known = found and any(same_word(found[1], term) for term in (*concepts, *word_list("terms")))
    return found[1] if found and known else None


def _about_a_class(text: str, label: str) -> Ask | None:
    if _opens_with(text, "disputing"):
        return Ask("contest")
    if _opens_with(text, "checking"):
        return Ask("prediction", outcome=label)
    if _says(text, "becoming"):
        return Ask("recourse", outcome=label)
    if _says(text, "telling_apart"):
        return Ask("importance")
    kind = "importance" if _says(text, "in_general") else "count" if _says(text, "several") else None
    return Ask(kind, outcome=label) if kind else None


def _named_file(text: str, has_case: Callable[[str], bool]) -> str | None:
    """A file's name may hold spaces and brackets. One that is not among the cases still counts, to be refused."""
    for end in [match.end() for match in FILE_END.finditer(text)][:MOST_FILES]:
        starts = [at for at in range(end) if not text[at].isspace() and not text[at - 1 : at].isalnum()]
        if found := next((text[at:end] for at in starts[-MOST_STARTS:] if has_case(text[at:end])), None):
            return found
    file = re.search(r"""(?<![^\s"'“‘])[^\s"'“‘]+\.(?:jpe?g|png|webp|gif|bmp|tiff?|avif|txt)\b""", text, re.IGNORECASE)
    return file[0] if file else None


def _unknown_thing(message: _Message) -> Ask | None:
    """A class that the model lacks, or a concept that has no examples."""
    text, thing = message.text, r" ([^\W\d]+(?: [^\W\d]+)?)\s*[?.!]*$"
    if _says(text, "why") and (found := re.search(rf"{_pattern('denying').pattern}.{{0,12}} an?{thing}", text, re.I)):
        return None if _says(found[1], "not_classes") else Ask("why", term=found[1])
    if message.unread and re.fullmatch(rf"{_pattern('checking').pattern} an?{thing}", text.strip(), re.I):
        return Ask("prediction")
    found = re.search(_pattern("blaming").pattern + thing, text, re.I)
    return Ask("importance", term=found[1]) if found and message.may_be("why", "importance") else None


def _taken_away(text: str, quoted: list[str], concepts: list[str], medium: str) -> tuple[Change, ...]:
    goes_on = _opens_with(text, "going_on") and _says(text, "as_well") and len(text.split()) <= SHORT_MESSAGE
    removing = goes_on or _says(text, "removing") or (_says(text, "supposing") and _says(text, "lacking"))
    if not removing or _says(text, "why"):
        return ()
    changes = [Change(key, "set", 0) for key in concepts] + [Change(WORDS, "set", words) for words in quoted]
    if medium == "image":
        changes += [Change(PLACE, "set", place) for part in re.split(r"\band\b|,", text) if (place := _place_in(part))]
    if not changes and _says(text, "main_part"):
        changes.append(Change(PLACE if medium == "image" else WORDS, "set", MAIN))
    if not changes and medium == "text":
        named = _word_after("before_word", text) or (_word_after("going_on", text) if goes_on else [])
        changes += [Change(WORDS, "set", word) for word in named]
    return tuple(changes)


def _word_after(cue: str, text: str) -> list[str]:
    return [word for rest in _pattern(cue).split(text)[1:][-1:] for word in re.findall(r"[\w'’-]+", rest)[:1]]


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
    return bool(_pattern(cue).search(_evened(text)))


def _opens_with(text: str, cue: str) -> bool:
    return bool(_pattern(cue).match(_evened(text)))


def _evened(text: str) -> str:
    return " ".join(text.replace("’", "'").split())


@cache
def _pattern(cue: str) -> re.Pattern[str]:
    phrases = sorted(word_list(cue), key=len, reverse=True)
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, phrases))})(?!\w)", re.IGNORECASE)

"""Labelled sentences as the reader sees them: prepared against their table's drafted card."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache
from itertools import accumulate
from zlib import crc32

import numpy as np
import pandas as pd

from howcome.core.card import Card, Subject
from howcome.kinds.tables.model.drafting import draft_card
from howcome.language.parsing.candidates import Shortlister
from howcome.language.parsing.lexicon import Entry, Lexicon, raw, terms_in
from howcome.language.parsing.message import Message, Preparer
from howcome.language.parsing.tokens import split
from howcome.language.parsing.words import english
from scripts.reader.corpus import SENTENCES, UNKNOWN, Column, Sentence, Span, Table, read_table

ROWS, ONE_IN = 120, 9
DENIAL = re.compile(
    r"n't$|^(no|not|non|never|without|w|off|stop\w*|quit\w*|drop\w*|cancel\w*|remov\w*|rid|g[ia]ve|lo(se|st|sing)|nobody|"
    r"none|neither|nor|ditch\w*|scrap\w*|lack\w*|\w+nt|cant|out|away|skip\w*|end\w*|except|excluding|zero|minus)$"
)
DENIAL_REACH = 5


@dataclass(frozen=True)
class Mark:
    """A labelled span, by the message's words and the card's entries."""

    places: range
    role: str
    side: str
    sign: str | None
    """None where the label doesn't tell."""
    source: str
    column: str | None
    entry: Entry | None


@dataclass(frozen=True)
class Example:
    message: Message
    sentence: Sentence
    marks: tuple[Mark, ...]
    setting: "Setting"
    unlabelled: frozenset[int] | None = None
    """Where only the kind and some spans are known, the words that may belong to other spans."""


@dataclass(eq=False)
class Setting:
    table: Table
    prepare: Preparer
    shortlist: Shortlister
    examples: list[Example] = field(default_factory=list)

    @property
    def lexicon(self) -> Lexicon:
        return self.prepare.lexicon


@cache
def tables() -> list[Table]:
    return [read_table(path) for path in sorted(SENTENCES.glob("*.txt"))]


@cache
def vocabulary() -> list[str]:
    """The words that several tables' questions have. Those of off-topic messages stay strange."""
    on_topic = ([one.text for one in table.sentences if "out_of_scope" not in one.kinds] for table in tables())
    of_tables = ({token.word for text in texts for token in split(text)} for texts in on_topic)
    counts = Counter(word for words in of_tables for word in words)
    return sorted(word for word, count in counts.items() if count > (2 if word in english() else 5) and word.isalpha())


def is_held_out(table: Table) -> bool:
    """Whole tables are kept from the tagger. The trust is fitted on them."""
    return crc32(table.name.encode()) % ONE_IN == 0 and 0 < len(table.sentences) < 400


def setting_of(table: Table) -> Setting:
    lexicon = Lexicon(card_of(table), _model_names(table))
    setting = Setting(table, Preparer(lexicon, cases_of(table), vocabulary()), Shortlister(lexicon, np.asarray))
    setting.examples = [example_of(sentence, setting) for sentence in table.sentences]
    return setting


def example_of(sentence: Sentence, setting: Setting) -> Example:
    message = setting.prepare(sentence.text)
    return Example(message, sentence, tuple(_marks(sentence, message, setting)), setting)


def names_of(mark: Mark, example: Example) -> list[Mark]:
    """The spans that name this one's column."""
    if mark.role == "name":
        return []
    return [other for other in example.marks if other.role == "name" and other.column == mark.column]


def card_of(table: Table) -> Card:
    """As `add` would draft it. Owners often leave the good outcome unsaid, so here it is for every other table."""
    frame, target = pd.DataFrame({name: _cells(column) for name, column in table.columns.items()}), table.target
    labels = pd.Series(_cells(target), name=target.name) if target.name else None
    classes = {value: value for value in sorted(target.values)}
    labels = labels.astype(str) if classes else labels
    card = draft_card(table.name[2:], frame, classes, labels, header=[*frame, target.name or "x"], id=None)
    one, _, many = table.header.get("rows", "case, cases").partition(", ")
    knows_more = (len(table.sentences) or len(table.phrases)) % 2
    subject = Subject(one=one, many=many) if knows_more else card.subject
    good = table.header.get("good") if knows_more and table.header.get("good") in classes else card.favourable
    return card.changed(subject=subject, favourable=good)


def cases_of(table: Table):  # noqa: ANN201
    named = {span.words for sentence in table.sentences for span in sentence.spans if span.role == "case"}
    example = table.header.get("id", "0").split()[-1]
    if not example.isdigit():
        known, shape = {id for id in named if not id.isdigit() and re.search(r"[\d./]", id)}, _shape(example)
        return lambda id: id in known or _shape(id) == shape
    digits = max([3, *(len(id) for id in named if id.isdigit())])
    return lambda id: id in named if not id.isdigit() else len(example) - 2 <= len(id) <= digits


def _shape(id: str) -> str:
    return re.sub(r"\d", "0", id)


def _model_names(table: Table) -> list[str]:
    switches = (sentence for sentence in table.sentences if "switch_model" in sentence.kinds)
    return [span.words for sentence in switches for span in sentence.spans] or [table.name[2:]]


def _cells(column: Column) -> np.ndarray:
    random = np.random.default_rng(list(column.name.encode()))
    if column.values:
        cells = [raw(value) for value in column.values]
        cells = cells if len(set(map(type, cells))) == 1 else list(column.values)
        return random.permutation(np.resize(cells, ROWS))
    numbers = random.permutation(np.linspace(column.low, column.high, ROWS))
    return numbers.round().astype(int) if column.whole else numbers


def _marks(sentence: Sentence, message: Message, setting: Setting) -> Iterator[Mark]:
    ends = accumulate(len(part if isinstance(part, str) else part.words) for part in sentence.parts)
    free = 0
    for span, end in zip(sentence.parts, ends, strict=True):
        if isinstance(span, Span):
            start = end - len(span.words)
            at = [
                at for at, token in enumerate(message.tokens) if token.start < end and start < token.end and at >= free
            ]
            if at:
                free = at[-1] + 1
                yield _mark(span, range(at[0], free), message, setting)


def _mark(span: Span, places: range, message: Message, setting: Setting) -> Mark:
    lexicon = setting.lexicon
    source = span.column if span.column and span.column[0] == "@" else "column"
    entry, sign = None, span.sign
    if source != "column" and span.value is not None:
        entry = next((one for one in lexicon.outcomes if one.value == span.value), None)
    elif span.column in lexicon.by_key:
        entry, sign = _entry_and_sign(span, places, message, lexicon)
    column = UNKNOWN if span.value == UNKNOWN and entry is None else span.column
    return Mark(places, span.role, span.side, sign, source, column, entry)


def _entry_and_sign(span: Span, places: range, message: Message, lexicon: Lexicon) -> tuple[Entry, str | None]:
    """A label gives the value that results. Whether that is the words' own or their denial has to be told from them."""
    named = lexicon.named(str(span.column))
    given = next(
        (one for one in lexicon.by_key[named.key] if one.value is not None and str(one.value) == span.value), None
    )
    if given is None:
        return named, span.sign
    terms = set(terms_in(message.tokens[places.start : places.stop]))
    around = [*message.words[max(0, places.start - DENIAL_REACH) : places.stop + 2]]
    is_denied, is_name = any(map(DENIAL.search, around)), any(terms.intersection(name) for name in named.terms)
    if named.sort == "yes":
        holds = (given.sort == "yes") == (span.sign == "=")
        opposite = lexicon.by_key[named.key][1]
        if any(terms.issuperset(name) for name in opposite.terms):
            return opposite, "!=" if holds else "="
        if is_name or holds != is_denied:
            return named, "=" if holds else "!="
        return (named, None) if holds else (opposite, "=")
    is_own = any(terms.intersection(name) - set(named.terms[0]) for name in given.terms)
    if given is lexicon.nothing(named.key) and not is_own and (is_name or is_denied):
        return named, "!=" if span.sign == "=" else "="
    return given, span.sign

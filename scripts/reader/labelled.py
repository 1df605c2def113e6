"""The Question that a sentence's labels stand for, to compare a reading with."""

from dataclasses import replace

import numpy as np

from howcome.core.question import Question
from howcome.language.parsing import labels
from howcome.language.parsing.linker import Link
from howcome.language.parsing.mending import fit_to_card
from howcome.language.parsing.parser import Parser
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.tagger import Span, Tagging
from scripts.reader.examples import Example, Setting, cases_of, names_of


class Labelled:
    """Stands in for the linker, and gives each span the link that it was labelled with. A part of one has none."""

    def __init__(self, links: dict[Span, Link]) -> None:
        self.link = lambda span, *_: links.get(span, Link(None, 1, {}))


def as_labelled(example: Example, parser: Parser) -> Question:
    marks, sentence = example.marks, example.sentence
    spans = {one: Span(one.places, one.role, one.side, one.sign or "=", one.source, 1) for one in marks}
    for mark, span in spans.items():
        span.names = [spans[name] for name in names_of(mark, example)]
    links = Labelled({span: Link(one.entry, 1, {one.entry.key: 1} if one.entry else {}) for one, span in spans.items()})
    said = {mark: float(mark in sentence.marks) for mark in labels.MARKS}
    tagging = Tagging({}, {None: 1}, said, list(spans.values()), np.ones(len(example.message.tokens)), np.zeros(0))
    mentions = [Mention(span, example.message, links) for span in spans.values()]
    reading = Reading(example.message, tagging, example.setting.lexicon, mentions, frozenset())
    return parser.question_of(sentence.kinds, fit_to_card(reading))


def meaning(question: Question) -> object:
    """A question that is asked back means only that."""
    if question.doubt or question.asks[0].kind == "out_of_scope":
        return None
    where = frozenset(map(frozenset, question.where))
    return replace(question, where=(), changes=(), asks=(), text=""), where, {*question.changes}, {*question.asks}


def parser_of(setting: Setting) -> Parser:
    return Parser(setting.lexicon.card, has_case=cases_of(setting.table), kind=setting.table.model)

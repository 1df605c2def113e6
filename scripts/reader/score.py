"""Scores the shipped reader on the held-out tables, by every field of the Question."""

import sys
from collections import Counter
from dataclasses import replace

import numpy as np

from howcome.core.question import Question
from howcome.language.parsing import labels
from howcome.language.parsing.linker import Link
from howcome.language.parsing.parser import Parser
from howcome.language.parsing.reading import Mention, Reading
from howcome.language.parsing.tagger import Span, Tagging
from scripts.reader.examples import Example, cases_of, setting_of, tables
from scripts.reader.tagging import names_of
from scripts.reader.train import is_held_out


class Labelled:
    """Stands in for the linker, and gives each span the link that it was labelled with."""

    def __init__(self, links: dict[Span, Link]) -> None:
        self.link = lambda span, message, recent: links[span]


def as_labelled(example: Example, parser: Parser) -> Question:
    marks, sentence, nothing = example.marks, example.sentence, np.zeros(0)
    spans = {
        one: Span(one.places, one.role, one.side, one.sign or "=", one.source, 1, nothing, nothing) for one in marks
    }
    for mark, span in spans.items():
        span.names = [spans[name] for name in names_of(mark, example)]
    links = Labelled({span: Link(one.entry, 1, {one.entry.key: 1} if one.entry else {}) for one, span in spans.items()})
    said = {mark: float(mark in sentence.marks) for mark in labels.MARKS}
    tagging = Tagging({}, None, said, list(spans.values()), np.ones(len(example.message.tokens)))
    mentions = [Mention(span, example.message, links) for span in spans.values()]
    return parser.question_of(sentence.kinds, Reading(example.message, tagging, example.setting.lexicon, mentions))


def meaning(question: Question) -> object:
    """A question that is asked back means only that."""
    if question.doubt or question.asks[0].kind == "out_of_scope":
        return None
    where = frozenset(map(frozenset, question.where))
    return replace(question, where=(), changes=(), asks=(), text=""), where, {*question.changes}, {*question.asks}


def main() -> None:
    tally = Counter[str]()
    for setting in filter(is_held_out, map(setting_of, tables())):
        table = setting.table
        parser = Parser(setting.lexicon.card, has_case=cases_of(table), kind=table.model)
        for example in setting.examples:
            wanted, got = (
                as_labelled(example, parser),
                parser.parse(example.sentence.text, after=example.sentence.after),
            )
            verdict = "right" if meaning(got) == meaning(wanted) else "misread" if meaning(got) else "asked back"
            tally[verdict] += 1
            if verdict != "right" and "--misses" in sys.argv:
                print(f"{verdict}: {example.sentence.text}\n  wanted {wanted.to_dict()}\n  got    {got.to_dict()}")
    print(*(f"{count / tally.total():.1%} {verdict}," for verdict, count in tally.most_common()), "of", tally.total())


if __name__ == "__main__":
    main()

"""Moves a written sentence to another table: its spans get that table's columns, words and figures."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from scripts.reader.corpus import UNKNOWN, Column, Sentence, Span
from scripts.reader.examples import Example, Mark, names_of
from scripts.reader.phrasebooks import OUTCOME
from scripts.reader.sayings import Sayings, Unsayable, inflected, sort_of_span

IN_DIGITS = re.compile(r"[$£€]?[\d,.]+k?")
OF_THE_MODEL = re.compile(r"predict|model|says?\b|think|expect|reckon|call|forecast")
FEWEST_TABLES = 3
"""A word for an outcome that so many tables have, such as "flagged", may be said of any."""


class Mover:
    def __init__(self, sayings: Sequence[Sayings], random: Random) -> None:
        self._random, self._sayings = random, {one.setting: one for one in sayings}
        said = {
            (setting, span.words)
            for setting in self._sayings
            for sentence in setting.table.sentences
            for span in sentence.spans
            if span.column in ("@pred", "@true") and span.value
        }
        self._general = {word for word, count in Counter(word for _, word in said).items() if count >= FEWEST_TABLES}

    def __call__(self, example: Example, to: Sayings) -> Sentence:
        source, sentence = example.setting.table, example.sentence
        if len(example.marks) != len(sentence.spans):
            raise Unsayable
        columns, marks = self._columns(example, to), iter(example.marks)
        values = {column: self._random.sample(column.values, len(column.values)) for column in columns.values()}
        ours, theirs = (table.header.get("rows", "case, cases").split(", ") for table in (source, to.setting.table))
        nouns = dict(zip(ours, theirs, strict=False))

        def moved(part: str | Span) -> str | Span:
            if isinstance(part, str):
                return re.sub(r"\w+", lambda word: nouns.get(word[0], word[0]), part)
            mark, column = next(marks), columns.get(str(part.column))
            if column is None:
                return self._of_no_column(part, mark, example, to)
            old = source.columns[str(part.column)].values
            new = column.values if to.sort_of(column) == "flag" else values[column]
            span = replace(part, column=column.name, value=part.value and new[old.index(part.value) % len(new)])
            return replace(span, words=self._words(span, mark, example, column, to))

        return replace(sentence, parts=tuple(map(moved, sentence.parts)))

    def _columns(self, example: Example, to: Sayings) -> dict[str, Column]:
        source, free, found = self._sayings[example.setting], self._random.sample(to.columns, len(to.columns)), {}
        for column in (one for one in source.columns if any(mark.column == one.name for mark in example.marks)):
            fitting = [one for one in free if to.sort_of(one) == source.sort_of(column)]
            if not fitting:
                raise Unsayable
            found[column.name] = free.pop(free.index(fitting[0]))
        return found

    def _words(self, span: Span, mark: Mark, example: Example, column: Column, to: Sayings) -> str:
        sort, kind = sort_of_span(mark, example), to.sort_of(column)
        if kind == "years" and sort != "n":
            return span.words
        if example.message.tokens[mark.places.start].number is not None:
            if column.values or not names_of(mark, example):
                raise Unsayable
            return self._figure(span, column, to)
        if mark.entry is None or (mark.entry.sort == "category" and span.value is not None):
            raise Unsayable
        value = column.values[mark.entry.sort == "no"] if kind == "flag" else span.value or ""
        if sort == "verb":
            verb = to.any("verb", column.name, value)
            return inflected(verb, "past" if span.words.endswith("ed") else "base")
        if sort == "is" and mark.entry.sort != "yes":
            return to.value(column, value) if kind == "value" else to.any("is", column.name, value)
        if sort in ("n", "is") or (sort == "unit" and not to.has("unit", column.name)):
            return to.name(column)
        return to.any(str(sort), column.name)

    def _of_no_column(self, span: Span, mark: Mark, example: Example, to: Sayings) -> Span:
        if span.role == "case":
            return replace(span, words=to.id()) if re.search(r"\d$", span.words) else span
        if span.column == UNKNOWN and example.message.tokens[mark.places.start].number is None:
            return replace(span, words=to.any(sort_of_span(mark, example) or "n", UNKNOWN))
        if span.value and span.column in ("@pred", "@true"):
            return self._of_a_class(span, mark, example, to)
        is_an_estimate = not to.setting.table.target.values and (span.column in ("@score", "@true") or span.sign)
        if is_an_estimate and (span.role == "goal" or span.column in ("@score", "@true")):
            return replace(span, words=self._figure(span, to.setting.table.target, to))
        if span.column and span.column[0] != "@" and span.column != UNKNOWN:
            raise Unsayable
        return span

    def _of_a_class(self, span: Span, mark: Mark, example: Example, to: Sayings) -> Span:
        source, table = example.setting.table, to.setting.table
        if span.value not in source.target.values or len(source.target.values) != len(table.target.values):
            raise Unsayable
        label = table.target.values[source.target.values.index(span.value)]
        # The sentence around it may be glad or sorry, so good news stays good.
        if (span.value == source.header.get("good")) != (label == table.header.get("good")):
            raise Unsayable
        if span.words in self._general and span.words.endswith("ed"):
            return replace(span, value=label)
        if (span.role, span.column) == ("f", "@pred") and not OF_THE_MODEL.search(example.sentence.text):
            raise Unsayable
        sort = str(sort_of_span(mark, example))
        if to.has(sort, OUTCOME, label) or sort == "will":
            return replace(span, value=label, words=to.any(sort, OUTCOME, label))
        words = to.any("will", OUTCOME, label)
        if sort == "was" or span.words.endswith("ed"):
            words = words.partition(" ")[2] if words.startswith(("be ", "get ")) else inflected(words, "past")
        return replace(span, value=label, words=inflected(words, "ing") if span.words.endswith("ing") else words)

    def _figure(self, span: Span, column: Column, to: Sayings) -> str:
        if not IN_DIGITS.fullmatch(span.words) or span.sign in ("*", "top", "bottom"):
            return span.words
        return str(to.amount(column) if span.sign in ("+", "-") else to.figure(column.low, column.high, column))

"""The examples to train on: written sentences, the same moved to other tables, and those put together from pieces."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from howcome.language.parsing import labels
from howcome.language.parsing.examples import SLOT, templates
from scripts.reader.corpus import Sentence, Span, read_parts, read_sentence
from scripts.reader.examples import Example, Setting, example_of
from scripts.reader.filling import Filler
from scripts.reader.moving import Mover
from scripts.reader.sayings import Sayings, Unsayable

AS_WRITTEN = 0.25
WAYS = {"moved": 20, "framed": 16, "narrowed": 2, "paired": 1.5, "supposed": 2.5, "prefaced": 1.2, "shipped": 2}
OF_ROWS = ("why", "prediction", "confidence", "count", "statistic", "labels", "score", "errors", "error_patterns")
OF_ROWS += ("importance", "interactions", "show", "common_reasons", "confusion", "dependence")
PAIRED = ("why", "prediction", "confidence", "recourse", "score", "errors", "show", "labels", "count", "error_patterns")
OTHER_KINDS = re.compile(r"affect|effect|influenc|impact|\{target\}|est\b|\b(most|least|top|shoe)\b.*\{column")
"""In a shipped example, these are signs of a kind, or of a span, that its file doesn't tell."""
MOSTLY_IDLE, TRIES = 0.05, 12
SUPPOSING = (("I", "my", "me"),) * 2 + (("he", "his", "he"), ("she", "her", "he")) + (("we", "the", ""),) * 2
ASKING = {
    "prediction": ["what would it say", "what's the result", "what then", "what do you predict"],
    "confidence": ["what are the odds", "how likely is it", "risk", "what's the probability"],
}
LISTING = {
    **dict.fromkeys(["new one: ", "someone not in the data: ", "say a person has "], "new"),
    **{"try me with ": "me", "make him ": "he"},
}


class Composer:
    def __init__(self, settings: Sequence[Setting], random: Random) -> None:
        self._random, self._choose = random, random.choice
        self._sayings = [Sayings(one, random) for one in settings]
        self._of_tables = [one for one in self._sayings if one.setting.table.model in ("classifier", "regressor")]
        self._move = Mover(self._sayings, random)
        self._written = [example for setting in settings for example in setting.examples]
        self._by_model: dict[str, list[Example]] = defaultdict(list)
        seen, inside = Counter[str](), Counter[str]()
        for example in self._written:
            self._by_model[example.setting.table.model].append(example)
            seen.update(example.message.words)
            inside.update(example.message.words[at] for mark in example.marks for at in mark.places)
        self._idle = {word for word in seen if inside[word] <= MOSTLY_IDLE * seen[word]}

    def __call__(self, count: int) -> Iterator[Example]:
        """At most so many, all about one table."""
        if self._random.random() < AS_WRITTEN:
            yield from self._random.choices(self._choose(self._written).setting.examples, k=count)
            return
        sayings = self._choose(self._sayings)
        ways = WAYS if sayings in self._of_tables else {"framed": 1}
        for way in self._random.choices([*ways], [*ways.values()], k=count):
            for _ in range(TRIES):
                with suppress(Unsayable, ValueError):
                    example = example_of(getattr(self, f"_{way}")(sayings), sayings.setting)
                    unsure = frozenset(at for at, word in enumerate(example.message.words) if word not in self._idle)
                    yield replace(example, unlabelled=unsure) if way == "shipped" else example
                    break

    def _moved(self, to: Sayings, kinds: Sequence[str] = ()) -> Sentence:
        """With `kinds`, one that asks just one of them, and follows on nothing."""
        for _ in range(TRIES):
            example = self._choose(self._by_model[to.setting.table.model])
            sentence = example.sentence
            if not kinds or (sentence.kinds[-1] in kinds and len(sentence.kinds) == 1 and not sentence.after):
                return self._move(example, to)
        raise Unsayable

    def _framed(self, to: Sayings) -> Sentence:
        return read_sentence(re.sub(" +", " ", Filler(to, self._random).frame()), to.setting.table)

    def _narrowed(self, to: Sayings) -> Sentence:
        """A question about the table, put about a group."""
        sentence = self._moved(to, OF_ROWS)
        if not _has_no_subject(sentence):
            raise Unsayable
        group = Filler(to, self._random).group()
        if self._random.random() < 0.5:
            leads = ["for {}, ", "for {} ", "among {}, ", "looking at {}, ", "take {}. ", "in the case of {}, ", "{}: "]
            return replace(sentence, parts=(*_parts(self._choose(leads).format(group), to), *sentence.parts))
        end = f" {self._choose(['for', 'for', 'among', 'on'])} {group}"
        return replace(sentence, parts=(*_unended(sentence), *_parts(end, to)))

    def _paired(self, to: Sayings) -> Sentence:
        """Two questions, of which only one says what they are about."""
        first = self._moved(to, PAIRED)
        for second in (self._choose(self._written).sentence for _ in range(10 * TRIES)):
            is_plain = len(second.kinds) == 1 and second.kinds[0] in PAIRED and not (second.spans or second.after)
            fits = second.kinds != first.kinds and second.marks <= {*first.marks, "he", "them"}
            if is_plain and fits and len(first.text + second.text) < 170:
                link = self._choose([" and ", ", and ", "? Also, ", ". And ", " and also ", ", then ", ". ", "? "])
                return Sentence(first.kinds + second.kinds, first.marks, None, (*_unended(first), link, *second.parts))
        raise Unsayable

    def _prefaced(self, to: Sayings) -> Sentence:
        """A question after a remark that asks for nothing, or for a fresh start."""
        sentence, lead = self._moved(to, labels.ABOUT_ROWS), self._choose(["aside", "aside", "reset"])
        parts = (Filler(to, self._random).chosen(lead) + self._choose([". ", ". ", ", ", " "]), *sentence.parts)
        return replace(sentence, kinds=("reset",) * (lead == "reset") + sentence.kinds, parts=parts)

    def _supposed(self, to: Sayings) -> Sentence:
        """What-ifs and described cases."""
        filler, kind = Filler(to, self._random), self._choose([*ASKING])
        asked = self._choose(ASKING[kind])
        if self._random.random() < 0.3:
            items = (filler.piece("{} item", one) for one in filler.columns(self._random.randint(2, 7)))
            lead, listed = self._choose([*LISTING]), self._choose([", ", ", ", " ", " and "]).join(items)
            return Sentence((kind,), frozenset([LISTING[lead]]), None, _parts(f"{lead}{listed}. {asked}", to))
        who, whose, mark = self._choose(SUPPOSING)
        change = filler.change(who, whose)
        if not mark:
            change += filler.filled(self._choose([" for GROUP", " for CASE", ""]), to.columns[0])
        frames = [
            f"{asked} if {change}",
            f"if {change}, {asked}",
            f"suppose {change}. {asked}",
            f"say {change} {asked}",
        ]
        frames += [f"what if {change}"] * 3 * (kind == "prediction")
        if not mark:
            frames += [f"for {filler.group()}, {asked} if {filler.change('they', 'their')}"] * 2
        return Sentence((kind,), frozenset([mark] if mark else []), None, _parts(self._choose(frames), to))

    def _shipped(self, to: Sayings) -> Sentence:
        """One of the examples in data/questions/kinds, of which only the kind and the slots are known."""
        (kind, template), filler = self._choose(_templates()), Filler(to, self._random)
        fill = {
            "change": lambda: filler.change(
                *self._choose([("we", "the"), ("they", "their"), ("people", "everyone's")])
            ),
            "column": lambda: filler.filled("[NAME|a ~]", *filler.columns(1)),
        }
        text = SLOT.sub(
            lambda slot: fill[slot[1]]() if slot[1] in fill else filler.filled(slot[1].upper(), to.columns[0]), template
        )
        return Sentence((kind,), frozenset(), None, _parts(text, to))


@cache
def _templates() -> list[tuple[str, str]]:
    def fits(kind: str, line: str) -> bool:
        slots = set(SLOT.findall(line))
        picks_rows = kind in ("count", "show", "statistic", "labels") and slots & {"outcome", "verdict"}
        has_a_role = kind in ("importance", "statistic", "interactions") or "column" not in slots
        is_of_rows = kind in (*OF_ROWS, "recourse", "similar")
        return not slots or (is_of_rows and has_a_role and not (picks_rows or OTHER_KINDS.search(line)))

    kinds = sorted({*labels.ABOUT_THE_TALK, *labels.ABOUT_ROWS} - {"again"})
    return [(kind, line) for kind in kinds for line in templates().get(kind, ()) if fits(kind, line)]


def _parts(text: str, to: Sayings) -> tuple[str | Span, ...]:
    return tuple(read_parts(re.sub(r" +", " ", text), to.setting.table))


def _has_no_subject(sentence: Sentence) -> bool:
    has_roles = any(span.role in ("f", "case", "nth", "t") or span.side for span in sentence.spans)
    return not has_roles and sentence.marks.isdisjoint(("me", "he", "them", "all", "new", "more", "real", "both"))


def _unended(sentence: Sentence) -> tuple[str | Span, ...]:
    *parts, last = sentence.parts
    return (*parts, last.rstrip("?.! ") if isinstance(last, str) else last)

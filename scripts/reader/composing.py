"""Makes further sentences by putting conditions, changes and second questions into the written ones."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random

import yaml

from howcome.language.parsing import labels
from howcome.language.parsing.examples import SLOT, templates
from howcome.language.parsing.lexicon import Entry, words_of
from scripts.reader.corpus import Column, Sentence, Span, read_parts, read_sentence
from scripts.reader.examples import Example, Setting, example_of

PIECES, FRAMES = (yaml.safe_load(Path(__file__).with_name(name).read_text()) for name in ("pieces.yml", "frames.yml"))
OF_ROWS = ("why", "prediction", "confidence", "count", "statistic", "labels", "score", "errors", "error_patterns")
OF_ROWS += ("importance", "interactions", "show", "common_reasons", "confusion", "dependence")
PAIRED = ("why", "prediction", "confidence", "recourse", "score", "errors", "show", "labels", "count", "error_patterns")
OTHER_KINDS = re.compile(r"affect|effect|influenc|impact|\{target\}|est\b|\b(most|least|top|shoe)\b.*\{column")
"""In a shipped example, these are signs of a kind, or of a span, that its file doesn't tell."""
BEFORE_A_NOUN = {"my", "the", "their", "his", "her", "average", "by", "its", "per"}
BEFORE = {
    "outcome": {"will", "to", "i'll", "would", "he'll", "won't"},
    "verdict": {"was", "be", "been", "get", "being", "were"},
}
MOSTLY_IDLE = 0.05


class Composer:
    def __init__(self, settings: Sequence[Setting], random: Random) -> None:
        self._random = random
        self._writers = [Writer(one, random) for one in settings]
        seen, inside = Counter[str](), Counter[str]()
        for example in (example for setting in settings for example in setting.examples):
            seen.update(example.message.words)
            inside.update(example.message.words[at] for mark in example.marks for at in mark.places)
        self._idle = {word for word in seen if inside[word] <= MOSTLY_IDLE * seen[word]}

    def __call__(self, count: int) -> Iterator[Example]:
        for writer in self._random.choices(self._writers, k=count):
            ways = [writer.framed, writer.narrowed, writer.paired, writer.supposed, writer.prefaced, None]
            way = self._random.choices(ways, [13, 3, 2.5, 3, 2, 5])[0] if writer.is_of_a_table else writer.framed
            if way and (sentence := way()):
                yield example_of(sentence, writer.setting)
            elif way is None and (sentence := writer.filled(*self._random.choice(_templates()))):
                example = example_of(sentence, writer.setting)
                unsure = {at for at, word in enumerate(example.message.words) if word not in self._idle}
                yield replace(example, unlabelled=frozenset(unsure))


class Writer:
    """Composes about one table."""

    def __init__(self, setting: Setting, random: Random) -> None:
        self.setting, self._random, self._choose = setting, random, random.choice
        self._words: dict[Entry | str, list[str]] = defaultdict(list)
        for example in setting.examples:
            for mark in example.marks:
                before, words = example.message.word(mark.places.start - 1), example.message.quote(mark.places)
                if mark.role == "case":
                    self._words["id"].append(words)
                elif mark.role == "o" and mark.entry:
                    for slot in (slot for slot, leads in BEFORE.items() if before in leads):
                        self._words[slot].append(f"[{words}|o {mark.entry.value}]")
                elif (
                    mark.entry
                    and not re.search(r"\d|er$|est$", words)
                    and example.message.tokens[mark.places.start].number is None
                ):
                    self._words[mark.entry] += [words] * (before in BEFORE_A_NOUN or mark.entry.sort == "value")
        self._plain = [
            one.sentence for one in setting.examples if not one.sentence.after and len(one.sentence.kinds) == 1
        ]

    @property
    def is_of_a_table(self) -> bool:
        return self.setting.table.model in ("classifier", "regressor")

    def framed(self) -> Sentence | None:
        table, column = self.setting.table, self._columns(1)[0]
        sort = self._sort(column).replace("years", "number")
        frames = FRAMES[sort] * 2 + FRAMES["any"] if self.is_of_a_table else FRAMES.get(f"{table.model} {sort}")
        others = [
            one for one in self._columns(20) if one != column and self._sort(one).replace("years", "number") == sort
        ]
        if not (frames and others):
            return None
        head, _, frame = self._choose(frames).partition(" :: ")
        frame = _with_choices_made(frame, self._random).replace("NAME2", self._name(others[0]))
        frame = re.sub(r"~2(!?=)@", lambda sign: f"~2{sign[1]}{others[0].values[0]}", frame).replace(
            "~2", others[0].name
        )
        if any(slot.upper() in frame.replace("CLASS", "OUTCOME") and not self._words[slot] for slot in BEFORE):
            return None
        event, _, label = self._choose(self._words["outcome"] or [""]).strip("[]").partition("|o ")
        one, _, many = table.header.get("rows", "case, cases").partition(", ")
        fill = {
            "CASE": lambda: self._piece("case"),
            "ASIDE": lambda: self._chosen("aside"),
            "GROUP": self._group,
            **{f"GROUP{side}": lambda side=side: re.sub(r"\|(f|or) ", f"|f{side} ", self._group()) for side in "12"},
            "CLASSNAME": lambda: next(one.phrases[0] for one in self.setting.lexicon.outcomes if one.value == label),
            "CHANGE": lambda: self._change("I", "my"),
            **{
                f"CHANGE{side}": lambda side=side: self._change("I", "my").replace("|c ", f"|c{side} ") for side in "12"
            },
            **{slot.upper(): lambda slot=slot: self._choose(self._words[slot]) for slot in BEFORE},
            **{
                slot: lambda words=words: words
                for slot, words in {"EVENT": event, "CLASS": label, "ONE": one, "ROWS": many}.items()
            },
            "FEW": lambda: self._choose([2, 3, 3, 4, 5, 5, 10, 20]),
            "ANYNUMBER": lambda: self._figure(column.low, column.high + 9, column),
            "CHANCE": lambda: self._choose(["{}%", "0.{}", "{}"]).format(self._choose(range(10, 100, 5))),
        }
        text = re.sub(rf"\b({'|'.join(fill)})\b", lambda slot: str(fill[slot[0]]()), self._filled_in(frame, column))
        return read_sentence(f"{head} :: {re.sub(' +', ' ', text)}", table)

    def narrowed(self) -> Sentence | None:
        """A question about the table, put about a group."""
        free = [one for one in self._plain if one.kinds[0] in OF_ROWS and _has_no_subject(one)]
        if not free:
            return None
        sentence, group = self._choose(free), self._group()
        if self._random.random() < 0.5:
            lead = self._choose(
                ["for {}, ", "for {} ", "among {}, ", "looking at {}, ", "take {}. ", "in the case of {}, ", "{}: "]
            )
            return replace(sentence, parts=(*self._parts(lead.format(group)), *sentence.parts))
        return replace(
            sentence,
            parts=(*_unended(sentence), *self._parts(f" {self._choose(['for', 'for', 'among', 'on'])} {group}")),
        )

    def paired(self) -> Sentence | None:
        """Two questions, of which only one says what they are about."""
        asked = [one for one in self._plain if one.kinds[0] in PAIRED and len(one.text) < 100]
        first = self._choose(asked) if asked else None
        fitting = [
            one
            for one in asked
            if first and one.kinds != first.kinds and not one.spans and one.marks <= {*first.marks, "he", "them"}
        ]
        if not (first and fitting):
            return None
        second, link = (
            self._choose(fitting),
            self._choose([" and ", ", and ", "? Also, ", ". And ", " and also ", ", then ", ". ", "? "]),
        )
        return Sentence((*first.kinds, *second.kinds), first.marks, None, (*_unended(first), link, *second.parts))

    def prefaced(self) -> Sentence | None:
        """A question after a remark that asks for nothing, or for a fresh start."""
        asked = [one for one in self._plain if one.kinds[0] in labels.ABOUT_ROWS]
        if not asked:
            return None
        sentence, lead = self._choose(asked), self._choose(["aside", "aside", "reset"])
        parts = (self._chosen(lead) + self._choose([". ", ". ", ", ", " "]), *sentence.parts)
        return replace(sentence, kinds=("reset",) * (lead == "reset") + sentence.kinds, parts=parts)

    def supposed(self) -> Sentence:
        """What-ifs and described cases."""
        kind, marks = self._choose([("prediction",), ("confidence",)]), frozenset[str]()
        asked = self._choose(
            {
                "prediction": ["what would it say", "what's the result", "what then", "what do you predict"],
                "confidence": ["what are the odds", "how likely is it", "risk", "what's the probability"],
            }[kind[0]]
        )
        if self._random.random() < 0.35:
            items = self._choose([", ", ", ", " ", " and "]).join(
                self._piece("{} item", one) for one in self._columns(self._random.randint(2, 7))
            )
            lead, mark = self._choose(
                [
                    ("new one: ", "new"),
                    ("someone not in the data: ", "new"),
                    ("say a person has ", "new"),
                    ("try me with ", "me"),
                    ("make him ", "he"),
                ]
            )
            return Sentence(kind, frozenset([mark]), None, self._parts(f"{lead}{items}. {asked}"))
        who, whose, mark = self._choose(
            [
                ("I", "my", "me"),
                ("I", "my", "me"),
                ("he", "his", "he"),
                ("she", "her", "he"),
                ("we", "the", ""),
                ("we", "the", ""),
            ]
        )
        change, marks = self._change(who, whose), frozenset([mark] if mark else [])
        if not mark:
            change = self._choose([f"{change} for {self._group()}", f"{change} for {self._piece('case')}", change])
        frames = [
            f"{asked} if {change}",
            f"if {change}, {asked}",
            f"suppose {change}. {asked}",
            f"say {change} {asked}",
        ]
        frames += [f"what if {change}"] * 2 * (kind == ("prediction",))
        frames += [f"for {self._group()}, {asked} if {self._change('they', 'their')}"] * 2 * (not mark)
        return Sentence(kind, marks, None, self._parts(self._choose(frames)))

    def filled(self, kind: str, template: str) -> Sentence | None:
        if any(not self._words[slot] for slot in SLOT.findall(template) if slot in BEFORE):
            return None
        fill = {
            "group": self._group,
            "case": lambda: self._piece("case"),
            "change": lambda: self._change(*self._choose([("we", "the"), ("they", "their"), ("people", "everyone's")])),
            "column": lambda: f"[{self._name(column := self._columns(1)[0])}|a {column.name}]",
            **{slot: lambda slot=slot: self._choose(self._words[slot]) for slot in BEFORE},
        }
        return Sentence((kind,), frozenset(), None, self._parts(SLOT.sub(lambda slot: fill[slot[1]](), template)))

    def _group(self) -> str:
        columns = self._columns(self._random.choices([1, 2, 3, 4], [5, 4, 2, 0.5])[0])
        adjectives = [
            one for one in columns[1:] if one.values and self._sort(one) == "value" and self._random.random() < 0.5
        ]
        before = "".join(self._filled_in("[VALUE|f ~=@] ", one) for one in adjectives)
        first, *others = (self._piece("{}", one) for one in columns if one not in adjectives)
        links = self._random.choices([" and ", " ", ", ", " but ", " or "], [6, 2, 1, 0.5, 1.5], k=len(others))
        rest = (
            link + (other.replace("|f ", "|or ", 1) if link == " or " else other)
            for link, other in zip(links, others, strict=True)
        )
        return f"{before}{self._piece('rows')} {first}{''.join(rest)}"

    def _change(self, who: str, whose: str) -> str:
        columns = self._columns(self._random.choices([1, 2, 3], [6, 3, 1])[0])
        return (
            " and ".join(self._piece("{} change", one) for one in columns).replace("WHOSE", whose).replace("WHO", who)
        )

    def _columns(self, count: int) -> list[Column]:
        columns = [one for one in self.setting.table.columns.values() if one.name in self.setting.lexicon.by_key]
        ages = [one for one in columns if self._sort(one) == "years"]
        return list(dict.fromkeys(self._random.sample(columns + ages * 2, min(count, len(columns)))))

    def _sort(self, column: Column) -> str:
        entry = self.setting.lexicon.named(column.name)
        if entry.sort == "number" and entry.phrases[0] == "age":
            return "years"
        return "flag" if entry.sort == "yes" and column.values else "value" if column.values else "number"

    def _piece(self, name: str, column: Column | None = None) -> str:
        sort = self._sort(column) if column else ""
        sort = "number" if sort == "years" and self._random.random() < 0.3 else sort
        piece = (
            self._chosen(name.format(sort)).replace("AGE", self._chosen("age")).replace("BOUND", self._chosen("bound"))
        )
        one, _, many = self.setting.table.header.get("rows", "case, cases").partition(", ")
        piece = piece.replace("ROWS", many).replace("ONE", one).replace("ID", self._choose(self._words["id"] or ["12"]))
        return self._filled_in(piece, column) if column else piece

    def _chosen(self, name: str) -> str:
        return _with_choices_made(self._choose(PIECES[name]), self._random)

    def _filled_in(self, piece: str, column: Column) -> str:
        figures = sorted(self._figure(column.low, column.high, column) for _ in range(2))
        amount = self._choose(
            [self._figure(1, (column.high - column.low) / 4 + 1, column)] * 3
            + [f"{self._choose([5, 10, 15, 20, 30, 50])}%"]
        )
        values = (
            self._random.sample(column.values, 2)
            if len(column.values) > 1 and self._sort(column) == "value"
            else [*column.values, "", ""]
        )
        fill = {
            "NAME": self._name(column),
            "N": figures[0],
            "M": figures[1],
            "AMOUNT": amount,
            "~": column.name,
            "@@": values[1],
            "@": values[0],
        }
        fill |= {"VALUE": self._value(column, values[0]), "OTHER": self._value(column, values[1])}
        return re.sub(r"\b(NAME|N|M|AMOUNT|VALUE|OTHER)\b|~|@@?(?![a-z])", lambda slot: str(fill[slot[0]]), piece)

    def _figure(self, low: float, high: float, column: Column) -> float:
        figure = float(
            f"{self._random.uniform(low, high):.{self._choose([2, 2, 3]) + 2 * (low > 1800 and high < 2100)}g}"
        )
        return round(figure) if column.whole or figure % 1 == 0 else figure

    def _name(self, column: Column) -> str:
        entry = self.setting.lexicon.named(column.name)
        literal = [entry.phrases[0], " ".join(words_of(column.name)), column.name]
        return self._choose(self._choose([literal, self._words[entry] or literal]))

    def _value(self, column: Column, value: str) -> str:
        entry = next((one for one in self.setting.lexicon.by_key[column.name] if str(one.value) == value), None)
        return self._choose([entry.phrases[0], *self._words[entry]]) if entry else value

    def _parts(self, text: str) -> tuple[str | Span, ...]:
        return tuple(read_parts(re.sub(r" +", " ", text), self.setting.table))


@cache
def _templates() -> list[tuple[str, str]]:
    def fits(kind: str, line: str) -> bool:
        slots = set(SLOT.findall(line))
        picks_rows = kind in ("count", "show", "statistic", "labels") and slots & BEFORE.keys()
        has_a_role = kind in ("importance", "statistic", "interactions") or "column" not in slots
        return bool(slots) and has_a_role and not (picks_rows or OTHER_KINDS.search(line))

    kinds = (*OF_ROWS, "recourse", "similar")
    return [(kind, line) for kind in kinds for line in templates().get(kind, ()) if fits(kind, line)]


def _has_no_subject(sentence: Sentence) -> bool:
    has_roles = any(span.role in ("f", "case", "nth", "t") or span.side for span in sentence.spans)
    return not has_roles and sentence.marks.isdisjoint(("me", "he", "them", "all", "new", "more", "real", "both"))


def _unended(sentence: Sentence) -> tuple[str | Span, ...]:
    *parts, last = sentence.parts
    return (*parts, last.rstrip("?.! ") if isinstance(last, str) else last)


def _with_choices_made(piece: str, random: Random) -> str:
    return re.sub(r"[^\s\[\]|]+", lambda word: random.choice(word[0].split("/")).replace("_", " "), piece)

"""Fills the slots of frames.yml and pieces.yml with one table's words."""

import re
from collections.abc import Callable
from pathlib import Path
from random import Random

import yaml

from scripts.reader.corpus import UNKNOWN, Column
from scripts.reader.phrasebooks import OUTCOME
from scripts.reader.sayings import BRACED, Sayings, Unsayable, inflected

PIECES, FRAMES = (yaml.safe_load(Path(__file__).with_name(name).read_text()) for name in ("pieces.yml", "frames.yml"))
PREDICATE = re.compile(r"<(\w+):(\w+):(\w+)>")
OF_A_COLUMN = re.compile(r"\b(NAME|N|M|AMOUNT|VALUE|OTHER|MOST|LEAST|VERB)\b|~|@@?(?![a-z])")
TRIES, LACKED = 6, 0.03


class Filler:
    def __init__(self, sayings: Sayings, random: Random) -> None:
        self._sayings, self._random, self._choose = sayings, random, random.choice
        self._table = sayings.setting.table
        self._one, _, self._many = self._table.header.get("rows", "case, cases").partition(", ")

    def frame(self) -> str:
        """A whole labelled line."""
        column, *others = self.columns(30)
        sort = self._sort(column)
        if self._table.model in ("classifier", "regressor"):
            frames = FRAMES[self._choose([sort, sort, sort, f"{sort} worded", f"{sort} worded", "any", "any", "any"])]
        elif not (frames := FRAMES.get(f"{self._table.model} {sort}")):
            raise Unsayable
        head, _, frame = self._choose(frames).partition(" :: ")
        frame = self._with_choices_made(frame)
        if "NAME2" in frame or "~2" in frame:
            other = next((one for one in others if self._sort(one) == sort), None)
            if other is None:
                raise Unsayable
            frame = re.sub(r"~2(!?=)@", lambda sign: f"~2{sign[1]}{other.values[0]}", frame)
            frame = frame.replace("NAME2", self._sayings.name(other)).replace("~2", other.name)
        return f"{head} :: {self.filled(frame, column)}"

    def filled(self, text: str, column: Column) -> str:
        label, sayings = (
            self._choose([*self._table.target.values, *self._table.target.values[:1]] or [""]),
            self._sayings,
        )
        fill: dict[str, Callable[[], object]] = {
            "CASE": lambda: self.piece("case", column),
            "ASIDE": lambda: self.chosen("aside"),
            "FACT": self._fact,
            "GROUP": self.group,
            **{f"GROUP{side}": lambda side=side: re.sub(r"\|(f|or) ", f"|f{side} ", self.group()) for side in "12"},
            "CHANGE": lambda: self.change("I", "my"),
            **{f"CHANGE{at}": lambda at=at: self.change("I", "my").replace("|c ", f"|c{at} ") for at in "12"},
            "CLASSNAME": lambda: self._class_name(label),
            "CLASS": lambda: label,
            "EVENT": lambda: sayings.any("will", OUTCOME, label),
            "DIDEVENT": lambda: inflected(sayings.any("will", OUTCOME, label).replace("be ", "are ", 1), "past"),
            "OUTCOME": lambda: f"[{sayings.any('will', OUTCOME, label)}|o {label}]",
            "VERDICT": lambda: f"[{sayings.any('was', OUTCOME, label)}|o {label}]",
            "LACKED": lambda: sayings.any("n", UNKNOWN),
            "ONE": lambda: self._one,
            "ROWS": lambda: self._many,
            "ID": sayings.id,
            "FEW": lambda: self._choose([2, 3, 3, 4, 5, 5, 10, 20, "three", "five", "ten"]),
            "ANYNUMBER": lambda: sayings.figure(column.low, column.high + 9, column),
            "CHANCE": lambda: self._choose(["{}%", "0.{}", "{}"]).format(self._choose(range(10, 100, 5))),
        }
        return re.sub(r"\b[A-Z]{2,}[12]?\b", lambda slot: str(fill.get(slot[0], slot.group)()), self._of(text, column))

    def group(self) -> str:
        columns = self.columns(self._random.choices([1, 2, 3, 4], [6, 4, 1.5, 0.4])[0])
        adjectives = [one for one in columns[1:] if self._sort(one) == "value" and self._random.random() < 0.5]
        before = "".join(self._of("[VALUE|f ~=@] ", one) for one in adjectives)
        first, *others = (self.piece("{}", one) for one in columns if one not in adjectives)
        links = self._random.choices([" and ", " ", ", ", " but ", " or "], [6, 2, 1, 0.5, 1.5], k=len(others))
        rest = (
            link + (other.replace("|f ", "|or ", 1) if link == " or " else other)
            for link, other in zip(links, others, strict=True)
        )
        return f"{before}{self.piece('rows', columns[0])} {first}{''.join(rest)}"

    def change(self, who: str, whose: str) -> str:
        columns = self.columns(self._random.choices([1, 2, 3], [7, 3, 0.7])[0])
        first, *others = (self.piece("{} change", one) for one in columns)
        others = [one.removeprefix("WHO ") if first.startswith("WHO ") else one for one in others]
        return " and ".join([first, *others]).replace("WHOSE", whose).replace("WHO", who)

    def columns(self, count: int) -> list[Column]:
        columns = self._sayings.columns
        if not columns:
            raise Unsayable
        ages = [one for one in columns if self._sayings.sort_of(one) == "years"]
        return list(dict.fromkeys(self._random.sample(columns + ages, min(count, len(columns)))))

    def piece(self, name: str, column: Column) -> str:
        """`name` has "{}" for the column's sort."""
        sort = self._sayings.sort_of(column) if self._random.random() < 0.7 else self._sort(column)
        for _ in range(TRIES):
            worded = name.format(sort) + " worded"
            chosen = name.format("lacked") if self._random.random() < LACKED else name.format(sort)
            try:
                return self.filled(self.chosen(self._choose([chosen, worded]) if worded in PIECES else chosen), column)
            except Unsayable:
                continue
        raise Unsayable

    def chosen(self, name: str) -> str:
        return self._with_choices_made(self._choose(PIECES[name]))

    def _fact(self) -> str:
        return re.sub(r"\[([^|]*)\|[^]]*\]", r"\1", self.piece("{} fact", *self.columns(1)))

    def _sort(self, column: Column) -> str:
        return self._sayings.sort_of(column).replace("years", "number")

    def _class_name(self, label: str) -> str:
        names = [one.phrases[0] for one in self._sayings.setting.lexicon.outcomes if one.value == label]
        if not names:
            raise Unsayable
        return names[0]

    def _of(self, text: str, column: Column) -> str:
        """With the slots filled that speak of the column."""
        sayings, sort = self._sayings, self._sort(column)
        values = self._random.sample(column.values, len(column.values)) if sort == "value" else [*column.values]
        value, other = (values * 2 or ["", ""])[:2]
        text = PREDICATE.sub(lambda slot: self._predicate(*slot.groups(), column, value, other), text)
        text = re.sub(
            r"\bBOUND\b", lambda _: self.chosen("bound"), re.sub(r"\bAGE\b", lambda _: self.chosen("age"), text)
        )
        low, high = sorted(sayings.figure(column.low, column.high, column) for _ in range(2))
        low = low if re.search(r"\bM\b", text) else self._choose([low, high])
        share = f"{self._choose([5, 10, 15, 20, 30, 50])}%"
        fill = {"N": low, "M": high, "~": column.name, "@": value, "@@": other}
        said: dict[str, Callable[[], object]] = {
            "NAME": lambda: sayings.name(column),
            "AMOUNT": lambda: share if self._random.random() < 0.2 else sayings.amount(column),
            "VALUE": lambda: sayings.value(column, value),
            "OTHER": lambda: sayings.value(column, other),
            "MOST": lambda: sayings.any("hi", column.name),
            "LEAST": lambda: sayings.any("lo", column.name),
            "VERB": lambda: sayings.any("verb", column.name),
        }
        return OF_A_COLUMN.sub(lambda slot: str(fill[slot[0]] if slot[0] in fill else said[slot[0]]()), text)

    def _predicate(self, what: str, form: str, role: str, column: Column, value: str, other: str) -> str:
        """See pieces.yml."""
        is_denied, is_a_flag = form in ("dont", "didnt", "stopped"), self._sort(column) == "flag"
        if what == "lacked":
            phrase, link = self._sayings.any("does", UNKNOWN), UNKNOWN
        elif what in ("more", "less"):
            phrase = self._sayings.any("+" if what == "more" else "-", column.name)
            link = {"c": f"~ {'up' if what == 'more' else 'down'}", "f": f"~ {'high' if what == 'more' else 'low'}"}
            role, link = role.removeprefix("name"), link.get(role[0], "~")
        elif what == "value":
            is_no = is_a_flag and not is_denied and self._sayings.has("does", column.name, other)
            is_no = is_no and self._random.random() < 0.4
            phrase = self._sayings.any("does", column.name, other if is_no else value)
            link = "~" if role in ("keep", "by") else "~=@@" if is_no else "~!=@" if is_denied else "~=@"
        else:
            figure = {
                "bound": "BOUND",
                "to": f"{self._choose(['', '', '', 'only ', 'about '])}[N|{role} ~=]",
                "plus": self._with_choices_made(f"[AMOUNT|{role} ~+] more/more/extra"),
                "minus": self._with_choices_made(f"[AMOUNT|{role} ~-] less/fewer"),
            }[what]
            return BRACED.sub(r"[\1|~]", re.sub(r"\bN\b", figure, inflected(self._sayings.any("p", column.name), form)))
        phrase = inflected(phrase, "ing" if form == "stopped" else form)
        return BRACED.sub(r"\1", BRACED.sub(lambda words: f"[{words[1]}|{f'{role} {link}'.strip()}]", phrase, count=1))

    def _with_choices_made(self, text: str) -> str:
        return re.sub(r"[^\s\[\]|]+", lambda word: self._choose(word[0].split("/")).replace("_", " "), text)

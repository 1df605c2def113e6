"""Reads the files in sentences/, whose format FORMAT.md gives. Run with files, it lists their faults."""

import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from howcome.language.parsing import labels

SENTENCES = Path(__file__).parent / "sentences"
SPAN = re.compile(r"\[([^\[\]|]+)\|([^\[\]]+)\]")
RANGE = re.compile(r"(.+?) +(-?[\d.]*\d)\.\.(-?[\d.]+)")
UNKNOWN = "?"
NONE_OR_SOME = {"=0": "!=", ">0": "="}
"""To the tagger, "no visits" is denied just as "no locker" is."""


@dataclass(frozen=True)
class Column:
    name: str
    values: tuple[str, ...] = ()
    low: float = 0
    high: float = 0
    whole: bool = True


@dataclass(frozen=True)
class Span:
    words: str
    role: str
    side: str = ""
    column: str | None = None
    """A column's name, an operand, or UNKNOWN."""
    sign: str = ""
    value: str | None = None


@dataclass(frozen=True)
class Sentence:
    kinds: tuple[str, ...]
    marks: frozenset[str]
    after: str | None
    parts: tuple[str | Span, ...]

    @property
    def text(self) -> str:
        return "".join(part if isinstance(part, str) else part.words for part in self.parts)

    @property
    def spans(self) -> list[Span]:
        return [part for part in self.parts if isinstance(part, Span)]


@dataclass(eq=False)
class Table:
    name: str
    header: dict[str, str] = field(default_factory=dict)
    columns: dict[str, Column] = field(default_factory=dict)
    sentences: list[Sentence] = field(default_factory=list)
    phrases: dict[tuple[str, str, str], list[str]] = field(default_factory=lambda: defaultdict(list))
    """A phrasebook's, by their sort, column and value."""
    faults: list[str] = field(default_factory=list)

    @cached_property
    def target(self) -> Column:
        return read_column(self.header["target"]) if "target" in self.header else Column("")

    @property
    def model(self) -> str:
        return self.header.get("kind") or ("classifier" if self.target.values else "regressor")


def read_table(path: Path) -> Table:
    table, (head, _, body) = Table(path.stem), path.read_text().partition("\n---\n")
    for line in filter(None, map(str.strip, head.splitlines())):
        key, _, rest = line.partition(": ")
        if key in ("rows", "id", "target", "good", "kind"):
            table.header[key] = rest.strip()
        else:
            column = read_column(line)
            table.columns[column.name] = column
    for number, line in enumerate(body.splitlines(), head.count("\n") + 3):
        try:
            table.sentences += [read_sentence(line, table)] if line.strip() else []
        except ValueError as fault:
            table.faults.append(f"{path.name}:{number}: {fault}")
    return table


def read_sentence(line: str, table: Table) -> Sentence:
    head, found, text = line.partition(" :: ")
    if not found:
        raise ValueError('no " :: "')
    asked, *flags = head.split()
    kinds, marks = [], {flag for flag in flags if flag[0] != "<"}
    _require(marks, labels.FLAGS, "flag")
    for kind, *details in (part.split(":") for part in asked.split("+")):
        _require([kind], labels.KINDS, "kind")
        _require(details, labels.DETAILS_OF.get(kind, ()), f"detail of {kind}")
        kinds, marks = [*kinds, kind], marks | set(details)
    after = next((flag[1:] for flag in flags if flag[0] == "<"), None)
    _require([after], labels.TURNS, "last turn")
    return Sentence(tuple(dict.fromkeys(kinds)), frozenset(marks), after, tuple(read_parts(text.strip(), table)))


def read_column(line: str) -> Column:
    if " = " not in line and (found := RANGE.fullmatch(line)):
        return Column(found[1], (), float(found[2]), float(found[3]), whole="." not in found[2] + found[3])
    name, found_values, values = line.partition(" = ")
    if not found_values:
        raise ValueError(f'"{line}" is no column')
    return Column(name, tuple(value.strip() for value in values.split("|")))


def read_parts(text: str, table: Table) -> Iterator[str | Span]:
    pieces = SPAN.split(text)
    for at in range(0, len(pieces), 3):
        if re.search(r"[\[\]]", pieces[at]):
            raise ValueError("a stray bracket")
        yield pieces[at]
        if at + 1 < len(pieces):
            yield _span(pieces[at + 1], pieces[at + 2].strip(), table)


def _span(words: str, label: str, table: Table) -> Span:
    if label in table.columns or label in (*labels.OPERANDS, UNKNOWN):
        return Span(words, "name", column=label)
    role, _, link = label.partition(" ")
    role, side = ("f", "or") if role == "or" else (role[0], role[1]) if role[1:] in ("1", "2") else (role, "")
    _require([role], labels.ROLES, "role or column")
    if role == "o":
        _require([link.lstrip("!")], (*table.target.values, UNKNOWN), "class")
        return Span(words, role, side, "@pred", "!=" if link[0] == "!" else "=", link.lstrip("!"))
    if role not in labels.LINKED_ROLES:
        _require([link], ("<", "<=", ">", ">=", "=", "up", "down") if role == "goal" else ("",), f"link for {role}")
        return Span(words, role, sign=link)
    names = (name for name in (*table.columns, *labels.OPERANDS, UNKNOWN) if link.startswith(name))
    if (column := max(names, key=len, default=None)) is None:
        raise ValueError(f'no column in "{label}"')
    sign = link[len(column) :].strip()
    values = table.target.values if column in ("@pred", "@true") else table.columns.get(column, Column("")).values
    if (found := re.fullmatch(r"(!?=) ?(.+)", sign)) and found[2] in values:
        return Span(words, role, side, column, *found.groups())
    sign = NONE_OR_SOME.get(sign, sign)
    _require([sign], labels.SIGNS, f"sign or value of {column}")
    if not sign and role in ("f", "c") and column in table.columns:
        raise ValueError(f'"{label}" needs a sign')
    return Span(words, role, side, column, sign)


def _require(given: object, known: tuple, what: str) -> None:
    for one in given:
        if one not in known:
            raise ValueError(f'"{one}" is no {what}')


if __name__ == "__main__":
    tables = [read_table(Path(name)) for name in sys.argv[1:]]
    print("\n".join(fault for table in tables for fault in table.faults))
    kinds = Counter(kind for table in tables for sentence in table.sentences for kind in sentence.kinds)
    print(sum(len(table.sentences) for table in tables), "sentences:", *(f"{k} {n}," for k, n in kinds.most_common()))

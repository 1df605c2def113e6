"""Reads a network in the Bayesian Interchange Format (BIF), and names the line of any fault.

pyAgrum's own reader refuses states such as "<5" and rounds probabilities to single precision.
"""

import re
from collections.abc import Collection, Iterator, Sequence
from graphlib import CycleError, TopologicalSorter
from math import prod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from howcome.core.errors import HowcomeError, suggest
from howcome.core.files import read_text
from howcome.kinds.networks.model.network import Network, Node

MOST_BYTES = 20_000_000
MOST_NODES = 2_000
MOST_PARENTS = 24
MOST_PROBABILITIES = 5_000_000
ROUNDING = 0.011
"""How far from 1 a row may add up: 0.33 three times is a third each."""

MARKS = frozenset("{}()[]|,;")
PIECE = re.compile(
    r"""(?P<skipped> //[^\r\n]* | /\*.*?(?:\*/|\Z) | (?i:property)\s(?:"[^"]*"|[^;{}"]){0,5000}+; )
      | "[^"\n]*" | [{}()\[\]|,;] | (?:(?!//|/\*)[^\s{}()\[\]|,;])+""",
    re.VERBOSE | re.DOTALL,
)


class Entry(NamedTuple):
    at: int
    given: list[str] | str
    """The parents' states, or "table" or "default"."""
    numbers: list[str]


class Block(NamedTuple):
    at: int
    names: list[str]
    """The node, then its parents."""
    entries: list[Entry]


def read_bif(path: str | Path) -> Network:
    source = _Source(read_text(path, most_bytes=MOST_BYTES), str(path))
    variables, blocks = _declarations(source)
    if not 0 < len(variables) <= MOST_NODES:
        raise HowcomeError(f"{path} declares {len(variables):,} variables. A network has 1 to {MOST_NODES:,}.")
    states = {key: states for key, (_, states) in variables.items()}
    nodes: dict[str, Node] = {}
    room = MOST_PROBABILITIES
    for block in blocks:
        key, *parents = (source.among(name, states, block.at, "variable") for name in block.names)
        if key in nodes or len({key, *parents}) <= len(parents):
            raise source.fault(f'"{key}" has a second probability block, or a name twice in one. Remove one.', block.at)
        room -= prod(len(states[name]) for name in (key, *parents))
        if room < 0 or len(parents) > MOST_PARENTS:
            raise source.fault(
                f"a network may have {MOST_PROBABILITIES:,} probabilities, and a node {MOST_PARENTS} parents. "
                f'Give "{key}" fewer parents.',
                block.at,
            )
        nodes[key] = Node(states[key], tuple(parents), _table(source, block, [states[n] for n in (*parents, key)]))
    for key, (at, _) in variables.items():
        if key not in nodes:
            raise source.fault(f'"{key}" has no probabilities. Add a block: probability ( {key} ) {{ … }}', at)
    try:
        order = TopologicalSorter({key: nodes[key].parents for key in states}).static_order()
        return Network({key: nodes[key] for key in order})
    except CycleError as error:
        circle = error.args[1]
        at = next(block.at for block in blocks if block.names[0].casefold() == circle[0].casefold())
        raise source.fault(f"the links run in a circle ({' → '.join(circle)}). Remove one of them.", at) from None


class _Source:
    def __init__(self, text: str, name: str) -> None:
        self._text, self._name = text, name
        self._pieces: Iterator[re.Match[str]] = (piece for piece in PIECE.finditer(text) if not piece["skipped"])
        self.at = 0
        """Where the piece that was taken last begins."""

    def take(self) -> str:
        """The next piece, or "" at the end."""
        piece = next(self._pieces, None)
        self.at = piece.start() if piece else self.at
        return piece[0] if piece else ""

    def expect(self, *wanted: str) -> str:
        if (piece := self.take()).lower() not in wanted:
            raise self.unexpected(piece, *wanted)
        return piece.lower()

    def items(self, end: str, *, spaced: bool = False) -> list[str]:
        """Up to `end`. With `spaced`, an item between commas may have several words."""
        groups: list[list[str]] = [[]]
        while (piece := self.take()) != end:
            if piece in (",", "|"):
                groups.append([])
            elif piece in MARKS or not piece:
                raise self.unexpected(piece, end)
            else:
                groups[-1].append(piece.strip('"'))
        if spaced and len(groups) > 1:
            return [" ".join(group) for group in groups if group]
        return [item for group in groups for item in group]

    def among(self, name: str, known: Collection[str], at: int, what: str) -> str:
        alike = [name] if name in known else [other for other in known if other.casefold() == name.casefold()]
        if len(alike) != 1:
            raise self.fault(f'there is no {what} "{name[:40]}". {suggest(name[:40], known)}', at)
        return alike[0]

    def unexpected(self, piece: str, *wanted: str) -> HowcomeError:
        found = f'"{piece[:40]}" stands' if piece else "the file ends"
        options = " or ".join(f'"{word}"' for word in wanted)
        return self.fault(f"{found} where BIF has {options}. Correct it, or export the network as BIF again.", self.at)

    def fault(self, problem: str, at: int) -> HowcomeError:
        line = len(self._text[: at + 1].splitlines())
        return HowcomeError(f"{self._name}, line {line}: {problem}")


def _declarations(source: _Source) -> tuple[dict[str, tuple[int, tuple[str, ...]]], list[Block]]:
    variables, blocks = {}, []
    while piece := source.take():
        at, word = source.at, piece.lower()
        if word == "network":
            source.items("{")
            source.expect("}")
        elif word == "variable":
            key = " ".join(source.items("{"))
            if key in variables or not key:
                raise source.fault(f'the variable "{key}" needs a name of its own. Rename it.', at)
            variables[key] = at, _states(source, key)
        elif word == "probability":
            blocks.append(_block(source))
        elif word != ";":
            raise source.unexpected(piece, "network", "variable", "probability")
    return variables, blocks


def _states(source: _Source, key: str) -> tuple[str, ...]:
    for word in ("type", "discrete", "["):
        source.expect(word)
    count = "".join(source.items("]"))
    source.expect("{")
    states = tuple(source.items("}", spaced=True))
    if count != str(len(set(states))) or count != str(len(states)):
        listed = f"lists {len(set(states))} different ones"
        raise source.fault(f'"{key}" is declared with {count[:9]} states but {listed}. Make them agree.', source.at)
    if len(states) < 2:
        raise source.fault(f'"{key}" needs at least two states. Add one, or remove the variable.', source.at)
    if source.expect(";", "}") == ";":
        source.expect("}")
    return states


def _block(source: _Source) -> Block:
    source.expect("(")
    block = Block(source.at, source.items(")", spaced=True) or [""], [])
    source.expect("{")
    while (word := source.expect("(", "table", "default", "}")) != "}":
        at = source.at
        block.entries.append(Entry(at, source.items(")", spaced=True) if word == "(" else word, source.items(";")))
    return block


def _table(source: _Source, block: Block, axes: Sequence[tuple[str, ...]]) -> np.ndarray:
    *parents, own = axes
    table = np.full([len(axis) for axis in axes], np.nan)
    for entry in sorted(block.entries, key=lambda entry: entry.given == "default"):
        if entry.given == "default":
            table[np.isnan(table[..., 0])] = _rows(source, entry, len(own), 1)[0]
            continue
        place = () if entry.given == "table" else _place(source, entry, parents)
        if not np.isnan(table[place]).all():
            raise source.fault("these probabilities were given before. Remove one of the two rows.", entry.at)
        table[place] = _rows(source, entry, len(own), table[place].size // len(own)).reshape(table[place].shape)
    if np.isnan(table).any():
        gap = np.unravel_index(np.isnan(table).argmax(), table.shape)
        given = ", ".join(states[at] for states, at in zip(parents, gap, strict=False))
        row = f"row for ({given})" if parents else "table"
        raise source.fault(f'the probabilities of "{block.names[0]}" have no {row}. Add it.', block.at)
    return table


def _place(source: _Source, entry: Entry, parents: Sequence[tuple[str, ...]]) -> tuple[int, ...]:
    given = [" ".join(entry.given)] if len(parents) == 1 else entry.given
    if len(given) != len(parents):
        raise source.fault(f"the row names {len(given)} states, for {len(parents)} parents. Name one each.", entry.at)
    pairs = zip(given, parents, strict=True)
    return tuple(states.index(source.among(state, states, entry.at, "state")) for state, states in pairs)


def _rows(source: _Source, entry: Entry, states: int, rows: int) -> np.ndarray:
    """In a whole table, the node's own state varies slowest."""
    try:
        numbers = np.array(entry.numbers, dtype=float)
    except ValueError as error:
        word = str(error).rpartition(": ")[2][:40]
        raise source.fault(f"{word} is no number. Write probabilities as 0.25, and end rows with ;", entry.at) from None
    if len(numbers) != states * rows:
        problem = f"there are {len(numbers)} numbers where {states * rows} are needed"
        raise source.fault(f"{problem}. Give one for each state, written as 0.25.", entry.at)
    table = numbers.reshape(states, rows).T
    if not ((table >= 0) & (table <= 1)).all():
        raise source.fault("a probability is not between 0 and 1. For 25%, write 0.25.", entry.at)
    sums = table.sum(axis=1, keepdims=True)
    if (wrong := sums[abs(sums - 1) > ROUNDING]).size:
        raise source.fault(f"the probabilities add up to {wrong[0]:.4g}. Make them add up to 1.", entry.at)
    return table / sums

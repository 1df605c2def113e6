"""Reading users' cases and concept examples from their folders."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

from howcome.core.errors import HowcomeError, NotFound, suggest
from howcome.core.files import read_text
from howcome.kinds.deep.model.networks import Item, Medium, Network
from howcome.models.adding.notes import note

PICTURE_SUFFIXES = {".jpg", ".jpeg", ".jfif", ".png", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif"}
MOST_CASES = 50_000
LONGEST_TEXT = 20_000

Thing = TypeVar("Thing")


@dataclass(frozen=True)
class Entry:
    id: str
    source: Path | str
    """A picture's file, or a text itself."""
    label: str | None = None


def files_below(folder: Path, suffixes: set[str]) -> list[Path]:
    """Hidden files and folders are passed over."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in suffixes and path.is_file())
    return sorted(path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))


def typed_in(folder: Path, name: str) -> Path | None:
    """A .yml file, in any letter case and also as .yaml."""
    return next((path for path in sorted(folder.iterdir()) if path.name.lower().replace(".yaml", ".yml") == name), None)


def medium_of(data: Any) -> Medium:
    is_folder = isinstance(data, str | Path) and Path(data).expanduser().is_dir()
    return "image" if is_folder and files_below(Path(data).expanduser(), PICTURE_SUFFIXES) else "text"


def existing_folder(path: str | Path) -> Path:
    if not (folder := Path(path).expanduser()).is_dir():
        raise NotFound(f"{folder} is no folder. Check the path.")
    return folder


def cases_in(data: Any, medium: Medium, *, target: str | None, id: str | None) -> list[Entry]:
    """In a folder, a case's id is its path, and its label the name of the folder that it lies in."""
    if data is None:
        return []
    if medium == "image" or (isinstance(data, str | Path) and Path(data).expanduser().is_dir()):
        entries = _in_folder(existing_folder(data), medium)
    elif isinstance(data, list | tuple) or (isinstance(data, str | Path) and str(data).lower().endswith(".txt")):
        lines = data if isinstance(data, list | tuple) else _lines(Path(data))
        entries = [Entry(str(row), str(line)) for row, line in enumerate(lines)]
    else:
        entries = _in_table(data, target, id)
    if not 0 < len(entries) <= MOST_CASES:
        raise HowcomeError(f"The data holds {len(entries):,} {medium}s. Give from 1 to {MOST_CASES:,}.")
    return entries


def _in_folder(folder: Path, medium: Medium) -> list[Entry]:
    return [
        Entry(
            path.relative_to(folder).as_posix(),
            path if medium == "image" else read_text(path),
            None if path.parent == folder else path.parent.name,
        )
        for path in files_below(folder, PICTURE_SUFFIXES if medium == "image" else {".txt"})
    ]


def _in_table(data: Any, target: str | None, id: str | None) -> list[Entry]:
    """The text is in the column whose cells are longest."""
    from howcome.core.card import value_key
    from howcome.models.cells import as_cell
    from howcome.models.reading.tables import read_table

    named = [name for name in (target, id) if name]
    table = read_table(data, expected=named, verbatim=[id] if id else []) if isinstance(data, str | Path) else data
    for name in named:
        if name not in table:
            raise HowcomeError(f'The table has no column "{name}". {suggest(name, map(str, table.columns))}')
    cells = {name: [as_cell(cell) for cell in table[name]] for name in table}
    lengths = {name: sum(len(c) for c in cells[name] if isinstance(c, str)) for name in cells if name not in named}
    if not any(lengths.values()):
        raise HowcomeError("The table has no column of text. Add one, or give a .txt file with a text a line.")
    texts = cells[max(lengths, key=lengths.__getitem__)]
    ids = [
        value_key(cell) for cell in (cells[id] if id else table.index if table.index.is_unique else range(len(texts)))
    ]
    if len(set(ids)) < len(ids):
        raise HowcomeError(f'The column "{id}" has an id more than once. Choose another, or leave --id out.')
    labels = [None if cell is None else value_key(cell) for cell in cells[target]] if target else [None] * len(ids)
    return [Entry(id, str(text or ""), label) for id, text, label in zip(ids, texts, labels, strict=True)]


def examples_in(folder: Path, medium: Medium) -> dict[str, list[Entry]]:
    """By concept: a folder of pictures each, or for texts a .txt file (or a folder of them) with a sentence a line."""
    found = {}
    for path in sorted(path for path in folder.iterdir() if not path.name.startswith((".", "__"))):
        if medium == "image" and path.is_dir():
            found[path.name] = _in_folder(path, medium)
        elif medium == "text" and (path.is_dir() or path.suffix.lower() == ".txt"):
            files = files_below(path, {".txt"}) if path.is_dir() else [path]
            lines = [line for file in files for line in _lines(file)]
            found[path.name if path.is_dir() else path.stem] = [Entry(path.name, line) for line in lines]
    if not found:
        each = "a folder of pictures" if medium == "image" else "a .txt file of sentences"
        raise HowcomeError(f"{folder} holds no concepts. Put {each} in it for each one.")
    return found


def _lines(path: Path) -> list[str]:
    return [" ".join(line.split()) for line in read_text(path).splitlines() if line.strip()]


def checked_text(text: object, called: str = "The text") -> str:
    if not isinstance(text, str) or not text.strip():
        raise HowcomeError(f"{called} is empty. Give some words.")
    if len(text) > LONGEST_TEXT:
        raise HowcomeError(f"{called} has over {LONGEST_TEXT:,} characters. Shorten it.")
    return text.strip()


def readable(entries: Sequence[Entry], network: Network) -> Iterator[tuple[Entry, Item]]:
    """Each as the model sees it. Those that can't be read are left out, with a note."""
    faults = []
    for entry in entries:
        try:
            item = item_of(entry, network)
        except HowcomeError as error:
            faults.append(error)
        else:
            yield entry, item
    if faults and len(faults) == len(entries):
        raise faults[0]
    if faults:
        note(f"Left out {len(faults):,} that can't be read. {faults[0]}")


def item_of(entry: Entry, network: Network) -> Item:
    if isinstance(entry.source, str):
        return checked_text(entry.source, f"Text {entry.id}")
    from howcome.kinds.deep.model.pictures import read_picture

    return network.view(read_picture(entry.source))


def sample(things: Sequence[Thing], most: int) -> list[Thing]:
    """Always the same one, in the order given."""
    return [things[at] for at in sorted(np.random.default_rng(0).permutation(len(things))[:most])]

"""Reads, writes and compares the files in a version's folder."""

import hashlib
import json
import os
import time
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Any

from howcome.core.card import Card
from howcome.core.errors import NotFound
from howcome.core.files import read_text
from howcome.core.typed_yaml import MOST_BYTES
from howcome.models.card_files.yaml_cards import parse_card
from howcome.models.kinds import KINDS

if TYPE_CHECKING:
    from howcome.models.versions.succession import Succession


def succession_between(old: Path, new: Path, *, was_demo: bool = False) -> "Succession":
    from howcome.models.versions.succession import Succession

    def on_record(folder: Path) -> Any:
        return resolve_name(KINDS[json.loads((folder / "about.json").read_bytes())["kind"]]).on_record(folder)

    earlier, later = read_card(old / "drafted.yml"), read_card(new / "card.yml", like=read_card(new / "drafted.yml"))
    return Succession(earlier, on_record(old), later, on_record(new), was_demo=was_demo)


@lru_cache(maxsize=16)
def ids_in_earlier(old: Path, new: Path) -> Mapping[str, str]:
    """A folder's name is a hash of its table, so the answer never changes."""
    return succession_between(old, new).earlier_ids()


def read_card(path: Path, like: Card | None = None) -> Card:
    return parse_card(text_of(path), source=path, like=like)


def text_of(card: Path) -> str:
    return read_text(card, most_bytes=MOST_BYTES)


def stamp_of(path: Path) -> tuple[int, ...]:
    try:
        status = path.stat()
    except FileNotFoundError:
        raise NotFound(f"The card {path} is gone. Copy drafted.yml, beside it, to that name.") from None
    return status.st_mtime_ns, status.st_size, status.st_ino


def digest_of(folder: Path) -> str:
    digest = hashlib.sha256()
    for path in sorted(path for path in folder.rglob("*") if path.is_file()):
        with path.open("rb") as file:
            digest.update(path.relative_to(folder).as_posix().encode() + hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()[:12]


def write_whole(path: Path, text: str) -> None:
    unfinished = path.with_name(f".{path.name}.{os.getpid()}")
    unfinished.write_text(text, encoding="utf-8")
    # The file system's own clock moves in ticks, within which two changes would have one stamp.
    os.utime(unfinished, ns=(time.time_ns(),) * 2)
    unfinished.replace(path)

"""Files that are slow to make from the package's own data, and are kept in the cache folder."""

import os
from collections.abc import Callable
from pathlib import Path

from howcome.core.files import cache_folder


def kept_file(name: str, write: Callable[[Path], object]) -> Path:
    """The file of that name. `write` makes it the first time, and no other process sees it half made."""
    path = cache_folder() / name
    if not path.is_file():
        path.parent.mkdir(parents=True, exist_ok=True)
        unfinished = path.with_stem(f"{path.stem}.{os.urandom(6).hex()}")
        write(unfinished)
        unfinished.replace(path)
    return path

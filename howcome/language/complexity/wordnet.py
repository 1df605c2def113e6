"""WordNet through NLTK. It takes seconds to load, so it serves only to build tables, never to answer."""

import io
import os
import warnings
from functools import cache
from pathlib import Path
from typing import Any

from howcome.core.errors import HowcomeError, MissingExtra

DEBIAN_FOLDER = "/usr/share/wordnet"
LEXICOGRAPHER_FILES = 45


@cache
def wordnet() -> Any:
    """From the folder that $WNSEARCHDIR names, as for WordNet's own tools; else Debian's copy; else NLTK's."""
    try:
        import nltk
    except ImportError:
        raise MissingExtra("Building word levels", "corpus") from None
    folder = Path(os.environ.get("WNSEARCHDIR") or DEBIAN_FOLDER).resolve()
    if (folder / "data.noun").is_file():
        nltk.data.path.append(str(folder))  # NLTK reads only below the folders on this list.
        return _reader(str(folder))
    try:
        return _reader(nltk.data.find("corpora/wordnet.zip/wordnet/"))
    except LookupError:
        raise HowcomeError(
            f"WordNet is neither in {folder} nor in NLTK's data. "
            "Run `python -m nltk.downloader wordnet`, or install the system package wordnet-base."
        ) from None


def _reader(root: Any) -> Any:
    from nltk.corpus.reader.wordnet import WordNetCorpusReader

    class EnglishWordNet(WordNetCorpusReader):
        def open(self, file: str) -> Any:
            # Debian's copy lacks this file, so a synset's `lexname` is always its lexicographer file's number.
            if file == "lexnames":
                return io.StringIO("".join(f"{number} {number} 0\n" for number in range(LEXICOGRAPHER_FILES)))
            return super().open(file)

        def map_wn(self, version: str = "wordnet") -> None:
            """Only other languages need the map between versions."""

    with warnings.catch_warnings(action="ignore", category=UserWarning):
        return EnglishWordNet(root, None)

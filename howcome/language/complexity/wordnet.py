"""WordNet through NLTK. It takes seconds to load, so it serves only to build tables, never to answer."""

import io
import os
import warnings
from collections import Counter
from contextlib import suppress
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
    named = os.environ.get("WNSEARCHDIR")
    folder = Path(named or DEBIAN_FOLDER).resolve()
    if (folder / "data.noun").is_file():
        nltk.data.path.append(str(folder))  # NLTK reads only below the folders on this list.
        return _reader(str(folder))
    for resource in () if named else ("corpora/wordnet", "corpora/wordnet.zip/wordnet/"):
        with suppress(LookupError):
            return _reader(nltk.data.find(resource))
    raise HowcomeError(
        f"WordNet is not in {f'$WNSEARCHDIR ({folder})' if named else 'any usual place'}. "
        "Run `python -m nltk.downloader wordnet`, or install the system package wordnet-base."
    )


@cache
def lemma_of(word: str) -> str:
    """The dictionary form of a word in lower case. Of several ("saw", "see"), the one that is used most."""
    uses: Counter[str] = Counter()
    for pos in "nvar":
        for form in wordnet()._morphy(word, pos):  # The public `morphy` gives only the first.
            uses[form] += _uses(form, pos)
    return max(uses, key=uses.__getitem__, default=word)


def synonyms_of(word: str) -> list[str]:
    """The word's lemma, and the other single words whose commonest sense is the same as its own."""
    lemma = lemma_of(word)
    sense = commonest_sense(lemma)
    others = (name.lower() for name in (sense.lemma_names() if sense else ()) if name.isalpha())
    return list(dict.fromkeys([lemma, *(name for name in others if commonest_sense(name) == sense)]))


def commonest_sense(lemma: str) -> Any:
    """A synset, or None for a word that WordNet lacks."""
    found = max(wordnet().lemmas(lemma), key=lambda sense: sense_counts()[sense.key()], default=None)
    return found.synset() if found else None


@cache
def sense_counts() -> Counter[str]:
    """By sense key, uses in the texts that WordNet's makers tagged. `Lemma.count` searches the file at every call."""
    with wordnet().open("cntlist.rev") as file:
        return Counter({key: int(count) for key, _, count in map(str.split, file.read().splitlines())})


def _uses(lemma: str, pos: str) -> int:
    return sum(sense_counts()[sense.key()] for sense in wordnet().lemmas(lemma, pos))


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

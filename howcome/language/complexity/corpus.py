"""Ferguson's measure: a concept's level is the least grade of texts in which it routinely appears."""

import gzip
import json
import os
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, Self

from howcome.core.audience import HIGHEST_LEVEL, LOWEST_LEVEL
from howcome.core.errors import HowcomeError, MissingExtra, NotFound
from howcome.core.files import existing_file, read_text
from howcome.language.complexity.prose import prose_sentences, words_in
from howcome.language.complexity.table import by_level, own_table_path, table_at
from howcome.language.complexity.wordnet import lemma_of, synonyms_of, wordnet

TEXT_SUFFIXES = (".txt", ".md", ".rst")
FEWEST_WORDS = 100
"""Flesch-Kincaid says little about less prose than this."""
GRADED_CHARACTERS = 100_000
LARGEST_FILE = 200_000_000

ROUTINE_PER_MILLION = 10
ROUTINE_USES = 3
ROUTINE_TEXTS = 2


class Tally(NamedTuple):
    grade: int
    words: int
    texts: int


@dataclass(frozen=True)
class Corpus:
    sizes: list[Tally]
    """For each grade that has texts, from the lowest."""
    uses: dict[str, list[Tally]]
    """For each lemma, how often it appears at each grade, and in how many texts."""

    def level(self, lemmas: Iterable[str]) -> int | None:
        """The least grade whose texts, alone or with all easier ones, routinely use any of `lemmas`."""
        tallies = [tally for lemma in lemmas for tally in self.uses.get(lemma, ())]
        texts_needed = min(ROUTINE_TEXTS, sum(size.texts for size in self.sizes))
        so_far = [0, 0, 0]
        for size in self.sizes:
            here = [tally for tally in tallies if tally.grade == size.grade]
            alone = [size.words, sum(tally.words for tally in here), max((tally.texts for tally in here), default=0)]
            so_far = [before + more for before, more in zip(so_far, alone, strict=True)]
            for words, uses, texts in (alone, so_far):
                if uses >= max(ROUTINE_USES, words * ROUTINE_PER_MILLION / 1e6) and texts >= texts_needed:
                    return size.grade
        return None

    def concept_level(self, word: str) -> int | None:
        return self.level(synonyms_of(word))

    def curve(self, lemmas: Iterable[str]) -> dict[int, float]:
        """For each grade, uses per million words."""
        uses: Counter[int] = Counter()
        for tally in (tally for lemma in lemmas for tally in self.uses.get(lemma, ())):
            uses[tally.grade] += tally.words
        return {size.grade: 1e6 * uses[size.grade] / size.words for size in self.sizes}

    def save(self) -> dict[str, float]:
        """Keeps the counts for plots, and the levels for answers.

        Answers go by the word without its synonyms: a reader who knows "sweat" may not know "perspiration".
        """
        levels = {lemma: float(level) for lemma in self.uses if (level := self.level([lemma]))}
        _write(_counts_path(), gzip.compress(json.dumps(asdict(self)).encode()))
        _write(own_table_path(), json.dumps(by_level(levels)).encode())
        table_at.cache_clear()
        return levels

    @classmethod
    def load(cls) -> Self:
        try:
            saved = json.loads(gzip.decompress(_counts_path().read_bytes()))
        except (OSError, EOFError, ValueError):
            raise NotFound("There are no graded texts to draw from. Run `howcome complexity build DIR`.") from None
        uses = {lemma: [Tally(*tally) for tally in tallies] for lemma, tallies in saved["uses"].items()}
        return cls([Tally(*size) for size in saved["sizes"]], uses)


def read_corpus(folder: Path) -> tuple[Corpus, list[Path]]:
    """The graded texts below `folder`, and the files left out for holding too little prose."""
    paths = _text_files(folder)
    wordnet()
    counts: dict[int, Counter[str]] = defaultdict(Counter)
    spread: dict[int, Counter[str]] = defaultdict(Counter)
    texts: Counter[int] = Counter()
    left_out = []
    for path in paths:
        text = read_text(path)
        if (grade := grade_of(text)) is None:
            left_out.append(path)
            continue
        lemmas: Counter[str] = Counter()
        for word, count in Counter(words_in(text.lower())).items():
            lemmas[lemma_of(word.removesuffix("'s"))] += count
        counts[grade].update(lemmas)
        spread[grade].update(lemmas.keys())
        texts[grade] += 1
    if not texts:
        raise HowcomeError(f"No text in {folder} has the {FEWEST_WORDS} words of prose that a grade needs.")
    uses = defaultdict(list)
    for grade in sorted(texts):
        for lemma, count in counts[grade].items():
            uses[lemma].append(Tally(grade, count, spread[grade][lemma]))
    return Corpus([Tally(grade, counts[grade].total(), texts[grade]) for grade in sorted(texts)], dict(uses)), left_out


def grade_of(text: str) -> int | None:
    """Flesch-Kincaid, on the prose. Of a long book only the middle is read, which has no title page or index."""
    start = max(0, (len(text) - GRADED_CHARACTERS) // 2)
    sentences = prose_sentences(text[start : start + GRADED_CHARACTERS])
    if sum(map(len, sentences)) < FEWEST_WORDS:
        return None
    grade = _textstat().flesch_kincaid_grade(" ".join(f"{' '.join(words)}." for words in sentences))
    return min(max(round(grade), LOWEST_LEVEL), HIGHEST_LEVEL)


@cache
def _textstat() -> Any:
    try:
        from textstat.textstat import textstatistics
    except ImportError:
        raise MissingExtra("Grading texts", "corpus") from None
    grader = textstatistics()
    # For "en_US" textstat downloads cmudict. For this spelling it counts syllables with pyphen, which is installed.
    grader.set_lang("en-US")
    return grader


def _text_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise NotFound(f"{folder} is not a folder. Give the folder that holds the texts.")
    found = (path for path in folder.rglob("*") if path.suffix.lower() in TEXT_SUFFIXES and path.is_file())
    paths = sorted(path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts))
    if not paths:
        raise HowcomeError(f"{folder} has no {', '.join(TEXT_SUFFIXES)} files. Save the texts as plain text.")
    return [existing_file(path, most_bytes=LARGEST_FILE) for path in paths]


def _counts_path() -> Path:
    return own_table_path().with_name("counts.json.gz")


def _write(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_name(f"{path.name}.{os.getpid()}")
    unfinished.write_bytes(content)
    unfinished.replace(path)

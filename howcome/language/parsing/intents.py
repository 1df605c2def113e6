"""Which kind of question a skeleton is: kernel ridge regression on the example sentences."""

import hashlib
import re
from collections import Counter
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from itertools import cycle
from pathlib import Path

import numpy as np

from howcome.language.embeddings import encoder
from howcome.language.kept import kept_file
from howcome.language.parsing.examples import templates
from howcome.language.parsing.features import features, sentence
from howcome.language.parsing.numbers import tokenise
from howcome.language.parsing.reading import CASE, GROUP
from howcome.language.parsing.words import QUESTIONS, grammar, stem, table, word_file

OUT_OF_SCOPE = "out_of_scope"
SHARPNESS = 2.0
WORDS_WEIGHT = 0.4
RIDGE = 0.15
WORDINGS_REMEMBERED = 1024
TEACHING_SHARPNESS = 6.0


class Intents:
    """Fitted once on the shipped examples, and kept on disk."""

    def __init__(self, encoder_name: str) -> None:
        self._encoder = encoder(encoder_name)
        with np.load(_fitted_file(encoder_name)) as fitted:
            self.kinds: list[str] = fitted["kinds"].tolist()
            self.about_rows = frozenset(fitted["about_rows"].tolist())
            """The kinds that can be asked of a case or a group."""
            self.known = frozenset(fitted["known"].tolist())
            """The words of the examples that are in scope."""
            self.stems = frozenset(fitted["stems"].tolist())
            self.common = frozenset(fitted["common"].tolist())
            self._vectors, self._duals, self._weights = fitted["vectors"], fitted["duals"], fitted["weights"]
            self._rows = {name: row for row, name in enumerate(fitted["features"].tolist())}
        # Cases, values and columns are slots by now, so the same few wordings come again and again.
        self.read = lru_cache(maxsize=WORDINGS_REMEMBERED)(self._read)

    def _read(self, words: tuple[str, ...], own: frozenset[str] = frozenset()) -> tuple[np.ndarray, np.ndarray]:
        """The embedding, and a score for each of `kinds`: near 1 where it fits, near 0 where it doesn't.

        `own` has the stems that no example has, but that belong to the model's subject.
        """
        vector = self._encoder.embed([sentence(words)])[0]
        seen = {
            self._rows[name]: weight
            for name, weight in features(words, lambda term: term in self.stems or term in own).items()
            if name in self._rows
        }
        by_words = np.array(list(seen.values()), dtype=np.float32) @ self._weights[list(seen)]
        return vector, _kernel(self._vectors @ vector, SHARPNESS) @ self._duals + by_words


class Lessons:
    """Sentences that an operator has labelled. They correct the scores of the sentences close to them."""

    def __init__(self, intents: Intents, labelled: Sequence[tuple[Sequence[str], str]]) -> None:
        self.stems = frozenset(stem(word) for words, _ in labelled for word in words)
        self._vectors, given = map(np.array, zip(*(intents.read(tuple(words)) for words, _ in labelled), strict=True))
        wanted = np.array([[kind == other for other in intents.kinds] for _, kind in labelled])
        closeness = _kernel(self._vectors @ self._vectors.T, TEACHING_SHARPNESS)
        self._duals = np.linalg.solve(closeness + 0.01 * np.eye(len(labelled)), 2 * wanted - given)

    def correction(self, vector: np.ndarray) -> np.ndarray:
        return _kernel(self._vectors @ vector, TEACHING_SHARPNESS) @ self._duals


@cache
def shipped_intents(encoder_name: str) -> Intents:
    return Intents(encoder_name)


def _kernel(cosines: np.ndarray, sharpness: float) -> np.ndarray:
    return np.exp(sharpness * (cosines - 1))


def _fitted_file(encoder_name: str) -> Path:
    digest = hashlib.sha256(encoder_name.encode())
    code = [Path(__file__).with_name(f"{name}.py") for name in ("intents", "features", "numbers", "tokens", "words")]
    for source in sorted([*QUESTIONS.glob("*/*.*"), *code]):
        digest.update(source.name.encode() + source.read_bytes())
    name = f"intents/{digest.hexdigest()[:24]}.npz"
    return kept_file(name, lambda path: np.savez(path, allow_pickle=False, **_fit(encoder_name)))


def _fit(encoder_name: str) -> dict[str, np.ndarray]:
    from scipy import sparse

    kinds = list(templates())
    labelled = [(line, kind) for kind, lines in templates().items() for line in lines]
    counts = Counter(
        word for line, kind in labelled if kind != OUT_OF_SCOPE for word in set(_template_words(line, str))
    )
    listed = {
        word
        for section in ("asks", "others")
        for cue in table("cues", section).values()
        for phrase in cue.all
        for word in phrase
    }
    listed |= {word for phrase in grammar("people", "one_row").all for word in phrase}
    known = set(counts) | listed
    fillers = {f"{{{slot}}}": cycle(word_file("fillers")[slot]) for slot in ("outcome", "verdict")}
    skeletons = [
        _template_words(line, lambda slot: next(fillers[slot]) if slot in fillers else slot) for line, _ in labelled
    ]
    vectors = encoder(encoder_name).embed_shipped([sentence(words) for words in skeletons])

    # A word that only one example has would be unknown if that example were a new question, so it is fitted as such.
    stems = Counter(stem(word) for word in [*counts.elements(), *listed, *listed])
    rows = [
        features(words, lambda term, own=kind != OUT_OF_SCOPE: stems[term] > own)  # type: ignore[misc]
        for words, (_, kind) in zip(skeletons, labelled, strict=True)
    ]
    names = {name: column for column, name in enumerate(sorted({name for row in rows for name in row}))}
    places = [(at, names[name], weight) for at, row in enumerate(rows) for name, weight in row.items()]
    row_of, column_of, weights = zip(*places, strict=True)
    wording = sparse.csr_array((weights, (row_of, column_of)))
    gram = _kernel(vectors @ vectors.T, SHARPNESS) + WORDS_WEIGHT * (wording @ wording.T).toarray()
    wanted = np.array([[kind == other for other in kinds] for _, kind in labelled], dtype=float)
    duals = np.linalg.solve(gram + RIDGE * np.eye(len(gram)), wanted)
    return {
        "kinds": np.array(kinds),
        "about_rows": np.array(
            sorted({kind for line, kind in labelled if GROUP in line or CASE in line} - {OUT_OF_SCOPE})
        ),
        "known": np.array(sorted(known)),
        "stems": np.array(sorted(stems)),
        "common": np.array(sorted(set(map(stem, listed)) | {term for term, count in stems.items() if count > 2})),
        "features": np.array(list(names)),
        "vectors": vectors,
        "duals": duals.astype(np.float32),
        "weights": (WORDS_WEIGHT * (wording.T @ duals)).astype(np.float32),
    }


def _template_words(line: str, fill: Callable[[str], str]) -> list[str]:
    parts = [fill(part) if part.startswith("{") else part for part in re.split(r"(\{\w+\})", line)]
    return [
        word
        for part in parts
        for word in ([part] if part.startswith("{") else [token.word for token in tokenise(part)])
    ]

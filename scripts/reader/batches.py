"""An endless stream of examples, as the arrays that the network takes and those that it should give."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor
from torch.utils.data import IterableDataset, get_worker_info

from howcome.core.question import TRUE_LABEL
from howcome.language.parsing import labels
from howcome.language.parsing.lexicon import Entry
from howcome.language.parsing.linker import is_pronoun, wants_outcome
from howcome.language.parsing.message import OF_ANY_NUMBER
from howcome.language.parsing.tagger import by_piece, inputs
from scripts.reader.composing import Composer
from scripts.reader.corpus import UNKNOWN, Table
from scripts.reader.examples import Example, Mark, names_of, setting_of
from scripts.reader.slips import Slips

OF_ONE_TABLE, MOST_PIECES = 8, 64
POOL = 512
"""So many are sorted by length, so that a batch has little padding."""
COLUMN_GONE, VALUE_GONE = 0.04, 0.05
"""How often the right column or value is hidden, to teach what it is like for words to name nothing on the card."""
NO_LABEL = -100

Arrays = dict[str, np.ndarray]


class Batches(IterableDataset):
    """Each worker makes its own from a share of the tables."""

    def __init__(self, tables: Sequence[Table], size: int) -> None:
        self._tables, self._size = tables, size

    def __iter__(self) -> Iterator[dict[str, Tensor]]:
        at, workers = (worker.id, worker.num_workers) if (worker := get_worker_info()) else (0, 1)
        random, settings = Random(at), [setting_of(table) for table in self._tables[at::workers]]
        compose, slip = Composer(settings, random), Slips(random)
        while True:
            pool = list[Arrays]()
            while len(pool) < POOL:
                made = (encode(slip(example), random) for example in compose(OF_ONE_TABLE))
                pool += [one for one in made if 2 < len(one["ids"]) <= MOST_PIECES]
            pool = sorted(pool[:POOL], key=lambda one: len(one["ids"]))
            starts = range(0, POOL, self._size)
            yield from (_batch(pool[start : start + self._size]) for start in random.sample(starts, len(starts)))


def encode(example: Example, random: Random) -> Arrays:
    candidates = example.setting.shortlist(example.message)
    sentence, model = example.sentence, example.setting.table.model
    if model != "network" and sentence.kinds[0] in labels.ABOUT_THE_TALK and not example.marks:
        model = random.choice(labels.MODELS)
    ids, firsts, cues = inputs(example.message, model, sentence.after or random.choice([None, *labels.TURNS]))
    shown = _shown(example, candidates.entries, random)
    return {
        "ids": np.array(ids),
        "cues": cues.astype(np.uint8),
        "descriptions": candidates.keys,
        "columns": candidates.columns,
        "features": (candidates.features * shown[:, None]).astype(np.float16),
        "rows": by_piece(candidates.rows, firsts, len(ids)),
        "shown": shown,
        "kinds": np.array([(*labels.KINDS, None).index(kind) for kind in (*sentence.kinds, None)[:2]]),
        "marks": np.array([mark in sentence.marks for mark in labels.MARKS]),
        "is_whole": np.array(example.unlabelled is None),
        "tags": _tags(example, firsts, len(ids)),
        **_links(example, candidates.entries, shown, firsts, len(ids)),
    }


def _shown(example: Example, entries: Sequence[Entry], random: Random) -> np.ndarray:
    """What the message spells is never hidden, since its hints would give it away."""
    linked = [mark for mark in example.marks if mark.entry and mark.entry.key]
    spelt = {mark.entry.key for mark in linked for at in mark.places if example.message.hints[at] - OF_ANY_NUMBER}
    gone, chance = set[Entry](), random.random()
    if (mark := random.choice(linked or [None])) and mark.entry.key not in spelt:
        if chance < COLUMN_GONE:
            gone = set(example.setting.lexicon.by_key[mark.entry.key])
        elif chance < COLUMN_GONE + VALUE_GONE and mark.entry.sort == "value":
            gone = {mark.entry}
    return np.array([True, *(entry not in gone for entry in entries)])


def _tags(example: Example, firsts: Sequence[int], count: int) -> np.ndarray:
    wanted = np.full((count, len(labels.WORD_HEADS)), NO_LABEL, np.int8)
    wanted[[first for at, first in enumerate(firsts) if at not in (example.unlabelled or ())], 0] = 0
    for mark in (mark for mark in example.marks if mark.places.start < len(firsts)):
        wanted[firsts[mark.places.start : mark.places.stop]] = (
            labels.ROLES.index(mark.role),
            labels.SIDES.index(mark.side),
            NO_LABEL if mark.sign is None else labels.SIGNS.index(mark.sign),
            labels.SOURCES.index(mark.source) if mark.role in labels.LINKED_ROLES else NO_LABEL,
            0,
        )
        wanted[firsts[mark.places.start], -1] = 1
    return wanted


def _links(example: Example, entries: Sequence[Entry], shown: np.ndarray, firsts: Sequence[int], count: int) -> Arrays:
    """For each word of a span: the candidates that it is chosen among, the right ones, and the words it points to."""
    right, among = np.zeros((2, count, len(shown)), bool)
    pointed, lexicon = np.zeros((count, count), bool), example.setting.lexicon
    for mark in (mark for mark in example.marks if mark.column):
        pieces = firsts[mark.places.start : mark.places.stop]
        names = [firsts[name.places.start] for name in names_of(mark, example) if name.places.start < len(firsts)]
        pointed[np.ix_(pieces, names or [0])] = True
        is_the_target = bool(lexicon.targets) and mark.source in ("@true", "@score")
        if (mark.entry or mark.column == UNKNOWN or is_the_target) and not is_pronoun(example.message, mark.places):
            fits = (one.key == TRUE_LABEL if is_the_target else _is_right(one, mark, example) for one in entries)
            found = np.array([False, *fits]) & shown
            found[0], is_an_outcome = not found.any(), wants_outcome(mark.role, mark.source, lexicon)
            right[pieces] = found
            among[pieces] = found | [True, *((one.sort == "outcome") == is_an_outcome for one in entries)]
    return {"right": right, "among": among, "pointed": pointed}


def _is_right(entry: Entry, mark: Mark, example: Example) -> bool:
    """Only a condition, a change or an outcome has to find the very value."""
    if mark.entry is None or entry.key != mark.entry.key:
        return False
    is_number = example.message.tokens[mark.places.start].number is not None and mark.entry.sort != "value"
    if entry.sort == "outcome" or (mark.role in ("f", "c") and mark.sign is not None and not is_number):
        return entry is mark.entry
    return not (entry.sort == "value" and (is_number or mark.entry.sort == "value") and entry is not mark.entry)


def _batch(encoded: Sequence[Arrays]) -> dict[str, Tensor]:
    parts, rows = defaultdict(list), 0
    for one in encoded:
        for name, array in (one | {"rows": np.where(one["rows"], one["rows"] + rows, 0)}).items():
            parts[name].append(array)
        rows += len(one["features"])
    features, described = parts.pop("features"), parts.pop("descriptions")
    cards = {id(one): one for one in described}
    batch = {name: _padded(arrays, NO_LABEL if name == "tags" else 0) for name, arrays in parts.items()}
    batch["features"] = _padded([row for of_one in features for row in of_one])
    batch["descriptions"] = _padded([*cards.values()])
    batch["card"] = np.array([[*cards].index(id(one)) for one in described])
    return {name: torch.from_numpy(array) for name, array in batch.items()}


def _padded(arrays: Sequence[np.ndarray], filler: int = 0) -> np.ndarray:
    whole = np.full((len(arrays), *np.max([one.shape for one in arrays], axis=0).astype(int)), filler, arrays[0].dtype)
    for at, one in enumerate(arrays):
        whole[(at, *map(slice, one.shape))] = one
    return whole

"""Trains the linker's two small networks: the adapter of meanings, and the scorer that weighs all the evidence."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from howcome.language.parsing.lexicon import Entry, words_of
from howcome.language.parsing.likeness import beside_the_best, vector_of
from howcome.language.parsing.linker import Linker, Weights, is_pronoun
from howcome.language.parsing.tagger import Tagger
from scripts.reader.corpus import UNKNOWN
from scripts.reader.examples import Example, Mark, Setting
from scripts.reader.network import WIDTH

PHRASES = Path(__file__).parent / "phrases"
COLUMN_GONE, VALUE_GONE = 0.04, 0.1
"""How often the right column or value is hidden, to teach what it is like for words to name nothing on the card."""

Pair = tuple[str, str, str]
"""Everyday words, the name that they stand for, and the group of names that they must be told from."""
Choice = tuple[np.ndarray, np.ndarray]
"""Each candidate's features, and which are right."""


def pairs_of(settings: Sequence[Setting]) -> list[Pair]:
    said = [
        (" ".join(one.message.words[mark.places.start : mark.places.stop]), mark.entry.phrases[0], setting.table.name)
        for setting in settings
        for one in setting.examples
        for mark in one.marks
        if mark.entry
        and one.message.tokens[mark.places.start].number is None
        and not is_pronoun(one.message, mark.places)
    ]
    return [pair for pair in dict.fromkeys([*said, *_written_pairs()]) if pair[0] and pair[0] != pair[1]]


def train_adapter(pairs: Sequence[Pair], epochs: int = 12) -> nn.Module:
    adapter = nn.Sequential(nn.Linear(WIDTH, 512), nn.ReLU(), nn.Linear(512, WIDTH))
    nn.init.zeros_(adapter[2].weight)
    nn.init.zeros_(adapter[2].bias)
    words, names = (torch.from_numpy(np.stack([vector_of(pair[at]) for pair in pairs])) for at in (0, 1))
    groups = sorted({group for *_, group in pairs})
    rows = {group: [] for group in groups}
    for at, (*_, group) in enumerate(pairs):
        rows[group].append(at)
    optimiser, random = torch.optim.AdamW(adapter.parameters(), 1e-3, weight_decay=0.1), Random(0)
    for epoch in range(epochs):
        optimiser.param_groups[0]["lr"] = 1e-3 * (1 - epoch / epochs)
        order = [at for group in random.sample(groups, len(groups)) for at in rows[group]]
        for batch in torch.tensor(order).split(400):
            distinct, wanted = names[batch].unique(dim=0, return_inverse=True)
            moved = [
                functional.normalize(one + adapter(functional.dropout(one, 0.1)), dim=-1)
                for one in (words[batch], distinct)
            ]
            optimiser.zero_grad()
            functional.cross_entropy(moved[0] @ moved[1].T * 14, wanted, label_smoothing=0.05).backward()
            optimiser.step()
    return adapter


def choices_of(examples: Sequence[Example], tagger: Tagger, weights: Weights) -> Iterator[Choice]:
    """The tables must be new to the tagger and the adapter, or the scorer would trust both too far."""
    random = Random(0)
    linkers = {setting: Linker(setting.lexicon, weights) for setting in {one.setting for one in examples}}
    for example in (one for one in examples if any(mark.column for mark in one.marks)):
        places = [mark.places for mark in example.marks]
        spans = tagger.tag(example.message, example.setting.table.model, example.sentence.after, places).spans
        for mark, span in zip(example.marks, spans, strict=True):
            if not (mark.entry or mark.column == UNKNOWN) or is_pronoun(example.message, mark.places):
                continue
            span = replace(span, role=mark.role, source=mark.source)
            entries, features = linkers[example.setting].candidates(span, example.message)
            right = np.array([_is_right(entry, mark, example) for entry in entries], bool)
            others = np.array([bool(mark.entry and entry.key != mark.entry.key) for entry in entries], bool)
            if entries:
                yield features, right
            if others.any() and random.random() < COLUMN_GONE:
                yield features[others], right[others]
            if mark.entry and mark.entry.sort == "value" and right.sum() == 1 and random.random() < VALUE_GONE:
                yield features[~right], right[~right]


def train_scorer(choices: Sequence[Choice], epochs: int = 16) -> nn.Module:
    torch.manual_seed(0)
    scorer = nn.Sequential(nn.Linear(beside_the_best(choices[0][0]).shape[1], 96), nn.ReLU(), nn.Linear(96, 1))
    optimiser = torch.optim.AdamW(scorer.parameters(), 1e-2, weight_decay=0.03)
    features, right, real = (
        nn.utils.rnn.pad_sequence([torch.from_numpy(part) for part in parts], batch_first=True)
        for parts in (
            [beside_the_best(one) for one, _ in choices],
            [one for _, one in choices],
            [np.ones_like(one) for _, one in choices],
        )
    )
    right = torch.cat([right, ~right.any(1, keepdim=True)], 1)
    for epoch in range(epochs):
        optimiser.param_groups[0]["lr"] = 8e-3 * (1 - epoch / epochs)
        for batch in torch.randperm(len(choices)).split(128):
            scores = functional.pad(scorer(features[batch])[..., 0].masked_fill(~real[batch], -1e4), (0, 1))
            optimiser.zero_grad()
            (scores.logsumexp(1) - scores.masked_fill(~right[batch], -1e4).logsumexp(1)).mean().backward()
            optimiser.step()
    return scorer


def save(path: Path, **networks: nn.Module) -> None:
    arrays = {
        f"{name}.{part}": array.half().numpy()
        for name, one in networks.items()
        for part, array in one.state_dict().items()
    }
    np.savez_compressed(path, **arrays)


def _is_right(entry: Entry, mark: Mark, example: Example) -> bool:
    """Only a condition, a change or an outcome has to find the very value."""
    if mark.entry is None or entry.key != mark.entry.key:
        return False
    is_number = example.message.tokens[mark.places.start].number is not None and mark.entry.sort != "value"
    if entry.sort == "outcome" or (mark.role in ("f", "c") and mark.sign is not None and not is_number):
        return entry is mark.entry
    return not (is_number and entry.sort == "value")


def _written_pairs() -> Iterator[Pair]:
    for path in sorted(PHRASES.glob("*.txt")):
        for at, group in enumerate(path.read_text().split("\n\n")):
            for name, _, phrases in (line.partition(":") for line in group.splitlines()):
                for phrase in filter(str.strip, phrases.split(",")):
                    yield phrase.strip().lower(), " ".join(words_of(name)), f"{path.stem} {at}"

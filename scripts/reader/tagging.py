"""Trains the tagger, and writes it as 8-bit ONNX."""

import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import onnx
import torch
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor
from torch.nn import functional

from howcome.language.embeddings import default_tokenizer, word_vectors
from howcome.language.parsing import labels
from howcome.language.parsing.likeness import vector_of
from howcome.language.parsing.tagger import CUES, HEADS, inputs
from scripts.reader.composing import Composer
from scripts.reader.examples import Example, Mark, Setting, vocabulary
from scripts.reader.network import OUTPUTS, WIDTH, Network
from scripts.reader.swapping import Swapper

PIECES_A_BATCH = 640
RATES = (4e-4, 3e-3, 2e-2)
"""For the encoder's layers, the heads, and the small tables that start from nothing."""
WARM_UP = 0.05
MASKED = 0.02
COMPOSED = 0.45
"""For each written sentence, in each epoch."""
FEWEST_TABLES = 6
SHARPNESS = 16
NO_LABEL = -100

Encoded = tuple[Example, list[int], list[int], np.ndarray]


class Names:
    """Every entry of every card, with the vector that a span's meaning should come near."""

    def __init__(self, settings: Sequence[Setting]) -> None:
        pairs = [(at, one) for at, s in enumerate(settings) for one in (*s.lexicon.entries, *s.lexicon.outcomes)]
        self.at = {entry: at for at, (_, entry) in enumerate(pairs)}
        self.tables = torch.tensor([table for table, _ in pairs])
        self.vectors = torch.from_numpy(np.stack([vector_of(entry.phrases[0]) for _, entry in pairs]))

    def loss(self, meanings: Tensor, wanted: Tensor) -> Tensor:
        nearness = functional.normalize(meanings, dim=-1) @ self.vectors.T
        among_its_card = (nearness * SHARPNESS).masked_fill(self.tables != self.tables[wanted, None], -1e4)
        distance = 1 - nearness.gather(1, wanted[:, None])
        return 0.3 * functional.cross_entropy(among_its_card, wanted, reduction="sum") + distance.sum()


def common_pieces(examples: Sequence[Example]) -> list[int]:
    """Those that several tables' sentences have. A rarer one's vector would only learn its table by heart."""
    used = {
        (one.setting, id) for one in examples for id in inputs(one.message.words, one.message.hints, "text", None)[0]
    }
    return sorted(id for id, tables in Counter(id for _, id in used).items() if tables >= FEWEST_TABLES)


def train(examples: Sequence[Example], settings: Sequence[Setting], epochs: int, network: Network) -> None:
    random, names = Random(0), Names(settings)
    swap, compose = Swapper(examples, random), Composer(settings, random)
    body = [*network.layers.parameters(), *network.norm.parameters()]
    groups = [{"params": body}, {"params": network.heads.parameters()}, {"params": network.quick.parameters()}]
    optimiser = torch.optim.AdamW(groups, weight_decay=0.02, betas=(0.9, 0.98), fused=True)
    network.train()
    for epoch in range(epochs):
        began, total, batches = (
            time.monotonic(),
            0.0,
            list(_batches([*map(swap, examples), *compose(int(COMPOSED * len(examples)))], random)),
        )
        random.shuffle(batches)
        for step, batch in enumerate(batches):
            done = (epoch + step / len(batches)) / epochs
            for group, rate in zip(optimiser.param_groups, RATES, strict=True):
                group["lr"] = rate * min(done / WARM_UP + 0.01, (1 - done) / (1 - WARM_UP))
            ids = np.array([ids for _, ids, _, _ in batch])
            masked = np.where(torch.rand(ids.shape).numpy() < MASKED, default_tokenizer().token_to_id("[MASK]"), ids)
            cues = torch.from_numpy(np.stack([cues for *_, cues in batch]))
            with torch.autocast("cpu", torch.bfloat16):
                outputs = network(torch.from_numpy(masked), torch.from_numpy(word_vectors(masked)), cues)
            loss = _loss([output.float() for output in outputs], batch, names)
            optimiser.zero_grad()
            (loss / 32).backward()
            torch.nn.utils.clip_grad_norm_(network.parameters(), 5.0, foreach=True)
            optimiser.step()
            total += loss.item()
        print(f"epoch {epoch + 1}: loss {total / len(examples):.3f}, {time.monotonic() - began:.0f} s", flush=True)


def export(network: Network, path: Path) -> None:
    with TemporaryDirectory() as folder:
        whole = Path(folder) / "whole.onnx"
        example = torch.zeros(1, 5, dtype=torch.long), torch.zeros(1, 5, WIDTH), torch.zeros(1, 5, len(CUES))
        sizes = {name: {1: "pieces"} for name in ("ids", "words", "cues")}
        torch.onnx.export(
            network.eval(),
            example,
            whole,
            input_names=list(sizes),
            output_names=list(OUTPUTS),
            dynamic_axes=sizes,
            dynamo=False,
        )
        heads = [node.name for node in onnx.load(whole).graph.node if not node.name.startswith("/layers.")]
        # Seven bits' range, since processors without VNNI overflow on the full eight.
        quantize_dynamic(
            whole, path, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8, nodes_to_exclude=heads
        )
    model = onnx.load(path)
    onnx.helper.set_model_props(model, {"vocabulary": " ".join(vocabulary())})
    onnx.save(model, path)


def _batches(examples: Sequence[Example], random: Random) -> Iterator[list[Encoded]]:
    by_length: dict[int, list[Encoded]] = defaultdict(list)
    for example in random.sample(examples, len(examples)):
        after = example.sentence.after or random.choice([None, *labels.TURNS])
        model = example.setting.table.model
        if model != "network" and example.sentence.kinds[0] in labels.ABOUT_THE_TALK and not example.marks:
            model = random.choice(labels.MODELS)
        encoded = inputs(example.message.words, example.message.hints, model, after)
        by_length[len(encoded[0])].append((example, *encoded))
    for length, alike in by_length.items():
        count = -(-len(alike) * max(length, 10) // PIECES_A_BATCH)
        yield from (alike[at::count] for at in range(count))


def _loss(outputs: Sequence[Tensor], batch: Sequence[Encoded], names: Names) -> Tensor:
    first, second, marks, tags, pointers, meanings = outputs
    sentences, is_whole = (
        [one.sentence for one, *_ in batch],
        torch.tensor([one.unlabelled is None for one, *_ in batch]),
    )
    kinds = torch.tensor([[(*labels.KINDS, None).index(kind) for kind in (*one.kinds, None)[:2]] for one in sentences])
    wanted = torch.tensor([[mark in one.marks for mark in labels.MARKS] for one in sentences], dtype=torch.float)
    loss = functional.cross_entropy(first, kinds[:, 0], reduction="sum", label_smoothing=0.02)
    loss += functional.cross_entropy(second, kinds[:, 1], reduction="sum")
    loss += functional.binary_cross_entropy_with_logits(marks[is_whole], wanted[is_whole], reduction="sum")
    return loss + _loss_of_words(tags, batch) + _loss_of_links(pointers, meanings, batch, names)


def _loss_of_words(tags: Tensor, batch: Sequence[Encoded]) -> Tensor:
    wanted = np.full((*tags.shape[:2], 7), NO_LABEL)
    for row, (example, _, firsts, _) in enumerate(batch):
        wanted[row, [first for at, first in enumerate(firsts) if at not in (example.unlabelled or ())], 0] = 0
        for mark in example.marks:
            is_linked = mark.role in labels.LINKED_ROLES
            wanted[row, firsts[mark.places.start : mark.places.stop]] = (
                labels.ROLES.index(mark.role),
                labels.SIDES.index(mark.side),
                NO_LABEL if mark.sign is None else labels.SIGNS.index(mark.sign),
                labels.SOURCES.index(mark.source) if is_linked else NO_LABEL,
                0,
                *(NO_LABEL if holds is None else holds for holds in mark.mood),
            )
            wanted[row, firsts[mark.places.start], 4] = 1
    given, said = torch.from_numpy(wanted).flatten(0, 1), tags.flatten(0, 1)
    loss = sum(
        functional.cross_entropy(said[:, HEADS[head]], given[:, at], reduction="sum")
        for at, head in enumerate(("role", "side", "sign", "source"))
    )
    is_given, yes_or_no = given[:, 4:] != NO_LABEL, said[:, HEADS["begins"].start :]
    loss += functional.binary_cross_entropy_with_logits(
        yes_or_no[is_given], given[:, 4:][is_given].float(), reduction="sum"
    )
    return 0.6 * loss


def _loss_of_links(pointers: Tensor, meanings: Tensor, batch: Sequence[Encoded], names: Names) -> Tensor:
    found = [(row, mark) for row, (one, *_) in enumerate(batch) for mark in one.marks if mark.column]
    within, open_to, pointed = np.zeros((3, len(found), pointers.shape[1]), np.float32)
    for at, (row, mark) in enumerate(found):
        example, ids, firsts, _ = batch[row]
        within[at, firsts[mark.places.start] : [*firsts, len(ids) - 1][mark.places.stop]] = 1
        open_to[at, [0, *firsts]] = 1
        pointed[at, [firsts[name.places.start] for name in names_of(mark, example)] or [0]] = 1
    if not found:
        return torch.zeros(())
    rows, starts = [row for row, _ in found], within.argmax(1)
    chances = pointers[rows, starts].masked_fill(torch.from_numpy(open_to == 0), -1e4).log_softmax(-1)
    loss = -(chances * torch.from_numpy(pointed / pointed.sum(1, keepdims=True))).sum()
    linked = [at for at, (_, mark) in enumerate(found) if mark.entry]
    pooled = torch.einsum("sp,spw->sw", torch.from_numpy(within[linked]), meanings[[rows[at] for at in linked]])
    return 0.5 * loss + names.loss(
        pooled, torch.tensor([names.at[found[at][1].entry] for at in linked], dtype=torch.long)
    )


def names_of(mark: Mark, example: Example) -> list[Mark]:
    """The spans that name this one's column."""
    if mark.role == "name":
        return []
    return [other for other in example.marks if other.role == "name" and other.column == mark.column]

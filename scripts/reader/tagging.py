"""Trains the tagger."""

import time
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from howcome.language.embeddings import default_tokenizer, word_vectors
from howcome.language.parsing.tagger import HEADS
from scripts.reader.batches import NO_LABEL
from scripts.reader.corpus import Table
from scripts.reader.network import NEVER, Network

RATES = {"layers": 3e-4, "norm": 3e-4, "keying": 1e-3, "heads": 1.5e-3, "quick": 1e-2}
WARM_UP, MASKED, SMOOTHING = 0.04, 0.03, 0.02
FEWEST_TABLES = 15
TOLD_EVERY = 500

Batch = dict[str, Tensor]


class Trainer:
    def __init__(self, network: Network, device: str) -> None:
        self._network, self._device = network.to(device).train(), device
        groups = [{"params": getattr(network, part).parameters(), "top": rate} for part, rate in RATES.items()]
        self._optimiser = torch.optim.AdamW(groups, weight_decay=0.03, betas=(0.9, 0.98), fused=True)
        self._words = torch.from_numpy(word_vectors(np.arange(len(network.rows)))).to(device)

    def train(self, batches: Iterable[Batch], progress: Iterable[float]) -> None:
        """`progress` runs from 0 to 1, in as many steps as there are to be."""
        began, total = time.monotonic(), 0
        for step, (batch, done) in enumerate(zip(batches, progress, strict=False), 1):
            total += self.step({name: one.to(self._device, non_blocking=True) for name, one in batch.items()}, done)
            if step % TOLD_EVERY == 0:
                losses, total = (total / TOLD_EVERY).cpu().numpy().round(3), 0
                print(f"step {step}: losses {losses}, {time.monotonic() - began:.0f} s", flush=True)

    def step(self, batch: Batch, done: float) -> Tensor:
        for group in self._optimiser.param_groups:
            group["lr"] = group["top"] * min(done / WARM_UP + 0.01, (1 - done) / (1 - WARM_UP))
        losses = self.losses(batch, MASKED)
        self._optimiser.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(self._network.parameters(), 3.0, foreach=True)
        self._optimiser.step()
        return losses.detach()

    def losses(self, batch: Batch, masked: float) -> Tensor:
        is_masked = (torch.rand_like(batch["ids"], dtype=torch.float) < masked) & (batch["ids"] > 0)
        ids = batch["ids"].masked_fill(is_masked, default_tokenizer().token_to_id("[MASK]"))
        with torch.autocast(self._device, torch.bfloat16):
            keys = self._network.keys_of(batch["descriptions"])[batch["card"]]
            given = ids, self._words[ids], batch["cues"].float(), keys, batch["columns"], batch["features"].bfloat16()
            outputs = self._network(*given, batch["rows"], shown=batch["shown"])
        first, second, marks, tags, pointers, links, early, late = (output.float() for output in outputs)
        losses = [
            _loss_of_messages(first, second, marks, batch),
            0.6 * _loss_of_words(tags, batch["tags"].long()),
            0.3 * _loss_among(pointers, batch["pointed"], each=True),
            0.7 * _loss_among(links.masked_fill(~batch["among"], NEVER), batch["right"]),
            0.2 * (_loss_among(early, batch["right"]) + _loss_among(late, batch["right"])),
        ]
        return torch.stack(losses) / len(ids)


def common_pieces(tables: Sequence[Table]) -> list[int]:
    """Those that many tables' sentences have. A rarer one's vector would only learn its tables by heart."""
    encode = default_tokenizer().encode
    uses = Counter(id for table in tables for id in {id for one in table.sentences for id in encode(one.text).ids})
    return sorted(id for id, count in uses.items() if count >= FEWEST_TABLES)


def save_layers(layers: nn.Module, path: Path) -> None:
    np.savez_compressed(path, **{part: array.half().cpu().numpy() for part, array in layers.state_dict().items()})


def _loss_of_messages(first: Tensor, second: Tensor, marks: Tensor, batch: Batch) -> Tensor:
    loss = functional.cross_entropy(first, batch["kinds"][:, 0], reduction="sum", label_smoothing=SMOOTHING)
    loss += functional.cross_entropy(second, batch["kinds"][:, 1], reduction="sum")
    return loss + _loss_of_yes_or_no(marks, batch["marks"], batch["is_whole"][:, None])


def _loss_of_words(tags: Tensor, wanted: Tensor) -> Tensor:
    said, given = tags.flatten(0, 1), wanted.flatten(0, 1)
    *choices, begins = HEADS.values()
    loss = sum(functional.cross_entropy(said[:, of], given[:, at], reduction="sum") for at, of in enumerate(choices))
    return loss + _loss_of_yes_or_no(said[:, begins], given[:, -1:] > 0, given[:, -1:] != NO_LABEL)


def _loss_of_yes_or_no(said: Tensor, wanted: Tensor, is_given: Tensor) -> Tensor:
    return (functional.binary_cross_entropy_with_logits(said, wanted.float(), reduction="none") * is_given).sum()


def _loss_among(scores: Tensor, right: Tensor, *, each: bool = False) -> Tensor:
    """Any of the right ones will do, unless `each` is to have its share. A word with none has no loss."""
    chances = scores.log_softmax(-1)
    if each:
        return -((chances * right).sum(-1) / right.sum(-1).clamp(min=1)).sum()
    return -(chances.masked_fill(~right, NEVER).logsumexp(-1) * right.any(-1)).sum()

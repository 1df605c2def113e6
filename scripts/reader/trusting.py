"""Trains the network that says whether a whole reading is right."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from howcome.core.question import Ask, Question
from howcome.language.parsing.trust import signs_of
from scripts.reader.examples import Setting
from scripts.reader.labelled import as_labelled, meaning, parser_of

SAME_ANSWER = {"confidence": "prediction", "again": "prediction"}


def verdicts_on(settings: Sequence[Setting]) -> Iterator[tuple[np.ndarray, bool]]:
    """For each sentence that would be answered. The tables must be new to the tagger."""
    for setting in settings:
        parser = parser_of(setting)
        for example in setting.examples:
            question, kinds, reading = parser.best_reading(example.message, example.sentence.after)
            if meaning(question):
                yield signs_of(question, kinds, reading), gist(question) == gist(as_labelled(example, parser))


def gist(question: Question) -> object:
    """Without what the dialogue mostly settles anyway, or what changes only an answer's slant."""
    pointers = dict.fromkeys(("first_person", "same_case", "same_rows", "everyone"), False)
    asks = tuple(_gist_of(ask) for ask in question.asks if ask.kind != "reset" or len(question.asks) == 1)
    return meaning(replace(question, asks=asks, supposing=None, loose_value=None, **pointers))


def _gist_of(ask: Ask) -> Ask:
    if ask.kind == "cannot_change":
        ask = Ask("recourse", without=ask.about)
    goal = ask.goal and ask.goal._replace(comparison=ask.goal.comparison[0])
    slant = {"outcome": None, "negated": False, "side": None, "direction": None, "profile": ()}
    statistic = None if ask.kind == "count" else ask.statistic
    return replace(ask, kind=SAME_ANSWER.get(ask.kind, ask.kind), goal=goal, statistic=statistic, **slant)


def train_trust(verdicts: Sequence[tuple[np.ndarray, bool]], steps: int = 400) -> nn.Module:
    torch.manual_seed(0)
    signs, right = (torch.from_numpy(np.array(part, np.float32)) for part in zip(*verdicts, strict=True))
    network = nn.Sequential(nn.Linear(signs.shape[1], 16), nn.ReLU(), nn.Linear(16, 1))
    optimiser = torch.optim.Adam(network.parameters(), 2e-2, weight_decay=2e-3)
    for _ in range(steps):
        optimiser.zero_grad()
        functional.binary_cross_entropy_with_logits(network(signs)[:, 0], right).backward()
        optimiser.step()
    return network

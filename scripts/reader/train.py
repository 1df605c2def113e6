"""Trains the reader, and writes it into the package: `python -m scripts.reader.train`."""

import argparse
from random import Random

import numpy as np
import torch
from torch.utils.data import DataLoader

from howcome.language.parsing import tagger, weights
from scripts.reader import exporting, tagging, trusting
from scripts.reader.batches import Batches
from scripts.reader.examples import is_held_out, setting_of, tables
from scripts.reader.network import Network
from scripts.reader.phrasebooks import phrasebooks

BATCH = 256


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=15_000, help="with 0, only the trust is fitted")
    parser.add_argument("--workers", type=int, default=1, help="the processes that make examples")
    options = parser.parse_args()
    torch.manual_seed(0)
    if options.steps:
        seen = [table for table in (*tables(), *phrasebooks()) if not is_held_out(table)]
        network = Network(tagging.common_pieces(seen))
        batches = DataLoader(Batches(Random(0).sample(seen, len(seen)), BATCH), None, num_workers=options.workers)
        trainer = tagging.Trainer(network, "cuda" if torch.cuda.is_available() else "cpu")
        trainer.train(batches, np.linspace(0, 1, options.steps))
        exporting.export(network, tagger.WEIGHTS)
        exporting.save_meanings()
        tagging.save_layers(network.keying, weights.KEYS)
    verdicts = trusting.verdicts_on([setting_of(table) for table in tables() if is_held_out(table)])
    tagging.save_layers(trusting.train_trust(list(verdicts)), weights.TRUST)


if __name__ == "__main__":
    main()

"""Trains the reader, and writes it into the package: `python -m scripts.reader.train`."""

import argparse
from random import Random
from zlib import crc32

import numpy as np
import torch

from howcome.language.parsing import labels, linker, tagger
from scripts.reader import linking, tagging, trusting
from scripts.reader.composing import Composer
from scripts.reader.examples import Setting, setting_of, shipped_examples, tables
from scripts.reader.network import Network

ONE_IN = 9
WITH_SHIPPED_EXAMPLES = {*labels.ABOUT_THE_TALK, *labels.ABOUT_ROWS} - {"again"}


def is_held_out(setting: Setting) -> bool:
    """Whole tables are kept from the tagger and the adapter. The scorer and the trust are fitted on them."""
    return crc32(setting.table.name.encode()) % ONE_IN == 0 and len(setting.examples) < 400


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--epochs", type=int, default=16, help="of the tagger; with 0, only the linker is trained")
    parser.add_argument("--threads", type=int, default=2)
    options = parser.parse_args()
    torch.set_num_threads(options.threads)
    torch.manual_seed(0)

    settings = [setting_of(table) for table in tables()]
    seen, unseen = ([one for one in settings if is_held_out(one) == held] for held in (False, True))
    examples = [example for setting in seen for example in setting.examples]
    print(
        f"{len(examples)} sentences on {len(seen)} tables; held out:", *(one.table.name for one in unseen), flush=True
    )
    if options.epochs:
        network = Network(tagging.common_pieces(examples))
        shipped = shipped_examples(seen, WITH_SHIPPED_EXAMPLES, np.random.default_rng(0))
        tagging.train([*examples, *shipped], seen, options.epochs, network)
        tagging.export(network, tagger.WEIGHTS)
    adapter = linking.train_adapter(linking.pairs_of(seen))
    linking.save(linker.WEIGHTS, adapter=adapter)
    trained, weights = tagger.Tagger(), linker.Weights()
    fresh = [example for setting in unseen for example in setting.examples]
    fresh += Composer(unseen, Random(0))(len(fresh) // 3)
    scorer = linking.train_scorer(list(linking.choices_of(fresh, trained, weights)))
    linking.save(linker.WEIGHTS, adapter=adapter, scorer=scorer)
    trust = trusting.train_trust(list(trusting.verdicts_on(unseen)))
    linking.save(linker.WEIGHTS, adapter=adapter, scorer=scorer, trust=trust)


if __name__ == "__main__":
    main()

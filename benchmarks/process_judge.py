"""The judge of process analogies beside a FLAN-T5-small judge, the smallest in the ParallelPARC paper.

    python benchmarks/process_judge.py FOLDER

FOLDER holds ProPara-Logy's train.csv. FLAN-T5 does one batched forward pass for each pair, which is what a
fine-tuned copy would cost. Both get one thread, and loading is not timed.
"""

import argparse
import time
from collections.abc import Callable
from pathlib import Path

import torch
from transformers import AutoModelForSeq2SeqLM, AutoTokenizer

from howcome.analogies.processes.judge import judge
from howcome.models.reading.tables import read_table

PEER = "google/flan-t5-small"
BATCH = 8
WARM_UP = ("Rain falls. Rivers rise.", "Orders arrive. Queues grow.")

Pairs = list[tuple[str, str]]


def ours(pairs: Pairs) -> None:
    for pair in pairs:
        judge(*pair)


def flan_t5() -> Callable[[Pairs], None]:
    torch.set_num_threads(1)
    tokenizer, model = AutoTokenizer.from_pretrained(PEER), AutoModelForSeq2SeqLM.from_pretrained(PEER)

    @torch.inference_mode()
    def run(pairs: Pairs) -> None:
        prompts = sorted((f"Are these processes analogous?\n{source}\n{target}" for source, target in pairs), key=len)
        for start in range(0, len(prompts), BATCH):
            inputs = tokenizer(prompts[start : start + BATCH], padding=True, return_tensors="pt")
            model(**inputs, decoder_input_ids=torch.zeros(len(inputs["input_ids"]), 1, dtype=torch.long))

    return run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sources", type=int, default=100)
    options = parser.parse_args()

    rows = read_table(options.folder / "train.csv").head(options.sources).to_dict("records")
    targets = "target_paragraph", "distractor_target_paragraph", "random_target_paragraph"
    pairs = [(row["source_paragraph"], row[column]) for row in rows for column in targets]
    print(f"| Judge | ms a pair, of {len(pairs)} |\n|---|---|")
    for name, run in {"howcome": ours, "FLAN-T5-small": flan_t5()}.items():
        run([WARM_UP])
        started = time.perf_counter()
        run(pairs)
        print(f"| {name} | {1000 * (time.perf_counter() - started) / len(pairs):.1f} |")


if __name__ == "__main__":
    main()

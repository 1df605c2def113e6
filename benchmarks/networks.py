"""Posteriors and whole answers on Bayesian networks, beside pgmpy.

    python benchmarks/networks.py FOLDER

FOLDER holds BIF files, such as those of the bnlearn repository. pgmpy reads each file for itself.
"""

import argparse
import re
import tempfile
import warnings
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import Any

import numpy as np

from howcome import Assistant
from howcome.core.claims.base import all_of, the
from howcome.kinds.networks.claims import Belief, Finding, Influence
from howcome.kinds.networks.model.network import Network
from howcome.kinds.networks.wording.terms import as_typed

MOST_FINDINGS = 6
HEADER = (
    "Network | Nodes | Posteriors | Largest gap | Findings read | Shares' largest gap | "
    "Likely, ms | Why, ms | Slowest why, ms | Find out, ms | pgmpy's one posterior, ms"
)


def drawn(network: Network, rng: np.random.Generator) -> tuple[str, dict[str, str]]:
    """A target, and findings from one run of the network, so that they are possible together."""
    run: dict[str, int] = {}
    for key, node in network.nodes.items():
        run[key] = rng.choice(len(node.states), p=node.table[tuple(run[parent] for parent in node.parents)])
    target, *others = map(str, rng.permutation(list(run)))
    return target, {key: network.nodes[key].states[run[key]] for key in others[: rng.integers(1, MOST_FINDINGS + 1)]}


def timed(work: Any, *arguments: Any, **options: Any) -> tuple[Any, float]:
    start = perf_counter()
    return work(*arguments, **options), 1000 * (perf_counter() - start)


def measure(path: Path, assistant: Assistant, trials: int) -> str:
    from pgmpy.inference import VariableElimination
    from pgmpy.readwrite import BIFReader

    name = re.sub(r"\W", "-", f"net-{path.stem}")
    card = assistant.add(name, path)
    network, peer = assistant.catalogue.get(name).network, VariableElimination(BIFReader(str(path)).get_model())
    rng, gaps, share_gaps, read = np.random.default_rng(0), [], [0.0], 0
    times: dict[str, list[float]] = {"likely": [], "why": [], "find out": [], "peer": []}
    assistant.ask("What is likely?", model=name, user="warm")
    for trial in range(trials):
        target, findings = drawn(network, rng)
        for key, ours in network.posteriors(findings).items():
            if key not in findings:
                theirs, took = timed(peer.query, [key], findings, show_progress=False)
                states = network.nodes[key].states
                gaps.append(
                    max(
                        abs(ours[states.index(s)] - p)
                        for s, p in zip(theirs.state_names[key], theirs.values, strict=True)
                    )
                )
                times["peer"].append(took)
        told = ". ".join(as_typed(key, state, card) for key, state in findings.items())
        messages = {
            "likely": f"{told}. How likely is {card.columns[target].name}?",
            "why": "Why?",
            "find out": "What should I find out next?",
        }
        answers = {}
        for kind, message in messages.items():
            answers[kind], took = timed(
                assistant.ask, message, model=name, user=f"{name} {trial}", level=9, style="plain"
            )
            times[kind].append(took)
        heard = {found.node: found.state for found in all_of(Finding, answers["why"].claims)}
        if heard == findings and (belief := the(Belief, answers["why"].claims)).node == target:
            read += 1
            shares = sum(found.effect for found in all_of(Influence, answers["why"].claims))
            share_gaps.append(abs(belief.prior + shares - belief.probability))
    likely, why, find_out, theirs = (f"{median(taken):.1f}" for taken in times.values())
    cells = path.stem, len(network.nodes), len(gaps), f"{max(gaps):.0e}", f"{read}/{trials}", f"{max(share_gaps):.0e}"
    return " | ".join(map(str, (*cells, likely, why, f"{max(times['why']):.1f}", find_out, theirs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--trials", type=int, default=20, help="sets of findings for each network")
    options = parser.parse_args()
    warnings.simplefilter("ignore", FutureWarning)
    print(f"| {HEADER} |\n|{'---|' * len(HEADER.split('|'))}")
    with tempfile.TemporaryDirectory() as home:
        assistant = Assistant(home=home)
        for path in sorted(options.folder.glob("*.bif")):
            print(f"| {measure(path, assistant, options.trials)} |", flush=True)
        assistant.close()


if __name__ == "__main__":
    main()

"""Choosing an analogy: how long it takes, how fresh it stays, and which planted faults the scores catch.

python benchmarks/analogy_choice.py [--choices 2000] [--every 1]

It needs no data but the shipped facts.
"""

import argparse
import random
import tempfile
import time
from collections import defaultdict
from dataclasses import replace
from itertools import product
from pathlib import Path

import numpy as np

from howcome.analogies.checks import doubts_about
from howcome.analogies.fact import Fact, shipped_facts
from howcome.analogies.facts import FactLibrary
from howcome.analogies.plausibility import SYMMETRIC, Estimator
from howcome.analogies.quality import Scores, score
from howcome.analogies.task import NO_TASK
from howcome.core.audience import DOMAINS, HIGHEST_LEVEL, Audience
from howcome.core.relation import Relation
from howcome.narration.analogy import choose_fact, word_analogy, word_limit
from howcome.store.database import Database

TASKS = (
    {"task_field": "finance", "task_words": "loan, late payments, debt, income, approved", "serious": False},
    {"task_field": "medicine", "task_words": "glucose, blood pressure, age, diabetes", "serious": True},
)
OPPOSITE = dict(zip(Relation, reversed(Relation), strict=True))


def milliseconds(library: FactLibrary, choices: int) -> np.ndarray:
    recent = tuple(fact.id for fact in random.Random(0).sample(shipped_facts(), 20))
    cases = list(product(range(1, HIGHEST_LEVEL + 1), Relation, TASKS))
    taken = []
    for turn in range(-len(cases), choices):  # The first round warms it up.
        level, relation, task = cases[turn % len(cases)]
        audience = Audience(level, interests=("football",), recent_analogies=recent)
        start = time.perf_counter()
        fact = choose_fact(library, relation, audience, **task, seed=str(turn))
        word_analogy(fact, level=level, seed=str(turn))
        word_limit(fact, level=level, seed=str(turn))
        taken.append(time.perf_counter() - start)
    return 1000 * np.array(taken[len(cases) :])


def twelve_in_a_row(library: FactLibrary) -> tuple[int, int]:
    """The fewest different facts, and the fewest from sports, over all levels, relations and both tasks."""
    runs = []
    for level, relation, task in product(range(1, HIGHEST_LEVEL + 1), Relation, TASKS):
        given: list[Fact] = []
        for turn in range(12):
            audience = Audience(level, interests=("sports",), recent_analogies=tuple(fact.id for fact in given[::-1]))
            given.append(choose_fact(library, relation, audience, **task, seed=str(turn)))
        runs.append((len(set(given)), sum(fact.domain == "sports" for fact in given)))
    return min(run[0] for run in runs), min(run[1] for run in runs)


def planted_faults(every: int) -> dict[str, list[tuple[bool, bool]]]:
    """For each fault: whether it scores under its original, and whether it is doubted. Each domain is held out."""
    chance = random.Random(0)
    results = defaultdict(list)
    for domain in DOMAINS:
        others = [fact for fact in shipped_facts() if fact.domain != domain]
        own = [fact for fact in shipped_facts() if fact.domain == domain]
        estimator = Estimator(others)
        for fact in own[::every]:
            planted = {"none": fact}
            if fact.relation in (Relation.DEFINITE_SIGN, Relation.TYPICALLY_ASSOCIATED):
                planted["another fact's outcome"] = replace(fact, outcome=chance.choice(others).outcome)
                near = chance.choice([other for other in own if other.outcome != fact.outcome])
                planted["another outcome from its domain"] = replace(fact, outcome=near.outcome)
            if OPPOSITE[fact.relation] not in (Relation.INSUFFICIENT, Relation.IRRELEVANT):
                planted["the opposite relation"] = replace(fact, relation=OPPOSITE[fact.relation])
            if fact.relation not in SYMMETRIC:
                planted["reversed"] = replace(fact, source=fact.outcome, outcome=fact.source)
            scores = {name: _scores(estimator, variant) for name, variant in planted.items()}
            for name, variant in planted.items():
                lower = scores[name].factual_correctness < scores["none"].factual_correctness
                doubted = any("misspelled" not in doubt for doubt in doubts_about(variant, scores[name]))
                results[name].append((lower, doubted))
    return results


def _scores(estimator: Estimator, fact: Fact) -> Scores:
    return score(fact, estimator.truth(fact), relation=fact.relation, task=NO_TASK, level=None, rated={})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--choices", type=int, default=2000)
    parser.add_argument("--every", type=int, default=1, help="plant faults in every Nth fact")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        database = Database(None, Path(home))
        library = FactLibrary(database)
        taken = milliseconds(library, options.choices)
        different, from_sports = twelve_in_a_row(library)
        database.close()
    print("| Choosing and wording | Measured | Goal |\n|---|---|---|")
    print(f"| Median time | {np.median(taken):.2f} ms | under 5 ms |")
    print(f"| 99th percentile | {np.percentile(taken, 99):.2f} ms | under 5 ms |")
    print(f"| Different analogies in twelve answers, at worst | {different} | 10 |")
    print(f"| Of those, from sports for a sports fan, at worst | {from_sports} | 6 |")
    print("\n| Planted fault | Facts | Scores under its original | Doubted |\n|---|---|---|---|")
    for name, results in planted_faults(options.every).items():
        lower, doubted = np.mean(results, axis=0)
        print(f"| {name} | {len(results)} | {'' if name == 'none' else f'{lower:.0%}'} | {doubted:.0%} |")


if __name__ == "__main__":
    main()

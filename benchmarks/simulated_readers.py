"""How fast profiles learn, with simulated readers whose feedback is wrong one time in five.

    python benchmarks/simulated_readers.py

The readers are not made as the learner assumes. It multiplies bell curves that are the same for everyone; here each
reader has straight-line costs of their own, which add up. Their levels are not those of the learner's prior.
"""

import argparse
import random
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean, median

import numpy as np

from howcome.core.answer import Answer
from howcome.core.audience import Audience, Length, Style
from howcome.core.settings import ReaderSettings
from howcome.store.answers import Conversations
from howcome.store.database import Database
from howcome.user_profiles.belief import SETTINGS
from howcome.user_profiles.feedback import Setting
from howcome.user_profiles.profiles import Profiles

TURNS = 20
EARLY = 5
WRONG = 0.2
LENGTHS = list(Length)


@dataclass(frozen=True)
class Habit:
    reasons: float = 0.0
    """The share of noes that come with a reason."""
    says_simpler: bool = False
    """Says "simpler" in place of a no, where the reason is that the answer was too hard."""


HABITS = {
    "Yes or no alone": Habit(),
    'Yes, no or "simpler"': Habit(says_simpler=True),
    "A reason with half the noes": Habit(reasons=0.5),
    "A reason with every no": Habit(reasons=1.0),
}


@dataclass(frozen=True)
class Reader:
    level: float
    cost_above: float
    """For each grade, past the first, that an answer is above the reader's level."""
    cost_below: float
    style_costs: dict[Style, float]
    length: Length
    length_cost: float

    def faults(self, answer: Setting | Audience) -> dict[str, float]:
        longer = LENGTHS.index(answer.length) - LENGTHS.index(self.length)
        return {
            "too_hard": self.cost_above * max(0, answer.level - self.level - 1),
            "too_simple": self.cost_below * max(0, self.level - answer.level - 1),
            "too_long": self.length_cost * max(0, longer),
            "too_short": self.length_cost * max(0, -longer),
            "other_style": self.style_costs[answer.style],
        }

    def regret(self, answer: Setting | Audience) -> float:
        """The chance that the answer doesn't help. It is 0 at the reader's best setting."""
        return min(1.0, sum(self.faults(answer).values()))

    def rating(self, answer: Setting | Audience, chance: random.Random) -> tuple[bool, str | None]:
        """A wrong rating says the opposite of what is so, and gives any reason at all."""
        wrong = chance.random() < WRONG
        helped = (chance.random() >= self.regret(answer)) != wrong
        if helped:
            return True, None
        faults = self.faults(answer)
        return False, chance.choices(list(faults), None if wrong else list(faults.values()))[0]


def draw_reader(chance: random.Random) -> Reader:
    [(lowest, highest)] = chance.choices([(2, 6), (6, 12), (12, 18)], [0.25, 0.5, 0.25])
    [favourite] = chance.choices(list(Style), [0.4, 0.3, 0.3])
    return Reader(
        level=chance.uniform(lowest, highest),
        cost_above=chance.uniform(0.15, 0.35),
        cost_below=chance.uniform(0.05, 0.15),
        style_costs={style: 0 if style is favourite else chance.uniform(0, 0.5) for style in Style},
        length=chance.choices(LENGTHS, [0.3, 0.5, 0.2])[0],
        length_cost=chance.uniform(0, 0.25),
    )


def simulate(readers: list[Reader], habit: Habit, seed: int) -> list[list[Audience]]:
    """What each reader was given, turn by turn. They come one after another to a database that starts empty."""
    chance = random.Random(f"ratings {seed}")
    with tempfile.TemporaryDirectory() as home:
        database = Database(None, Path(home))
        profiles, conversations = (
            Profiles(database, ReaderSettings(level=8, style=Style.PLAIN)),
            Conversations(database),
        )
        given: list[list[Audience]] = []
        for number, reader in enumerate(readers):
            user = f"reader {seed} {number}"
            given.append([])
            for turn in range(TURNS):
                choice = profiles.choose(user, operator=False)
                audience = choice.audience
                answer = Answer(
                    id=f"{user} {turn}",
                    kind="why",
                    text="",
                    speech="",
                    style=audience.style,
                    level=audience.level,
                    claims=(),
                    model="simulated",
                    version="1",
                )
                conversations.save(user, {}, choice.record(answer, "Why?"))
                helped, reason = reader.rating(audience, chance)
                if habit.says_simpler and reason == "too_hard":
                    profiles.notice(user, "simpler", answer.id)
                else:
                    profiles.rate(answer.id, user, helped, reason if chance.random() < habit.reasons else None)
                given[-1].append(audience)
        database.close()
    return given


def simulate_insider(readers: list[Reader], seed: int) -> list[list[Setting]]:
    """How much a yes or no can tell: a Bayesian learner that knows how readers are made, and gives its best guess."""
    chance = random.Random(f"insider {seed}")
    candidates = [draw_reader(chance) for _ in range(3000)]
    helps = np.array([[1 - reader.regret(setting) for reader in candidates] for setting in SETTINGS])
    says_yes = WRONG + (1 - 2 * WRONG) * helps
    given: list[list[Setting]] = []
    for reader in readers:
        weights = np.ones(len(candidates))
        given.append([])
        for _ in range(TURNS):
            best = int((helps @ weights).argmax())
            helped, _ = reader.rating(SETTINGS[best], chance)
            weights *= says_yes[best] if helped else 1 - says_yes[best]
            given[-1].append(SETTINGS[best])
    return given


def figures(readers: list[Reader], given: Sequence[Sequence[Setting | Audience]]) -> dict[str, float]:
    gaps = [abs(turns[EARLY].level - reader.level) for reader, turns in zip(readers, given, strict=True)]
    regrets = [[reader.regret(answer) for answer in turns] for reader, turns in zip(readers, given, strict=True)]
    return {
        "median_gap": median(gaps),
        "mean_gap": fmean(gaps),
        "within_two": fmean(gap <= 2 for gap in gaps),
        "regret": fmean(map(sum, regrets)),
    }


def best_single_setting(readers: list[Reader]) -> dict[str, float]:
    """Chosen with hindsight, for these very readers."""
    best = min(SETTINGS, key=lambda setting: sum(reader.regret(setting) for reader in readers))
    return figures(readers, [[best] * TURNS for _ in readers])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--readers", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    chance = random.Random(options.seed)
    readers = [draw_reader(chance) for _ in range(options.readers)]
    single = best_single_setting(readers)
    rows = {"The best single setting": single}
    for name, habit in HABITS.items():
        rows[name] = figures(readers, simulate(readers, habit, options.seed))
    rows["Yes or no alone, to a learner that knows the simulation"] = figures(
        readers, simulate_insider(readers, options.seed)
    )
    level = f"Grades off after {EARLY} ratings: median | Mean | Within two"
    print(f"| Feedback | {level} | Regret over {TURNS} turns | Against the best single setting |")
    print("|---|---|---|---|---|---|")
    for name, row in rows.items():
        gaps = f"{row['median_gap']:.1f} | {row['mean_gap']:.1f} | {row['within_two']:.0%}"
        print(f"| {name} | {gaps} | {row['regret']:.1f} | {row['regret'] / single['regret']:.2f} |")


if __name__ == "__main__":
    main()

"""Scores the shipped reader on the held-out tables, by every field of the Question."""

import sys
from collections import Counter

from scripts.reader.examples import is_held_out, setting_of, tables
from scripts.reader.labelled import as_labelled, meaning, parser_of


def main() -> None:
    tally = Counter[str]()
    for setting in map(setting_of, filter(is_held_out, tables())):
        parser = parser_of(setting)
        for example in setting.examples:
            wanted, got = (
                as_labelled(example, parser),
                parser.parse(example.sentence.text, after=example.sentence.after),
            )
            verdict = "right" if meaning(got) == meaning(wanted) else "misread" if meaning(got) else "asked back"
            tally[verdict] += 1
            if verdict != "right" and "--misses" in sys.argv:
                print(f"{verdict}: {example.sentence.text}\n  wanted {wanted.to_dict()}\n  got    {got.to_dict()}")
    print(*(f"{count / tally.total():.1%} {verdict}," for verdict, count in tally.most_common()), "of", tally.total())


if __name__ == "__main__":
    main()

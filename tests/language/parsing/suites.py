"""Model-written questions with what each means, in a notation that shows every field of a Question.

After training the reader, `python -m tests.language.parsing.suites` rewrites the list of known misses.
"""

from pathlib import Path
from unittest.mock import patch

import numpy as np

from howcome.core.question import given_fields, plain
from howcome.language.embeddings import word_vectors
from tests.language.parsing.made_up import parser_for

SUITES = Path(__file__).parent / "questions"
MISSES = Path(__file__).parent / "known_misses.txt"
NAMES = sorted(str(path.relative_to(SUITES).with_suffix("").as_posix()) for path in SUITES.rglob("*.txt"))
ASKED_BACK = "?"
SIGNS = {"set": "=", "add": "+", "scale": "*"}
FLAGS = {"same_rows": "same", "same_case": "he", "first_person": "me", "everyone": "all"}
TRIALS = 6


def suite(name):
    """Each question, with the meanings that are right for it."""
    lines = (SUITES / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return [(text, wanted.split(" || ")) for text, wanted in (line.split(" => ") for line in lines if line)]


def missed(name):
    parser = parser_for(Path(name).name)
    read = ((text, wanted, meaning(parser.parse(text))) for text, wanted in suite(name))
    return {f"{name}: {text}": got for text, wanted, got in read if got not in wanted}


def meaning(question):
    """Such as `#12 [age>30&man=1|age<20] {age+5} importance(3) why me`, each part in alphabetical order."""
    if question.doubt and question.asks[0].kind != "out_of_scope":
        return ASKED_BACK
    rest = given_fields(question).items()
    flags = [
        FLAGS.get(name, f"{name}={value}") for name, value in rest if name not in ("asks", "text", "doubt", *PARTS)
    ]
    return " ".join([*_scope(question), *sorted(map(_ask, question.asks)), *flags])


def _rows(where):
    groups = ("&".join(sorted(f"{column}{sign}{_value(value)}" for column, sign, value in group)) for group in where)
    return f"[{'|'.join(sorted(groups))}]"


def _value(value):
    return (
        ",".join(f"{name}:{one}" for name, one in given.items()) if isinstance(given := plain(value), dict) else value
    )


def _changes(changes):
    return "{" + ",".join(sorted(f"{name}{SIGNS[how]}{value}".replace("+-", "-") for name, how, value in changes)) + "}"


PARTS = {"case": "#{}".format, "where": _rows, "changes": _changes, "described": lambda new: f"new{_changes(new)}"}


def _scope(scope):
    return [write(value) for name, write in PARTS.items() if (value := getattr(scope, name, None))]


def _ask(ask):
    details = [str(one) for one in (ask.top, *sorted(ask.features), ask.metric) if one and one != "accuracy"]
    for name, value in given_fields(ask).items():
        if name == "scopes":
            details.append(" vs ".join("rest" if one.rest else " ".join(_scope(one)) or "this" for one in value))
        elif name not in ("kind", "top", "features", "metric"):
            written = "".join(map(str, value)) if name == "goal" else _listed(value)
            details.append(name if value is True else f"{name}={written}")
    return f"{ask.kind}({','.join(details)})" if details else ask.kind


def _listed(value):
    return "+".join(map(_listed, value)) if isinstance(value, tuple) else str(value)


def main():
    """Processors differ in a float's last digits, so a reading that as little noise can flip is listed too."""
    random = np.random.default_rng(0)

    def shaken(ids):
        vectors = word_vectors(ids)
        return vectors * random.normal(1, 1e-4, vectors.shape).astype(np.float32)

    misses = {line: got for name in NAMES for line, got in missed(name).items()}
    print(f"{len(misses)} of {sum(len(suite(name)) for name in NAMES)} are missed")
    with patch("howcome.language.parsing.tagger.word_vectors", shaken):
        close = {line: "a close call" for name in NAMES * TRIALS for line in missed(name)}
    MISSES.write_text("".join(f"{line} => {got}\n" for line, got in sorted((close | misses).items())), encoding="utf-8")


if __name__ == "__main__":
    main()

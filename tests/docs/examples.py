"""Runs a page's examples as a reader would: in order, in a shell, in an empty folder.

| In a page                              | Is                                          |
|----------------------------------------|---------------------------------------------|
| `$ COMMAND` in a console block         | Run, and what follows is its output         |
| `> QUESTION` in a console block        | Put to `howcome ask`                        |
| A Python block, then a bare block      | Run, and the second is its output           |
| A Python block that starts `# NAME.py` | Saved under that name                       |
| A YAML block that starts `# card.yml`  | Set in the columns of the last model added  |

Line breaks don't count, and `…` stands for any text. After a change of wording, this rewrites the output that differs:

    python -m tests.docs.examples [PAGE...]
"""

import os
import re
import shlex
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from howcome.models.catalogue import Catalogue
from tests.docs.pages import COMMAND, FENCE, PAGES

NEEDS_MORE = re.compile(r"analogy vote")
"""Blocks that need a reviewer at the keyboard."""
CHANGES_EACH_RUN = re.compile(r"howcome_[\w-]{43}|\b[0-9a-f]{12}\b|(?<=127\.0\.0\.1:)\d+")
"""Tokens, models' versions and ports."""
SHOWN_FOLDER = "~/clinic"
WIDTH = 120


@dataclass
class Run:
    command: str
    shown: str
    printed: str
    span: tuple[int, int]
    """Of `shown`, in the page."""

    def agrees(self):
        shown, printed = (" ".join(CHANGES_EACH_RUN.sub("?", text).split()) for text in (self.shown, self.printed))
        return bool(re.fullmatch(".*".join(map(re.escape, shown.split("…"))), printed))


class Shell:
    def __init__(self, folder):
        self.folder, self.home, self.assignments = folder, folder / "home", []
        self.home.mkdir()
        (self.home / "config.yml").write_text("server: {port: 0}")
        path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
        self.env = os.environ | {"HOWCOME_HOME": str(self.home), "PATH": path, "LOGNAME": "you", "COLUMNS": str(WIDTH)}

    def run(self, command):
        if re.fullmatch(r'\w+="[^"]*"', command):
            self.assignments.append(command)
        serves, lines = command.startswith("howcome serve"), []
        script = f"exec {command}" if serves else "\n".join([*self.assignments, command])
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(["bash", "-c", script], cwd=self.folder, env=self.env, text=True, **pipes) as process:
            for line in process.stdout:
                lines.append(line)
                if serves and "Ctrl+C" in line:
                    process.terminate()
                    break
        return "".join(lines).replace(str(self.folder), SHOWN_FOLDER)

    def save(self, name, code):
        if name != "card.yml":
            (self.folder / name).write_text(code)
            return
        catalogue = Catalogue(self.home)
        path = catalogue.card_path(catalogue.latest())
        card = yaml.safe_load(path.read_text())
        for key, edits in yaml.safe_load(code)["columns"].items():
            card["columns"][key] |= edits
        path.write_text(yaml.safe_dump(card, sort_keys=False))


def steps_in(text):
    """Each is a file's name and content, or else a command and the span of its output."""
    for block in FENCE.finditer(text):
        code, following = block["code"], FENCE.match(text, block.end() + 2)
        if named := re.match(r"# (\w+\.py|card\.yml)\n", code):
            yield named[1], code
        elif block["language"] == "python" and following and not following["language"]:
            yield f"python -c {shlex.quote(code)}", following.span("code")
        elif block["language"] == "console":
            found = list(COMMAND.finditer(text, *block.span("code")))
            for each in () if any(NEEDS_MORE.search(each["typed"]) for each in found) else found:
                typed = each["typed"] if each["prompt"] == "$" else f"howcome ask {shlex.quote(each['typed'])}"
                yield typed, each.span("shown")


def runs_of(text, folder) -> Iterator[Run]:
    shell = Shell(folder)
    for step, rest in steps_in(text):
        if isinstance(rest, str):
            shell.save(step, rest)
        else:
            yield Run(step, text[slice(*rest)], shell.run(step), rest)


def refresh(page):
    text = page.read_text()
    with TemporaryDirectory() as folder:
        stale = [run for run in runs_of(text, Path(folder)) if not run.agrees()]
    for run in reversed(stale):
        lines = (line.rstrip() for line in run.printed.splitlines())
        wrapped = (
            line if line.startswith("{") else textwrap.fill(line, WIDTH, break_on_hyphens=False) for line in lines
        )
        gap = "\n" * run.shown.endswith("\n\n")
        text = text[: run.span[0]] + "".join(f"{line}\n" for line in wrapped) + gap + text[run.span[1] :]
    if stale:
        page.write_text(text)
    print(f"{page.name}: {len(stale)} refreshed")


if __name__ == "__main__":
    for each in map(Path, sys.argv[1:] or PAGES):
        refresh(each)

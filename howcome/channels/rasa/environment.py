"""Rasa's own Python environment. It needs Python 3.10 and older libraries than ours."""

import os
import subprocess
from collections.abc import Callable
from pathlib import Path

from filelock import FileLock

from howcome.core.errors import HowcomeError, MissingExtra
from howcome.core.files import cache_folder

VERSION = "3.6.21"
NEEDS_PYTHON = "Rasa needs Python 3.10. Install it, or name one with --python."


def rasa_python(python: str | None = None, *, say: Callable[[str], None] = print) -> Path:
    """The environment's interpreter. The first call makes the environment, from `python` if that is given."""
    folder = (cache_folder() / f"rasa-{VERSION}").resolve()
    interpreter = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    finished = folder / "finished"
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(f"{folder}.lock"):
        if not (finished.exists() and interpreter.exists()):
            say(f"Installing Rasa {VERSION} in {folder}. That takes 2.5 GB, and is done once.")
            _uv(["venv", "--no-project", "--clear", "--python", python or _python_3_10(), folder], NEEDS_PYTHON)
            if "version_info = 3.10" not in (folder / "pyvenv.cfg").read_text():
                raise HowcomeError(f"{python} is another version. {NEEDS_PYTHON}")
            _uv(
                ["pip", "install", "--python", interpreter, f"rasa=={VERSION}"],
                "Rasa couldn't be installed. It needs the package index, and 2.5 GB of disk.",
            )
            finished.touch()
    return interpreter


def _python_3_10() -> str:
    """uv looks on PATH, and else downloads one. It doesn't find the versions that pyenv holds but hasn't selected."""
    pyenv = Path(os.environ.get("PYENV_ROOT") or Path.home() / ".pyenv")
    return str(max(pyenv.glob("versions/3.10.*/bin/python"), default="3.10"))


def _uv(arguments: list[str | Path], advice: str) -> None:
    try:
        from uv import find_uv_bin
    except ImportError:
        raise MissingExtra("Installing Rasa", "rasa") from None
    done = subprocess.run([find_uv_bin(), "--quiet", *arguments], capture_output=True, text=True, errors="replace")
    if done.returncode:
        raise HowcomeError(f"{advice}\nuv said: {' '.join(done.stderr.split())[:400]}")

"""Users' names, spelled one way, so that "Sam " is never taken for someone other than "sam"."""

import unicodedata

from howcome.core.errors import HowcomeError

LONGEST_NAME = 200
INVISIBLE = {"Cc", "Cf", "Cs"}


def folded(name: str) -> str:
    visible = "".join(char for char in name if char.isspace() or unicodedata.category(char) not in INVISIBLE)
    return " ".join(unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", visible).casefold()).split())


def checked_name(name: str) -> str:
    if len(name) > LONGEST_NAME:
        raise HowcomeError(f"A user's name may have at most {LONGEST_NAME} characters. Give a shorter one.")
    if not (name := folded(name)):
        raise HowcomeError("The user's name is empty. Give a name, such as sam.")
    return name

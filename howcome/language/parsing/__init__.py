"""Reading a question about any model, from its card alone."""

from typing import TYPE_CHECKING, Any

from howcome.language.parsing.examples import example_sentences
from howcome.language.parsing.pleasantries import read_pleasantry
from howcome.language.parsing.tokens import LONGEST_MESSAGE

if TYPE_CHECKING:
    from howcome.language.parsing.parser import Parser

__all__ = ["LONGEST_MESSAGE", "Parser", "example_sentences", "read_pleasantry"]


def __getattr__(name: str) -> Any:
    # The parser brings NumPy with it, which a reply to "hello" has no need to wait for.
    if name == "Parser":
        from howcome.language.parsing.parser import Parser

        return Parser
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

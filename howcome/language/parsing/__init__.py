"""Reading a question about any model, from its card alone."""

from howcome.language.parsing.examples import example_sentences
from howcome.language.parsing.parser import LONGEST_MESSAGE, Parser

__all__ = ["LONGEST_MESSAGE", "Parser", "example_sentences"]

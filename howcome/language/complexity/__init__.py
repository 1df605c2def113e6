"""How hard a word or a text is, as a US school grade from 1 to 18."""

from howcome.language.complexity.concepts import hard_terms, word_level
from howcome.language.complexity.texts import text_level

__all__ = ["hard_terms", "text_level", "word_level"]

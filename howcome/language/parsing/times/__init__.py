"""What is particular to questions about a table of moments."""

from howcome.language.parsing.times.framing import is_a_command, of_a_household
from howcome.language.parsing.times.rooms import in_its_place, names_a_place
from howcome.language.parsing.times.spans import times_in, with_whole_times

__all__ = [
    "in_its_place",
    "is_a_command",
    "names_a_place",
    "of_a_household",
    "times_in",
    "with_whole_times",
]

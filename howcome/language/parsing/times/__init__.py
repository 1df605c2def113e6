"""What is particular to questions about a table of moments."""

from howcome.language.parsing.times.doubts import is_a_command, of_a_household, of_the_figure
from howcome.language.parsing.times.meant import in_time
from howcome.language.parsing.times.rooms import names_a_place
from howcome.language.parsing.times.spans import times_in, with_whole_times

__all__ = [
    "in_time",
    "is_a_command",
    "names_a_place",
    "of_a_household",
    "of_the_figure",
    "times_in",
    "with_whole_times",
]

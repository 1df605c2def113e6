"""Reads words for a time, such as "yesterday at 6pm", as the moments or spans that they may mean."""

from howcome.language.times.meaning import SkippedTime, half_of_the_day, names_a_day, read_time
from howcome.language.times.phrases import STILL_UP, Standpoint, UnreadTime

__all__ = ["STILL_UP", "SkippedTime", "Standpoint", "UnreadTime", "half_of_the_day", "names_a_day", "read_time"]

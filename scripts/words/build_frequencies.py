"""Writes howcome/data/words/frequencies.txt.gz: wordfreq's English list, which is a fortieth of that package."""

import gzip

from wordfreq import get_frequency_list

from howcome.language.frequencies import FREQUENCIES

CREDIT = "From wordfreq 3.1, by Robyn Speer, under CC BY-SA 4.0. NOTICE, beside this file, credits its sources."

if __name__ == "__main__":
    lines = [CREDIT, *(" ".join(word for word in band if word.split() == [word]) for band in get_frequency_list("en"))]
    FREQUENCIES.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))

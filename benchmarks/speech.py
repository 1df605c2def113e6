"""Speech to text beside faster-whisper, and the wait from the end of a spoken question to its answer.

python benchmarks/speech.py DATA

DATA holds librispeech/ (clips and transcripts.tsv) and commands/ (clips and labels.json): see docs/benchmarks.md.
"""

import argparse
import json
import re
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from statistics import median

import jiwer
from faster_whisper import WhisperModel
from text_to_num import alpha2digit

from howcome import Assistant
from howcome.channels.voice import Transcriber, vocabulary_of, with_written_ids
from howcome.channels.voice.audio import RATE, encoded
from howcome.channels.voice.microphone import PAUSE_SECONDS
from howcome.channels.voice.speaker import synthesised
from howcome.channels.voice.transcriber import BEAM
from howcome.channels.voice.weights import prepared_folder
from howcome.models.catalogue import Catalogue

QUESTIONS = (
    "Can you tell me why my application was turned down?",
    "What would I have to change to get the loan approved?",
    "What if my income was fifty thousand dollars?",
    "Why was case ten forty-three decided that way?",
    "Was the decision made because of my age?",
)

System = Callable[[Path], str]


def words(text: str) -> str:
    return " ".join(re.findall(r"[a-z0-9']+", text.lower()))


def word_error_rate(heard: Mapping[Path, str], truth: Mapping[Path, str]) -> str:
    return f"word error rate {jiwer.wer([words(truth[clip]) for clip in heard], list(map(words, heard.values()))):.3f}"


def slots_heard(heard: Mapping[Path, str], labels: Mapping[str, dict]) -> str:
    """The orders have no transcripts, only the phrases that each must hold."""
    found = [
        f" {words(alpha2digit(slot, 'en'))} " in f" {words(alpha2digit(text, 'en'))} "
        for clip, text in heard.items()
        for slot in labels[clip.name]["slots"].values()
    ]
    return f"{sum(found)} of {len(found)} slots"


def take_turns(systems: Mapping[str, System], clips: list[Path]) -> dict[str, tuple[float, dict[Path, str]]]:
    """For each system, the mean seconds from file to text, and the texts."""
    seconds = dict.fromkeys(systems, 0.0)
    heard: dict[str, dict[Path, str]] = {name: {} for name in systems}
    for system in systems.values():
        system(clips[0])
    for clip in clips:
        for name, system in systems.items():
            start = time.perf_counter()
            heard[name][clip] = system(clip)
            seconds[name] += time.perf_counter() - start
    return {name: (seconds[name] / len(clips), heard[name]) for name in systems}


def compare(data: Path, transcriber: Transcriber, peer: WhisperModel, most_clips: int | None) -> None:
    def by_peer(clip: Path) -> str:
        return "".join(segment.text for segment in peer.transcribe(str(clip), language="en", beam_size=BEAM)[0])

    rows = (line.split("\t") for line in (data / "librispeech/transcripts.tsv").read_text().splitlines())
    truth = {data / "librispeech" / name: text for name, text in rows}
    labels = json.loads((data / "commands/labels.json").read_text())
    sets = {
        "LibriSpeech": (list(truth), lambda heard: word_error_rate(heard, truth)),
        "Spoken orders": ([data / "commands" / name for name in labels], lambda heard: slots_heard(heard, labels)),
    }
    print("| Clips | System | ms a clip | Speed | Accuracy |\n|---|---|---|---|---|")
    for title, (clips, accuracy) in sets.items():
        results = take_turns({"faster-whisper": by_peer, "howcome": transcriber.transcribe}, clips[:most_clips])
        for name, (seconds, heard) in results.items():
            speed = results["faster-whisper"][0] / seconds
            print(f"| {title} | {name} | {1000 * seconds:.0f} | {speed:.1f}× | {accuracy(heard)} |")


def question_to_answer(transcriber: Transcriber) -> None:
    with tempfile.TemporaryDirectory() as home:
        assistant, model = Assistant(home=Path(home)), Catalogue(Path(home)).get("loan")
        assistant.ask("Why was this decided?", user="warm-up", model="loan", case="1001")
        print("\n| Question | Length, s | To text, ms | To answer, ms |\n|---|---|---|---|")
        waits = []
        for question in QUESTIONS:
            samples = synthesised(question)
            recording = encoded(samples, "webm")
            start = time.perf_counter()
            text = transcriber.transcribe(recording, vocabulary=vocabulary_of(model.card))
            to_text = time.perf_counter() - start
            assistant.ask(with_written_ids(text, model.has_case), user="benchmark", model="loan", case="1042")
            waits.append(time.perf_counter() - start)
            print(f"| {text} | {len(samples) / RATE:.1f} | {1000 * to_text:.0f} | {1000 * waits[-1]:.0f} |")
    print(f"| Median | | | {1000 * median(waits):.0f} |")
    print(f"\nFrom the end of the recording. A terminal's microphone first waits for a pause of {PAUSE_SECONDS} s.")


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("data", type=Path)
    options.add_argument("--model", default="openai/whisper-base")
    options.add_argument("--threads", type=int, default=2)
    options.add_argument("--clips", type=int, help="use only so many of each set")
    args = options.parse_args()

    transcriber = Transcriber(args.model, threads=args.threads)
    peer = WhisperModel(str(prepared_folder(args.model)), device="cpu", compute_type="int8", cpu_threads=args.threads)
    compare(args.data, transcriber, peer, args.clips)
    question_to_answer(transcriber)


if __name__ == "__main__":
    main()

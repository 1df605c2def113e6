"""How many of 50 model-written questions to a demo parse the same when synthesised as when typed.

python benchmarks/spoken_questions.py [--demo loan|heating] [--shift N | --every-voice] [--model NAME] [--misses]
"""

import argparse
import json
import subprocess
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
import onnxruntime
from scipy.signal import lfilter, resample_poly

from howcome.channels.voice import Transcriber, vocabulary_of, with_written_ids
from howcome.channels.voice.audio import RATE, encoded
from howcome.channels.voice.speaker import synthesised
from howcome.channels.voice.transcriber import Misheard
from howcome.language.hub import fetch_file
from howcome.language.parsing import Parser
from howcome.models.catalogue import Catalogue

SIGNAL_TO_NOISE_DB = 15
PIPER = ("en_US/ljspeech/medium", "en_US/john/medium", "en_GB/cori/high")
ESPEAK = ("en-us", "en-gb-x-rp+f3")

QUESTIONS = Path(__file__).with_name("spoken")
"""A file for each demo. A line has what is typed and, after a bar, what is said where that differs."""

Voice = Callable[[str], np.ndarray]


def piper_voice(folder: str) -> Voice:
    stem = f"en/{folder}/{folder.replace('/', '-')}"
    config = json.loads(fetch_file("rhasspy/piper-voices", f"{stem}.onnx.json").read_bytes())
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    session = onnxruntime.InferenceSession(fetch_file("rhasspy/piper-voices", f"{stem}.onnx"), options)
    scales = np.array([config["inference"][key] for key in ("noise_scale", "length_scale", "noise_w")], np.float32)
    known = config["phoneme_id_map"]

    def say(text: str) -> np.ndarray:
        command = ["espeak-ng", "-q", "--ipa", "-v", config["espeak"]["voice"], "--stdin"]
        clauses = subprocess.run(command, input=text, capture_output=True, text=True, check=True).stdout
        phonemes = "^" + ", ".join(line.strip() for line in clauses.strip().splitlines()) + text[-1]
        ids = [n for phoneme in phonemes if phoneme in known for n in known[phoneme] + known["_"]] + known["$"]
        inputs = {"input": np.array([ids]), "input_lengths": np.array([len(ids)]), "scales": scales}
        return resample_poly(session.run(None, inputs)[0].ravel(), RATE, config["audio"]["sample_rate"])

    return say


def in_a_room(speech: np.ndarray, random: np.random.Generator, *, noisy: bool) -> bytes:
    """With half a second on each side, and perhaps a fan's rushing noise."""
    sound = np.pad(speech, RATE // 2)
    if noisy:
        noise = lfilter([1], [1, -0.9], random.normal(size=len(sound)))
        sound = sound + noise * speech.std() / noise.std() / 10 ** (SIGNAL_TO_NOISE_DB / 20)
    return encoded(0.8 * sound / np.abs(sound).max())


def main() -> None:
    options = argparse.ArgumentParser(description=__doc__)
    options.add_argument("--demo", default="loan", choices=[path.stem for path in QUESTIONS.glob("*.txt")])
    options.add_argument("--misses", action="store_true", help="list the questions that parsed differently")
    options.add_argument("--shift", type=int, default=0, help="give each question to a later voice")
    options.add_argument("--every-voice", action="store_true", help="give each question to all five voices")
    options.add_argument("--model", default="openai/whisper-base")
    args = options.parse_args()

    onnxruntime.set_seed(0)
    random = np.random.default_rng(0)
    voices = [(f"Piper {name}", piper_voice(name)) for name in PIPER]
    voices += [(f"eSpeak {name}", partial(synthesised, voice=name)) for name in ESPEAK]
    with tempfile.TemporaryDirectory() as home:
        model = Catalogue(Path(home)).get(args.demo)
    transcriber = Transcriber(args.model)
    parser, vocabulary = Parser(model.card, has_case=model.has_case), vocabulary_of(model.card)

    lines = (QUESTIONS / f"{args.demo}.txt").read_text().splitlines()
    parsed_alike = np.full((len(lines), len(voices), 2), np.nan)
    for number, line in enumerate(lines):
        typed, said = line.split("|")[0], line.split("|")[-1]
        for row in range(len(voices)) if args.every_voice else [(number + args.shift) % len(voices)]:
            name, voice = voices[row]
            speech = voice(said)
            for column, noisy in enumerate((False, True)):
                try:
                    heard = transcriber.transcribe(in_a_room(speech, random, noisy=noisy), vocabulary=vocabulary)
                except Misheard:
                    heard = ""
                heard = with_written_ids(heard, model.has_case, subject=model.card.subject.one)
                alike = parsed_alike[number, row, column] = (
                    parser.parse(heard).to_dict() == parser.parse(typed).to_dict()
                )
                if args.misses and not alike:
                    print(f"{name}{', noise' * noisy}: {typed} → {heard}")

    print(f"| Voice | Quiet | Noise at {SIGNAL_TO_NOISE_DB} dB |\n|---|---|---|")
    for (name, _), shares in zip(voices, np.nanmean(parsed_alike, axis=0), strict=True):
        print(f"| {name} |", *(f"{share:.0%} |" for share in shares))
    print("| All |", *(f"{share:.1%} |" for share in np.nanmean(parsed_alike, axis=(0, 1))))


if __name__ == "__main__":
    main()

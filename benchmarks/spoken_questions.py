"""How many of 50 model-written questions to the loan demo parse the same when synthesised as when typed.

python benchmarks/spoken_questions.py [--model NAME] [--misses]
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
from howcome.language.hub import fetch_file
from howcome.language.parsing import Parser
from howcome.models.catalogue import Catalogue

SIGNAL_TO_NOISE_DB = 15
PIPER = ("en_US/ljspeech/medium", "en_US/john/medium", "en_GB/cori/high")
ESPEAK = ("en-us", "en-gb-x-rp+f3")

# What is typed and, after a bar, what is said where that differs.
QUESTIONS = """\
Why was I turned down?
Why was my application declined?
Why wasn't I approved?
What can I do to get approved?
What would I have to change?
How sure is the model?
Was it because of my age?
Was it because I'm a woman?
Does my debt matter?
What are the 3 most important things?|What are the three most important things?
What if my income was 50,000?|What if my income was fifty thousand?
What if my debt was 9,000 dollars?|What if my debt was nine thousand dollars?
What if I had 2 late payments?|What if I had two late payments?
What if my savings were 12,500?|What if my savings were twelve thousand five hundred?
What if I earned 5,000 more?|What if I earned five thousand more?
Would I be approved with a loan amount of 7,500?|Would I be approved with a loan amount of seventy-five hundred?
What if I had no late payments?
What if the loan was for education?
Why was case 1042 declined?|Why was case ten forty-two declined?
Explain application 1317.|Explain application one three one seven.
What is the prediction for case 1205?|What is the prediction for case twelve oh five?
Show me case 1088.|Show me case one thousand and eighty-eight.
How could case 1150 be approved?|How could case eleven fifty be approved?
Show me people like me.
How accurate is the model?
Where does the model make mistakes?
What kind of model is this?
Where does the data come from?
How many applications are there?
How many people are older than 60?|How many people are older than sixty?
What is the average income?
What is the highest loan amount?
How many women were approved?
What is the average debt of people under 30?|What is the average debt of people under thirty?
What matters most overall?
What does credit history mean?
What is a debt burden?
Say it more simply.
Tell me more.
Can you give me an analogy?
I don't understand.
Yes, that helped.
No, that didn't help.
I can't change my income.
That's wrong, I only had 1 late payment.|That's wrong, I only had one late payment.
I like football.
Please delete my data.
Hello there.
What can I ask you?
What is the weather like today?
""".splitlines()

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
    options.add_argument("--misses", action="store_true", help="list the questions that parsed differently")
    options.add_argument("--shift", type=int, default=0, help="give each question to a later voice")
    options.add_argument("--model", default="openai/whisper-base")
    args = options.parse_args()

    onnxruntime.set_seed(0)
    random = np.random.default_rng(0)
    voices = [(f"Piper {name}", piper_voice(name)) for name in PIPER]
    voices += [(f"eSpeak {name}", partial(synthesised, voice=name)) for name in ESPEAK]
    with tempfile.TemporaryDirectory() as home:
        model = Catalogue(Path(home)).get("loan")
    transcriber = Transcriber(args.model)
    parser, vocabulary = Parser(model.card, has_case=model.has_case), vocabulary_of(model.card)

    same = np.zeros((len(voices), 2), int)
    for number, line in enumerate(QUESTIONS):
        typed, said = line.split("|")[0], line.split("|")[-1]
        row = (number + args.shift) % len(voices)
        name, voice = voices[row]
        speech = voice(said)
        for column, noisy in enumerate((False, True)):
            heard = transcriber.transcribe(in_a_room(speech, random, noisy=noisy), vocabulary=vocabulary)
            heard = with_written_ids(heard, model.has_case, subject=model.card.subject.one)
            if parser.parse(heard).to_dict() == parser.parse(typed).to_dict():
                same[row, column] += 1
            elif args.misses:
                print(f"{name}{', noise' * noisy}: {typed} → {heard}")

    print(f"| Voice | Quiet | Noise at {SIGNAL_TO_NOISE_DB} dB |\n|---|---|---|")
    for (name, _), counts in zip(voices, same, strict=True):
        print(f"| {name} |", *(f"{count} of {len(QUESTIONS) // len(voices)} |" for count in counts))
    print("| All |", *(f"{count / len(QUESTIONS):.0%} |" for count in same.sum(axis=0)))


if __name__ == "__main__":
    main()

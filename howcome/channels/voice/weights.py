"""Whisper's published weights, converted once to CTranslate2's 8-bit format. It takes numpy alone, and no torch."""

import hashlib
import json
import shutil
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
from filelock import FileLock

from howcome.core.errors import HowcomeError
from howcome.core.files import cache_folder, existing_file
from howcome.language.hub import fetch_file

WEIGHTS = "model.safetensors"

Weights = Mapping[str, np.ndarray]


def prepared_folder(model_name: str) -> Path:
    """The folder of the converted model. `model_name` is a Hugging Face repository, or a folder that holds one."""
    local = Path(model_name).expanduser()
    if (local / "model.bin").is_file():
        return local
    identity = model_name
    if local.is_dir():
        identity = f"{local.resolve()} {existing_file(local / WEIGHTS).stat().st_mtime_ns}"
    folder = cache_folder() / "whisper" / hashlib.sha256(identity.encode()).hexdigest()[:16]
    if folder.is_dir():
        return folder
    if not local.is_dir() and "suppress_ids" in json.loads(_file(model_name, "config.json").read_bytes()):
        return _already_converted(model_name)
    folder.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(folder.parent / "converting.lock"), TemporaryDirectory(dir=folder.parent) as scratch:
        if not folder.is_dir():
            (unfinished := Path(scratch, "model")).mkdir()
            _convert(model_name, unfinished)
            unfinished.rename(folder)
    return folder


def _already_converted(repository: str) -> Path:
    """Such as faster-whisper's own. Hugging Face keeps a repository's files in one folder."""
    weights = _file(repository, "model.bin")
    _file(repository, "tokenizer.json")
    if not (weights.parent / "vocabulary.json").is_file():
        try:
            _file(repository, "vocabulary.txt")
        except HowcomeError:  # Later versions of CTranslate2 write JSON.
            _file(repository, "vocabulary.json")
    return weights.parent


def _file(model_name: str, filename: str) -> Path:
    local = Path(model_name).expanduser()
    if local.is_dir():
        return existing_file(local / filename)
    try:
        return fetch_file(model_name, filename)
    except ValueError:
        raise HowcomeError(
            f'"{model_name}" is neither a folder nor a name on Hugging Face. Set voice.model to openai/whisper-base.'
        ) from None


def _convert(model_name: str, folder: Path) -> None:
    from tokenizers import Tokenizer

    from howcome.channels.cli.common import working

    config = json.loads(_file(model_name, "config.json").read_bytes())
    if config.get("model_type") != "whisper":
        raise HowcomeError(f"{model_name} is not a Whisper model. Set voice.model to one, such as openai/whisper-base.")
    generation = json.loads(_file(model_name, "generation_config.json").read_bytes())
    for filename in ("tokenizer.json", "preprocessor_config.json"):
        shutil.copyfile(_file(model_name, filename), folder / filename)
    weights = _file(model_name, WEIGHTS)

    with working(f"Preparing {model_name}"):
        from ctranslate2.specs import WhisperSpec

        spec = WhisperSpec(
            *(config[f"{side}_{size}"] for side in ("encoder", "decoder") for size in ("layers", "attention_heads"))
        )
        _fill(spec, _read(weights))
        tokens = {n: token for token, n in Tokenizer.from_file(str(folder / "tokenizer.json")).get_vocab().items()}
        spec.register_vocabulary([tokens.get(n, f"<|{n}|>") for n in range(config["vocab_size"])])
        spec.config.suppress_ids = generation.get("suppress_tokens") or []
        spec.config.suppress_ids_begin = generation.get("begin_suppress_tokens") or []
        spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
        spec.validate()
        spec.optimize(quantization="int8")
        spec.save(str(folder))


def _read(file: Path) -> Weights:
    from safetensors import SafetensorError
    from safetensors.numpy import load_file

    try:
        return {name.removeprefix("model."): array for name, array in load_file(file).items()}
    except (SafetensorError, TypeError) as error:
        raise HowcomeError(f"{file} can't be read ({error}). Fetch it again, in float32 or float16.") from None


def _fill(spec: Any, weights: Weights) -> None:
    _linear(spec.encoder.conv1, weights, "encoder.conv1")
    _linear(spec.encoder.conv2, weights, "encoder.conv2")
    spec.decoder.embeddings.weight = spec.decoder.projection.weight = weights["decoder.embed_tokens.weight"]
    for side, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weights[f"{side}.embed_positions.weight"]
        _norm(stack.layer_norm, weights, f"{side}.layer_norm")
        for number, layer in enumerate(stack.layer):
            name = f"{side}.layers.{number}"
            _attention(layer.self_attention, weights, f"{name}.self_attn", fused=("qkv",))
            if side == "decoder":
                _attention(layer.attention, weights, f"{name}.encoder_attn", fused=("q", "kv"))
            _linear(layer.ffn.linear_0, weights, f"{name}.fc1")
            _linear(layer.ffn.linear_1, weights, f"{name}.fc2")
            _norm(layer.ffn.layer_norm, weights, f"{name}.final_layer_norm")


def _attention(spec: Any, weights: Weights, name: str, *, fused: tuple[str, ...]) -> None:
    for linear, parts in zip(spec.linear, (*fused, ["out"]), strict=True):
        _linear(linear, weights, *(f"{name}.{part}_proj" for part in parts))
    _norm(spec.layer_norm, weights, f"{name}_layer_norm")


def _linear(spec: Any, weights: Weights, *names: str) -> None:
    """Several layers are stacked into one. Whisper's key projections have no bias."""
    matrices = {name: weights[f"{name}.weight"] for name in names}
    spec.weight = np.concatenate(list(matrices.values()))
    spec.bias = np.concatenate(
        [weights.get(f"{name}.bias", np.zeros(len(matrix), matrix.dtype)) for name, matrix in matrices.items()]
    )


def _norm(spec: Any, weights: Weights, name: str) -> None:
    spec.gamma, spec.beta = weights[f"{name}.weight"], weights[f"{name}.bias"]

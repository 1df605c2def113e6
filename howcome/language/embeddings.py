"""Sentence embeddings, of unit length."""

import hashlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from howcome.core.errors import MissingExtra
from howcome.language.hub import fetch_file
from howcome.language.kept import kept_file

if TYPE_CHECKING:
    from onnxruntime import InferenceSession
    from tokenizers import Encoding, Tokenizer

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
WEIGHTS = "onnx/model_quantized.onnx"
MOST_TOKENS = 256
WORD_TABLE = b"embeddings.word_embeddings.weight_quantized"
WORD_STEP = 0.008230588
"""What one step of that table's bytes is worth."""


class Encoder:
    def __init__(self, name: str) -> None:
        self.name = name

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        raise NotImplementedError

    def embed_shipped(self, texts: Sequence[str]) -> np.ndarray:
        """As `embed`, but kept on disk. Only for the package's own texts: the cache is no place for users' data."""
        digest = hashlib.sha256("\n".join([self.name, *texts]).encode()).hexdigest()[:24]
        return np.load(kept_file(f"embeddings/{digest}.npy", lambda path: np.save(path, self.embed(texts))))


class OnnxEncoder(Encoder):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self._tokenizer, self._session = default_tokenizer(), onnx_session(fetch_file(name, WEIGHTS))
        self._width = self._session.get_outputs()[0].shape[-1]

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        # One at a time: the model is quantised by batch, so in a batch a text's vector would depend on its neighbours.
        vectors = np.empty((len(texts), self._width), dtype=np.float32)
        for row, text in enumerate(texts):
            vectors[row] = self.tokens(text)[0].mean(axis=0)
        return vectors / np.linalg.norm(vectors, axis=1, keepdims=True)

    def tokens(self, text: str) -> tuple[np.ndarray, "Encoding"]:
        """A vector for each token, and where the tokens lie in the text."""
        encoding = self._tokenizer.encode(text)
        ids = np.array([encoding.ids], dtype=np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        return self._session.run(None, inputs)[0][0], encoding


class TorchEncoder(Encoder):
    def __init__(self, name: str) -> None:
        try:
            from sentence_transformers import SentenceTransformer
        except ImportError:
            raise MissingExtra(f'The encoder "{name}"', "deep") from None
        super().__init__(name)
        self._model = SentenceTransformer(name, device="cpu")

    def embed(self, texts: Sequence[str]) -> np.ndarray:
        return self._model.encode(list(texts), normalize_embeddings=True, show_progress_bar=False)


def encoder(name: str = DEFAULT_ENCODER) -> Encoder:
    """Shipped weights were fitted on the default encoder's vectors, so their users ask for that one."""
    return _loaded(name)


@cache
def _loaded(name: str) -> Encoder:
    return OnnxEncoder(name) if name == DEFAULT_ENCODER else TorchEncoder(name)


@cache
def default_tokenizer() -> "Tokenizer":
    from tokenizers import Tokenizer

    tokenizer = Tokenizer.from_file(str(fetch_file(DEFAULT_ENCODER, "tokenizer.json")))
    tokenizer.no_padding()
    tokenizer.enable_truncation(MOST_TOKENS)
    return tokenizer


def onnx_session(model: Path) -> "InferenceSession":
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1
    slower = ["SkipLayerNormFusion"]  # than the two steps that it joins
    return onnxruntime.InferenceSession(model, options, ["CPUExecutionProvider"], disabled_optimizers=slower)


def word_vectors(ids: Sequence[int] | np.ndarray) -> np.ndarray:
    """The default encoder's own, before its first layer. The tagger is built on them, and ships without."""
    table = _word_table()
    return (table[ids] - np.float32(128)) * np.float32(WORD_STEP)


@cache
def _word_table() -> np.ndarray:
    return np.load(kept_file("embeddings/words.npy", lambda path: np.save(path, _read_word_table())), mmap_mode="r")


def _read_word_table() -> np.ndarray:
    """ONNX Runtime doesn't give out a model's weights, so its file is walked by the field numbers of onnx.proto."""
    from google.protobuf.empty_pb2 import Empty
    from google.protobuf.unknown_fields import UnknownFieldSet

    def fields(message: bytes, number: int) -> list[bytes]:
        return [field.data for field in UnknownFieldSet(Empty.FromString(message)) if field.field_number == number]

    graph, initializer, name, raw_data = 7, 5, 8, 9
    tensors = fields(fields(fetch_file(DEFAULT_ENCODER, WEIGHTS).read_bytes(), graph)[0], initializer)
    table = next(tensor for tensor in tensors if fields(tensor, name) == [WORD_TABLE])
    return np.frombuffer(fields(table, raw_data)[0], np.uint8).reshape(default_tokenizer().get_vocab_size(), -1)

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
    from tokenizers import Encoding

DEFAULT_ENCODER = "Xenova/all-MiniLM-L6-v2"
MOST_TOKENS = 256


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
        import onnxruntime
        from tokenizers import Tokenizer

        super().__init__(name)
        self._tokenizer = Tokenizer.from_file(str(fetch_file(name, "tokenizer.json")))
        self._tokenizer.no_padding()
        self._tokenizer.enable_truncation(MOST_TOKENS)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        weights: Path = fetch_file(name, "onnx/model_quantized.onnx")
        self._session = onnxruntime.InferenceSession(weights, options, providers=["CPUExecutionProvider"])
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

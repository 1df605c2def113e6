"""Exact products of whole numbers and bits, by ONNX Runtime. numpy is quick only at floats, which are slower."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from howcome.language.embeddings import onnx_session

if TYPE_CHECKING:
    from onnxruntime import InferenceSession

LARGEST = 32_000
"""That two digits hold, with either sign."""
ZERO = np.array(128, dtype=np.uint8)
UINT8, INT8, INT32 = 2, 3, 6


def digits_of(numbers: np.ndarray) -> np.ndarray:
    """The high and the low ones, each from -128 to 127."""
    high, low = np.divmod(numbers + 128, 256)
    return np.array([high, low - 128], dtype=np.int8)


def product(digits: np.ndarray, bits: np.ndarray) -> np.ndarray:
    """Of numbers, as digits by rows by lines, and bits, as lines by columns that are packed eight to a byte."""
    # Unsigned times signed is what every processor has an instruction for.
    left, right = digits.reshape(-1, len(bits)).view(np.uint8) ^ ZERO, np.unpackbits(bits, axis=1).view(np.int8)
    high, low = _session().run(None, {"left": left, "right": right, "zero": ZERO})[0].reshape(2, -1, right.shape[1])
    high *= 256
    high += low
    return high


@cache
def _session() -> "InferenceSession":
    """A model of one node, written by the field numbers of onnx.proto."""

    def number(place: int, value: int) -> bytes:
        return bytes([place << 3, value])

    def field(place: int, *parts: bytes) -> bytes:
        return bytes([place << 3 | 2, sum(map(len, parts))]) + b"".join(parts)

    def tensor(place: int, name: bytes, kind: int) -> bytes:
        return field(place, field(1, name), field(2, field(1, number(1, kind))))

    inputs = {b"left": UINT8, b"right": INT8, b"zero": UINT8}
    node = field(1, *(field(1, name) for name in inputs), field(2, b"out"), field(4, b"MatMulInteger"))
    graph = field(7, node, *(tensor(11, *each) for each in inputs.items()), tensor(12, b"out", INT32))
    format_version, operators_version = number(1, 7), field(8, number(2, 13))
    return onnx_session(format_version + graph + operators_version)

"""A small trained image model and its folders, built once, for the tests of every layer."""

import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
import torch

from howcome import Assistant
from howcome.kinds.deep.model.bugs import trained_network, write_folders
from howcome.models.catalogue import Catalogue

network = cache(trained_network)


@cache
def _scratch():
    scratch = TemporaryDirectory()
    folder = Path(scratch.name)
    write_folders(folder)
    shutil.move(folder / "concepts" / "random_1", folder / "concepts" / "wings")
    Catalogue(folder / "home").add("drawn", network(), folder / "cases", concepts=folder / "concepts")
    return scratch


def folders():
    """cases/ and concepts/. The concept "wings" is a decoy: its pictures are random ones."""
    return Path(_scratch().name)


def drawn_model():
    return Catalogue(folders() / "home").get("drawn")


def export_onnx(path):
    dynamic = {"input_names": ["x"], "dynamic_axes": {"x": {0: "batch"}}}
    torch.onnx.export(network(), (torch.zeros(1, 3, 64, 64),), path, dynamo=False, **dynamic)
    return path


@pytest.fixture
def assistant(home):
    shutil.copytree(folders() / "home", home)
    assistant = Assistant()
    yield assistant
    assistant.close()

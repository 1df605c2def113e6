"""Files of pretrained models, fetched from Hugging Face once."""

from pathlib import Path

from howcome.core.errors import HowcomeError


def fetch_file(repository: str, filename: str) -> Path:
    """The cached file, with no request where it is already there."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    if isinstance(cached := try_to_load_from_cache(repository, filename), str):
        return Path(cached)
    try:
        return Path(hf_hub_download(repository, filename))
    except Exception as error:  # The hub passes on those of its HTTP and Xet clients, which share no base.
        raise HowcomeError(
            f"{filename} of {repository} could not be fetched from huggingface.co ({type(error).__name__}). "
            "Check the name and your connection: it is needed only once."
        ) from error

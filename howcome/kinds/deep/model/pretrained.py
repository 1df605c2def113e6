"""Taking a copy of a transformers model, from Hugging Face or from a folder that `save_pretrained` wrote."""

from pathlib import Path
from typing import Any

from howcome.core.errors import HowcomeError, MissingExtra
from howcome.kinds.deep.model.networks import Feed, Medium, Spec
from howcome.models.cells import cause_of

HUB = "hf:"
HEADS: dict[str, Medium] = {"ForImageClassification": "image", "ForSequenceClassification": "text"}


def is_transformers(model: Any) -> bool:
    return isinstance(model, str | Path) and (
        str(model).startswith(HUB) or Path(model, "config.json").expanduser().is_file()
    )


def copy_transformers(source: str | Path, folder: Path) -> Spec:
    try:
        from transformers import PretrainedConfig
    except ImportError:
        raise MissingExtra("A Hugging Face model", "deep") from None
    from howcome.kinds.deep.model.torch_networks import auto_classes

    name = str(source).removeprefix(HUB).strip() if str(source).startswith(HUB) else str(Path(source).expanduser())
    try:
        medium = _medium_of(name, PretrainedConfig.get_config_dict(name)[0])
        models, processors = auto_classes(medium)
        module, loading = models.from_pretrained(name, trust_remote_code=False, output_loading_info=True)
        processor = processors.from_pretrained(name, trust_remote_code=False)
    except HowcomeError:
        raise
    except Exception as error:  # transformers passes on whatever its HTTP client and its readers of weights raise.
        raise HowcomeError(f"{name} {_fault(error)}") from error
    # transformers makes up for either lack without an error: by random weights, and by reading every word as unknown.
    if missing := loading["missing_keys"]:
        raise HowcomeError(f"{name} lacks some of its weights, such as {min(missing)}. Save the whole trained model.")
    if medium == "text" and len(processor) <= len(processor.all_special_ids):
        raise HowcomeError(f"{name} has no tokenizer. Save that into the same folder, with its save_pretrained.")
    module.save_pretrained(folder)
    processor.save_pretrained(folder)
    labels = [str(label) for _, label in sorted(module.config.id2label.items())]
    classes = [label if label not in labels[:at] else f"{label} ({at})" for at, label in enumerate(labels)]
    feed = _feed_of(processor) if medium == "image" else Feed()
    return Spec(medium=medium, source="transformers", classes=tuple(classes), feed=feed)


def _fault(error: Exception) -> str:
    from huggingface_hub import errors

    match error.__cause__:
        case errors.GatedRepoError():
            return "is gated. Accept its terms on huggingface.co, and sign in with `hf auth login` or HF_TOKEN."
        case errors.RepositoryNotFoundError() | errors.HFValidationError():
            return "is not on huggingface.co. Check the name, or if it is private, sign in with `hf auth login`."
        case errors.LocalEntryNotFoundError():
            return (
                "is not on this machine yet, and huggingface.co can't be reached. "
                "Connect once (with HF_HUB_OFFLINE unset), or give a folder that save_pretrained wrote."
            )
    return f"could not be loaded ({cause_of(error)}). Check that it holds the weights and the tokenizer or processor."


def _medium_of(name: str, config: dict[str, Any]) -> Medium:
    from transformers import CONFIG_MAPPING

    if "auto_map" in config and config.get("model_type") not in CONFIG_MAPPING:
        raise HowcomeError(
            f"{name} needs code from its own repository, which howcome never runs. "
            "If you trust it, load it yourself and export it to ONNX."
        )
    built = " ".join(config.get("architectures") or ())
    medium = next((medium for head, medium in HEADS.items() if head in built), None)
    one_of_many = config.get("problem_type") in (None, "single_label_classification")
    if medium is None or not one_of_many or len(config.get("id2label", "01")) < 2:
        raise HowcomeError(
            f"{name} is no classifier that picks one class for an image or a text ({built or 'no known kind'}). "
            "Choose a transformers model for image-classification or text-classification."
        )
    return medium


def _feed_of(processor: Any) -> Feed:
    from PIL import Image

    size = processor(Image.new("RGB", (300, 300)), return_tensors="np")["pixel_values"].shape[2:]
    scale = 255 * (processor.rescale_factor if processor.do_rescale else 1)
    mean, std = (processor.image_mean, processor.image_std) if processor.do_normalize else ([0], [1])
    return Feed(size=size, mean=tuple(m / scale for m in mean), std=tuple(s / scale for s in std))

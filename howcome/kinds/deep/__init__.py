"""Classifiers of pictures and of texts."""

_MODEL = f"{__name__}.model"

KINDS = {"image": f"{_MODEL}.model:ImageModel", "text": f"{_MODEL}.model:TextModel"}
HANDLINGS = dict.fromkeys(KINDS, f"{__name__}.actions.handling:PicturesAndTexts")
INTAKES = {r"hf:.*": f"{_MODEL}.intake:deep_model"}
DEMOS = {"bugs": f"{_MODEL}.demos:bugs", "reviews": f"{_MODEL}.demos:reviews"}
DEMOS_NEED = {"bugs": "torch", "reviews": "transformers"}

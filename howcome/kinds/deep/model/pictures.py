"""Reading users' pictures."""

import io
import warnings
from pathlib import Path

import numpy as np

from howcome.core.errors import HowcomeError, MissingExtra

try:
    from PIL import Image, ImageOps
except ImportError:
    raise MissingExtra("An image model", "deep") from None

FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "BMP", "TIFF", "AVIF")
MOST_BYTES = 25_000_000
MOST_PIXELS = 80_000_000
MOST_ELONGATED = 50


def read_picture(source: Path | bytes) -> Image.Image:
    """Upright and in RGB, with whatever is transparent on white."""
    called = str(source) if isinstance(source, Path) else "The picture"
    if (source.stat().st_size if isinstance(source, Path) else len(source)) > MOST_BYTES:
        raise HowcomeError(f"{called} is over {MOST_BYTES // 10**6} MB. Save a smaller copy.")
    too_large = HowcomeError(f"{called} has over {MOST_PIXELS // 10**6} million pixels. Save a smaller copy.")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(source if isinstance(source, Path) else io.BytesIO(source), formats=FORMATS) as opened,
        ):
            if opened.width * opened.height > MOST_PIXELS:
                raise too_large
            if max(opened.size) > MOST_ELONGATED * min(opened.size):
                raise HowcomeError(f"{called} is over {MOST_ELONGATED} times as long as it is wide. Crop it.")
            return _in_rgb(ImageOps.exif_transpose(opened))
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError):
        raise HowcomeError(f"{called} is damaged, or is no picture. Save it as JPEG, PNG or WebP.") from None


def _in_rgb(picture: Image.Image) -> Image.Image:
    if picture.mode.startswith("I;16"):
        # Pillow would clip 16 bits to 8, and turn nearly all of the picture white.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture.convert("RGBA"))
    return picture.convert("RGB")


def resized(pixels: np.ndarray, height: int, width: int) -> np.ndarray:
    """Of a picture, or of a map of floats."""
    if pixels.shape[:2] == (height, width):
        return pixels
    source = Image.fromarray(pixels if pixels.ndim == 3 else pixels.astype(np.float32))
    return np.asarray(source.resize((width, height), Image.Resampling.BILINEAR))


def encoded(pixels: np.ndarray, format: str = "PNG") -> bytes:
    file = io.BytesIO()
    Image.fromarray(pixels).save(file, format, compress_level=1, quality=80)
    return file.getvalue()

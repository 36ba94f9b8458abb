"""The sentence model that look-ups can use: fetching it once, and reading it from its folder."""

import hashlib
import logging
import shutil
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from rules.reference.matching.meaning import SentenceModel

log = logging.getLogger(__name__)

REPOSITORY = "Xenova/all-MiniLM-L6-v2"
WEIGHTS, TOKENIZER = "onnx/model_quantized.onnx", "tokenizer.json"
SHA256 = {
    WEIGHTS: "afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1",
    TOKENIZER: "da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0",
}
"""The search was fitted to these very files."""
_NO_EXTRA = (
    "The look-up model needs the 'model' extra, and a Python older than 3.15. "
    'In the project\'s folder, run: pip install ".[model]"'
)


class ModelError(Exception):
    """Its text says what is wrong and what to do."""


def download(folder: Path) -> None:
    """Fetch each file that is missing or damaged. Nothing else in Turnpost contacts the model's hub."""
    wanted = [name for name in SHA256 if not _is_whole(folder, name)]
    if not wanted:
        return
    try:
        from huggingface_hub import hf_hub_download
    except ImportError:
        raise ModelError(_NO_EXTRA) from None
    folder.parent.mkdir(parents=True, exist_ok=True)
    # Kept apart until all is checked, so that a failure leaves no half of a model.
    with TemporaryDirectory(prefix="fetching-", dir=folder.parent) as fetched:
        for name in wanted:
            try:
                hf_hub_download(REPOSITORY, name, local_dir=fetched)
            # The client raises its transport's errors as well as its own, and they share no base.
            except Exception as error:
                raise ModelError(f"Could not fetch {REPOSITORY} from Hugging Face: {error}") from None
            if not _is_whole(Path(fetched), name):
                raise ModelError(f"{name} of {REPOSITORY} is no longer the file that Turnpost was made for.")
        for name in wanted:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(Path(fetched, name), folder / name)


def load(folder: Path) -> SentenceModel | None:
    """None if there is no such folder, which is how a host goes without."""
    if not folder.exists():
        return None
    for name in SHA256:
        if not _is_whole(folder, name):
            raise ModelError(f"{folder / name} is missing or damaged. Run: turnpost get-model")
    try:
        from rules.reference.matching.minilm import MiniLM

        return MiniLM(folder / WEIGHTS, folder / TOKENIZER)
    except ModuleNotFoundError:
        raise ModelError(_NO_EXTRA) from None
    # The errors of ONNX Runtime and of the tokenizer share no base.
    except Exception as error:
        raise ModelError(f"The look-up model in {folder} does not start: {error}") from None


@cache
def loaded(folder: Path) -> SentenceModel | None:
    """Read once, at the first question. A fault is logged, and words alone are compared."""
    try:
        return load(folder)
    except (ModelError, OSError) as error:
        log.warning("Look-ups compare words alone. %s", error)
        return None


def _is_whole(folder: Path, name: str) -> bool:
    if not (folder / name).is_file():
        return False
    try:
        with (folder / name).open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest() == SHA256[name]
    except OSError as error:
        raise ModelError(f"{folder / name} cannot be read: {error.strerror}.") from None

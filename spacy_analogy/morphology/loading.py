"""Find a model by its language code, folder or hub id."""

import re
from functools import lru_cache
from pathlib import Path

from ..errors import ModelError
from ..hub import download_model, is_hub_id
from .model import Morphology
from .storage import is_model, read_folder
from .user_lexicon import add_lexicon

BUNDLED = Path(__file__).parent.parent / "models"


def bundled_languages() -> list[str]:
    return sorted(folder.name for folder in BUNDLED.glob("*") if is_model(folder))


def load(name: str | Path, *, lexicon: str | Path | None = None) -> Morphology:
    """Load a bundled language ("de"), a model's or a pipeline's folder, or "owner/name" on the Hub.

    Each call returns a model of its own, so words added to one do not reach another.
    `lexicon` is a file of such words: rows of lemma, features and form.
    """
    morphology = Morphology(read_folder(_locate(name)))
    if lexicon:
        add_lexicon(morphology, lexicon)
    return morphology


@lru_cache(maxsize=16)
def load_once(name: str | Path, *, lexicon: str | Path | None = None) -> Morphology:
    """As `load`, but a process gets the same model each time. For the tasks of a worker."""
    return load(name, lexicon=lexicon)


def load_bundled(lang: str, *, lexicon: str | None = None) -> Morphology:
    if lang not in bundled_languages():
        raise _no_model(lang)
    return load(lang, lexicon=lexicon)


def _locate(name: str | Path) -> Path:
    if isinstance(name, str) and name in bundled_languages():
        return BUNDLED / name
    folder = Path(name).expanduser()
    if folder.is_dir():
        inner = [child for child in folder.iterdir() if is_model(child)]
        is_pipeline = (folder / "config.cfg").is_file() and len(inner) == 1
        return inner[0] if is_pipeline and not is_model(folder) else folder
    if isinstance(name, str):
        if re.fullmatch(r"[a-z]{2,3}", name):
            raise _no_model(name)
        # A slip in "training/de" is not worth a request to the Hub.
        if is_hub_id(name) and not folder.parent.is_dir():
            return download_model(name)
    codes = ", ".join(bundled_languages())
    raise ModelError(f"{name} is not a model folder, a hub id or a bundled language ({codes}).")


def _no_model(lang: str) -> ModelError:
    return ModelError(
        f"No model is bundled for the language {lang!r} (there are: "
        f"{', '.join(bundled_languages())}). Train one from a UniMorph file with "
        f"`spacy-analogy train FILE --lang {lang} --output FOLDER`, then use "
        '`spacy_analogy.load("FOLDER")` or '
        '`nlp.add_pipe("analogy", config={"morphology": "FOLDER"})`.'
    )

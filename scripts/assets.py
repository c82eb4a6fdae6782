"""Check downloads against project.yml. `spacy project assets` exits 0 even when one is bad."""

import hashlib
from functools import cache
from pathlib import Path

import srsly

from spacy_analogy.errors import DataError

ROOT = Path(__file__).parent.parent
DOWNLOADS = Path("assets/downloads")


@cache
def checksums() -> dict[str, str]:
    """The MD5 of every asset, by its path under the downloads folder."""
    assets = srsly.read_yaml(ROOT / "project.yml")["assets"]
    return {Path(a["dest"]).relative_to(DOWNLOADS).as_posix(): a["checksum"] for a in assets}


def find(name: str) -> str:
    """The path of the asset that has this file name, with folders before it if need be."""
    (path,) = (path for path in checksums() if path.endswith(f"/{name}"))
    return path


def lexicon_path(lang: str) -> Path:
    return ROOT / "assets" / "lexicons" / f"{lang}.txt"


def verified(relative_path: str, source: Path) -> Path:
    """The asset `relative_path` under `source`, if it is there and whole."""
    path = source / relative_path
    if not path.is_file():
        raise DataError(f"{path} is missing. Run `spacy project assets`.")
    digest = hashlib.md5(path.read_bytes(), usedforsecurity=False).hexdigest()
    if digest != checksums()[relative_path]:
        raise DataError(f"{path} is corrupt. Delete it and run `spacy project assets`.")
    return path

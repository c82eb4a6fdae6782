"""The stored format: JSON and safetensors, so loading runs no code. See docs/architecture.md."""

import gzip
import hashlib
import json
import re
import shutil
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from pydantic import BaseModel, FiniteFloat, ValidationError
from safetensors import SafetensorError

from ..atomic import replacing
from ..errors import ModelError
from ..hub import MODEL_FILES, OPTIONAL_FILES
from ..languages import get_language
from ..languages.base import Transcription
from ..networks.network import Network
from .cache import collecting_later
from .critic import Critic
from .lexemes import Lexeme
from .memory import Memory
from .paradigms.stored import StoredBook
from .parts import CRITICISM, DETECTION, RANKING, Parts

FORMAT = "spacy-analogy"
VERSION = 1
CARD, META, WEIGHTS, MEMORY, PARADIGMS, CRITIC, METHODS = FILES = (*MODEL_FILES, *OPTIONAL_FILES)

_MOST_BYTES = 1 << 30
"""Of a file once unpacked: forty times what a million training rows take."""

_PLAIN_CARD = """\
---
library_name: spacy-analogy
tags: [morphology, inflection]
---

# An inflection model for spacy-analogy

Language: `{lang}`. Load this folder with `spacy_analogy.load`, or name it in the `morphology`
setting of the spaCy component `analogy`. The model holds the rows that it was trained on, so their
licence applies to it.
"""


class _Meta(BaseModel):
    format: str
    version: int
    lang: str
    inherent: dict[str, list[str]]
    ranking: dict[str, FiniteFloat]
    detection: dict[str, FiniteFloat]
    sureness: FiniteFloat
    core: bool
    transcription: bool = False
    lexicons: dict[str, str] = {}
    sha256: dict[str, str]


class _Memory(BaseModel):
    layouts: list[dict[str, int]]
    """Which of a lexeme's distinct forms each cell holds. Most lexemes share a few layouts."""
    lexemes: list[tuple[str, str, str, bool, int, bool, int, list[tuple[str, ...]]]]
    """Lemma, part of speech, inherent features, complete, rarity, added, layout and forms."""


def to_files(parts: Parts) -> dict[str, bytes]:
    files = {
        WEIGHTS: parts.network.to_bytes(),
        MEMORY: _pack(_store(parts.memory)),
        PARADIGMS: _pack(parts.memory.book.stored),
    }
    if parts.critic:
        files[CRITIC] = parts.critic.to_bytes()
    if parts.paper:
        files[METHODS] = parts.paper.to_bytes()
    meta = _Meta(
        format=FORMAT,
        version=VERSION,
        lang=parts.lang,
        inherent={pos: list(names) for pos, names in parts.inherent.items()},
        ranking=dict(parts.ranking),
        detection=dict(parts.detection),
        sureness=parts.sureness,
        core=parts.core,
        transcription=isinstance(parts.memory.language, Transcription),
        lexicons=parts.lexicons,
        sha256={name: hashlib.sha256(data).hexdigest() for name, data in files.items()},
    )
    card = parts.card or _PLAIN_CARD.format(lang=parts.lang)
    return {META: f"{meta.model_dump_json(indent=2)}\n".encode(), CARD: card.encode(), **files}


@collecting_later()
def from_files(files: Mapping[str, bytes], origin: str) -> Parts:
    """Rebuild a model. `origin` names it in errors."""
    name = META
    try:
        header = json.loads(files[META])
        if not isinstance(header, dict) or header.get("format") != FORMAT:
            raise ValueError("it does not describe a spacy-analogy model")
        if header["version"] > VERSION:
            raise ModelError(
                f"{origin} is in format {header['version']}, and this release reads up to "
                f"{VERSION}. Upgrade spacy-analogy."
            )
        meta = _Meta.model_validate(header)
        ranking = {kind: (CRITICISM | meta.ranking)[kind] for kind in RANKING}
        detection = {kind: meta.detection[kind] for kind in DETECTION}
        for name in (WEIGHTS, MEMORY, PARADIGMS, *{CRITIC, METHODS} & meta.sha256.keys()):
            if hashlib.sha256(files[name]).hexdigest() != meta.sha256[name]:
                raise ValueError(f"its checksum is not the one in {META}")
        name = CRITIC
        critic = Critic.from_bytes(files[name]) if name in meta.sha256 else None
        name, paper = METHODS, None
        if METHODS in meta.sha256:
            from .paper import PaperNetworks

            paper = PaperNetworks.from_bytes(files[METHODS])
        name = PARADIGMS
        book = StoredBook.model_validate_json(_unpack(files[PARADIGMS]))
        name = MEMORY
        lexemes = _restore(_Memory.model_validate_json(_unpack(files[MEMORY])))
        language = Transcription() if meta.transcription else get_language(meta.lang)
        memory = Memory(language, lexemes, book)
        name = WEIGHTS
        network = Network(files[WEIGHTS])
    except (LookupError, RuntimeError, SafetensorError, TypeError, ValueError, zlib.error) as error:
        cause = "its fields are wrong" if isinstance(error, ValidationError | KeyError) else error
        problem = f"damaged: {cause}" if name in files else "missing"
        raise ModelError(f"Cannot load {origin}: {name} is {problem}.") from error
    card = files.get(CARD, b"").decode(errors="replace")
    return Parts(
        meta.lang,
        network,
        memory,
        meta.inherent,
        ranking,
        detection,
        meta.sureness,
        meta.core,
        meta.lexicons,
        card,
        critic,
        paper,
    )


def read_folder(folder: Path) -> Parts:
    paths = (folder / name for name in FILES)
    return from_files({p.name: p.read_bytes() for p in paths if p.is_file()}, str(folder))


def write_folder(parts: Parts, folder: Path) -> None:
    """Write a model all at once. An earlier model's own card, and files beside it, are kept."""
    check_writable(folder)
    files = to_files(parts)
    if (folder / CARD).is_file() and not _is_plain(card := (folder / CARD).read_bytes()):
        files[CARD] = card
    with replacing(folder) as new:
        if folder.exists():
            shutil.copytree(folder, new, symlinks=True)
        new.mkdir(exist_ok=True)
        for name in FILES:
            (new / name).unlink(missing_ok=True)  # Writing would follow a link into a cache.
        for name, data in files.items():
            (new / name).write_bytes(data)


def _is_plain(card: bytes) -> bool:
    return re.sub(rb"(?<=Language: `)[^`]*", b"{lang}", card) == _PLAIN_CARD.encode()


def is_model(folder: Path) -> bool:
    return (folder / WEIGHTS).is_file() or (folder / MEMORY).is_file()


def check_writable(folder: Path) -> None:
    if folder.is_file() or (folder.is_dir() and any(folder.iterdir()) and not is_model(folder)):
        raise FileExistsError(f"{folder} exists and is not a model. Name a new or empty folder.")


def _store(memory: Memory) -> _Memory:
    layouts: dict[tuple[tuple[str, int], ...], int] = {}
    lexemes = []
    for x in memory:
        slots = {forms: slot for slot, forms in enumerate(dict.fromkeys(x.forms.values()))}
        layout = tuple((cell, slots[forms]) for cell, forms in x.forms.items())
        number = layouts.setdefault(layout, len(layouts))
        traits = x.inherent, x.complete, x.rarity, x.added
        lexemes.append((x.lemma, x.pos, *traits, number, list(slots)))
    return _Memory(layouts=[dict(layout) for layout in layouts], lexemes=lexemes)


def _restore(stored: _Memory) -> Iterator[Lexeme]:
    for lemma, pos, inherent, complete, rarity, added, layout, slots in stored.lexemes:
        if not all(slots):
            raise ValueError(f"{lemma!r} has a cell without a form")
        forms = {cell: slots[slot] for cell, slot in stored.layouts[layout].items()}
        yield Lexeme(lemma, pos, forms, inherent, complete, rarity, added)


def _pack(stored: BaseModel) -> bytes:
    return gzip.compress(stored.model_dump_json().encode(), compresslevel=6, mtime=0)


def _unpack(data: bytes) -> bytes:
    reader = zlib.decompressobj(wbits=31)
    text = reader.decompress(data, _MOST_BYTES)
    if not reader.eof:
        raise ValueError(f"it is cut short, or unpacks to more than {_MOST_BYTES:,} bytes")
    return text

"""Check what callers pass, and bring it into the one form that the engine takes."""

from collections.abc import Iterable, Mapping, Sequence
from difflib import get_close_matches
from functools import lru_cache
from itertools import islice
from typing import TYPE_CHECKING, Any, Union

from ..corpora.features import UPOS, check_feats, parse_feats
from ..corpora.schemes import PARTS_OF_SPEECH
from ..corpora.tags import to_ud
from ..errors import MAX_BATCH, check_length
from ..languages.casing import normalize
from .inflection import Target
from .inventory import Inventory

if TYPE_CHECKING:
    from spacy.tokens import MorphAnalysis

Feats = Union[str, Mapping[str, Any], "MorphAnalysis"]
"""UD features, or a tag in any scheme that `to_ud` reads."""


def clean_word(word: str) -> str:
    if not isinstance(word, str):
        raise TypeError(f"A word must be a str, not {type(word).__name__}: {word!r}.")
    return check_length(normalize(word.strip()))


def clean_groups(groups: Iterable[Sequence[str]], size: int) -> list[tuple[str, ...]]:
    """The words of each equation or analogy."""
    cleaned = []
    for group in _bounded(groups):
        if isinstance(group, str) or len(group) != size:
            raise ValueError(f"Expected {size} words, got {group!r}.")
        cleaned.append(tuple(map(clean_word, group)))
    return cleaned


def clean_pos(pos: str | None) -> str:
    if not pos or pos in UPOS or pos == "SPACE":
        return pos or ""
    name = str(pos).upper()
    nearest = PARTS_OF_SPEECH.get(name) or get_close_matches(name, sorted(UPOS), n=1, cutoff=0)[0]
    raise ValueError(f"{pos!r} is not a UD part of speech. Did you mean {nearest!r}?")


def clean_target(feats: Feats, inventory: Inventory) -> tuple[str, Target]:
    """The part of speech that `feats` names, if any, and the rest."""
    if feats is None:
        raise TypeError('Name the features that you want, such as "Number=Plur".')
    pos, converted = to_ud(inventory.conventions.adapt_tag(feats) if type(feats) is str else feats)
    if not _is_from_token(feats):
        _check(converted, inventory)
    return pos, Target(converted, whole=bool(pos))


def spread(words: Iterable[str], **arguments: Any) -> list[tuple[Any, ...]]:
    """A tuple of arguments for each word. Each argument is one value for all, or one per word."""
    if isinstance(words, str):
        raise TypeError(f"Expected a list of words, not the one string {words!r}.")
    words = _bounded(words)
    columns = []
    for name, value in arguments.items():
        is_one = value is None or isinstance(value, str | Mapping) or _is_from_token(value)
        column = [value] * len(words) if is_one else _bounded(value)
        if len(column) != len(words):
            raise ValueError(f"Got {len(words)} words, but {len(column)} values of `{name}`.")
        columns.append(column)
    return list(zip(words, *columns, strict=True))


def _bounded(items: Iterable[Any]) -> list[Any]:
    listed = list(islice(items, MAX_BATCH + 1))
    if len(listed) > MAX_BATCH:
        raise ValueError(f"One call takes at most {MAX_BATCH:,} words. Split them into batches.")
    return listed


def _is_from_token(feats: object) -> bool:
    return hasattr(feats, "vocab")


@lru_cache(maxsize=1 << 12)
def _check(feats: str, inventory: Inventory) -> None:
    check_feats(parse_feats(feats), inventory.known)

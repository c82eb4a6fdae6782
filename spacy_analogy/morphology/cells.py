"""Cells: the places in a paradigm, each named by its UD features."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from ..corpora.features import format_feats, parse_feats
from ..corpora.rows import Row

# Stand where a cell would: for the lemma, and for a form whose features were not given.
LEMMA = "<lemma>"
UNKNOWN = "<unknown>"

Inherent = Mapping[str, Sequence[str]]
"""By word class, the features that belong to a word and not to one of its forms."""

_MAY_BE_INHERENT = ("Animacy", "Aspect", "Gender", "NounClass", "Subcat", "Valency")


def word_class(pos: str) -> str:
    """Auxiliaries inflect in the cells of verbs, and taggers confuse the two."""
    return "VERB" if pos == "AUX" else pos


def describe(pos: str, *feats: str) -> str:
    """A word class and its features as one string, which is what the network takes."""
    return "|".join(filter(None, (pos, *feats)))


def split_class(description: str) -> tuple[str, str]:
    """The word class and the features that `describe` joined."""
    pos, _, feats = description.partition("|")
    return pos, feats


def split_inherent(pos: str, feats: str, inherent: Inherent) -> tuple[str, str]:
    """Split a row's features into its cell and its word's own features."""
    names = inherent.get(word_class(pos))
    return _split(feats, tuple(names)) if names else (feats, "")


@lru_cache(maxsize=1 << 14)
def _split(feats: str, names: tuple[str, ...]) -> tuple[str, str]:
    cell = parse_feats(feats)
    own = {name: cell[name] for name in names if name in cell}
    return format_feats({k: v for k, v in cell.items() if k not in own}), format_feats(own)


def find_inherent(rows: Iterable[Row]) -> dict[str, list[str]]:
    """Find the features that all forms of a lemma share: a noun's gender, not an adjective's."""
    tables = defaultdict(set)
    for row in rows:
        if row.lemma:
            tables[word_class(row.pos), row.lemma].add(row.feats)
    steady: Counter[tuple[str, str]] = Counter()
    seen: Counter[tuple[str, str]] = Counter()
    for (pos, _), cells in tables.items():
        parsed = [parse_feats(cell) for cell in cells]
        for name in _MAY_BE_INHERENT if len(cells) > 1 else ():
            values = {feats.get(name) for feats in parsed}
            if values != {None}:
                seen[pos, name] += 1
                steady[pos, name] += len(values) == 1
    inherent = defaultdict(list)
    for pos, name in sorted(seen):
        # Homographs and slips in the data make up the rest. The 1 keeps chance from deciding.
        if steady[pos, name] > 0.9 * seen[pos, name] + 1:
            inherent[pos].append(name)
    # Too many names are homographs of different genders for the count to show that they are nouns.
    if "NOUN" in inherent:
        inherent["PROPN"] = inherent["NOUN"]
    return dict(inherent)

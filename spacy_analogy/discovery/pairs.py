"""Pairs of a base and a derived word, from Python or from a file."""

import logging
import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import islice
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from ..corpora.records import Record, name_of, read_records
from ..errors import DataError, check_length

MAX_PAIRS = 1_000_000
UNNAMED = "all"
"""The relation of a file that names none."""

logger = logging.getLogger(__name__)

_HEADINGS = {
    "base": "base baseword source stem lemma word word1 a",
    "derived": "derived derivedword derivative derivation target form word2 b",
    "relation": "relation rule label affix",
    "count": "count frequency freq",
}
_ROLES = {heading: role for role, names in _HEADINGS.items() for heading in names.split()}
_NUMBER = r"\d{1,18}(\.\d+)?([eE][-+]?\d\d?)?"
_MARK = r":|->|→"
_NAME_THEM = "Add a header that names the columns base, derived, relation and count, as they apply."


class Pair(NamedTuple):
    base: str
    derived: str
    frequency: float | None = None


def check_pairs(pairs: Iterable[Sequence[Any]]) -> list[Pair]:
    """The distinct pairs, in NFC. The counts of a repeated pair add up."""
    given = list(islice(pairs, MAX_PAIRS + 1))
    check_size(len(given))
    merged: dict[tuple[str, str], float | None] = {}
    for base, derived, count in map(_check_pair, given):
        so_far = merged.get((base, derived))
        merged[base, derived] = so_far if count is None else count + (so_far or 0)
    if len({count is None for count in merged.values()}) > 1:
        raise ValueError("Some pairs have a count and some have none. Give all or none.")
    return [Pair(*words, count) for words, count in merged.items()]


def check_size(n_pairs: int) -> None:
    if n_pairs > MAX_PAIRS:
        raise ValueError(f"There are over {MAX_PAIRS:,} pairs, which is the limit. Split them up.")


def _check_pair(pair: Sequence[Any]) -> Pair:
    fields = tuple(pair) if isinstance(pair, Iterable) and not isinstance(pair, str) else ()
    if len(fields) not in (2, 3) or not all(isinstance(x, str) and x.strip() for x in fields[:2]):
        raise ValueError(f"Expected (base, derived) or (base, derived, count), got {pair!r:.80}.")
    count: Any = fields[2] if len(fields) == 3 else None
    if count is not None and not (isinstance(count, Real) and float(count) >= 0):
        raise ValueError(f"The third item of {pair!r:.80} must be a count.")
    base, derived = (check_length(unicodedata.normalize("NFC", x.strip())) for x in fields[:2])
    return Pair(base, derived, None if count is None else float(count))


def read_pairs(
    path: str | Path, *, columns: Sequence[str] | None = None, encoding: str = "utf-8"
) -> dict[str, list[Pair]]:
    """The pairs of each relation. `columns` stands in for a header; "" skips a column."""
    name, records = name_of(path), read_records(path, encoding=encoding)
    if all(len(fields) == 1 for _, fields in records):
        records = _split_typed(records)
    header, records = _take_header(records, name)
    if not records:
        raise DataError(f"{name} has no pairs.")
    if columns is not None:
        roles = [_role(column) for column in columns]
        if not _is_header(list(columns)) or roles.count("") != list(columns).count(""):
            raise ValueError(
                "The columns must include base and derived, and may include relation, count and "
                f"empty names. Got {','.join(columns)!r}."
            )
    else:
        roles = [_role(heading) for heading in header] or _find_roles(records, name)
    if twice := next((role for role in roles if role and roles.count(role) > 1), None):
        raise DataError(f"{name}: two columns could be the {twice}. Rename one of them.")

    relations = defaultdict(list)
    for line_no, fields in records:
        try:
            if len(fields) > len(roles) and columns is None:
                raise ValueError(f"found {len(fields)} fields, expected {len(roles)}. {_NAME_THEM}")
            relation, pair = _make_pair(dict(zip(roles, fields, strict=False)), roles)
        except ValueError as error:
            raise DataError(f"{name}:{line_no}: {error}") from error
        relations[relation].append(pair)
    return dict(relations)


def _split_typed(records: list[Record]) -> list[Record]:
    """Split lines such as "teach : teacher", "teach -> teacher" or "teach teacher"."""
    n_marked = sum(bool(re.search(_MARK, line)) for _, [line] in records)
    separator = _MARK if 2 * n_marked >= len(records) else r"\s+"
    return [(n, [word.strip() for word in re.split(separator, line)]) for n, [line] in records]


def _role(heading: str) -> str:
    return _ROLES.get(re.sub(r"[\W_]", "", heading.lower()), "")


def _is_header(fields: list[str]) -> bool:
    return {"base", "derived"} <= set(map(_role, fields))


def _take_header(records: list[Record], name: str) -> tuple[list[str], list[Record]]:
    """Remove the header, its repeats in joined files, and the titles above the data."""
    top = [fields for _, fields in records[:10]]
    header: list[str] = []
    start = next((i for i, fields in enumerate(top) if len(fields) > 1), 0)
    for i, fields in enumerate(top):
        # Below rows of its own width, "source, target" is a pair of words.
        is_new = all(len(above) != len(fields) for above in top[:i])
        if _is_header(fields) and (is_new or {"base", "derived"} <= set(map(str.lower, fields))):
            header, start = fields, i
            break
    for line_no, fields in records[:start]:
        logger.warning("%s:%d: skipped %r as a title.", name, line_no, " ".join(fields))
    return header, [record for record in records[start:] if record[1] != header]


def _find_roles(records: list[Record], name: str) -> list[str]:
    line_no, first = records[0]
    if len(set(map(_role, first)) - {""}) > 1 and {"base", "derived"} & set(map(str.lower, first)):
        raise DataError(f"{name}:{line_no} is a header without both base and derived.")
    if len(first) != 3:
        return ["base", "derived"]
    rows = [fields for _, fields in records if len(fields) == 3]
    if all(re.fullmatch(r"[\d.,]+", fields[2]) for fields in rows):
        raise DataError(
            f"{name}:{line_no}: cannot tell whether {first[2]} is a count or a relation. "
            + _NAME_THEM
        )
    # A relation recurs from row to row, and derived words do not.
    n_first, _, n_last = (len(set(column)) for column in zip(*rows, strict=True))
    if n_first < n_last == len({tuple(fields[1:]) for fields in rows}) or 2 * n_first <= n_last:
        return ["relation", "base", "derived"]
    return ["base", "derived", "relation"]


def _make_pair(cells: dict[str, str], roles: Sequence[str]) -> tuple[str, Pair]:
    for role in filter(None, roles):
        if not cells.get(role):
            raise ValueError(f"the {role} column is empty.")
    count = cells.get("count")
    # 1.234 and 1,234 each mean two things, depending on the country.
    if count is not None and not re.fullmatch(r"(?![1-9]\d{0,2}\.\d{3}$)" + _NUMBER, count):
        raise ValueError(f"the count {count!r:.30} is not a plain number such as 1234 or 1.5.")
    pair = _check_pair((cells["base"], cells["derived"], None if count is None else float(count)))
    return cells.get("relation", UNNAMED), pair

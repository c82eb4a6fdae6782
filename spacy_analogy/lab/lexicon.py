"""Put one word's rows into a user's lexicon file, in the file's own layout, and keep the rest."""

import csv
import gzip
import io
import os
import re
import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ..atomic import replacing
from ..corpora.features import parse_feats
from ..corpora.readers import read_numbered_rows
from ..corpora.records import read_text
from ..corpora.rows import Row
from ..corpora.writers import row_fields
from ..errors import DataError
from ..languages.casing import fold, normalize

_BOM = "\ufeff"
# A spreadsheet may split a line at any of these separators, whatever the file's own is.
_FORMULA = re.compile(r'(?:^|[,;])[\s"]*([-=+@])')
_CONTROL = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ufeff]")

Numbered = list[tuple[int, Row]]


class _Layout(NamedTuple):
    separator: str
    columns: tuple[int, ...] = (0, 1, 2)
    """Of the lemma, the tag and the form."""
    width: int = 3

    def line(self, row: Row, old: str, end: str) -> str:
        """The row's line. Its other columns, such as notes, are those of the line `old`."""
        values = dict(enumerate(_split(old, self.separator)))
        values.update(zip(self.columns, row_fields(row), strict=True))
        stream = io.StringIO()
        writer = csv.writer(stream, delimiter=self.separator, lineterminator=end)
        writer.writerow(values.get(i, "") for i in range(max(self.width, len(values))))
        return stream.getvalue()


def read_lexicon(path: Path) -> Numbered:
    """Each row after its line number. A missing or blank file is a lexicon yet to be begun."""
    return read_numbered_rows(path, task=1) if path.exists() and read_text(path).strip() else []


@contextmanager
def rewriting(path: Path, rows: Sequence[Row], is_old: Callable[[Row], bool]) -> Iterator[Path]:
    """Yield a draft in which `rows`, all of one lemma, replace the old ones.

    The draft takes the file's place if the caller's block succeeds.
    """
    for row in rows:
        for field in row_fields(row):
            _check_text(field)
    if path.exists() and not os.access(path, os.W_OK):
        raise DataError(f"{path} is read-only.")
    state = _state(path)
    existing = read_lexicon(path)
    kept = [(line_no, row) for line_no, row in existing if not is_old(row)]
    # The first row for a cell is preferred, so the new ones go before all others of their lemma.
    lemma = fold(rows[0].lemma)
    start = next((line_no for line_no, row in existing if fold(row.lemma) == lemma), None)
    text = _read_bytes(path).decode()
    lines = io.StringIO(text.removeprefix(_BOM), newline="").readlines()
    end = next(iter(re.findall(r"\r\n?|\n", text[:10_000])), "\n")
    layout = _layout_of(lines, existing) or _Layout("," if ".csv" in path.suffixes else "\t")
    heirs = _heirs(rows, [(lines[line_no - 1], row) for line_no, row in existing if is_old(row)])
    new_lines = "".join(layout.line(row, heirs.get(i, ""), end) for i, row in enumerate(rows))
    if start is None and lines and not lines[-1].endswith(("\n", "\r")):
        lines[-1] += end
    for line_no in dict(existing).keys() - dict(kept).keys():
        lines[line_no - 1] = ""
    lines.insert(len(lines) if start is None else start - 1, new_lines)
    after = (_BOM * text.startswith(_BOM) + "".join(lines)).encode()
    with replacing(path) as draft:
        draft.write_bytes(after)
        _check_draft(draft, [*rows, *(row for _, row in kept)], path)
        yield draft
        if _state(path) != state:
            raise DataError(f"Another program has just changed {path}. Save again.")
        if _is_gzip(path):
            draft.write_bytes(gzip.compress(after))
        if path.exists():
            shutil.copymode(path, draft)


def _heirs(rows: Sequence[Row], old: Sequence[tuple[str, Row]]) -> dict[int, str]:
    """By the place of a new row, the old line that had its features or its form, or best both."""
    free = {i: (parse_feats(row.feats).items(), row.form) for i, row in enumerate(rows)}
    heirs = {}
    # Rows whose form is unchanged choose first.
    for line, own in sorted(old, key=lambda item: all(item[1].form != row.form for row in rows)):
        feats = parse_feats(own.feats).items()
        likeness = {i: (feats <= new, own.form == form) for i, (new, form) in free.items()}
        best = max(likeness, key=likeness.__getitem__, default=None)
        if best is not None and any(likeness[best]):
            heirs[best] = line
            del free[best]
    return heirs


def _split(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True), [])


def _check_text(field: str) -> None:
    if found := _FORMULA.search(field):
        raise ValueError(
            f"A spreadsheet would read {field!r} as a formula, because of its {found[1]!r}."
        )
    if _CONTROL.search(field):
        raise ValueError(f"{field!r} holds a tab, a line break or another control character.")


def _layout_of(lines: Sequence[str], rows: Numbered) -> _Layout | None:
    """Copy a line of the file: if it can be, one whose form is not its lemma."""
    for line_no, row in sorted(rows, key=lambda item: item[1].lemma == item[1].form):
        line = normalize(lines[line_no - 1]).replace(_BOM, "").rstrip("\r\n")
        for separator in "\t,; ":
            fields = [field.strip() for field in _split(line, separator)]
            if {row.lemma, row.tag, row.form} <= set(fields):
                lemma = fields.index(row.lemma)
                form = fields.index(row.form, lemma + 1 if row.form == row.lemma else 0)
                return _Layout(separator, (lemma, fields.index(row.tag), form), len(fields))
    return None


def _check_draft(draft: Path, rows: Sequence[Row], path: Path) -> None:
    """The reader works out a file's layout from its rows, so odd words could mislead it."""
    try:
        found = [row for _, row in read_lexicon(draft)]
    except DataError:
        found = []
    if sorted(row[:4] for row in found) != sorted(row[:4] for row in rows):
        raise DataError(
            f"These words would not be read back from {path} as they were typed. Give the file "
            "tabs between its columns, and a header that names them lemma, tag and form."
        )


def _state(path: Path) -> bytes | None:
    return path.read_bytes() if path.exists() else None


def _read_bytes(path: Path) -> bytes:
    if not path.exists():
        return b""
    return gzip.decompress(path.read_bytes()) if _is_gzip(path) else path.read_bytes()


def _is_gzip(path: Path) -> bool:
    return path.suffix.lower() == ".gz"

"""From a file to its lines of fields, whatever they mean."""

import csv
import gzip
import io
import re
import sys
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from ..errors import MAX_FILE_SIZE, DataError
from .tags import looks_like_tag

Record = tuple[int, list[str]]
"""A line's number and its fields."""

# Quoted text, a tag such as pos=N,num=PL, or a word; then the separator.
_FIRST_FIELD = re.compile(r'\s*+((?>"[^"]*"\s*|\w+=[^,;]*(?:,\w+=[^,;]*)*|[^,;]*))([,;])')
# What keeps a spreadsheet from taking the stem -soma for a formula.
_GUARD = re.compile(r"^'(?=[-=+@].)")


def name_of(path: str | Path) -> str:
    """What messages call the file at `path`."""
    return "<stdin>" if str(path) == "-" else str(path)


@contextmanager
def open_text(path: str | Path, *, encoding: str = "utf-8") -> Iterator[TextIO]:
    """Open a file, a gzipped one (.gz) or standard input ("-") for reading."""
    name = name_of(path)
    try:
        codec = "utf-8-sig" if encoding.lower() in ("utf-8", "utf8") else encoding
        if str(path) == "-":
            stream = io.TextIOWrapper(sys.stdin.buffer, encoding=codec)
        elif name.lower().endswith(".gz"):
            stream = gzip.open(path, "rt", encoding=codec)  # noqa: SIM115
        else:
            stream = Path(path).open(encoding=codec)  # noqa: SIM115
    except OSError as error:
        raise DataError(f"Cannot read {name}: {error.strerror}.") from error
    except LookupError as error:
        raise DataError(f"Cannot read {name}: {encoding!r} is not an encoding.") from error
    try:
        yield stream
    except UnicodeEncodeError:
        raise
    except UnicodeError as error:
        raise DataError(_not_encoded(name, encoding)) from error
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise DataError(f"{name} is damaged or not a gzip file: {error}.") from error
    finally:
        if str(path) == "-":
            stream.detach()
        else:
            stream.close()


def _not_encoded(name: str, encoding: str) -> str:
    return f"{name} is not {encoding} text. Save it as UTF-8, or name its encoding with --encoding."


def read_text(path: str | Path, *, encoding: str = "utf-8") -> str:
    """The whole text of a file, in NFC."""
    with open_text(path, encoding=encoding) as stream:
        text = stream.read(MAX_FILE_SIZE + 1)
    if len(text) > MAX_FILE_SIZE:
        raise DataError(f"{name_of(path)} has over {MAX_FILE_SIZE:,} characters. Split it.")
    # UTF-16 without a byte order mark is valid UTF-8, but full of these.
    if "\0" in text:
        raise DataError(_not_encoded(name_of(path), encoding))
    # Files that were joined end to end keep a byte order mark in the middle.
    return unicodedata.normalize("NFC", text.replace("\ufeff", ""))


def read_records(path: str | Path, *, encoding: str = "utf-8") -> list[Record]:
    """The number and the stripped fields of each line that is not empty.

    Tabs, commas or semicolons separate the fields. Spaces do not, as words may contain them.
    """
    return split_records(read_text(path, encoding=encoding), name_of(path))


def split_records(text: str, name: str) -> list[Record]:
    """Split the text of the file called `name` as `read_records` does."""
    lines = text.split("\n")
    separator = _separator(lines)
    records = []
    for line_no, line in enumerate(lines, start=1):
        try:
            parts = _unquote(line, separator) if '"' in line else line.split(separator)
        except csv.Error as error:
            raise DataError(f"{name}:{line_no}: its quotes do not match ({error}).") from error
        fields = list(map(str.strip, parts))
        if "'" in line:
            fields = [_GUARD.sub("", field) for field in fields]
        while fields and not fields[-1]:
            fields.pop()
        if fields:
            records.append((line_no, fields))
    # A table need not start in a spreadsheet's first column.
    while records and not any(fields[0] for _, fields in records):
        records = [(line_no, fields[1:]) for line_no, fields in records]
    return records


def _unquote(line: str, separator: str) -> list[str]:
    # One line at a time, so that a stray quote cannot swallow the rows after it.
    tidy = re.sub(f'" +(?={separator}|$)', '"', line)
    try:
        return next(csv.reader([tidy], delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        if separator != "\t":
            raise
        return line.split(separator)


def _separator(lines: list[str]) -> str:
    """Tags contain commas and semicolons, but words do not: what ends the first field counts."""
    votes = Counter(_first_separator(line) for line in lines[:1000] if line.strip())
    return max("\t,;", key=votes.__getitem__)


def _first_separator(line: str) -> str | None:
    match = _FIRST_FIELD.match(line)
    if "\t" in line.strip() or match is None:
        return "\t"
    field, separator = match.groups()
    if '"' in field:
        return separator
    # The match may have ended inside a tag: in "Haus Häuser N;PL", or in "N;PL,Haus,Häuser".
    if any(map(looks_like_tag, field.split()[1:])):
        return "\t"
    return None if "=" not in field and looks_like_tag(field) else separator

"""Read the inflected tokens of a CoNLL-U treebank."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from conllu.exceptions import ParseException
from conllu.models import Token
from conllu.parser import DEFAULT_FIELD_PARSERS, DEFAULT_FIELDS, parse_line

from ..errors import DataError, check_length
from .features import format_feats, parse_feats
from .records import name_of, read_text
from .rows import Row

_TOKEN_LINE = re.compile(r"(?:\s*#.*\n|\s*\n)*+ *\d+(?:[-.]\d+)? *(?:\t[^\t\n]*){9}")
# Only the ID is parsed, so that a flaw in a column we do not use stops nothing.
_PARSERS = {
    field: parser if field == "id" else lambda line, i: line[i].strip()
    for field, parser in DEFAULT_FIELD_PARSERS.items()
}


def holds_treebank(text: str, name: str) -> bool:
    """Whether the file called `name`, which starts with `text`, is CoNLL-U."""
    return name.lower().removesuffix(".gz").endswith(".conllu") or bool(_TOKEN_LINE.match(text))


def read_treebank(
    path: str | Path, *, encoding: str = "utf-8"
) -> tuple[list[Row], Counter[tuple[str, str]]]:
    """One row per scorable token, and the number of other tokens by UPOS and reason."""
    return parse_treebank(read_text(path, encoding=encoding), name_of(path))


def parse_treebank(text: str, name: str) -> tuple[list[Row], Counter[tuple[str, str]]]:
    """Read the text of the file called `name` as `read_treebank` does."""
    rows = []
    left_out: Counter[tuple[str, str]] = Counter()
    for line_no, token, is_part in _tokens(text, name):
        feats = parse_feats(token["feats"])
        lemma = token["lemma"].replace("#", "")
        pos = "X" if token["upos"] == "_" else token["upos"]
        reason = "multiword" if is_part else find_flaw(token["form"], lemma, feats)
        if reason:
            left_out[pos, reason] += 1
            continue
        try:
            lemma, form = check_length(lemma), check_length(token["form"])
        except ValueError as error:
            raise DataError(f"{name}:{line_no}: {error}") from error
        rows.append(Row(lemma, pos, format_feats(feats), form, token["feats"]))
    if not rows and not left_out:
        raise DataError(f"{name} has no tokens.")
    return rows, left_out


def _tokens(text: str, name: str) -> Iterator[tuple[int, Token, bool]]:
    """Yield each word with its line number and whether it is part of a multiword token."""
    last_part = 0
    for line_no, line in enumerate(map(str.strip, text.split("\n")), start=1):
        if not line or line.startswith("#"):
            continue
        columns = line.count("\t") + 1
        try:
            if columns != len(DEFAULT_FIELDS):
                raise ParseException(f"found {columns} tab-separated columns, expected 10")
            # The library also splits at double spaces, which would shift the columns.
            tidy = "\t".join(" ".join(field.split()) or "_" for field in line.split("\t"))
            token = parse_line(tidy, DEFAULT_FIELDS, _PARSERS)
        except ParseException as error:
            raise DataError(f"{name}:{line_no} is not CoNLL-U: {error}.") from error
        place = token["id"]
        if isinstance(place, int):
            yield line_no, token, place <= last_part
            if place >= last_part:
                last_part = 0
        elif place is None:
            raise DataError(f"{name}:{line_no} is not CoNLL-U: the token has no ID.")
        elif place[1] == "-":
            last_part = place[2]


def find_flaw(form: str, lemma: str, feats: dict[str, str]) -> str | None:
    """The reason not to score a token, if there is one."""
    # Vowel signs are marks, not letters, so str.isalpha() would refuse most of Hindi.
    if not form.isalpha() and any(unicodedata.category(char)[0] not in "LM" for char in form):
        return "not alphabetic"
    if not feats:
        return "no features"
    if lemma in ("", "_"):
        return "no lemma"
    return next((name for name in ("Typo", "Abbr", "Foreign") if name in feats), None)

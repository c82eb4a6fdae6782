"""Read word lists, with or without counts or labels, and the words of plain text."""

import logging
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Literal

import regex

from ..errors import DataError, check_length
from .records import Record, name_of, read_records, read_text, split_records

logger = logging.getLogger(__name__)

Layout = Literal["auto", "list", "text"]

# Marks belong to the word: the vowels of Hindi are marks, and Persian has joiners inside words.
_WORD = regex.compile(r"\p{L}[\p{L}\p{M}]*(?:[-'’\u200c\u200d][\p{L}\p{M}]+)*")
_NUMBER = regex.compile(r"[-+]?\d[\d\s.,'’]*(?:[eE][-+]?\d+)?")
_COUNT = regex.compile(r"\+?([1-9]\d{0,2}(?:[\s.,'’]\d{3})+|\d{1,18})(?:[.,]00?)?")
# How spreadsheets write a large count.
_EXPONENT = regex.compile(r"\d(?:[.,]\d+)?[eE]\+?[01]?\d")
_COUNT_OR_GAP = regex.compile(r"[-+]?\d.*|.* \d+|nan|-?inf(inity)?|n/?a|null|none|#.*[!?]", regex.I)
_SEPARATOR = regex.compile(r"[\t,;]")
_HEADING = regex.compile(r"(word|form|token|type|term|surface|lemma)([ _-]?form)?s?", regex.I)
_TOTAL = regex.compile(r"(grand )?total:?|sum:?", regex.I)
_LABEL = regex.compile(r"[^\s;|,]+")
_NO_LABEL = {"0", "_"}
# How many lines show what kind of file it is, and how many may stand above its first row.
_SAMPLE, _TOP = 1000, 5


def read_words(
    path: str | Path, *, layout: Layout = "auto", encoding: str = "utf-8"
) -> dict[str, int]:
    """The count of each word of a list or a text, in the file's order.

    A line of a list is a word, and perhaps its count before or after it.
    """
    name, text = name_of(path), read_text(path, encoding=encoding)
    if layout == "text" or (layout == "auto" and _is_prose(text, name)):
        counts = _count_text(text, name)
    else:
        counts = _count_list(split_records(text, name), name)
    if not counts:
        raise DataError(f"{name} has no words.")
    return counts


def read_labels(
    path: str | Path, word_column: int, *groups: Sequence[int], encoding: str = "utf-8"
) -> tuple[list[str], list[dict[str, set[str]]]]:
    """The words of a table, and for each group of columns each word's labels in them.

    Columns count from 1. A word on several lines has the labels of all of them.
    """
    name, records = name_of(path), read_records(path, encoding=encoding)
    top = [fields for _, fields in records[:_TOP]]
    start = next((i for i, fields in enumerate(top) if not _is_title(fields)), 0)
    if top[start + 1 :] and _HEADING.fullmatch("".join(top[start][word_column - 1 : word_column])):
        start += 1
    if not (records := _skip(records, start, name)):
        raise DataError(f"{name} has no words.")
    width = max(len(fields) for _, fields in records)
    for column in (word_column, *(column for group in groups for column in group)):
        if column > width:
            raise DataError(f"{name} has {width} columns, so there is no column {column}.")
    words: dict[str, None] = {}
    labels: list[dict[str, set[str]]] = [defaultdict(set) for _ in groups]
    for line_no, fields in records:
        cells = ["", *fields, *[""] * width]
        word = _checked(cells[word_column], name, line_no)
        words[word] = None
        for found, group in zip(labels, groups, strict=True):
            found[word] |= set(_LABEL.findall(" ".join(cells[i] for i in group))) - _NO_LABEL
    return list(words), [dict(found) for found in labels]


def _is_prose(text: str, name: str) -> bool:
    """Whether most lines have several words, and are not the rows of a table."""
    lines = [line for line in text[: _SAMPLE * 200].split("\n")[:_SAMPLE] if _WORD.search(line)]
    headings = [field.strip(' "\r') for field in _SEPARATOR.split(lines[0])] if lines else []
    has_header = len(headings) > 1 and _HEADING.fullmatch(headings[0]) is not None
    # Of a short list's lines, the title and the header may be the greater part.
    lines = lines[min(_TOP, len(lines) // 2) :]
    rows = [list(filter(None, (f.strip(' "') for f in _SEPARATOR.split(line)))) for line in lines]
    wordy = [
        fields
        for fields in rows
        if not any(map(_NUMBER.fullmatch, fields))
        and not _HEADING.fullmatch(fields[0])
        and sum(not _NUMBER.fullmatch(part) for part in " ".join(fields).split()) > 1
    ]
    if 2 * len(wordy) <= len(rows):
        return False
    cells = sum(len(fields) > 1 and not any(" " in f for f in fields) for fields in wordy)
    if has_header or (2 * cells > len(rows) and (len(rows) > 1 or "\t" in lines[0])):
        raise DataError(
            f"{name} is a table with several columns of words. Keep only the words and their "
            "counts, or pass --word-column, or --layout text to take every word."
        )
    return True


def _count_text(text: str, name: str) -> dict[str, int]:
    found: Counter[str] = Counter()
    for line_no, line in enumerate(regex.splititer("\n", text), start=1):
        words = _WORD.findall(line)
        if words:
            _checked(max(words, key=len), name, line_no)
        found.update(words)
    counts: Counter[str] = Counter()
    for word, count in found.items():
        # "The" is "the" at the start of a sentence, but "Paris" and "Haus" keep their capitals.
        counts[word.lower() if word.lower() in found else word] += count
    return dict(counts)


def _count_list(records: list[Record], name: str) -> dict[str, int]:
    spaced = [f[0].split() if len(f) == 1 else f for _, f in records[:_SAMPLE]]
    first, last = (
        sum(len(fields) > 1 and bool(_NUMBER.fullmatch(fields[at])) for fields in spaced)
        for at in (0, -1)
    )
    body = len(spaced) - min(_TOP, len(spaced) // 2)
    if 2 * max(first, last) > body or any(len(fields) > 1 for _, fields in records[-body:]):
        records = [(line_no, _word_and_count(fields, first > last)) for line_no, fields in records]
        start = _first_row([fields for _, fields in records[:_TOP]])
    else:
        start = _first_word(records)
    rows = [
        (_checked(word, name, line_no), _count(rest, name, line_no))
        for line_no, (word, *rest) in _skip(records, start, name)
    ]
    if rows[1:] and _TOTAL.fullmatch(rows[-1][0]) and 2 * rows[-1][1] == sum(n for _, n in rows):
        logger.warning("%s: skipped the last row, which sums the others.", name)
        rows.pop()
    counts: Counter[str] = Counter()
    for word, count in rows:
        counts[word] += count
    return dict(counts)


def _first_row(top: list[list[str]]) -> int:
    """Where the rows of a list with counts start, below its titles and its header."""
    start = 0
    for i, fields in enumerate(top):
        if fields[1:] and any(map(_COUNT_OR_GAP.fullmatch, fields[1:])):
            break
        # A lone word without a count is a row, unless a header stands below it.
        if fields[1:] or _is_title(fields):
            start = i + 1
        if fields[1:] and _HEADING.fullmatch(fields[0]):
            break
    return start


def _word_and_count(fields: list[str], count_first: bool) -> list[str]:
    if len(fields) == 1:
        parts = fields[0].split(None, 1) if count_first else fields[0].rsplit(None, 1)
        if _NUMBER.fullmatch(parts[0 if count_first else -1]):
            fields = parts
    return fields[::-1] if count_first else fields


def _first_word(records: list[Record]) -> int:
    """Where the words of a one-column list start, below its titles and its header."""
    words = [fields[0] for _, fields in records]
    start = next((i for i, (_, fields) in enumerate(records[:_TOP]) if not _is_title(fields)), 0)
    if any(" " in word for word in words[start:]):
        # The list has phrases, so the first lines may be some too.
        start = 0
    if start + 1 < len(words) and _HEADING.fullmatch(words[start]):
        # "word" above "words" and "wording" is one of them.
        heading, rest = words[start], words[start + 1 :]
        stem = heading.removesuffix("s")
        start += heading in rest or not any(word.startswith(stem) for word in rest)
    return start


def _is_title(fields: list[str]) -> bool:
    return len(fields) == 1 and " " in fields[0]


def _skip(records: list[Record], start: int, name: str) -> list[Record]:
    for line_no, fields in records[:start]:
        logger.warning("%s:%d: skipped %r as a heading.", name, line_no, " ".join(fields))
    return records[start:]


def _count(fields: list[str], name: str, line_no: int) -> int:
    if not fields:
        return 1
    if len(fields) > 1:
        raise DataError(
            f"{name}:{line_no} has {len(fields) + 1} fields, expected a word and perhaps its "
            "count. Pass --word-column to take the words of a wider table."
        )
    if _EXPONENT.fullmatch(fields[0]):
        return round(float(fields[0].replace(",", ".")))
    match = _COUNT.fullmatch(fields[0])
    if match is None:
        raise DataError(f"{name}:{line_no}: the count {fields[0][:20]!r} is not a whole number.")
    return int(regex.sub(r"\D", "", match[1]))


def _checked(word: str, name: str, line_no: int) -> str:
    if not word:
        raise DataError(f"{name}:{line_no} has no word.")
    try:
        return check_length(word)
    except ValueError as error:
        raise DataError(f"{name}:{line_no}: {error}") from error

"""Read rows from SIGMORPHON and UniMorph files, inflection tables and treebanks."""

import logging
import re
from pathlib import Path
from typing import NamedTuple

from ..errors import MAX_WORD_LENGTH, DataError, check_length
from .records import Record, name_of, read_text, split_records
from .rows import Row
from .tags import looks_like_tag, to_ud
from .treebanks import holds_treebank, parse_treebank

logger = logging.getLogger(__name__)

_HEADINGS = {
    "word": "lemma|lemmas|lexeme|base|baseform|stem|root|headword|infinitive|citationform"
    "|sourceform|source|input",
    "tag": "tag|tags|feats|features|feature|msd|morph|morphology|unimorph|target(tag|msd|feat.*)",
    "form": "form|forms|wordform|inflected|inflection|inflectedform|surface|targetform|output",
    "source": "source(tag|msd|feat.*)",
    "either": "words?|tokens?",
}
# A dash or a spreadsheet's error stands where a word has no such form.
_GAP = re.compile(r"[-–—−]+|#N/A|#[A-Z/0]+[!?]")
_FEATURE = re.compile(r"[A-Z][a-z]\w*=\w+")
_VARIANTS = re.compile(r"[^\W\d_]+(?: ?/ ?[^\W\d_]+)+")


class _Layout(NamedTuple):
    """The column of each field. `word` holds the lemma in task 1."""

    word: int
    tag: int
    form: int
    source: int | None = None
    width: int = 3


_TAG_SECOND = _Layout(word=0, tag=1, form=2)
_TAG_LAST = _Layout(word=0, tag=2, form=1)
_TWO_TAGS = _Layout(source=0, word=1, tag=2, form=3, width=4)


def read_rows(
    path: str | Path, *, encoding: str = "utf-8", answers: bool = True, task: int | None = None
) -> list[Row]:
    """Read every row of one file, in order. "-" is standard input.

    With `answers=False`, rows may lack their form. `task` is the SIGMORPHON 2016 task. Task 2
    shows in its two tag columns, but nothing in a row tells task 3 from task 1: unless `task`
    says otherwise, a file is task 3 if its name contains "task3".
    """
    return parse_rows(read_text(path, encoding=encoding), name_of(path), answers=answers, task=task)


def parse_rows(text: str, name: str, *, answers: bool = True, task: int | None = None) -> list[Row]:
    """Read the text of the file called `name` as `read_rows` does."""
    if task not in (None, 1, 2, 3):
        raise ValueError(f"The task is 1, 2 or 3, not {task!r}.")
    if not holds_treebank(text, name):
        return [row for _, row in _parse(text, name, answers, task)]
    rows, _ = parse_treebank(text, name)
    if not rows:
        raise DataError(f"{name} has no alphabetic token with a lemma and features.")
    return rows


def read_numbered_rows(
    path: str | Path, *, encoding: str = "utf-8", answers: bool = True, task: int | None = None
) -> list[tuple[int, Row]]:
    """Each row of a file that is not a treebank, after the number of its line."""
    text, name = read_text(path, encoding=encoding), name_of(path)
    if holds_treebank(text, name):
        raise DataError(f"{name} is a treebank. Give rows of lemma, features and form.")
    return _parse(text, name, answers, task)


def _parse(text: str, name: str, answers: bool, task: int | None) -> list[tuple[int, Row]]:
    records, headings = _take_header(_split_at_spaces(split_records(text, name)), name)
    if not records:
        raise DataError(f"{name} has no rows.")
    roles = _roles(headings)
    # A file of questions may have no column for the forms.
    named = _named_layout(roles) or (None if answers else _named_layout([*roles, "form"]))
    layout = named or _corrected(_find_layout(records, name), roles)
    if task is not None and (task == 2) != (layout.source is not None):
        columns = "one tag column" if layout.source is None else "two tag columns"
        raise DataError(f"{name} has {columns}, so it is not a file of task {task}.")
    has_lemma = task == 1 if task else not re.search(r"task[-_ ]?3", Path(name).name.lower())
    rows = _make_rows(records, layout, name, answers=answers, has_lemma=has_lemma)
    return _with_real_forms(rows, name) if answers else rows


def _split_at_spaces(records: list[Record]) -> list[Record]:
    """In a file typed without tabs, spaces separate the fields."""
    if any(len(fields) > 1 for _, fields in records):
        return records
    return [(line_no, fields[0].split()) for line_no, fields in records]


def _take_header(records: list[Record], name: str) -> tuple[list[Record], list[str]]:
    """The lines below any titles and header, and the header's fields."""
    top = [fields for _, fields in records[:10]]
    first_row = next((i for i, fields in enumerate(top) if _has_tag(fields)), len(top))
    header = next((i for i, fields in enumerate(top[: first_row + 1]) if _is_header(fields)), None)
    if header is not None:
        titles, body, headings = records[:header], records[header + 1 :], top[header]
    elif first_row == len(top):
        return records, []
    else:
        # Without a header, only a line that is too short to be a row can be a title.
        start = next((i for i, fields in enumerate(top[:first_row]) if len(fields) > 1), first_row)
        # A lone line without a tag, above lines that all have one, is a header in other words.
        is_odd = start + 1 == first_row and all(map(_has_tag, top[first_row:]))
        headings = top[start] if is_odd and any(map(_role, top[start])) else []
        if is_odd and not headings and not any(field.isupper() for field in top[start][1:]):
            raise DataError(
                f"{name}:{records[start][0]} has no tag. If it is a header, delete it, or name "
                "the columns lemma, form and tag. If it is a row, put such a header above it."
            )
        titles, body = records[:start], records[start + bool(headings) :]
    for line_no, fields in titles:
        logger.warning("%s:%d: skipped %r as a title.", name, line_no, " ".join(fields))
    return body, headings


def _has_tag(fields: list[str]) -> bool:
    if len(fields) == 1:
        # It may be a row that was typed with spaces, which must not pass for a title.
        return bool(re.search(r"[A-Z];[A-Z\d]|\w=\w", fields[0]))
    return any(map(looks_like_tag, fields))


def _role(heading: str) -> str | None:
    heading = re.sub(r"[\W_]", "", heading.lower())
    return next((role for role, names in _HEADINGS.items() if re.fullmatch(names, heading)), None)


def _is_header(fields: list[str]) -> bool:
    # "form, forms, N;PL" is a row about the English word, so the tag's heading must be there.
    roles = set(map(_role, fields)) - {None}
    return "tag" in roles and len(roles) > 1 and not any("=" in f or ";" in f for f in fields)


def _roles(headings: list[str]) -> list[str | None]:
    """Beside a column of lemmas, "word" heads the forms."""
    roles = list(map(_role, headings))
    missing = "form" if "word" in roles else "word"
    return [missing if role == "either" and missing not in roles else role for role in roles]


def _corrected(layout: _Layout, roles: list[str | None]) -> _Layout:
    """A header that names only some columns may still say that the forms come first."""
    if len(roles) == layout.width:
        first, second = roles[layout.word], roles[layout.form]
        if first != second and (first == "form" or second == "word"):
            return layout._replace(word=layout.form, form=layout.word)
    return layout


def _named_layout(roles: list[str | None]) -> _Layout | None:
    if any(roles.count(role) != 1 for role in ("word", "tag", "form")):
        return None
    source = roles.index("source") if "source" in roles else None
    return _Layout(roles.index("word"), roles.index("tag"), roles.index("form"), source, len(roles))


def _find_layout(records: list[Record], name: str) -> _Layout:
    """Find the tag columns by a vote, since a word such as "PL" can look like a tag."""
    sample = [fields for _, fields in records[:: len(records) // 200 + 1]]
    columns = [[fields[i] for fields in sample if len(fields) > i] for i in range(3)]
    first, second, third = (sum(map(looks_like_tag, column)) for column in columns)
    if min(first, third) * 2 > len(sample) and min(first, third) > second:
        return _TWO_TAGS
    if first > max(second, third):
        raise DataError(
            f"{name}:{records[0][0]}: the tag is in the first column. Put the lemma first, "
            "or add a header that names the columns lemma, form and tag."
        )
    if second != third:
        return _TAG_SECOND if second > third else _TAG_LAST
    if len(sample[0]) != 3:
        # The file is covered, or its first line will be refused for its length.
        return _TAG_SECOND
    # The tags are the user's own. They recur from word to word, and forms do not.
    second, third = (len(set(column)) for column in columns[1:])
    if min(second, third) * 2 <= max(second, third):
        return _TAG_SECOND if second < third else _TAG_LAST
    raise DataError(
        f"{name}:{records[0][0]}: cannot tell which column holds the tags. Write them as in "
        "N;PL or Number=Plur, or add a header that names the columns lemma, form and tag."
    )


def _make_rows(
    records: list[Record], layout: _Layout, name: str, *, answers: bool, has_lemma: bool
) -> list[tuple[int, Row]]:
    at_word, at_tag, at_form, at_source, width = layout
    rows = []
    for line_no, fields in records:
        try:
            if len(fields) != width or "" in fields:
                fields = _completed(fields, layout, answers=answers)
            word, tag, form = fields[at_word], fields[at_tag], fields[at_form]
            if len(word) > MAX_WORD_LENGTH or len(form) > MAX_WORD_LENGTH:
                check_length(max(word, form, key=len))
            if ";" in form or "=" in form:
                _refuse_swapped(form, tag)
            pos, feats = to_ud(tag)
            if at_source is not None:
                source_pos, source = to_ud(fields[at_source])
                pos = pos or source_pos or "X"
                row = Row("", pos, feats, form, tag, word, source, fields[at_source])
            elif has_lemma:
                row = Row(word, pos or "X", feats, form, tag)
            else:
                row = Row("", pos or "X", feats, form, tag, word)
        except ValueError as error:
            raise DataError(f"{name}:{line_no}: {error}") from error
        rows.append((line_no, row))
    return rows


def _with_real_forms(rows: list[tuple[int, Row]], name: str) -> list[tuple[int, Row]]:
    """Leave out the rows that mark a gap, and make two of "dreamt/dreamed"."""
    kept = []
    gaps = []
    for line_no, row in rows:
        form, word = row.form, row.lemma or row.word
        if _GAP.fullmatch(form) and form != word:
            gaps.append((line_no, form))
        elif _VARIANTS.fullmatch(form) and "/" not in word:
            kept += [(line_no, row._replace(form=own.strip())) for own in form.split("/")]
        else:
            kept.append((line_no, row))
    if not kept:
        raise DataError(f"{name} has no row with a form.")
    if gaps:
        logger.warning("%s:%d: %r is no form. Rows skipped so: %d.", name, *gaps[0], len(gaps))
    return kept


def _refuse_swapped(form: str, tag: str) -> None:
    if looks_like_tag(form) and not looks_like_tag(tag):
        raise ValueError(f"the tag {form!r} is not in the column where the other lines have it.")
    if _FEATURE.fullmatch(form):
        raise ValueError(f"{form!r} is no form. Join a tag's features with |, or quote the tag.")


def _completed(fields: list[str], layout: _Layout, *, answers: bool) -> list[str]:
    """Pad a short line, or say what is wrong with it."""
    needed = {"word": layout.word, "tag": layout.tag, "source tag": layout.source}
    if answers:
        needed["form"] = layout.form
    padded = fields + [""] * (layout.width - len(fields))
    missing = [role for role, i in needed.items() if i is not None and not padded[i]]
    if len(fields) > layout.width or (missing and len(fields) < layout.width):
        raise ValueError(
            f"found {len(fields)} field{'s' * (len(fields) > 1)}, expected {layout.width}. "
            "Separate lemma, form and tag with tabs, or quote a tag that holds the separator. "
            "Other columns need a header that names lemma, form and tag."
        )
    if missing:
        raise ValueError(f"the {missing[0]} is empty.")
    return padded

"""Write rows in the column order of SIGMORPHON 2016, which `read_rows` reads back."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from .rows import Row


def row_fields(row: Row) -> list[str]:
    is_whole = row.tag and (row.tag != row.feats or row.pos == "X")
    tag = row.tag if is_whole else _ud_tag(row.pos, row.feats)
    source = [] if row.source is None else [row.source_tag or _ud_tag(row.pos, row.source)]
    return [*source, row.lemma or row.word, tag, row.form]


def write_rows(rows: Iterable[Row], stem: Path) -> list[str]:
    """Write a file for each task that the rows belong to, and return their paths."""
    lines = defaultdict(list)
    for row in rows:
        task = 1 if row.lemma else 3 if row.source is None else 2
        lines[f"{stem}-task{task}.tsv"].append(
            "\t".join(row_fields(row._replace(tag="", source_tag=""))) + "\n"
        )
    for path, own in lines.items():
        Path(path).write_text("".join(own), encoding="utf-8")
    return sorted(lines)


def _ud_tag(pos: str, feats: str) -> str:
    return f"{pos}|{feats}" if feats else f"POS={pos}"

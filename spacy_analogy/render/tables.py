"""An inflection table as a grammar prints it: blocks, each of cases or persons by numbers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from html import escape
from itertools import groupby, zip_longest
from typing import NamedTuple

from rich.table import Table
from rich.text import Text

from ..corpora.features import parse_feats

Forms = Mapping[str, Sequence[str]]
_Features = tuple[tuple[str, str], ...]

_BLOCKS = "VerbForm Degree Declension Variant Voice Mood Tense Aspect Evident Polarity Definite"
_ROWS = ("Case", "Person", "Animacy", "Polite")
_COLUMNS = ("Number", "Gender")
_NAMES = {name: rank for rank, name in enumerate([*_BLOCKS.split(), *_ROWS, *_COLUMNS])}
_USUAL_ORDER = (
    "Inf Part Ger Conv Fin Pos Cmp Strong Weak Act Ind Sub Pres Past Sing Dual Masc Fem "
    "Nom Gen Dat Acc Infm"
)
_VALUES = {value: rank for rank, value in enumerate(_USUAL_ORDER.split())}


class Block(NamedTuple):
    """The cells that differ only in agreement, such as those of one tense or one possessor."""

    title: str
    columns: list[str]
    rows: list[tuple[str, list[str | None]]]
    """Each label, with the row's cell in every column or None."""


def layout(cells: Iterable[str]) -> list[Block]:
    """Give every cell a place of its own."""
    grids: dict[_Features, dict[_Features, dict[_Features, str]]]
    grids = defaultdict(lambda: defaultdict(dict))
    seen = set()
    for cell in cells:
        feats = sorted(parse_feats(cell).items(), key=_rank)
        seen.update(feats)
        block = tuple(f for f in feats if f[0] not in _ROWS + _COLUMNS)
        row, column = (tuple(f for f in feats if f[0] in names) for names in (_ROWS, _COLUMNS))
        grids[block][row][column] = cell
    uses = Counter(value for name, value in seen if name in _NAMES)
    blocks: dict[object, Block] = {}
    for block in _in_order(grids):
        grid = grids[block]
        columns = _in_order({column for row in grid.values() for column in row})
        # Blocks without case or person, such as infinitives and participles, become rows of one.
        key, title, lead = (block, block, ()) if any(grid) else ((None, *columns), (), block)
        headings = [_label(column, uses) for column in columns]
        rows = blocks.setdefault(key, Block(_label(title, uses), headings, [])).rows
        for row in _in_order(grid):
            rows.append((_label(lead + row, uses), [grid[row].get(column) for column in columns]))
    return list(blocks.values())


def to_rich(title: str, forms: Forms) -> Table:
    lines = list(_lines(forms))
    table = Table(title=Text(title), show_header=False)
    for _ in range(max((len(texts) for _, texts in lines), default=1)):
        table.add_column(overflow="fold")
    for is_heading, texts in lines:
        if is_heading:
            table.add_section()
        table.add_row(*map(Text, texts), style="bold" if is_heading else None)
    return table


def to_html(title: str, forms: Forms) -> str:
    lines = [f"<caption>{escape(title)}</caption>"]
    for is_heading, texts in _lines(forms):
        tag = "th" if is_heading else "td"
        label, *cells = map(escape, texts)
        start = '<tr style="background: #8883">' if is_heading else "<tr>"
        lines.append(f"{start}<th>{label}</th>{''.join(f'<{tag}>{c}</{tag}>' for c in cells)}</tr>")
    frame = '<div style="max-height: 40em; overflow: auto"><table>'
    return "\n".join([frame, *lines, "</table></div>"])


def _lines(forms: Forms) -> Iterator[tuple[bool, list[str]]]:
    """Each line's texts, all equally many, after whether it is the heading of a block."""
    blocks = layout(forms)
    places = range(max((len(block.columns) for block in blocks), default=0))
    for n, (title, columns, rows) in enumerate(blocks):
        if n or title or any(columns):
            yield True, [title, *(text or "" for text, _ in zip_longest(columns, places))]
        for label, cells in rows:
            padded = zip_longest(cells, places)
            yield False, [label, *("" if c is None else ", ".join(forms[c]) for c, _ in padded)]


def _label(features: _Features, uses: Mapping[str, int]) -> str:
    """Such as "Sub Past" or "psor: 1 Sing". A value is named only if it is unclear alone."""
    parts = []
    for layer, own in groupby(features, lambda feature: feature[0].partition("[")[2]):
        parts += [f"{layer[:-1]}:"] if layer else []
        for name, value in own:
            base = name.partition("[")[0]
            if value == "Yes":
                parts.append(base)
            elif value != "Fin" or len(features) == 1:
                is_clear = base in _NAMES and (layer or uses[value] == 1)
                parts.append(value if is_clear else f"{base}={value}")
    return " ".join(parts)


def _in_order(options: Iterable[_Features]) -> list[_Features]:
    return sorted(options, key=lambda features: list(map(_rank, features)))


def _rank(feature: tuple[str, str]) -> tuple[str, int, str, int, str]:
    (name, _, layer), value = feature[0].partition("["), feature[1]
    return layer, _NAMES.get(name, len(_NAMES)), name, _VALUES.get(value, len(_VALUES)), value

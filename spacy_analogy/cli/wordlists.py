"""Commands on a bare word list: grids and segment."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import spacy_analogy

from ..corpora.records import name_of
from ..corpora.wordlists import Layout, read_labels, read_words
from .options import (
    MODEL_HELP,
    AsJson,
    Encoding,
    Output,
    check_outputs,
    is_csv,
    json_line,
    open_output,
    row_line,
)

if TYPE_CHECKING:
    from ..discovery.clusters import Options
    from ..discovery.grids import Grid
    from ..discovery.holes import Filling

WordFile = Annotated[
    Path, typer.Argument(help="A word list, with or without counts, or plain text. - is stdin.")
]
LayoutOption = Annotated[Layout, typer.Option("--layout", help="What the file is.")]
WordColumn = Annotated[
    int | None, typer.Option(min=1, help="The file is a table, and this column has the words.")
]

# A browser is slow to show many more.
_GRIDS_ON_A_PAGE = 200


def grids(
    file: WordFile = Path("-"),
    min_size: Annotated[int, typer.Option(min=2, help="The fewest pairs of a cluster.")] = 2,
    min_saturation: Annotated[
        float, typer.Option(min=0, max=1, help="The least share of filled cells.")
    ] = 0.5,
    focus: Annotated[str | None, typer.Option(help="Only what holds this word.")] = None,
    top: Annotated[int | None, typer.Option(min=1, help="Write only this many.")] = None,
    clusters: Annotated[
        bool, typer.Option("--clusters", help="Stream the clusters, and build no grids.")
    ] = False,
    fill: Annotated[bool, typer.Option("--fill", help="Fill the holes by solving.")] = False,
    attested: Annotated[
        Path | None, typer.Option(help="Fill, and look the new words up in this larger list.")
    ] = None,
    model: Annotated[
        str | None, typer.Option("--model", "-m", help=f"Fill, and rate by validity. {MODEL_HELP}")
    ] = None,
    characters: Annotated[bool, typer.Option(help="Count characters as features.")] = True,
    word_column: WordColumn = None,
    affix_column: Annotated[
        list[int] | None, typer.Option(min=1, help="A column of affixes, to use as features.")
    ] = None,
    tag_column: Annotated[
        list[int] | None, typer.Option(min=1, help="A column of tags, to use as features.")
    ] = None,
    layout: LayoutOption = "auto",
    html: Annotated[
        bool, typer.Option("--html", help="Write a page with filled holes, as does -o NAME.html.")
    ] = False,
    as_json: AsJson = False,
    output: Output = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Arrange words in analogical grids, one a line: walk : walks :: jump : jumps :: sing : None.

    The limits are 200,000 words of up to 100 characters. Past a few thousand, raise --min-size.
    """
    check_outputs([output], [file, attested])
    from ..discovery.clusters import iter_clusters
    from ..discovery.grids import find_grids
    from ..discovery.holes import fill_holes
    from ..progress import tracked
    from ..render.grids import to_html

    html = html or (not as_json and output is not None and output.suffix in (".html", ".htm"))
    fill = fill or html or attested is not None or model is not None
    if html and as_json:
        raise ValueError("Choose --html or --json, not both.")
    if clusters and fill:
        raise ValueError("Clusters have no holes and no page. Leave out --clusters.")
    if is_csv(output):
        raise ValueError("Grids differ in width, so they make no CSV. Write NAME.html or --json.")
    options: Options = {"focus": focus, "characters": characters, "progress": True}
    if word_column or affix_column or tag_column:
        columns = (affix_column or [], tag_column or [])
        words, (affixes, tags) = read_labels(file, word_column or 1, *columns, encoding=encoding)
        options |= {"affixes": affixes or None, "tags": tags or None}
    else:
        words = list(read_words(file, layout=layout, encoding=encoding))
    # What can fail is read before the long search.
    known = {*words, *(read_words(attested, encoding=encoding) if attested else ())}
    morphology = spacy_analogy.load(model) if model else None

    lines: Iterable[str]
    if clusters:
        lines = (
            json_line({"pairs": pairs}) if as_json else " :: ".join(map(" : ".join, pairs)) + "\n"
            for pairs in islice(iter_clusters(words, min_size, **options), top)
        )
    else:
        found = find_grids(words, min_size, min_saturation=min_saturation, **options)
        shown = found[: top or (_GRIDS_ON_A_PAGE if html else None)]
        filled = (
            (grid, fill_holes(grid, attested=known, model=morphology) if fill else [])
            for grid in tracked(shown, "Holes", fill)
        )
        if html:
            title = Path(name_of(file)).name
            lines = to_html(filled, title=title, shown=len(shown), total=len(found))
        elif as_json:
            lines = (json_line(_record(*pair, fill)) for pair in filled)
        else:
            lines = (_text(*pair) for pair in filled)
        if not found:
            typer.echo(f"These {len(words):,} words form no grid.", err=True)
    with open_output(output) as stream:
        stream.writelines(lines)


def _record(grid: "Grid", fillings: Sequence["Filling"], is_filled: bool) -> dict[str, Any]:
    record = {"rows": grid.rows, "size": grid.size, "saturation": grid.saturation}
    return record | ({"fillings": [f._asdict() for f in fillings]} if is_filled else {})


def _text(grid: "Grid", fillings: Sequence["Filling"]) -> str:
    """A new word stands in brackets, after a star if it is not attested."""
    rows = [list(row) for row in grid.rows]
    for row, column, word, _, is_attested, validity in fillings:
        rating = "" if validity is None else f" {validity:.2f}"
        rows[row][column] = f"[{'' if is_attested else '*'}{word}{rating}]"
    return f"{type(grid)(rows)}\n"


def segment(
    file: WordFile = Path("-"),
    method: Annotated[
        Literal["cof", "ana"],
        typer.Option(help="cof learns rules; ana takes each word's commonest factorisation."),
    ] = "cof",
    surface: Annotated[
        bool, typer.Option("--surface", help="Write pieces that spell the word, not morphemes.")
    ] = False,
    rules: Annotated[
        Path | None, typer.Option(help="Apply these saved rules, and learn none.")
    ] = None,
    save_rules: Annotated[Path | None, typer.Option(help="Save the rules here, as JSON.")] = None,
    show_rules: Annotated[
        bool, typer.Option("--show-rules", help="Write the rules, not the words.")
    ] = False,
    tree: Annotated[
        list[str] | None, typer.Option(help="Write this word's relation tree, not the words.")
    ] = None,
    word_column: WordColumn = None,
    layout: LayoutOption = "auto",
    as_json: AsJson = False,
    output: Output = None,
    encoding: Encoding = "utf-8",
) -> None:
    """Split each word into morphemes, with no training data but the words themselves.

    The limits are 500,000 words of up to 100 characters.
    """
    check_outputs([output, save_rules], [file, rules])
    from ..discovery import segmentation
    from ..discovery.segmenter import load_rules

    def read() -> dict[str, int]:
        if word_column:
            return dict.fromkeys(read_labels(file, word_column, encoding=encoding)[0], 1)
        return read_words(file, layout=layout, encoding=encoding)

    if method == "ana":
        if rules or save_rules or show_rules or tree:
            raise ValueError("The method ana has no rules or trees. Use cof.")
        lines = _analyses(segmentation.segment(read(), method, progress=True), as_json, output)
    else:
        words = {} if rules and (show_rules or tree) else read()
        segmenter = load_rules(rules) if rules else segmentation.learn_rules(words, progress=True)
        if save_rules:
            segmenter.to_disk(save_rules)
        if tree:
            trees = map(segmenter.tree, tree)
            lines = (json_line(found.to_dict()) if as_json else f"{found}\n" for found in trees)
        elif show_rules:
            lines = (
                json_line({"name": r.name, **r._asdict()})
                if as_json
                else row_line([r.name, r.morpheme, r.frequency, f"{r.productivity:.3f}"], output)
                for r in segmenter.rules
            )
        else:
            lines = _analyses(
                segmenter.segment_many(words, surface=surface, progress=True), as_json, output
            )
    with open_output(output) as stream:
        stream.writelines(lines)


def _analyses(analyses: dict[str, list[str]], as_json: bool, output: Path | None) -> Iterator[str]:
    for word, morphemes in analyses.items():
        record = {"word": word, "morphemes": morphemes}
        yield json_line(record) if as_json else row_line([word, " ".join(morphemes)], output)

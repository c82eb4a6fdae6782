"""The command that rates derivational relations by word vectors."""

from collections.abc import Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Annotated, Any

import typer

from ..corpora.records import name_of
from ..errors import DataError
from .options import AsJson, Encoding, Output, check_outputs, json_line, open_output


def regularity(
    vectors: Annotated[
        str,
        typer.Option(
            "--vectors", "-v", help="A spaCy pipeline's name or folder, or word2vec or GloVe text."
        ),
    ],
    file: Annotated[
        Path,
        typer.Argument(
            help="Rows of base, derived and relation, or a .json file of segment's rules."
        ),
    ] = Path("-"),
    columns: Annotated[
        str | None, typer.Option(help="For a file without a header, as in base,derived,,relation.")
    ] = None,
    top: Annotated[
        int | None, typer.Option(min=1, help="Rate only the first relations, the weightiest rules.")
    ] = None,
    refine: Annotated[
        bool, typer.Option("--refine", help="Make each concept again from its regular pairs.")
    ] = False,
    plain: Annotated[
        bool, typer.Option("--plain", help="As in the paper: a plain mean of unchanged vectors.")
    ] = False,
    predict: Annotated[
        list[str] | None, typer.Option(help="Also derive a word from this base. May be repeated.")
    ] = None,
    show: Annotated[
        int, typer.Option(min=0, help="How many irregular pairs and missing words to print.")
    ] = 5,
    html: Annotated[Path | None, typer.Option(help="Also write a report with a plot here.")] = None,
    output: Output = None,
    encoding: Encoding = "utf-8",
    vectors_encoding: Annotated[str, typer.Option(help="That of a file of vectors.")] = "utf-8",
    as_json: AsJson = False,
) -> None:
    """Rate how regular relations such as teach : teacher are, and find pairs that do not belong."""
    from rich.console import Console

    from ..discovery.pairs import read_pairs
    from ..discovery.rules import read_rule_pairs

    check_outputs([html, output], [file, Path(vectors)])
    headings = None if columns is None else [name.strip() for name in columns.split(",")]
    relations: Mapping[str, Sequence[Sequence[Any]]]
    if file.suffix.lower() == ".json":
        relations = read_rule_pairs(file)
    else:
        relations = read_pairs(file, columns=headings, encoding=encoding)
    relations = dict(islice(relations.items(), top))

    with Console(stderr=True).status("Reading the vectors"):
        from ..discovery.regularity import rate_relations
        from ..discovery.vectors import load_vectors
        from ..render.relations import to_html, to_rich

        loaded = load_vectors(vectors, whiten=not plain, encoding=vectors_encoding)
    results = rate_relations(relations, loaded, refine=refine, stretch=not plain, progress=True)
    if not any(result.pairs for result in results.values()):
        base, derived, reason = next(x for result in results.values() for x in result.unrated)
        raise DataError(
            f"No pair of {name_of(file)} can be rated. The first is {base} : {derived} ({reason})."
        )

    predictions = {
        name: {base: result.predict(base) for base in predict or []}
        for name, result in results.items()
    }
    if html:
        with open_output(html) as stream:
            stream.write(to_html(results, vectors=Path(vectors).name))
    with open_output(output) as stream:
        if as_json:
            for name, result in results.items():
                record = {"relation": name, **result.to_dict(), "predictions": predictions[name]}
                stream.write(json_line(record))
        else:
            Console(file=stream).print(to_rich(results, predictions, n_listed=show))

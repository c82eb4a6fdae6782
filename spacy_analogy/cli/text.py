"""Commands on running text: demo and annotate."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, TextIO

import typer
from rich.console import Console
from rich.table import Table

from ..corpora.records import name_of, open_text
from ..errors import DataError
from ..progress import tracked
from .options import (
    AsJson,
    Encoding,
    Lexicon,
    ModelOption,
    Output,
    as_text,
    check_outputs,
    json_line,
    open_output,
    row_line,
)

if TYPE_CHECKING:
    from spacy.language import Language
    from spacy.tokens import Doc

_BATCH_CHARACTERS = 200_000
_DEMOS = {
    "de": "Die Kinder spielen im Garten und der Hund gehte ins Haus.",
    "en": "The child is here, but the goose goed away.",
}


def demo(as_json: AsJson = False) -> None:
    """Reinflect and check a German and an English sentence, each with one wrong form."""
    from ..pipeline.extensions import notes_of

    targets = ["Number=Plur", "Tense=Past"]
    for lang, sentence in _DEMOS.items():
        doc = build_pipeline(lang, None, targets, None)(sentence)
        notes = [(t.text, *notes_of(t)) for t in doc if t._.validity is not None]
        if as_json:
            typer.echo(json_line({"text": sentence, "tokens": [*map(_record, notes)]}), nl=False)
            continue
        table = Table(
            "word", *targets, "valid", "analogy", title=sentence, box=None, pad_edge=False
        )
        for text, validity, analogy, _, forms in notes:
            cells = [text, *forms.values(), *_verdict(validity, analogy)]
            table.add_row(*cells, style="red" if validity is not None and validity < 0.5 else None)
        Console().print(table, "")


def annotate(
    model: ModelOption,
    file: Annotated[Path, typer.Argument(help="Plain text; each line is a document.")] = Path("-"),
    pipeline: Annotated[
        str | None, typer.Option(help="A spaCy pipeline to tag with, such as de_core_news_sm.")
    ] = None,
    targets: Annotated[
        list[str] | None, typer.Option("--target", "-t", help="Also give each word this form.")
    ] = None,
    errors: Annotated[
        bool, typer.Option("--errors", help="List only the words with a validity under 0.5.")
    ] = False,
    lexicon: Lexicon = None,
    output: Output = None,
    encoding: Encoding = "utf-8",
    as_json: AsJson = False,
) -> None:
    """Give each word of a text its validity, correction, analogy and the forms asked for."""
    from ..pipeline.extensions import notes_of

    check_outputs([output], [file, lexicon])
    targets = list(dict.fromkeys(targets or ()))
    nlp = build_pipeline(model, pipeline, targets, lexicon)
    with open_text(file, encoding=encoding) as source, open_output(output) as stream:
        if not as_json:
            headings = ["line", "word", "validity", "correction", "analogy", *targets]
            stream.write(row_line(headings, output))
        for doc, line_no in _documents(nlp, source, file):
            notes = [(t.text, *notes_of(t)) for t in doc if not t.is_space]
            if errors:
                notes = [note for note in notes if note[1] is not None and note[1] < 0.5]
            if not as_json:
                for text, validity, analogy, correction, forms in notes:
                    shown, proportion = _verdict(validity, analogy)
                    # This table is a report, so it is made safe for a spreadsheet in any format.
                    words = map(_inert, [text, shown, correction, proportion, *forms.values()])
                    stream.write(row_line([line_no, *words], output))
            elif notes or not errors:
                stream.write(json_line({"line": line_no, "tokens": [*map(_record, notes)]}))


def _documents(nlp: "Language", source: TextIO, file: Path) -> Iterator[tuple["Doc", int]]:
    """Each line that is not empty, with its number. A Doc is valid until the next is asked for."""
    from spacy.training.batchers import minibatch_by_words

    def lines() -> Iterator[tuple[str, int]]:
        for line_no, line in enumerate(iter(partial(source.readline, nlp.max_length), ""), start=1):
            if len(line) == nlp.max_length:
                raise DataError(
                    f"{name_of(file)}:{line_no}: a line must have under {nlp.max_length:,} "
                    "characters. Put each paragraph on a line of its own."
                )
            if text := line.strip():
                yield text, line_no

    numbered = tracked(lines(), "Annotating", sys.stderr.isatty() and not sys.stdout.isatty())
    for batch in minibatch_by_words(numbered, _BATCH_CHARACTERS, get_length=lambda x: len(x[0])):
        # Without a zone, spaCy keeps every string that it has seen.
        with nlp.memory_zone():
            yield from nlp.pipe(batch, as_tuples=True, batch_size=256)


def build_pipeline(
    model: str, pipeline: str | None, targets: list[str], lexicon: Path | None
) -> "Language":
    import spacy

    from ..morphology.loading import load
    from ..pipeline.training import spacy_language

    morphology = load(model, lexicon=lexicon)
    for feats in targets:
        morphology.request("", feats)  # Refuse a slip before any output.
    nlp = spacy.load(pipeline) if pipeline else spacy.blank(spacy_language(morphology.lang))
    if len({nlp.lang, morphology.lang} - {"xx"}) > 1:
        raise ValueError(
            f"The pipeline is for {nlp.lang!r}, but the model for {morphology.lang!r}."
        )
    if "analogy" in nlp.component_names:
        nlp.remove_pipe("analogy")
    component: Any = nlp.add_pipe("analogy", config={"targets": targets})
    component.morphology = morphology
    return nlp


def _record(notes: Sequence[Any]) -> dict[str, Any]:
    return dict(
        zip(("text", "validity", "analogy", "correction", "reinflections"), notes, strict=True)
    )


def _verdict(validity: float | None, analogy: Sequence[str] | None) -> tuple[str, str]:
    return (
        "" if validity is None else f"{validity:.2f}",
        "{} : {} :: {} : {}".format(*analogy) if analogy else "",
    )


def _inert(text: str | None) -> object:
    """A lone sign is no formula."""
    return as_text(text) if text and len(text) > 1 else text

"""The command that starts the morphology lab."""

from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, Any

import typer

from .options import ModelOption
from .text import build_pipeline


def lab(
    model: ModelOption,
    lexicon: Annotated[
        Path | None,
        typer.Option(help="The file that words are saved to.", show_default="lexicon-LANG.tsv"),
    ] = None,
    pipeline: Annotated[
        str | None, typer.Option(help="A spaCy pipeline that tags sentences before the check.")
    ] = None,
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes any free port.")] = 8642,
    browse: Annotated[bool, typer.Option("--open", help="Open the page in a browser.")] = False,
) -> None:
    """Serve a local page for adding words to a lexicon, and for trying analogies and sentences."""
    if not all(map(find_spec, ["flask", "waitress"])):
        raise ValueError(
            'The lab needs the extra "lab". In the project\'s folder, run: pip install ".[lab]"'
        )
    from ..lab.server import HOST, make_server
    from ..lab.workbench import Workbench

    nlp = build_pipeline(model, pipeline, [], None)
    component: Any = nlp.get_pipe("analogy")
    bench = Workbench(nlp, lexicon or Path(f"lexicon-{component.morphology.lang}.tsv"))
    server = make_server(bench, port)
    url = f"http://{HOST}:{server.effective_port}/"
    typer.echo(f"The lab is at {url} and saves to {bench.lexicon}. Ctrl+C stops it.")
    if browse:
        typer.launch(url)
    server.run()

"""Serve the lab to this machine's browser, and to none of the other pages that it has open."""

import logging
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, request
from waitress.server import create_server

from .. import render
from .pages import add_pages
from .workbench import Workbench

HOST = "127.0.0.1"
_MOST_BYTES = 2_000_000
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; style-src 'unsafe-inline'; img-src data:; "
    "form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    # With no-referrer, a browser would hide the origin of our own forms too.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def create_app(bench: Workbench) -> Flask:
    templates = Path(render.__file__).with_name("templates")
    app = Flask(__name__, template_folder=templates, static_folder=None)
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    # Another site can point its own name at this address, but then Host gives it away.
    app.config.update(TRUSTED_HOSTS=[HOST, "localhost"], MAX_FORM_MEMORY_SIZE=_MOST_BYTES)
    app.before_request(_refuse_other_pages)
    app.after_request(_add_headers)
    add_pages(app, bench)
    return app


def make_server(bench: Workbench, port: int) -> Any:
    """A server that listens on its `effective_port` and answers once it is `run`."""
    # With one thread a request never sees half of a save, and waiting is no cause for a warning.
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    try:
        return create_server(
            create_app(bench), host=HOST, port=port, threads=1, max_request_body_size=_MOST_BYTES
        )
    except OSError as error:
        raise OSError(
            f"Cannot listen on port {port}: {error.strerror}. Choose another with --port."
        ) from error


def _refuse_other_pages() -> None:
    """Other pages may link to the lab, but neither load it nor post to it."""
    own = f"http://{request.host}"
    headers, reads = request.headers, request.method in ("GET", "HEAD")
    is_embedded = headers.get("Sec-Fetch-Dest", "document") != "document"
    if is_embedded or headers.get("Origin", own if reads else None) != own:
        abort(403, "The lab answers only its own pages.")


def _add_headers(response: Response) -> Response:
    response.headers.update(_HEADERS)
    return response

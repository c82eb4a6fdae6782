"""The lab's pages. They are plain forms, so they need no script."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from flask import Flask, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from ..corpora.features import format_feats
from ..errors import NoSuchForm
from ..morphology.model import Morphology
from ..morphology.tables import InflectionTable
from ..render.tables import layout
from ..render.validity import show
from .workbench import Workbench

MAX_TEXT_LENGTH = 10_000
_MOST_TABLES = 8
_MOST_SAMPLES = 4
_MOST_LISTED = 100
_SEARCH = ("word", "pos", "forms", "like")

Query = Mapping[str, str]


def add_pages(app: Flask, bench: Workbench) -> None:
    app.jinja_env.globals.update(bench=bench, layout=layout, most_listed=_MOST_LISTED)
    app.jinja_env.filters["forms_in"] = lambda cell, table: ", ".join(table[cell])

    @app.get("/")
    def words() -> ResponseReturnValue:
        return _page("lab_words.html", lambda query: _words(bench.morphology, query))

    @app.get("/analogies")
    def analogies() -> ResponseReturnValue:
        return _page("lab_analogies.html", lambda query: _analogy(bench.morphology, query))

    @app.get("/sentences")
    def sentences() -> ResponseReturnValue:
        return _page("lab_sentences.html", lambda query: _sentence(bench, query))

    @app.post("/save")
    def save() -> ResponseReturnValue:
        table = _typed_table(request.form)
        search: dict[str, Any] = {"word": table.lemma, "pos": table.pos}
        try:
            bench.save(table)
        except (OSError, ValueError) as error:
            # The table comes back as it was typed, so that no correction is lost.
            problem = f"Not saved. {error}"
            return render_template("lab_words.html", query=search, table=table, error=problem), 400
        return redirect(url_for("words", **search, inherent=table.inherent or None, saved=1), 303)


def _page(template: str, answer: Callable[[Query], dict[str, Any]]) -> ResponseReturnValue:
    try:
        values, status = answer(request.args), 200
    except (NoSuchForm, ValueError) as error:
        values, status = {"error": str(error)}, 400
    return render_template(template, query=request.args, **values), status


def _words(morphology: Morphology, query: Query) -> dict[str, Any]:
    search = {name: text for name in _SEARCH if (text := query.get(name, "").strip())}
    if "word" not in search:
        return {}
    word, pos, forms = search["word"], search.get("pos"), _variants(search.get("forms", ""))
    if "like" not in search:
        tables = morphology.paradigms(word, pos=pos, forms=forms, limit=_MOST_TABLES)
    elif forms:
        raise ValueError("Give other forms or a word that it inflects like, not both.")
    else:
        tables = [morphology.paradigm(word, like=search["like"], pos=pos)]
    picked = [table for n, table in enumerate(tables) if str(n) == query.get("pick")]
    # After a save, the word that was saved may rank below a homograph.
    saved = [t for t in tables if (t.lemma, t.inherent) == (word, query.get("inherent", ""))]
    table = (picked or (query.get("saved") and saved) or tables)[0]
    choices = [(choice, _sample(choice, tables)) for choice in tables]
    return {"search": search, "table": table, "choices": choices}


def _sample(table: InflectionTable, tables: Sequence[InflectionTable]) -> list[str]:
    """The lemma, and the forms that best tell this table from the others."""

    def sharers(cell: str) -> int:
        return sum(other.get(cell) == table[cell] for other in tables)

    forms = (table[cell][0] for cell in sorted(table, key=sharers))
    return list(dict.fromkeys([table.lemma, *forms]))[:_MOST_SAMPLES]


def _analogy(morphology: Morphology, query: Query) -> dict[str, Any]:
    a, b, c, d = terms = [query.get(name, "").strip() for name in "abcd"]
    if not any(terms):
        return {}
    if not (a and b and c):
        raise ValueError("Fill in A, B and C.")
    d = "" if d == "?" else d
    validity = morphology.validity(a, b, c, d) if d else None
    return {"terms": (a, b, c, d), "solution": morphology.solve(a, b, c), "validity": validity}


def _sentence(bench: Workbench, query: Query) -> dict[str, Any]:
    text = query.get("text", "").replace("\r\n", "\n")
    if len(text) > MAX_TEXT_LENGTH:
        raise ValueError(
            f"The text has {len(text):,} characters; the limit is {MAX_TEXT_LENGTH:,}. "
            "`spacy-analogy annotate` takes whole files."
        )
    return {"view": show(bench.nlp(text))} if text.strip() else {}


def _typed_table(form: Query) -> InflectionTable:
    def fields(prefix: str) -> dict[str, str]:
        return {k.removeprefix(prefix): text for k, text in form.items() if k.startswith(prefix)}

    cells = {cell: _variants(text) for cell, text in fields("cell:").items()}
    inherent = format_feats(fields("trait:"))
    return InflectionTable(form.get("lemma", ""), form.get("pos", ""), cells, inherent=inherent)


def _variants(text: str) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(str.strip, text.split(",")))))

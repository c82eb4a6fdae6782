"""Whole inflection tables: a word's own, predicted ones, or one on the model of another word's."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..errors import NoSuchForm
from ..formal.paradigms import SLOT, induce, spell
from ..languages import Language
from ..render.tables import to_html, to_rich
from .cells import UNKNOWN
from .engine import Engine
from .inventory import features_of
from .lexemes import Forms, Lexeme
from .paradigms.choosing import choose
from .paradigms.prediction import Option
from .queries import Query
from .readings import Reading, Word

# In logs. Whoever asks for the table of a word most often gives its lemma.
_KNOWN_LEMMA_ODDS = 1.5
_NEW_LEMMA_ODDS = 8.0
_UNLIKE_A_LEMMA = 1.0
_WITHOUT_FUNCTION = 0.001
"""The weight of a table that no function gives."""


class InflectionTable(dict[str, Forms]):
    """From UD features to forms, the preferred one first. It draws itself in notebooks and rich."""

    def __init__(
        self,
        lemma: str,
        pos: str,
        forms: Mapping[str, Forms],
        *,
        inherent: str = "",
        like: str | None = None,
        score: float = 1.0,
    ) -> None:
        super().__init__(forms)
        self.lemma = lemma
        self.pos = pos
        self.inherent = inherent
        """Features of the word rather than of a form, such as a noun's gender."""
        self.like = like
        """A known word that inflects in this way, if the table is not from memory."""
        self.score = score
        """Its probability among the tables that the word may have."""

    def __rich__(self) -> Any:
        return to_rich(self._title(), self)

    def _repr_html_(self) -> str:
        return to_html(self._title(), self)

    def _title(self) -> str:
        return f"{self.lemma} ({self.pos})" + (f", like {self.like}" if self.like else "")


class Subject(NamedTuple):
    """A word whose table is wanted, and further forms of it, each after its features or ""."""

    word: Word
    forms: tuple[tuple[str, str], ...] = ()


def tables_of(
    engine: Engine, subjects: Sequence[Subject], limit: int, *, strict: bool = True
) -> list[list[InflectionTable]]:
    """The likeliest tables of each word, best first. If `strict`, having none raises NoSuchForm."""
    hosts = [engine.hosts.word(subject.word)[0] for subject in subjects]
    as_lemmas = engine.analyzer.read_lemmas(hosts)
    trials = []
    for i, (own, bases) in enumerate(zip(engine.read(hosts), as_lemmas, strict=True)):
        readings = _distinct(engine, hosts[i], own, bases)
        if strict and not readings:
            raise NoSuchForm(f"{hosts[i].text!r} has no table: the model does not inflect it.")
        named = {name for feats, _ in subjects[i].forms for name in features_of(feats)}
        if named and named <= {"Case", "Number"}:
            # Whoever gives a plural means a noun.
            readings = [r for r in readings if r.pos != "VERB"] or readings
        # Further forms may rule out the likeliest reading.
        trials += [(i, r) for r in readings[: None if subjects[i].forms else limit]]
    given = [_with_cells(engine, reading, subjects[i].forms) for i, reading in trials]
    queries = {
        n: Query((*engine.inflector.query(r, "").sources, *given[n]), r.pos, "", r.inherent)
        for n, (_, r) in enumerate(trials)
        if engine.memory.book.whole_tables
        and r.lemma
        and not (r.lexeme and engine.inventory.is_whole(r.lexeme))
    }
    options = dict(zip(queries, choose(engine, list(queries.values()), limit), strict=True))
    found: list[list[InflectionTable]] = [[] for _ in subjects]
    for n, (i, reading) in enumerate(trials):
        tables = [_predicted(engine, reading, option) for option in options.get(n, ())]
        if not tables and not (found[i] and n in options):
            tables = [_cell_by_cell(engine, reading, given[n])]
            tables[0].score = _WITHOUT_FUNCTION if n in options else 1.0
        for table in tables:
            table.score *= math.exp(-reading.cost)
        found[i] += tables
    return [own and _best(engine, own, s, limit) for own, s in zip(found, subjects, strict=True)]


def table_like(word: str, model: InflectionTable, language: Language) -> InflectionTable:
    """Put `word` through the paradigm function of another word's table."""
    fold, recase = language.fold, language.recase
    forms = {cell: list(map(fold, variants)) for cell, variants in model.items()}
    paradigm, _ = induce(fold(model.lemma), forms)
    values = paradigm.match(fold(word))
    if values is None:
        shape = paradigm.lemma.replace(SLOT, "…")
        raise NoSuchForm(f"{word!r} cannot inflect like {model.lemma!r}: it is not like {shape!r}.")
    filled = paradigm.fill(values).items()
    cased = {cell: tuple(recase(form, word) for form in variants) for cell, variants in filled}
    lemma = recase(spell(paradigm.lemma, values), word)
    return InflectionTable(lemma, model.pos, cased, inherent=model.inherent, like=model.lemma)


def _distinct(
    engine: Engine, word: Word, readings: Sequence[Reading], bases: Sequence[Reading]
) -> list[Reading]:
    """The best reading for each lexeme that the word may belong to, best first."""
    fold = engine.language.fold
    readings = [reading for reading in readings if reading.cell]
    if not (word.lemma or word.feats):
        text = fold(word.text)
        # Almost any string could be a lemma in one class or another.
        new_odds = _NEW_LEMMA_ODDS / max(len({r.pos for r in bases}), 1)
        readings = [
            r._replace(cost=r.cost - (_KNOWN_LEMMA_ODDS if r.lexeme else new_odds))
            if fold(r.lemma) == text
            else r
            for r in readings
        ]
        if known := [base for base in bases if base.lexeme and base.lexeme.forms]:
            # A word with a few forms in memory need not have its lemma among them.
            is_settled = any(r.lexeme and r.lexeme.complete for r in readings)
            readings += [
                base._replace(cost=base.cost - _NEW_LEMMA_ODDS * 2)
                for base in known
                if not is_settled or (base.lexeme and base.lexeme.added)
            ]
        elif not engine.memory.with_form(text) and not any(
            fold(r.lemma) == text or (r.lexeme and r.lexeme.complete) for r in readings
        ):
            # The analyser has dropped that reading, as the word looks much like another form.
            doubt = engine.analyzer.guesser.doubt_as_lemma
            readings += [
                base._replace(
                    cost=base.cost + min(doubt(word, base.pos) - new_odds, _UNLIKE_A_LEMMA)
                )
                for base in bases
                if not base.lexeme
            ]
    best: dict[tuple[str, str, object], Reading] = {}
    for reading in sorted(readings, key=lambda reading: reading.cost):
        best.setdefault((fold(reading.lemma), reading.pos, reading.lexeme), reading)
    least = min((reading.cost for reading in best.values()), default=0.0)
    return [reading._replace(cost=reading.cost - least) for reading in best.values()]


def _with_cells(
    engine: Engine, reading: Reading, forms: Sequence[tuple[str, str]]
) -> list[tuple[str, str]]:
    """The further forms, in lower case, each after its cell."""
    cells = engine.inventory.cells(reading.pos, reading.lexeme)
    placed = []
    for feats, form in forms:
        own = engine.inventory.split(reading.pos, engine.hosts.features(reading.pos, feats)[1])[0]
        found = cells.match(own).cells if feats else ()
        placed.append((found[0] if found else UNKNOWN, engine.language.fold(form)))
    return placed


def _predicted(engine: Engine, reading: Reading, option: Option) -> InflectionTable:
    function, values, weight = option
    recase, lemma = engine.language.recase, reading.lemma
    forms = {cell: function.forms(cell, values) for cell in function.cells}
    if not lemma.islower():
        forms = {cell: tuple([recase(f, lemma) for f in own]) for cell, own in forms.items()}
    if reading.lexeme:
        forms |= {cell: own for cell, own in reading.lexeme.forms.items() if cell != UNKNOWN}
    like = engine.memory.book.example(function, function.stored.examples[0]).lemma
    inherent = reading.inherent if reading.lexeme else function.inherent
    return InflectionTable(lemma, reading.pos, forms, inherent=inherent, like=like, score=weight)


def _cell_by_cell(
    engine: Engine, reading: Reading, given: Sequence[tuple[str, str]]
) -> InflectionTable:
    """What memory has, and the best guess for each other cell."""
    lexeme, lemma = reading.lexeme, reading.lemma or reading.text
    known = dict(lexeme.forms) if lexeme else {}
    if not (lexeme and lexeme.complete):
        for cell, form in given:
            known[cell] = (engine.language.recase(form, lemma), *known.get(cell, ()))
        cells = [c for c in engine.inventory.cells(reading.pos, lexeme).cells if c not in known]
        if given:
            reading = reading._replace(lexeme=Lexeme(reading.lemma, reading.pos, known))
        rankings = engine.inflector.rank([(reading, cell) for cell in cells])
        known = known | {c: (next(iter(r)),) for c, r in zip(cells, rankings, strict=True) if r}
    known.pop(UNKNOWN, None)
    return InflectionTable(lemma, reading.pos, known, inherent=reading.inherent)


def _best(
    engine: Engine, tables: Sequence[InflectionTable], subject: Subject, limit: int
) -> list[InflectionTable]:
    """The tables that have all the given forms, with those that are alike merged."""
    fold = engine.language.fold
    wanted = {fold(form) for _, form in subject.forms}
    merged: list[InflectionTable] = []
    for table in sorted(tables, key=lambda table: -table.score):
        if wanted and not wanted <= {fold(form) for forms in table.values() for form in forms}:
            continue
        if twin := next((t for t in merged if t == table and t.pos == table.pos), None):
            twin.score += table.score
        else:
            merged.append(table)
    if not merged:
        raise NoSuchForm(f"No table of {subject.word.text!r} has {', '.join(sorted(wanted))}.")
    total = sum(table.score for table in merged)
    for table in merged:
        table.score /= total
    merged.sort(key=lambda table: -table.score)
    return merged[:limit]

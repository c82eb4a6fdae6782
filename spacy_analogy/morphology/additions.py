"""Put a user's own form into memory."""

from .cells import LEMMA, word_class
from .engine import Engine
from .hosts import Request
from .inflection import Plan
from .inventory import conflicts, features_of
from .lexemes import Lexeme
from .readings import Reading


def add(engine: Engine, request: Request, form: str) -> bool:
    """Remember `form`. Returns whether its cell is one that the model had already."""
    lemma = request.word.text
    if not lemma or not form:
        raise ValueError("A lemma and its form must not be empty.")
    if not set("\t\n").isdisjoint(lemma + form):
        raise ValueError("A lemma and its form must not hold a tab or a line break.")
    if not request.target.feats:
        raise ValueError(f'Name the features of {form!r}, such as "Number=Plur".')
    request, clitics = engine.hosts.request(request)
    if clitics:
        raise ValueError(f"Add the form without {clitics}: clitics are attached by rule.")
    lemma = request.word.text
    pos = _word_class(engine, request)
    feats, own = engine.inventory.split(pos, request.target.feats)
    found = engine.lookup.as_lemma(request.word._replace(pos=request.word.pos or pos))
    # A name that is spelt like a common noun is a word of its own.
    fellows = [x for x in found if word_class(x.pos) == pos]
    lexeme = min(
        (x for x in fellows if not conflicts(features_of(own), features_of(x.inherent))),
        key=found.__getitem__,
        default=None,
    )
    reading = Reading(lemma, lemma, pos, LEMMA, own, lexeme, 0.0)
    cells = _new_forms(engine, reading, feats, form) if pos in engine.inventory.classes else {}
    if lexeme is None:
        # A new verb must not take the place of the noun that is spelt like it. A noun of another
        # gender is meant to.
        homographs = engine.memory.with_lemma(engine.language.fold(lemma))
        rarity = homographs[0].rarity + (-1 if fellows else 1) if homographs else 0
        lexeme = engine.memory.add(Lexeme(lemma, pos, {}, own, rarity=rarity))
    lexeme = engine.memory.override(lexeme, cells or {feats: form})
    engine.exemplars.note(lexeme, list(cells or [feats]))
    return bool(cells) and all(cell in engine.inventory.classes[pos].cells for cell in cells)


def _word_class(engine: Engine, request: Request) -> str:
    """The class that is named, else the word's own, else the one that has these features."""
    inventory, word = engine.inventory, request.word
    if word.pos:
        return inventory.open_class(word.pos) or word_class(word.pos)
    readings = engine.analyzer.read_lemmas([word])[0]
    plan = engine.inflector.plan(readings, request.target, lacking=True)
    if isinstance(plan, Plan):
        return plan.reading.pos
    suited = [
        pos
        for pos in inventory.open
        if inventory.classes[pos].match(inventory.split(pos, request.target.feats)[0]).cells
    ]
    if len(suited) != 1:
        raise ValueError(f"Give `pos` to add {word.text!r} with {request.target.feats}.")
    return suited[0]


def _new_forms(engine: Engine, reading: Reading, feats: str, form: str) -> dict[str, str]:
    """The cell that `feats` mean and the open ones, with their forms. Empty for a new cell."""
    table = engine.inventory.cells(reading.pos, reading.lexeme)
    cells = table.match(feats).cells
    if not cells:
        return {}
    # Ignoring the case in "dog's" would make that the singular of "dog".
    fixed = features_of(reading.lexeme.inherent) if reading.lexeme else {}
    if idle := sorted(features_of(feats).keys() - table.values.keys() - fixed.keys()):
        raise ValueError(f"No {reading.pos} of this model varies by {idle[0]}. Leave it out.")
    forms = {cells[0]: form}
    if len(cells) == 1:
        return forms
    fold, rank = engine.language.fold, engine.inflector.rank
    first, *old = (fold(next(iter(own), "")) for own in rank([(reading, cell) for cell in cells]))
    forms |= {c: form for c, own in zip(cells[1:], old, strict=True) if own == first != ""}
    if reading.lexeme and reading.lexeme.complete and first != fold(form):
        # The other open cells follow the new form: Wörter brings Wörtern.
        like = Lexeme(reading.lemma, reading.pos, dict.fromkeys(forms, (form,)))
        rest = [cell for cell in cells if cell not in forms and cell in reading.lexeme.forms]
        made = rank([(reading._replace(lexeme=like), cell) for cell in rest])
        forms |= {cell: next(iter(own)) for cell, own in zip(rest, made, strict=True) if own}
    return forms

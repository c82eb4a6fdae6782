"""The commonest call, answered without the engine's batches: one plain lemma and its features."""

from functools import lru_cache
from typing import NamedTuple
from unicodedata import is_normalized

from ..errors import MAX_WORD_LENGTH
from .arguments import clean_pos, clean_target
from .cells import LEMMA, word_class
from .engine import Engine
from .queries import Query
from .readings import Reading, Word

_CACHED = 1 << 16


class Route(NamedTuple):
    """What a call's features mean to one open word class."""

    pos: str
    cell: str
    inherent: str
    feats: str


class Shortcut:
    """Gives what the engine would give, or None where that takes more than a look-up."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._memory = engine.memory
        self._fold = engine.language.fold
        self._route = lru_cache(_CACHED)(self._find_route)
        self.inflect = lru_cache(_CACHED)(self._inflect)

    def _inflect(self, lemma: str, feats: str, pos: str | None) -> str | None:
        if not (lemma.isalpha() and len(lemma) <= MAX_WORD_LENGTH and is_normalized("NFC", lemma)):
            return None
        engine = self._engine
        folded = self._fold(lemma)
        lexemes = self._memory.with_lemma(folded)
        if not pos and len(lexemes) != 1:
            return None
        route = self._route(feats, pos or lexemes[0].pos, not pos)
        if route is None or engine.conventions.adapt_lemma(lemma, route.pos) != lemma:
            return None
        fellows = [x for x in lexemes if word_class(x.pos) == word_class(route.pos)]
        own = [x for x in fellows if x.pos == route.pos]
        if route.inherent and engine.language.nouns_change_gender:
            # The engine looks for the counterpart of a noun of another gender.
            is_other = any(x.inherent not in ("", route.inherent) for x in own)
            if is_other or (
                not own and engine.language.agrees_like_adjective(folded, route.inherent)
            ):
                return None
        if len(own) == len(fellows) == 1 and own[0].lemma == lemma:
            forms = own[0].forms.get(route.cell)
            if forms and len(forms) > 1:
                forms = tuple(engine.language.order(forms, lemma))
                forms = tuple(engine.conventions.prefer(forms, route.feats))
            if forms and (forms[0] == lemma or self._fold(forms[0]) != folded):
                return forms[0]
        elif not lexemes and lemma[1:] == folded[1:] and len(lemma) > 1:
            return self._inflect_new(lemma, folded, route)
        return None

    def _inflect_new(self, lemma: str, folded: str, route: Route) -> str | None:
        engine, kind = self._engine, word_class(route.pos)
        guesser, filed = engine.analyzer.guesser, (lemma, route.pos, route.feats)
        if not guesser.can_read(lemma) or guesser.is_no_lemma(Word(lemma, pos=kind)):
            return None
        if engine.hosts.refile(*filed) != filed:
            return None
        reading = Reading(lemma, lemma, kind, LEMMA, route.inherent, None, 0.0)
        if recalled := engine.inflector.recall(reading, route.cell):
            return next(iter(recalled))
        ranking, _ = engine.inflector.follow(
            Query(((LEMMA, folded),), kind, route.cell, route.inherent)
        )
        if len(ranking) > 1:
            ranking = dict.fromkeys(engine.conventions.prefer(list(ranking), route.feats), 0.0)
        return next((engine.language.recase(form, lemma) for form in ranking), None)

    def _find_route(self, feats: str, pos: str, is_guessed: bool) -> Route | None:
        engine = self._engine
        named, target = clean_target(feats, engine.inventory)
        given = named if is_guessed else clean_pos(pos)
        adapted_pos, adapted, clitics = engine.hosts.features(given, target.feats)
        if is_guessed and adapted_pos not in ("", pos):
            return None
        if is_guessed and pos == "VERB" and engine.hosts.may_mean_noun(adapted):
            return None
        pos = adapted_pos or pos
        kind = word_class(pos)
        if clitics or kind not in engine.inventory.open:
            return None
        own, inherent = engine.inventory.split(kind, adapted)
        cells = engine.inventory.classes[kind].match(own).cells
        if not cells or "Number=Ptan" in adapted:
            return None
        return Route(pos, cells[0], inherent, adapted)

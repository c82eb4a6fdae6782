"""The Morphology object: one language's words, forms and analogies."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from ..corpora.tags import to_ud
from ..errors import NoSuchForm
from . import additions, judging, methods
from .arguments import Feats, clean_groups, clean_pos, clean_target, clean_word, spread
from .cache import collecting_later
from .engine import Answer, Engine
from .foma import write_foma
from .guessing import Analysis
from .hosts import Request
from .inflection import Analogy
from .parts import Parts
from .readings import Word
from .shortcut import Shortcut
from .storage import write_folder
from .tables import InflectionTable, Subject, table_like, tables_of


class Candidate(NamedTuple):
    form: str
    score: float
    """Its probability among the candidates; 1 for every variant that the model knows by heart."""
    analogy: Analogy | None
    """A known lemma and its form, then this word's lemma and this form."""


class Morphology:
    """Inflects, reinflects and scores words. Get one from `spacy_analogy.load`.

    `feats` and `source` are UD features (a string, a dict or a token's `morph`) or a UniMorph,
    SIGMORPHON 2016 or inflection-table tag; `pos` is a UD part of speech. A form that does not
    exist is None or, with `strict=True`, a NoSuchForm that gives the reason. In the `_many` methods
    each argument is one value for all words, or one per word.
    """

    def __init__(self, parts: Parts) -> None:
        self.parts = parts

    def __repr__(self) -> str:
        return f"<Morphology {self.lang!r}>"

    def __reduce__(self) -> tuple[type, tuple[Parts]]:
        return type(self), (self.parts,)

    @property
    def lang(self) -> str:
        return self.parts.lang

    @cached_property
    def engine(self) -> Engine:
        return Engine(self.parts)

    @cached_property
    def _shortcut(self) -> Callable[[str, str, str | None], str | None]:
        return Shortcut(self.engine).inflect

    def refresh(self) -> None:
        """Take note that `parts` has changed."""
        self.__dict__.pop("engine", None)
        self.__dict__.pop("_shortcut", None)

    def forget(self) -> None:
        """Empty the caches of answers."""
        self.engine.forget()
        self.__dict__.pop("_shortcut", None)

    def inflect(
        self, lemma: str, feats: Feats, pos: str | None = None, *, strict: bool = False
    ) -> str | None:
        """The form of `lemma` that has `feats`; features left open take their unmarked values."""
        if type(lemma) is type(feats) is str and (form := self._shortcut(lemma, feats, pos)):
            return form
        return self.answer([self.request(lemma, feats, pos=pos, is_lemma=True)], strict)[0].form

    def inflect_many(
        self,
        lemmas: Iterable[str],
        feats: Feats | Iterable[Feats],
        pos: str | Iterable[str | None] | None = None,
        *,
        strict: bool = False,
    ) -> list[str | None]:
        calls = spread(lemmas, feats=feats, pos=pos)
        shortcut = self._shortcut
        with collecting_later():
            forms = [shortcut(w, f, p) if type(w) is type(f) is str else None for w, f, p in calls]
        rest = {i: calls[i] for i, form in enumerate(forms) if form is None}
        requests = [self.request(w, f, pos=p, is_lemma=True) for w, f, p in rest.values()]
        for i, answer in zip(rest, self.answer(requests, strict), strict=True):
            forms[i] = answer.form
        return forms

    def reinflect(
        self,
        word: str,
        feats: Feats,
        *,
        source: Feats | None = None,
        lemma: str | None = None,
        pos: str | None = None,
        strict: bool = False,
    ) -> str | None:
        """`word` with `feats` changed, and with its other features and its casing kept.

        `source` is the word's own features. The model works out whatever is not given.
        """
        return self.answer([self.request(word, feats, source, lemma, pos)], strict)[0].form

    def reinflect_many(
        self,
        words: Iterable[str],
        feats: Feats | Iterable[Feats],
        *,
        source: Feats | Iterable[Feats | None] | None = None,
        lemma: str | Iterable[str | None] | None = None,
        pos: str | Iterable[str | None] | None = None,
        strict: bool = False,
    ) -> list[str | None]:
        calls = spread(words, feats=feats, source=source, lemma=lemma, pos=pos)
        return [a.form for a in self.answer([self.request(*call) for call in calls], strict)]

    def candidates(
        self,
        word: str,
        feats: Feats,
        *,
        source: Feats | None = None,
        lemma: str | None = None,
        pos: str | None = None,
        strict: bool = False,
    ) -> list[Candidate]:
        """Every form that `reinflect` weighed, best first."""
        return self.candidates_many(
            [word], [feats], source=[source], lemma=[lemma], pos=[pos], strict=strict
        )[0]

    def candidates_many(
        self,
        words: Iterable[str],
        feats: Feats | Iterable[Feats],
        *,
        source: Feats | Iterable[Feats | None] | None = None,
        lemma: str | Iterable[str | None] | None = None,
        pos: str | Iterable[str | None] | None = None,
        strict: bool = False,
    ) -> list[list[Candidate]]:
        calls = spread(words, feats=feats, source=source, lemma=lemma, pos=pos)
        answers = self.answer([self.request(*call) for call in calls], strict)
        return [self.list_candidates(answer) for answer in answers]

    def score(self, form: str, lemma: str, feats: Feats, pos: str | None = None) -> float | None:
        """From 0 to 1: is `form` the right form of `lemma` for `feats`?

        Agreement that `feats` leaves open may have any value. None if the lemma does not inflect.
        """
        return self.score_many([form], [lemma], [feats], [pos])[0]

    def score_many(
        self,
        forms: Iterable[str],
        lemmas: str | Iterable[str],
        feats: Feats | Iterable[Feats],
        pos: str | Iterable[str | None] | None = None,
    ) -> list[float | None]:
        words = []
        for form, lemma, own_feats, own_pos in spread(forms, lemmas=lemmas, feats=feats, pos=pos):
            base = self.request(lemma, own_feats, pos=own_pos, is_lemma=True).word
            words.append(base._replace(text=clean_word(form), lemma=base.text))
        return [verdict.validity for verdict in judging.score(self.engine, words)]

    def analyze(self, word: str) -> list[Analysis]:
        """What `word` may be, likeliest first."""
        return self.analyze_many([word])[0]

    def analyze_many(self, words: Iterable[str]) -> list[list[Analysis]]:
        found = self.engine.analyze([clean_word(word) for (word,) in spread(words)])
        return [list(analyses) for analyses in found]

    def paradigm(
        self,
        word: str,
        *,
        like: str | None = None,
        pos: str | None = None,
        forms: Mapping[str, str] | Iterable[str] = (),
    ) -> InflectionTable:
        """Every form of `word`, or those that it has if it inflects `like` another word.

        `forms` are further known forms, by their features or as a list. Raises NoSuchForm for a
        word that does not inflect, or that cannot match `like` or `forms`.
        """
        if like is None:
            return self.paradigms(word, pos=pos, forms=forms, limit=1)[0]
        if forms:
            raise ValueError("Give `like` or `forms`, not both.")
        engine = self.engine
        if not engine.memory.with_form(engine.language.fold(clean_word(like))):
            raise NoSuchForm(f"The model does not know {like!r}, so nothing can inflect like it.")
        return table_like(clean_word(word), self.paradigm(like, pos=pos), engine.language)

    def paradigm_many(
        self,
        words: Iterable[str],
        *,
        pos: str | Iterable[str | None] | None = None,
        strict: bool = False,
    ) -> list[InflectionTable | None]:
        """None for a word that does not inflect, so that it costs the others nothing."""
        subjects = [
            Subject(Word(clean_word(w), pos=clean_pos(p))) for w, p in spread(words, pos=pos)
        ]
        found = tables_of(self.engine, subjects, 1, strict=strict)
        return [tables[0] if tables else None for tables in found]

    def paradigms(
        self,
        word: str,
        *,
        pos: str | None = None,
        forms: Mapping[str, str] | Iterable[str] = (),
        limit: int = 5,
    ) -> list[InflectionTable]:
        """The tables that `word` may have, likeliest first. Each has a `score` and a `like`."""
        if limit < 1:
            raise ValueError(f"`limit` must be 1 or more, not {limit}.")
        if isinstance(forms, Mapping):
            inventory = self.engine.inventory
            known = [(clean_target(f, inventory)[1].feats, clean_word(w)) for f, w in forms.items()]
        else:
            known = [("", clean_word(form)) for (form,) in spread(forms)]
        subject = Subject(Word(clean_word(word), pos=clean_pos(pos)), tuple(known))
        return tables_of(self.engine, [subject], limit)[0]

    def solve(
        self,
        a: str,
        b: str,
        c: str,
        *,
        method: str = "model",
        vocabulary: Sequence[str] | None = None,
    ) -> str | None:
        """Solve a : b :: c : ?, irregular words included: sagen : sagte :: gehen : ging.

        The methods that retrieve a word look in `vocabulary`, or else among the known words.
        """
        return self.solve_many([(a, b, c)], method=method, vocabulary=vocabulary)[0]

    def solve_many(
        self,
        triples: Iterable[Sequence[str]],
        *,
        method: str = "model",
        vocabulary: Sequence[str] | None = None,
    ) -> list[str | None]:
        return methods.solve(self.engine, clean_groups(triples, 3), method, vocabulary)

    def validity(self, a: str, b: str, c: str, d: str, *, method: str = "model") -> float:
        """From 0 to 1: does a : b :: c : d hold? Its eight equivalent forms get one answer."""
        return self.validity_many([(a, b, c, d)], method=method)[0]

    def validity_many(
        self, quadruples: Iterable[Sequence[str]], *, method: str = "model"
    ) -> list[float]:
        return methods.validity(self.engine, clean_groups(quadruples, 4), method)

    def add(self, lemma: str, feats: Feats, form: str, pos: str | None = None) -> None:
        """Make `form` the answer for `lemma` and `feats`, at once and without training.

        Cells that `feats` leaves open and that shared the old form get the new one too.
        """
        request = self.request(lemma, feats, pos=pos, is_lemma=True)
        if additions.add(self.engine, request, clean_word(form)):
            self.forget()
        else:
            self.refresh()

    def to_disk(self, folder: str | Path) -> None:
        """Save the model, with added words, where `spacy_analogy.load` can read it."""
        write_folder(self.parts, Path(folder))

    def to_foma(self, path: str | Path, *, pos: str | Iterable[str] | None = None) -> None:
        """Write the analyser as a script that foma compiles, for all word classes or for `pos`."""
        write_foma(self, path, pos=pos)

    def request(
        self,
        word: str,
        feats: Feats,
        source: Feats | None = None,
        lemma: str | None = None,
        pos: str | None = None,
        *,
        is_lemma: bool = False,
    ) -> Request:
        """Check one call's arguments."""
        target_pos, target = clean_target(feats, self.engine.inventory)
        source_pos, own = ("", "") if source is None else to_ud(source)
        described = Word(
            clean_word(word),
            clean_word(lemma) if lemma else "",
            clean_pos(pos) or source_pos or target_pos,
            target.feats if is_lemma else own,
        )
        request = Request(described, target, is_lemma)
        return self.engine.hosts.as_noun(request) if source is None else request

    def answer(self, requests: Sequence[Request], strict: bool = False) -> list[Answer]:
        answers = self.engine.answer(requests)
        for request, answer in zip(requests, answers, strict=True) if strict else ():
            if answer.form is None:
                raise NoSuchForm(answer.refusal(request))
        return answers

    def list_candidates(self, answer: Answer) -> list[Candidate]:
        if answer.plan is None:
            return []
        inflector, reading, cell = self.engine.inflector, answer.plan.reading, answer.plan.cells[0]
        return [
            Candidate(
                self.engine.finish(form, answer),
                score,
                inflector.explain(reading, cell, form),
            )
            for form, score in answer.ranking.items()
        ]

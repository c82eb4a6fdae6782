"""The work behind a Morphology, on arguments that are already checked and in UD."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from ..languages import Conventions, get_conventions
from . import judging
from .analysis import Analyzer
from .cache import BatchCache
from .exemplars import Exemplars
from .guessing import Analysis, full_feats
from .hosts import Hosts, Request
from .inflection import Inflector, Plan
from .inventory import Inventory
from .judging import Verdict
from .parts import Parts
from .readings import Lookup, Reading, Word
from .slips import Slips


class Answer(NamedTuple):
    """The forms that a request asked for, best first; or none, and the reason."""

    form: str | None
    ranking: dict[str, float]
    """Of the host: cased as the lemma is, with their probabilities."""
    plan: Plan | None
    reason: str = ""
    clitics: str = ""
    rest: str = ""
    """The words that follow each form unchanged."""

    def refusal(self, request: Request) -> str:
        return f"{request.word.text!r} has no form with {request.target.feats}: {self.reason}."


class Engine:
    """Indexes and caches over one state of a model's parts. When they change, make a new one."""

    def __init__(self, parts: Parts) -> None:
        self.parts = parts
        self.network = parts.network
        self.memory = parts.memory
        self.language = parts.memory.language
        self.conventions = get_conventions(parts.lang) if parts.core else Conventions()
        self.hosts = Hosts(self.language, self.conventions, parts.memory)
        self.inventory = Inventory(
            parts.network.symbols.cells, parts.memory, parts.inherent, self.conventions
        )
        self.lookup = Lookup(parts.memory, self.inventory, self.language.stand_ins)
        self.analyzer = Analyzer(parts.network, self.lookup)
        self.slips = Slips(self.analyzer, self.lookup)
        self.exemplars = Exemplars(parts.memory)
        self.inflector = Inflector(parts, self.inventory, self.exemplars, self.language)
        self.forget()

    def forget(self) -> None:
        """Drop every answer, as a word was added within the known cells."""
        self.inflector.forget()
        self.solutions: BatchCache[tuple[str, str, Word], str | None] = BatchCache()
        self.checks: BatchCache[tuple[str, ...], float] = BatchCache()
        self._readings: BatchCache[Word, list[Reading]] = BatchCache()
        self._analyses: BatchCache[str, list[Analysis]] = BatchCache()
        self._answers: BatchCache[Request, Answer] = BatchCache()
        self._verdicts: BatchCache[Word, Verdict] = BatchCache()

    def read(self, hosts: Sequence[Word]) -> list[list[Reading]]:
        return self._readings.map(self.analyzer.read, hosts)

    def analyze(self, words: Sequence[str]) -> list[list[Analysis]]:
        return self._analyses.map(self._analyze, words)

    def plan(self, requests: Sequence[Request]) -> list[Plan | str]:
        """The reading and the cells for each request for a host."""
        lemmas = iter(self.analyzer.read_lemmas([r.word for r in requests if r.is_lemma]))
        forms = iter(self.read([r.word for r in requests if not r.is_lemma]))
        return [
            self.inflector.plan(next(lemmas if r.is_lemma else forms), r.target) for r in requests
        ]

    def answer(self, requests: Sequence[Request]) -> list[Answer]:
        return self._answers.map(self._answer, requests)

    def finish(self, form: str, answer: Answer) -> str:
        """One form of an answer's ranking, as the caller gets it."""
        cell = ""
        if answer.plan:
            form, cell = self.inflector.dress(form, answer.plan.reading), answer.plan.cells[0]
        return self.hosts.attach(form, answer.clitics, cell) + answer.rest

    def judge(self, words: Sequence[Word]) -> list[Verdict]:
        return self._verdicts.map(partial(judging.judge, self), words)

    def _analyze(self, words: list[str]) -> list[list[Analysis]]:
        hosts, clitics = zip(*(self.hosts.word(Word(word)) for word in words), strict=True)
        found = self.analyzer.analyze(hosts)
        return [
            [a._replace(feats=full_feats(a.feats, more)) for a in own] if more else own
            for own, more in zip(found, clitics, strict=True)
        ]

    def _answer(self, requests: list[Request]) -> list[Answer]:
        hosts, clitics = zip(*map(self.hosts.request, requests), strict=True)
        heads, rests = zip(*map(self.hosts.phrasal, hosts), strict=True)
        plans = self.plan(heads)
        wanted = [(plan.reading, plan.cells[0]) for plan in plans if isinstance(plan, Plan)]
        rankings = iter(self.inflector.rank(wanted))
        answers = []
        for plan, head, own, rest in zip(plans, heads, clitics, rests, strict=True):
            if isinstance(plan, str):
                answers.append(Answer(None, {}, None, plan))
            elif ranking := next(rankings):
                if len(ranking) > 1:
                    forms = self.conventions.prefer(list(ranking), head.target.feats)
                    ranking = {form: ranking[form] for form in forms}
                tail = ranking, plan, "", own, rest
                answers.append(Answer(self.finish(next(iter(ranking)), Answer(None, *tail)), *tail))
            else:
                answers.append(Answer(None, {}, plan, "no known word shows how to make it"))
        return answers

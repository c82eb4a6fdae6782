"""The parts of training that are not minibatch steps: the start of a model, and its calibration."""

from collections.abc import Callable, Collection, Mapping, Sequence

import torch
from torch import Tensor
from torch.nn import functional as F
from torch.nn.utils.rnn import pad_sequence

from ..corpora.negatives import make_detection_items
from ..corpora.rows import Row
from ..languages import NAMES, get_language
from ..languages.base import Transcription
from ..languages.casing import has_inner_capital
from ..networks.network import Network
from ..networks.transducer import Transducer, Widths
from . import detection, ranking
from .cells import Inherent, find_inherent
from .critic import Critic
from .engine import Engine
from .evaluation import to_request
from .inflection import Plan
from .lessons import collect_symbols
from .memory import Memory
from .model import Morphology
from .paradigms.book import Book
from .paradigms.building import learn_book
from .paradigms.prediction import Advice
from .parts import DETECTION, RANKING, SURENESS, Parts
from .queries import Query
from .quizzes import set_questions

# About how many wrong answers it takes to move a weight by 1. It keeps small dev sets harmless.
_PRIOR_STRENGTH = 2.0
_MANY_CAPITALS = 0.1
"""If this share of forms have capitals inside them, capitals are letters of their own."""
_MOST_ROWS = 4000
_MOST_QUADRUPLES = 600
_LEVELS = (0.999, 0.99, 0.98, 0.96, 0.93, 0.9)
_CHANCE_ROWS = 2000
"""One more wrong answer in so many is chance."""
_LEAST_PROOF = 200
"""So many dev rows must bear out a level of sureness."""


def start(rows: Sequence[Row], lang: str, widths: Widths) -> Morphology:
    """A model that remembers `rows` and their paradigms, with an untrained network."""
    inherent = find_inherent(rows)
    memory = remember(rows, lang, inherent)
    return Morphology(
        Parts(lang, Network(Transducer(collect_symbols(memory), widths)), memory, inherent)
    )


def remember(rows: Sequence[Row], lang: str, inherent: Inherent) -> Memory:
    n_mixed = sum(has_inner_capital(row.form) and " " not in row.form for row in rows)
    is_transcribed = lang not in NAMES and n_mixed > _MANY_CAPITALS * len(rows)
    memory = Memory(Transcription() if is_transcribed else get_language(lang))
    memory.learn(rows, inherent)
    memory.book = Book(learn_book(memory, memory.language), memory.language)
    return memory


def train_critic(morphology: Morphology) -> None:
    """Teach a critic the forms in memory, beside the network's near misses."""
    parts = morphology.parts
    # A dictionary's words lack no forms.
    if not parts.memory.book.stored.choices and (questions := set_questions(morphology.engine)):
        parts.critic = Critic.train(questions)
        morphology.refresh()


def calibrate(morphology: Morphology, rows: Sequence[Row]) -> None:
    """Fit how much each kind of evidence counts, on rows that the network was not trained on."""
    rows = sorted(set(rows), key=str)
    rows = rows[:: len(rows) // _MOST_ROWS + 1]
    parts, engine = morphology.parts, morphology.engine
    queries, answers = _open_questions(engine, rows)
    advice = [engine.inflector.predictor.advise(query) for query in queries]
    evidence = ranking.gather_evidence(parts, engine.exemplars, queries, advice)
    parts.ranking = _fit_ranking(evidence, answers)
    made = [next(iter(item.rank(parts.ranking)), "") for item in evidence]
    parts.sureness = _fit_sureness(advice, made, answers)
    if not parts.memory.book.stored.choices:
        # A few thousand lemmas and dev rows cannot vouch for a lower level. A dictionary can.
        parts.sureness = max(parts.sureness, SURENESS)
    morphology.refresh()
    parts.detection = _fit_detection(morphology.engine, rows)


def _open_questions(engine: Engine, rows: Sequence[Row]) -> tuple[list[Query], list[str]]:
    """The rows that are new to memory, and their forms."""
    queries, answers = [], []
    for row, plan in zip(rows, engine.plan([to_request(row) for row in rows]), strict=True):
        if isinstance(plan, Plan):
            lexeme, cell = plan.reading.lexeme, plan.cells[0]
            # The network is too sure of a form that training showed it in another cell.
            if lexeme is None or not (cell in lexeme.forms or row.form in lexeme.spellings()):
                queries.append(engine.inflector.query(plan.reading, cell))
                answers.append(engine.language.fold(row.form))
    return queries, answers


def _fit_sureness(advice: Sequence[Advice], made: Sequence[str], answers: Sequence[str]) -> float:
    """The lowest level above which the paradigms alone are as often right as with the network."""
    chosen = SURENESS
    for level in _LEVELS:
        gains = [
            (next(iter(own.shares)) == answer) - (form == answer)
            for own, form, answer in zip(advice, made, answers, strict=True)
            if own.sure >= level
        ]
        if sum(gains) < -(len(answers) // _CHANCE_ROWS):
            return chosen if level < SURENESS else _LEVELS[0]
        if len(gains) >= _LEAST_PROOF:
            chosen = level
    return chosen


def _fit_ranking(evidence: Sequence[ranking.Evidence], answers: Sequence[str]) -> dict[str, float]:
    choices = [
        (torch.from_numpy(item.values), item.forms.index(answer))
        for item, answer in zip(evidence, answers, strict=True)
        if answer in item.forms and item.values is not None
    ]
    if not choices:
        return dict(RANKING)
    values = pad_sequence([own for own, _ in choices], batch_first=True)
    absent = torch.arange(values.shape[1]) >= torch.tensor([[len(own)] for own, _ in choices])
    right = torch.tensor([index for _, index in choices])

    def loss(weights: Tensor) -> Tensor:
        scores = (values @ weights).masked_fill(absent, -torch.inf)
        return F.cross_entropy(scores, right, reduction="sum")

    return _fit(RANKING, loss)


def _fit_detection(engine: Engine, rows: Sequence[Row]) -> dict[str, float]:
    items = list(make_detection_items(rows, limit=_MOST_QUADRUPLES))
    values = torch.from_numpy(detection.gather_evidence(engine, [item[:4] for item in items]))
    labels = torch.tensor([item.label for item in items], dtype=torch.float64)
    return _fit(
        DETECTION,
        lambda weights: F.binary_cross_entropy_with_logits(
            values @ weights, labels, reduction="sum"
        ),
        # Dev rows give too few over-regularised forms to show what these two are for.
        fixed=("regular", "stem"),
    )


def _fit(
    defaults: Mapping[str, float], loss: Callable[[Tensor], Tensor], fixed: Collection[str] = ()
) -> dict[str, float]:
    """The weights with the least loss, drawn toward `defaults`."""
    prior = torch.tensor(list(defaults.values()), dtype=torch.float64)
    weights = prior.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=50, line_search_fn="strong_wolfe")

    def step() -> Tensor:
        optimizer.zero_grad()
        total = loss(weights) + _PRIOR_STRENGTH * ((weights - prior) ** 2).sum()
        total.backward()
        if weights.grad is not None:
            weights.grad[[i for i, name in enumerate(defaults) if name in fixed]] = 0
        return total.detach()

    optimizer.step(step)
    return {name: round(weight, 4) for name, weight in zip(defaults, weights.tolist(), strict=True)}

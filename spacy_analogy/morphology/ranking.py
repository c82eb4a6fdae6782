"""Propose by analogy, judge by network: the ranked forms of a word that memory lacks."""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from heapq import nlargest
from itertools import islice
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ..networks.symbols import Lesson
from .cells import describe
from .exemplars import Exemplars
from .paradigms.prediction import Advice
from .parts import RANKING, Parts
from .queries import Query

_LEAST_LOG_PROB = -25.0
_MOST_FOUND = 4
_MOST_BACKED = 2
_SETTLED = 0.98
"""If the sources give a form this mean probability, only a compound's head is heard against it."""

Ballots = Sequence[Mapping[str, float]]


class Evidence(NamedTuple):
    forms: list[str]
    values: NDArray[np.float64] | None
    """(n_forms, n_weights), if there is a choice."""

    def rank(self, weights: Mapping[str, float]) -> dict[str, float]:
        """The probability of each form, highest first."""
        if self.values is None:
            return dict.fromkeys(self.forms, 1.0)
        scores = self.values @ [weights[name] for name in RANKING]
        odds = np.exp(scores - scores.max())
        pairs = zip(self.forms, (odds / odds.sum()).tolist(), strict=True)
        return dict(sorted(pairs, key=lambda pair: -pair[1]))


def gather_evidence(
    parts: Parts, exemplars: Exemplars, queries: Sequence[Query], advice: Sequence[Advice]
) -> list[Evidence]:
    """Pool the forms that the network and known words propose, and have each source judge all."""
    network, symbols = parts.network, parts.network.symbols
    jobs = [
        query.jobs() if symbols.knows(describe(query.pos, query.cell)) else [] for query in queries
    ]
    found = network.search(job for own in jobs for job in own)
    pools: list[tuple[list[str], Ballots]] = []
    unjudged = []
    for query, own, backing in zip(queries, jobs, advice, strict=True):
        mass: dict[str, float] = defaultdict(float)
        for job in own:
            for form, log_prob in found[job].items():
                mass[form] += math.exp(log_prob) / len(own)
        best = max(mass, key=mass.__getitem__, default="")
        if best and mass[best] > _SETTLED and backing.head_form in ("", best):
            pools.append(([best], ()))
            continue
        ballots = exemplars.vote(query)
        forms = _shortlist(mass, backing, ballots)
        pools.append((forms, ballots))
        if len(forms) > 1:
            unjudged += [Lesson(job, f) for job in own for f in forms if f not in found[job]]
    for lesson, log_prob in network.log_probs(unjudged).items():
        found[lesson.job][lesson.form] = log_prob
    evidence = []
    for query, own, backing, (forms, votes) in zip(queries, jobs, advice, pools, strict=True):
        values = None
        if len(forms) > 1:
            columns = _weigh(forms, [found[job] for job in own], backing, votes)
            fits = parts.critic.judge(query, forms) if parts.critic else np.zeros(len(forms))
            values = np.column_stack([*columns, fits, np.exp(fits)])
        evidence.append(Evidence(forms, values))
    return evidence


def _shortlist(mass: Mapping[str, float], advice: Advice, ballots: Ballots) -> list[str]:
    """The forms worth judging: the network's likeliest and the favourites of known words."""
    votes = sorted((-share, form) for ballot in ballots for form, share in ballot.items())
    forms = [
        *nlargest(_MOST_FOUND, mass, key=mass.__getitem__),
        *islice((form for form, share in advice.shares.items() if share > 0.02), _MOST_BACKED),
        *islice(dict.fromkeys(form for share, form in votes if -share > 0.2), _MOST_BACKED),
    ]
    return [form for form in dict.fromkeys(forms or list(advice.shares)[:1]) if form]


def _weigh(
    forms: Sequence[str], judges: Sequence[Mapping[str, float]], advice: Advice, ballots: Ballots
) -> list[ArrayLike]:
    """The evidence for each form, in the order of RANKING, up to the critic's."""
    votes = np.array([[judge[form] for judge in judges] or [0.0] for form in forms])
    votes = votes.clip(_LEAST_LOG_PROB, 0)
    probs = np.exp(votes)
    # Often one sibling shows the stem that is needed, and the others can only guess. It is the
    # one that is sure of its answer.
    trust = 1 / (1.02 - probs.max(0))
    trust /= trust.sum()
    shares = np.array([advice.shares.get(form, 0.0) for form in forms])
    analogies = np.array([[b.get(form, 0.0) for b in ballots] or [0.0] for form in forms])
    return [
        votes[:, 0],
        votes[:, 1:].mean(1) if len(judges) > 1 else votes[:, 0],
        np.log(probs.mean(1)),
        votes.clip(-6) @ trust,
        np.log(probs @ trust + 1e-6),
        shares,
        shares * min(advice.ending, 8) / 4,
        [min(advice.head - 2, 3) * (form == advice.head_form) for form in forms],
        analogies.max(1),
        np.log1p(3 * (analogies**2).sum(1)),
    ]

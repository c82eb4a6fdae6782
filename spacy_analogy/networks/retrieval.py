"""Solve a : b :: c : ? by choosing among the vectors of a closed vocabulary.

In each function, `candidates` is (n_words, width), with rows of length 1. `excluded` is (n, any):
the rows that may not answer each question, padded with -1. The result is (n,): the best row for
each question, or -1 if none is left.
"""

from collections.abc import Callable, Iterator

import torch
from torch import Tensor
from torch.nn import functional as F

# Scores are held for one tile at a time, however many questions and words there are.
_TILE_QUESTIONS, _TILE_WORDS = 256, 4096
_EPSILON = 0.001

_Score = Callable[[Tensor, Tensor], Tensor]


def nearest(targets: Tensor, candidates: Tensor, excluded: Tensor) -> Tensor:
    """The word with the greatest cosine to each of (n, width) targets."""
    return _best(_dot, targets, candidates, excluded)


def cos_add(stack: Tensor, candidates: Tensor, excluded: Tensor) -> Tensor:
    """3CosAdd on (n, 3, width): the greatest cos(x, b) - cos(x, a) + cos(x, c)."""
    a, b, c = F.normalize(stack, dim=2).unbind(1)
    return nearest(b - a + c, candidates, excluded)


def cos_mul(stack: Tensor, candidates: Tensor, excluded: Tensor) -> Tensor:
    """3CosMul (Levy and Goldberg 2014): the greatest cos(x, b) * cos(x, c) / cos(x, a)."""

    def score(questions: Tensor, words: Tensor) -> Tensor:
        # Moved into 0..1, or two negative cosines would make a good score.
        a, b, c = (questions @ words.T).add_(1).div_(2).unbind(1)
        return b * c / (a + _EPSILON)

    return _best(score, F.normalize(stack, dim=2), candidates, excluded)


@torch.no_grad()
def ranks(
    targets: Tensor, answers: Tensor, candidates: Tensor, excluded: Tensor
) -> tuple[Tensor, Tensor]:
    """The place, from 1, of each row of `answers` by cosine to its target, and the nearest word.

    An answer is ranked even if it is excluded.
    """
    own = (targets * candidates[answers]).sum(1)
    places, found, highest = torch.ones_like(answers), answers.clone(), own.clone()
    # Rounding differs in a matrix product, where an answer could outdo itself.
    rivals_only = torch.cat([excluded, answers[:, None]], dim=1)
    for tile, start, scores in _tiles(_dot, targets, candidates, rivals_only):
        ahead = _keep_best(scores, start, found[tile], highest[tile]) > own[tile]
        places[tile][ahead] += (scores[ahead] > own[tile][ahead, None]).count_nonzero(1)
    return places, found


@torch.no_grad()
def _best(score: _Score, questions: Tensor, candidates: Tensor, excluded: Tensor) -> Tensor:
    found = torch.full((len(questions),), -1)
    highest = torch.full((len(questions),), -torch.inf)
    for tile, start, scores in _tiles(score, questions, candidates, excluded):
        _keep_best(scores, start, found[tile], highest[tile])
    return found


def _dot(targets: Tensor, words: Tensor) -> Tensor:
    return targets @ words.T


def _tiles(
    score: _Score, questions: Tensor, candidates: Tensor, excluded: Tensor
) -> Iterator[tuple[slice, int, Tensor]]:
    """Yield some of the questions, the row of a first word, and their scores from that word on."""
    for first in range(0, len(questions), _TILE_QUESTIONS):
        tile = slice(first, first + _TILE_QUESTIONS)
        for start in range(0, len(candidates), _TILE_WORDS):
            scores = score(questions[tile], candidates[start : start + _TILE_WORDS])
            columns = excluded[tile] - start
            here = (columns >= 0) & (columns < scores.shape[1])
            scores[here.nonzero()[:, 0], columns[here]] = -torch.inf
            yield tile, start, scores


def _keep_best(scores: Tensor, start: int, found: Tensor, highest: Tensor) -> Tensor:
    """Update `found` and `highest` in place, and return the tile's own highest scores."""
    # Finding where a maximum lies costs several times more than finding its value.
    values = scores.amax(1)
    better = values > highest
    found[better] = scores[better].argmax(1) + start
    highest[better] = values[better]
    return values

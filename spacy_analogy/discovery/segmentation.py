"""Segment the words of a bare list by the two methods of Lavallée and Langlais."""

from collections.abc import Iterable, Mapping

import numpy as np

from ..errors import MAX_WORD_LENGTH
from .cofactors import find_series
from .learning import learn
from .lexicon import Lexicon
from .search import runs
from .segmenter import Segmenter
from .words import Words, count_words, normalize

MAX_WORDS = 500_000


def segment(
    words: Words, method: str = "cof", *, surface: bool = False, progress: bool = False
) -> dict[str, list[str]]:
    """Each word's morphemes, from the analogies among the words alone.

    "cof" learns rules and follows them from word to word. With `surface`, it gives pieces that
    spell the word. "ana" cuts each word once at most, where most of its analogies do.

    >>> segment(["walk", "walked", "jump", "jumped"])["jumped"]
    ['jump', 'ed']
    """
    if method not in ("cof", "ana"):
        raise ValueError(f"The method is cof or ana, not {method!r}.")
    given = words if isinstance(words, Mapping | str) else list(words)
    if method == "ana":
        pieces = _commonest_factorisations(_count(given), progress)
        return {word: list(pieces.get(normalize(word), ())) for word in given}
    segmenter = learn_rules(given, progress=progress)
    return segmenter.segment_many(given, surface=surface, progress=progress)


def learn_rules(words: Words, *, progress: bool = False) -> Segmenter:
    """The rules of the method "cof", to inspect, to save, or to apply to new words."""
    return Segmenter(learn(_count(words), progress))


def _count(words: Words) -> dict[str, float]:
    return count_words(words, limit=MAX_WORDS, job="segmentation")


def _commonest_factorisations(words: Iterable[str], progress: bool) -> dict[str, list[str]]:
    """A pair in a series of n is in n - 1 analogies, each of which cuts both words alike."""
    lexicon = Lexicon(words)
    pieces = {word: [word] for word in lexicon.words}
    members, sizes, analogies = [], [], []
    for rule, bases, derived in find_series(lexicon, 2, progress):
        for owners, affix in ((bases, rule.replacement), (derived, rule.affix)):
            members.append(owners)
            sizes.append(len(affix) if rule.is_prefix else -len(affix))
            analogies.append(rule.frequency - 1)
    if not members:
        return pieces
    owners, repeats = np.concatenate(members), list(map(len, members))
    # A cut at 0 leaves the word whole.
    cuts = np.repeat(sizes, repeats) % lexicon.lengths[owners]
    choices, which = np.unique(owners * MAX_WORD_LENGTH + cuts, return_inverse=True)
    votes = np.bincount(which, np.repeat(analogies, repeats))
    owners, cuts = np.divmod(choices, MAX_WORD_LENGTH)
    order = np.lexsort((-votes, owners))
    best = order[runs(owners[order])[:-1]]
    for i, cut in zip(owners[best].tolist(), cuts[best].tolist(), strict=True):
        if cut:
            word = lexicon.words[i]
            pieces[word] = [word[:cut], word[cut:]]
    return pieces

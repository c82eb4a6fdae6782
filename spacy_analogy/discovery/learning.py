"""Choose among C-rules by letting them compete for the words (expectation maximisation).

Productivity alone keeps *ings → *, which *s → * and *ing → * explain, and *t → *, which chance
explains. Here each word is a root, or comes by one rule from another word.
"""

from collections import defaultdict
from collections.abc import Mapping

import numpy as np

from ..progress import tracked
from . import odds
from .cofactors import Series, find_series
from .lexicon import Lexicon
from .rules import Grammar, Rule

_MIN_PRODUCTIVITY = 0.02
# In a list this long, two pairs can have the same cofactors by chance.
_LONG_LIST = 5000
_ROUNDS = 8
# A rule stays if it explains this share of the pairs that it relates, and this many.
_MIN_USE, _MIN_USES = 0.3, 1.5
# For each letter that a rule puts back: where both would do, *ing → *e is better than *ing → *ed.
_REPLACEMENT_ODDS = 0.3
# An allomorph is this much rarer than its morpheme, and so few of its bases take both.
_ALLOMORPH_RARITY, _ALLOMORPH_OVERLAP = 3, 0.15
# A longer affix that stands for a letter is at least this common, beside that letter.
_EQUIVALENT_SHARE = 0.3


def learn(counts: Mapping[str, float], progress: bool) -> Grammar:
    lexicon = Lexicon(counts)
    words = lexicon.words
    found = find_series(lexicon, 2 if len(words) < _LONG_LIST else 3, progress)
    candidates = [series for series in found if series.rule.productivity > _MIN_PRODUCTIVITY]
    weights, root_share, root_letters = _compete(candidates, words, counts, progress)
    kept = [
        candidates[i]._replace(rule=candidates[i].rule._replace(weight=float(weights[i])))
        for i in np.flatnonzero(weights)
    ]
    kept.sort(key=lambda series: (-series.rule.weight, series.rule.name))
    pairs = {
        rule.name: sorted((words[i], words[j]) for i, j in zip(bases, derived, strict=True))
        for rule, bases, derived in kept
    }
    return Grammar(
        rules=_name_morphemes([series.rule for series in kept], pairs, counts),
        pairs=pairs,
        words={word: counts[word] for word in words},
        root_share=root_share,
        root_letters=root_letters,
    )


def _compete(
    candidates: list[Series], words: list[str], counts: Mapping[str, float], progress: bool
) -> tuple[odds.Floats, float, dict[str, float]]:
    """The weight of each rule, the share of roots, and the counts of their letter pairs."""
    if not words:
        return np.zeros(0), 1.0, {}
    n, none = len(words), np.zeros(0, np.int64)
    rules = [series.rule for series in candidates]
    bases = np.concatenate([none, *(series.bases for series in candidates)])
    derived = np.concatenate([none, *(series.derived for series in candidates)])
    frequencies = np.array([rule.frequency for rule in rules], np.int64)
    owners = np.repeat(np.arange(len(rules)), frequencies)
    priors = np.array([_REPLACEMENT_ODDS ** len(rule.replacement) for rule in rules])
    seen = np.array(list(map(odds.positive(counts).__getitem__, words)), float)
    ratios = seen[bases] / seen[derived]
    fits = (
        odds.as_bases(seen)[bases] * np.where(ratios < 1, odds.rarity(ratios), 1) * priors[owners]
    )

    text = odds.EDGE + odds.EDGE.join(words) + odds.EDGE
    names: dict[str, int] = {}
    letters = np.array(
        [names.setdefault(text[i : i + 2], len(names)) for i in range(len(text) - 1)]
    )
    spelled = np.repeat(np.arange(n), [len(word) + 1 for word in words])

    uses = frequencies * np.array([rule.productivity for rule in rules]) * priors
    roots = np.full(n, 0.5)
    for step in tracked(range(_ROUNDS), "Rules", progress):
        root_letters = dict(zip(names, np.bincount(letters, roots[spelled]).tolist(), strict=True))
        logs = np.log(list(map(odds.Spelling(root_letters).of_pair, names)))
        spelling = roots.mean() * np.exp(np.bincount(spelled, logs[letters]))
        as_root, by_rule = odds.as_root(spelling, n), uses[owners] / n * fits
        total = as_root + np.bincount(derived, by_rule, n)
        roots = as_root / total
        uses = np.bincount(owners, by_rule / total[derived], len(rules)).astype(float)
        if 2 * step >= _ROUNDS:
            uses *= (uses >= _MIN_USE * frequencies) & (uses >= _MIN_USES)
        if step < _ROUNDS - 1:
            # A word is no evidence for the rule that would explain only it.
            uses = np.maximum(uses - 1, 0)
    return uses / n, float(roots.mean()), root_letters


def _name_morphemes(
    rules: list[Rule], pairs: Mapping[str, list[tuple[str, str]]], words: Mapping[str, float]
) -> list[Rule]:
    """Give each rule its morpheme: the affix of the commonest rule that is equivalent to it."""
    weights: dict[str, float] = defaultdict(float)
    for rule in rules:
        weights[rule.affix] += 0 if rule.is_prefix else rule.weight
    plain = {rule.affix for rule in rules if not rule.is_prefix and not rule.replacement}

    def morpheme(rule: Rule) -> str:
        if len(rule.affix) == 1:
            # *d → * nearly always follows an e, so it is *ed → *e.
            last = sorted(base[-1] for base, _ in pairs[rule.name])
            longer = last[len(last) // 2] + rule.affix
            is_common = weights[longer] > _EQUIVALENT_SHARE * weights[rule.affix]
            return longer if is_common and 2 * last.count(longer[0]) > len(last) else rule.affix
        # "stopped" and "boxes" have one letter more, and there is no "stoped" or "boxs".
        if (shorter := rule.affix[1:]) in plain:
            own = [base for base, word in pairs[rule.name] if word[: -len(shorter)] not in words]
            overlap = sum(base + shorter in words for base in own)
            is_rare = weights[shorter] > _ALLOMORPH_RARITY * weights[rule.affix]
            if is_rare and overlap < _ALLOMORPH_OVERLAP * len(own):
                return shorter
        return rule.affix

    return [r._replace(morpheme=r.affix if r.is_prefix else morpheme(r)) for r in rules]

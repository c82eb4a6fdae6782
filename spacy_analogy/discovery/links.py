"""Relation selection: which shorter form, if any, does a word come from?"""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from . import odds
from .rules import Grammar, Rule, edges

CACHE_SIZE = 1 << 15

# These were set like the constants of odds.py. They are the odds of a form that the list lacks:
# under a suffix, under a prefix, and then under an affix of one letter, which any word may end in.
_UNDER_SUFFIX, _UNDER_PREFIX, _UNDER_LETTER = 4.0, 0.2, 0.2
# The odds of a root that the list lacks, and of a compound.
_GUESS, _COMPOUND = 2.0, 0.2
_MIN_PART = 3
# An affix can stand on an unlisted form if it explains this many words, or this share of them.
_SURE_USES, _SURE_SHARE = 10, 0.02
_LAST_JOINT = re.compile(r"(.*[^-\s])([-\s]+)(?=[^-\s])", re.S)


class Link(NamedTuple):
    """A word comes from `base` by a rule, or else is a compound of a `modifier` and `base`."""

    base: str
    rule: Rule | None = None
    modifier: str = ""
    joint: str = ""
    """The hyphen or space between them."""


class _Path(NamedTuple):
    score: float
    link: Link | None
    """Its first step, or None for a root."""


class Linker:
    """Searches the graph of all forms that successive rules make of a word."""

    def __init__(self, grammar: Grammar) -> None:
        self.counts = odds.positive(grammar.words)
        shares = odds.as_bases(np.array(list(self.counts.values()), float))
        self._shares = dict(zip(self.counts, shares.tolist(), strict=True))
        self._spelling, self._root_share = odds.Spelling(grammar.root_letters), grammar.root_share
        self._rules: tuple[dict[str, list[Rule]], ...] = (defaultdict(list), defaultdict(list))
        for rule in grammar.rules:
            self._rules[rule.is_prefix][rule.affix].append(rule)
        # For each sure affix, its weight over all its rules, and a rule that only removes it.
        self._sure: tuple[dict[str, Rule], ...] = ({}, {})
        for rules in (rules for side in self._rules for rules in side.values()):
            weight = sum(rule.weight for rule in rules)
            if weight * len(self.counts) >= _SURE_USES or weight >= _SURE_SHARE:
                plain = next((rule for rule in rules if not rule.replacement), rules[0])
                bare = plain._replace(replacement="", weight=weight)
                self._sure[plain.is_prefix][plain.affix] = bare
        self._path = lru_cache(CACHE_SIZE)(self._find_path)

    def link(self, form: str) -> Link | None:
        if match := _LAST_JOINT.match(form):
            return Link(form[match.end() :], None, *match.groups())
        return self._path(form).link

    def rules_for(self, form: str) -> Iterator[Rule]:
        for is_prefix, rules in zip((False, True), self._rules, strict=True):
            for affix in edges(form, is_prefix):
                yield from rules.get(affix, ())

    def is_affix(self, rule: Rule) -> bool:
        """Whether what the rule puts back is an affix too, as in *ing → *ed but not *ing → *e."""
        other = self._sure[rule.is_prefix].get(rule.replacement)
        return other is not None and other.weight > 2 * rule.weight

    def _find_path(self, form: str) -> _Path:
        """The likeliest way to a listed word or a guessed root, unless the form is a root."""
        best = odds.as_root(self._root_share * self._spelling.of_word(form), len(self.counts))
        link = None
        own = self.counts.get(form, 0)
        for is_prefix, (rules, sure) in enumerate(zip(self._rules, self._sure, strict=True)):
            for affix in filter(rules.__contains__, edges(form, bool(is_prefix))):
                for rule in rules[affix]:
                    if (base := rule.base(form)) in self._shares:
                        score = rule.weight * self._shares[base]
                        if self.counts[base] < own:
                            score *= odds.rarity(self.counts[base] / own)
                        if score > best:
                            best, link = score, Link(base, rule)
                if (bare := sure.get(affix)) and (stem := bare.stem(form)) not in self._shares:
                    score = bare.weight * (_UNDER_PREFIX if is_prefix else _UNDER_SUFFIX)
                    score *= self._unlisted(stem, _GUESS) * (1 if affix[1:] else _UNDER_LETTER)
                    if score > best:
                        best, link = score, Link(stem, bare)
        for cut in range(_MIN_PART, len(form) - _MIN_PART + 1):
            head, modifier = form[cut:], form[:cut]
            # The head of "Haustür" is listed as "Tür".
            if head in self._shares or (
                form[0].isupper() and (head := head.capitalize()) in self._shares
            ):
                share = self._shares.get(modifier) or self._unlisted(modifier, 0)
                if (score := _COMPOUND * self._shares[head] * share) > best:
                    best, link = score, Link(head, None, modifier)
        return _Path(best, link)

    def _unlisted(self, form: str, as_root: float) -> float:
        score, link = self._path(form)
        return score if link else score * as_root * (len(form) >= _MIN_PART)

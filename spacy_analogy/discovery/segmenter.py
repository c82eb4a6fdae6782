"""Word relation trees, and the morphemes that are read off them (Lavallée and Langlais)."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from ..progress import tracked
from .links import CACHE_SIZE, Link, Linker
from .rules import Grammar, Rule, read_grammar
from .words import listed, normalize


class Tree(NamedTuple):
    """Words with one stem. The root is the stem, and each child adds an affix or a modifier."""

    word: str
    rule: str | None
    """The name of the rule that takes this word to its parent."""
    is_listed: bool
    """False for a step between words, which the list lacks."""
    children: list["Tree"]

    def to_dict(self) -> dict[str, Any]:
        return {**self._asdict(), "children": [child.to_dict() for child in self.children]}

    def __str__(self) -> str:
        name = self.word if self.is_listed else f"({self.word})"
        lines = [f"{name}  [{self.rule}]" if self.rule else name]
        lines += [f"  {line}" for child in self.children for line in str(child).split("\n")]
        return "\n".join(lines)


class _Morph(NamedTuple):
    start: int
    morpheme: str
    """Empty for a hyphen."""


class Segmenter:
    """Rules learned from a word list, which segment its words and new ones."""

    def __init__(self, grammar: Grammar) -> None:
        self._grammar, self._linker = grammar, Linker(grammar)
        self._morphs = lru_cache(CACHE_SIZE)(self._find_morphs)

    def __reduce__(self) -> tuple[type, tuple[Grammar]]:
        return Segmenter, (self._grammar,)

    @property
    def rules(self) -> list[Rule]:
        """The weightiest first."""
        return self._grammar.rules

    @property
    def pairs(self) -> dict[str, list[tuple[str, str]]]:
        """By the name of each rule, the words (base, derived) of the list that it relates."""
        return self._grammar.pairs

    def to_disk(self, path: str | Path) -> None:
        self._grammar.to_disk(path)

    def segment(self, word: str, *, surface: bool = False) -> list[str]:
        """The morphemes bake, ing of "baking", or with `surface` its pieces bak, ing."""
        word = normalize(word)
        morphs = self._morphs(word) if word else ()
        if surface:
            return [word[i:j] for i, j in pairwise([*(start for start, _ in morphs), len(word)])]
        return [morpheme for _, morpheme in morphs if morpheme]

    def segment_many(
        self, words: Iterable[str], *, surface: bool = False, progress: bool = False
    ) -> dict[str, list[str]]:
        analyses: dict[str, list[str]] = {word: [] for word in listed(words)}
        # In this order, a word's relatives are still in the cache.
        for word in tracked(sorted(analyses), "Words", progress):
            analyses[word] = self.segment(word, surface=surface)
        return analyses

    def relations(self, word: str) -> dict[str, float]:
        """The listed words that rules lead to, the closest first.

        As in the paper, a score is the sum over all paths of the product of their productivities.
        """
        word = normalize(word)
        by_length: list[dict[str, float]] = [defaultdict(float) for _ in range(len(word) + 1)]
        by_length[-1][word] = 1
        for forms in reversed(by_length):
            for form, score in forms.items():
                for rule in self._linker.rules_for(form):
                    base = rule.base(form)
                    by_length[len(base)][base] += score * rule.productivity
        found = [item for forms in by_length[:-1] for item in forms.items()]
        found.sort(key=lambda item: -item[1])
        return {form: score for form, score in found if form in self._grammar.words}

    def tree(self, word: str) -> Tree:
        """The tree that the word is in. The first call links every word of the list."""
        word = normalize(word)
        own: dict[str, dict[str, str]] = defaultdict(dict)
        root = self._climb(word, own)

        def grow(form: str, rule: str | None) -> Tree:
            children = self._children.get(form, {}) | own[form]
            branches = [grow(*child) for child in sorted(children.items())]
            return Tree(form, rule, form in self._grammar.words, branches)

        return grow(root, None)

    @cached_property
    def _children(self) -> dict[str, dict[str, str]]:
        children: dict[str, dict[str, str]] = defaultdict(dict)
        for word in self._grammar.words:
            self._climb(word, children)
        return children

    def _climb(self, form: str, children: dict[str, dict[str, str]]) -> str:
        """Note each link from the form up to its root, and return the root."""
        while link := self._linker.link(form):
            name = link.rule.name if link.rule else f"{link.modifier}{link.joint}* → *"
            children[link.base][form] = name
            form = link.base
        return form

    def _find_morphs(self, form: str) -> tuple[_Morph, ...]:
        link = self._linker.link(form)
        if link is None:
            return (_Morph(0, form),)
        if link.rule is None:
            joint = [_Morph(len(link.modifier), "")] if link.joint else []
            head = _shifted(self._morphs(link.base), len(link.modifier + link.joint))
            return (*self._morphs(link.modifier), *joint, *head)
        rule, morphs = link.rule, self._stem_morphs(form, link, link.rule)
        if rule.is_prefix:
            first, *rest = _shifted(morphs, len(form) - len(link.base))
            return (_Morph(0, rule.morpheme), first._replace(start=len(rule.affix)), *rest)
        morpheme = rule.morpheme if form[1:].endswith(rule.morpheme) else rule.affix
        cut = len(form) - max(len(morpheme), len(rule.affix))
        return (*(morph for morph in morphs if morph.start < cut), _Morph(cut, morpheme))

    def _stem_morphs(self, form: str, link: Link, rule: Rule) -> tuple[_Morph, ...]:
        """The morphs of the base, without those that the rule puts in place of its affix."""
        morphs, size = self._morphs(link.base), len(rule.replacement)
        cut = size if rule.is_prefix else len(link.base) - size
        if self._linker.is_affix(rule) and all(abs(start - cut) > 1 for start, _ in morphs[1:]):
            # The base has that affix too, though it was not found there.
            return _shifted(self._morphs(rule.stem(form)), size if rule.is_prefix else 0)
        if rule.is_prefix:
            return morphs[sum(start <= cut for start, _ in morphs) - 1 :]
        return morphs


def _shifted(morphs: tuple[_Morph, ...], by: int) -> tuple[_Morph, ...]:
    return tuple(_Morph(start + by, morpheme) for start, morpheme in morphs)


def load_rules(path: str | Path) -> Segmenter:
    """Load what `Segmenter.to_disk` or `spacy-analogy segment --save-rules` wrote."""
    return Segmenter(read_grammar(path))

"""Gather a bundled model's words from its core lexicon and its public sources, commonest first."""

import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from importlib import import_module
from itertools import chain
from pathlib import Path
from types import ModuleType

import conllu
from wordfreq import get_frequency_dict

from spacy_analogy.languages import NAMES, Language, get_conventions, get_language
from spacy_analogy.languages.lexicon import Table, read_lexicon
from spacy_analogy.morphology.cells import word_class
from spacy_analogy.morphology.inventory import features_of
from spacy_analogy.morphology.lexemes import Lexeme
from spacy_analogy.morphology.memory import Memory
from spacy_analogy.morphology.paradigms.building import Inducer, Kind, Member, make_book

from .assets import find, lexicon_path, verified

_OPEN_CLASSES = ("ADJ", "ADV", "NOUN", "PROPN", "VERB")
_LEAST_OPEN = 100
_MOST_WORDS = 120_000
_LEAST_SHARE = 0.02
_LEAST_OWN = 0.1
_LEAST_FREQUENCY = 1e-8


@dataclass
class Dictionary:
    language: Language
    spelt_out: list[Lexeme]
    """Closed classes, and words whose casing no paradigm function would give back."""
    kinds: list[Kind]
    members: list[Member]

    def memory(self, without: Collection[str] = ()) -> Memory:
        members = [member for member in self.members if member.lemma not in without]
        book = make_book(self.kinds, members, whole_tables=True, dictionary=True)
        return Memory(self.language, self.spelt_out, book)

    def inherent(self) -> dict[str, list[str]]:
        names: dict[str, set[str]] = defaultdict(set)
        for kind in self.kinds:
            names[word_class(kind.pos)].update(features_of(kind.inherent))
        names["PROPN"] |= names["NOUN"]
        return {pos: sorted(own) for pos, own in names.items() if own}


def sources_of(lang: str) -> ModuleType:
    """A module with `tables(source)`, and FILES, TREEBANKS and CREDITS to say what it reads."""
    return import_module(f"scripts.sources.{NAMES[lang]}")


def core_lexicon(lang: str) -> list[Table]:
    sections = import_module(f"spacy_analogy.languages.{NAMES[lang]}.tables").SECTIONS
    return read_lexicon(lexicon_path(lang), sections)


def gather(lang: str, source: Path) -> Dictionary:
    sources, language = sources_of(lang), get_language(lang)
    for name in sources.FILES:
        verified(name, source)
    frequencies = get_frequency_dict(lang)
    inducer = Inducer(language)
    words: list[Lexeme | Member] = []
    attested: list[list[str]] = []
    coverage = []
    keys = []
    core_keys = []
    aliases = []
    for table, is_core in _tables(core_lexicon(lang), sources.tables(source)):
        lexeme = Lexeme(*table[:5])
        if table.alias:
            aliases.append(replace(lexeme, rarity=round(-math.log(_LEAST_FREQUENCY))))
            continue
        spellings = lexeme.spellings()
        if table.forms and word_class(table.pos) in _OPEN_CLASSES and _is_plain(lexeme, language):
            words.append(inducer.add(lexeme, table.forms)._replace(shown=is_core))
        elif is_core:
            words.append(lexeme)
        else:
            continue
        attested.append(
            sorted(frequencies.keys() & {language.fold(s).casefold() for s in spellings})
        )
        coverage.append(len(attested[-1]) / max(sum(" " not in s for s in spellings), 1))
        keys.append((language.fold(table.lemma), word_class(table.pos)))
        core_keys += keys[-1:] * is_core

    tokens = _count_lemmas(lang, [verified(find(name), source) for name in sources.TREEBANKS])
    shares = _share_out(attested, coverage, frequencies)
    # Homographs of one class keep the order of the lexicon, which knows more than counts do.
    weights: dict[tuple[str, str], float] = defaultdict(float)
    for key, share in zip(keys, shares, strict=True):
        weights[key] += share
    # A core word keeps a part of its own spelling, however many forms of others it coincides with.
    for key in core_keys:
        weights[key] = max(weights[key], _LEAST_OWN * frequencies.get(key[0], 0.0))
    for key, count in tokens.items():
        weights[key] += 10 * count / tokens.total()
    # Dictionaries list "to kitchen". Such a word would only mislead the reading of its homograph.
    holders = Counter(form for forms in attested for form in forms)
    shadows = {
        i
        for i, (word, forms) in enumerate(zip(words, attested, strict=True))
        if isinstance(word, Member) and not word.shown and coverage[i] < 1
        if all(holders[form] > 1 for form in forms)
        if weights[keys[i]] < _LEAST_SHARE * sum(map(frequencies.__getitem__, forms))
    }
    listed = {lemma for lemma, _ in core_keys}
    shadows |= {
        i
        for i, word in enumerate(words)
        if isinstance(word, Member) and not word.shown and word.lemma in listed
        if weights[keys[i]] < _LEAST_SHARE / 5 * frequencies.get(word.lemma, 0.0)
    }
    order = sorted(set(range(len(words))) - shadows, key=lambda i: (-weights[keys[i]], i))
    ranked = [(words[i], weights[keys[i]]) for i in order]
    dictionary = _arrange(language, ranked, list(inducer.kinds))
    dictionary.spelt_out += aliases
    return dictionary


def _tables(core: Sequence[Table], others: Iterable[Table]) -> Iterator[tuple[Table, bool]]:
    """Each table, and whether it is of the core lexicon, which overrules the other sources."""
    listed = {(table.lemma, word_class(table.pos)) for table in core if not table.alias}
    rest = (table for table in others if (table.lemma, word_class(table.pos)) not in listed)
    return chain(((table, True) for table in core), ((table, False) for table in rest))


def _is_plain(lexeme: Lexeme, language: Language) -> bool:
    """Whether all spellings are in lower case, or all have one capital at the start."""
    spellings = lexeme.spellings()
    if lexeme.lemma[0].isupper():
        return all(word == language.capitalize(language.fold(word)) for word in spellings)
    return (text := "".join(spellings)) == text.lower()


def _share_out(
    attested: Sequence[Sequence[str]], coverage: Sequence[float], frequencies: dict[str, float]
) -> list[float]:
    """The frequency of each word. A form goes to its holders in proportion to their own.

    A word counts for less the smaller its `coverage`, the share of its forms that are attested.
    """
    shares = [1.0] * len(attested)
    for _ in range(4):
        shares = [share * part**2 for share, part in zip(shares, coverage, strict=True)]
        claims: dict[str, float] = defaultdict(float)
        for forms, share in zip(attested, shares, strict=True):
            for form in forms:
                claims[form] += share
        shares = [
            share * sum(frequencies[form] / claims[form] for form in forms)
            for forms, share in zip(attested, shares, strict=True)
        ]
    return shares


def _count_lemmas(lang: str, treebanks: Iterable[Path]) -> Counter[tuple[str, str]]:
    fold, adapt = get_language(lang).fold, get_conventions(lang).adapt_lemma
    counts: Counter[tuple[str, str]] = Counter()
    for path in treebanks:
        with path.open(encoding="utf-8") as stream:
            counts.update(
                (
                    fold(adapt(token["lemma"].replace("#", ""), token["upos"])),
                    word_class(token["upos"]),
                )
                for sentence in conllu.parse_incr(stream)
                for token in sentence
            )
    return counts


def _arrange(
    language: Language, words: Sequence[tuple[Lexeme | Member, float]], kinds: list[Kind]
) -> Dictionary:
    sizes = Counter(word_class(kinds[w.kind].pos) for w, _ in words if isinstance(w, Member))
    dictionary = Dictionary(language, [], kinds, [])
    seen = set()
    for rank, (word, frequency) in enumerate(words):
        rarity = round(-math.log(frequency + _LEAST_FREQUENCY))
        if isinstance(word, Lexeme):
            dictionary.spelt_out.append(replace(word, rarity=rarity))
        elif sizes[word_class(kinds[word.kind].pos)] < _LEAST_OPEN:
            # So few words, such as the German adverbs that compare, are a closed class.
            if word.shown:
                dictionary.spelt_out.append(
                    spell_out(word._replace(rarity=rarity), kinds, language)
                )
        elif (word.shown or rank < _MOST_WORDS) and word[:2] not in seen:
            seen.add(word[:2])
            dictionary.members.append(word._replace(rarity=rarity))
    return dictionary


def spell_out(member: Member, kinds: Sequence[Kind], language: Language) -> Lexeme:
    pos, inherent, capitalized, complete, paradigm = kinds[member.kind]
    case = language.capitalize if capitalized else str
    forms = {cell: tuple(map(case, own)) for cell, own in paradigm.fill(member.values).items()}
    return Lexeme(case(member.lemma), pos, forms, inherent, complete, member.rarity)

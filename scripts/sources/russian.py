"""Russian tables: the words of OpenCorpora that wordfreq attests."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from wordfreq import get_frequency_dict

from scripts.dictionary import core_lexicon
from spacy_analogy.languages.lexicon import Table, unique
from spacy_analogy.languages.russian.agreeing import participle_forms, short_participle
from spacy_analogy.languages.russian.cells import COMPARATIVE, INDICATIVE, POSITIVE, cell
from spacy_analogy.languages.russian.spelling import (
    undotted,
    with_both_spellings,
    without_dots,
)
from spacy_analogy.morphology.cells import word_class

from . import opencorpora
from .opencorpora import Word
from .opencorpora_cells import Layout, layouts
from .opencorpora_variants import Frequencies, spell_out

FILES: tuple[str, ...] = ()
TREEBANKS = ("ru_gsd-ud-dev.conllu", "ru_taiga-ud-dev.conllu")

CREDITS: str = """\
- Nouns, names, verbs, adjectives and adverbs: the OpenCorpora dictionary (CC BY-SA), as compiled
  in `pymorphy3-dicts-ru` 2.4.417150.4580142.
"""

_LEAST_NAME = 3e-8
"""Rarer names are many, and inflect as their endings suggest."""
_LEAST_PART = 1e-6
"""Of each part of a hyphenated word, as wordfreq has no such words."""
_CITED = "Case=Nom|Gender=Masc|Number=Sing"
_PAST_PASSIVE = cell(_CITED, "Tense=Past|VerbForm=Part|Voice=Pass")
_PRESENT_PASSIVE = "Tense=Pres|VerbForm=Part|Voice=Pass"
_WE = cell(INDICATIVE, "Number=Plur|Person=1|Tense=Pres")


def tables(source: Path) -> Iterator[Table]:
    """`source` is not read, as the dictionary is a Python package."""
    return convert(opencorpora.words(), core_lexicon("ru"))


def convert(words: Iterable[Word], core: Sequence[Table]) -> Iterator[Table]:
    """The tables of the words that `core` lacks, and of all words with ё spelt with е."""
    frequencies = Frequencies(get_frequency_dict("ru"))
    listed = {(table.lemma.lower(), word_class(table.pos)) for table in core}
    homographs: dict[tuple[str, str], list[tuple[Word, Layout]]] = defaultdict(list)
    holders: Counter[str] = Counter()
    for word in words:
        for layout in layouts(word.paradigm):
            attested = frequencies.attested(word.stem, layout)
            if _is_wanted(word, layout, attested, frequencies):
                homographs[word.stem + layout.lemma, layout.pos].append((word, layout))
                if not layout.is_minor:
                    holders.update(attested)
    holders.update(form for table in core for form in _spellings(table) if table.pos != "PROPN")

    found = []
    for (lemma, pos), own in homographs.items():
        if (lemma, pos) not in listed:
            if len(own) > 1:
                own.sort(key=lambda item: (_is_defective(item[1]), -frequencies.weigh(*item)))
            # An abbreviation such as "им" would take the place of the pronoun.
            usable = [item for item in own if not (item[1].is_minor and undotted(lemma) in holders)]
            found += _distinct([spell_out(*item, frequencies) for item in usable])

    lemmas = {(table.lemma, table.pos) for table in found}
    for table in _completed(found, core, frequencies):
        yield with_both_spellings(table)
        if "ё" in table.lemma.lower() and (undotted(table.lemma), table.pos) not in lemmas:
            yield without_dots(table)
    yield from (without_dots(table) for table in core if "ё" in table.lemma)


def _is_wanted(word: Word, layout: Layout, attested: set[str], frequencies: Frequencies) -> bool:
    lemma = word.stem + layout.lemma
    if "-" in lemma:
        return all(frequencies.of(part) > _LEAST_PART for part in lemma.split("-"))
    if layout.pos == "PROPN" and sum(map(frequencies.of, attested)) < _LEAST_NAME:
        return False
    return bool(attested) and len(lemma) > 1


def _is_defective(layout: Layout) -> bool:
    return layout.is_minor or "Impe" in layout.marks


def _spellings(table: Table) -> set[str]:
    return {undotted(table.lemma).lower()}.union(*table.forms.values())


def _distinct(homographs: Sequence[Table]) -> list[Table]:
    """Without those that say nothing new, as when only one sense of a verb has a passive."""
    kept: list[Table] = []
    for table in homographs:
        for i, other in enumerate(kept):
            shared = table.forms.keys() & other.forms.keys()
            if table.inherent == other.inherent and all(
                table.forms[name][0] == other.forms[name][0] for name in shared
            ):
                kept[i] = other._replace(forms=table.forms | other.forms)
                break
        else:
            kept.append(table)
    return kept


def _completed(
    found: Sequence[Table], core: Sequence[Table], frequencies: Frequencies
) -> Iterator[Table]:
    """Add what OpenCorpora lacks, or files under another word."""
    participles = {form for table in (*found, *core) for form in table.forms.get(_PAST_PASSIVE, ())}
    comparatives = {
        table.lemma[:-2]: table.forms[COMPARATIVE]
        for table in (*found, *core)
        if table.pos == "ADJ" and COMPARATIVE in table.forms
    }
    for table in found:
        if table.pos == "ADV" and table.lemma[-1] in "ое" and table.lemma[:-1] in comparatives:
            table.forms[COMPARATIVE] = comparatives[table.lemma[:-1]]
        elif table.pos == "ADJ" and table.lemma in participles:
            # Treebanks may call связана an adjective, and its short form is not связанна.
            for name, own in short_participle(table.lemma, POSITIVE).items():
                table.forms[name] = unique((*own, *table.forms.get(name, ())))
        elif _WE in table.forms and cell(_CITED, _PRESENT_PASSIVE) not in table.forms:
            # A few intransitive verbs have a passive: управляемый.
            participle = undotted(table.forms[_WE][0]) + "ый"
            if frequencies.of(participle):
                table.forms.update(participle_forms(participle, _PRESENT_PASSIVE))
        yield table

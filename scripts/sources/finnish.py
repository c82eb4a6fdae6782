"""Finnish tables, from the Wiktionary paradigms of Ahlberg, Forsberg and Hulden.

That source gives one form a cell, does not tell adjectives from nouns, and has slips. So its forms
serve as evidence: a word gets a model of our grammar that explains them, and is dropped if none
does. The forms of real text settle the rest, and add the common words that the source lacks.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.finnish import declension, nominals, verbs
from spacy_analogy.languages.finnish.tables import SECTIONS
from spacy_analogy.languages.lexicon import Table, read_lexicon

from ..assets import find, lexicon_path
from . import finnish_usage as usage
from .finnish_usage import Spec

_NOMINALS, _VERBS = find("finnish_nounadj.p"), find("finnish_verbs.p")
_LABELLED = find("finnish-task1-train"), find("finnish-train-high")

FILES: tuple[str, ...] = (_NOMINALS, _VERBS, *_LABELLED)
TREEBANKS = ("fi_tdt-ud-dev.conllu", "fi_ftb-ud-dev.conllu")

CREDITS: str = """\
- Nouns, names, adjectives and verbs: the paradigm files of `paradigmextract` (Ahlberg, Forsberg and
  Hulden), from the Wiktionary tables of Durrett and DeNero (2013; no licence stated, Wiktionary is
  CC BY-SA). They include that benchmark's test tables, so this model is not measured on it.
- Which words are adjectives: the training sets of SIGMORPHON 2016 task 1 (no licence stated, mostly
  from Wiktionary) and CoNLL-SIGMORPHON 2018 (UniMorph, CC BY-SA).
- Which forms and variants are in use, and further common words: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_LEXICON = lexicon_path("fi")
_WORD = re.compile(r"[A-ZÄÖ]?[a-zäöšžé]+(-[a-zäö]+)?")
_NOMINAL_PARTS = [
    f"case={case},number={number}"
    for number in ("singular", "plural")
    for case in ("nominative", "genative", "partitive", "illative")
]
_VERB_PARTS = [
    "type=infinitive,form=1",
    "mood=indicative,tense=present,person=1st,number=singular",
    "mood=indicative,tense=past,person=3st,number=singular",
    "type=participle,tense=past",
]
_ADJECTIVE = re.compile(r"([^m]inen|[aeiouyäö]t[oö]n|[aeiouyäö](hk[oö]|is[aä]|t[aä]v[aä]))$")
_PARTICIPLES = [
    f"Case=Nom|Number=Sing|PartForm={tense}|VerbForm=Part|Voice={voice}"
    for tense in ("Pres", "Past")
    for voice in ("Act", "Pass")
]
_SHORTEST_HEAD = 3
_LEAST_COMPOUND = 3e-7
"""A rarer compound is left to its head."""


def tables(source: Path) -> Iterator[Table]:
    """Every usable Finnish word of the sources; `source` holds `FILES`."""
    labels = {row.lemma: row.pos for name in _LABELLED for row in read_rows(source / name)}
    words = _Words(read_lexicon(_LEXICON, SECTIONS), labels)
    for lemma, like in _verb_models(source / _VERBS):
        yield words.note(verbs.expand_verb([lemma, like]))
    heads = _core_specs("noun") | words.adjectives
    for lemma, spec in _nominal_specs(source / _NOMINALS, heads):
        yield from map(words.note, words.nominal(lemma, spec))
    for word in usage.unexplained(words.forms):
        if like := usage.likely_verb(word, words.forms):
            yield words.note(verbs.expand_verb([word, like]))
    for word in usage.unexplained(words.forms):
        if spec := usage.likely_nominal(word, words.forms):
            yield from map(words.note, words.nominal(word, spec))
    yield from _adverbs(words.adjectives)


class _Words:
    """What the words so far say about the next one."""

    def __init__(self, core: list[Table], labels: Mapping[str, str]) -> None:
        self.forms: set[str] = set()
        """Those of their forms that text has."""
        self.adjectives = _core_specs("adjective")
        self._labels = labels
        self._participles: set[str] = set()
        # The core lexicon has each class that its words are in.
        self._listed = {table.lemma for table in map(self.note, core)}

    def note(self, table: Table) -> Table:
        forms = {table.lemma}.union(*table.forms.values())
        if table.lemma[0].isupper():
            forms = set(map(str.lower, forms))
        self.forms.update(usage.frequencies().keys() & forms)
        self._participles.update(form for c in _PARTICIPLES for form in table.forms.get(c, ()))
        return table

    def nominal(self, lemma: str, spec: Spec) -> Iterator[Table]:
        if lemma in self._listed:
            return
        if lemma[0].isupper():
            yield nominals.expand_noun([lemma, *spec], pos="PROPN")
            return
        # The source lists participles too. Only those that compare are words of their own.
        is_participle = lemma in self._participles
        is_adjective = usage.is_compared(lemma, spec)
        if not (is_participle or is_adjective):
            label = self._labels.get(lemma)
            is_adjective = label == "ADJ" if label else bool(_ADJECTIVE.search(lemma))
        if is_adjective:
            self.adjectives[lemma] = spec
            yield nominals.expand_adjective([lemma, *spec, *_comparative(lemma, spec)])
        is_noun = lemma.endswith(("lainen", "läinen")) or usage.is_possessed(lemma, spec)
        if not is_participle and (is_noun or not is_adjective):
            yield nominals.expand_noun([lemma, *spec])


def read_paradigms(path: Path, tags: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each word's forms with these tags, after the line that has its paradigm."""
    for line_no, line in enumerate(path.read_text("utf-8").splitlines()):
        cells, _, members = line.partition("\t")
        patterns = {
            tag: own.split("+") for own, _, tag in (c.partition(":") for c in cells.split("#"))
        }
        for member in members.split("#"):
            values = dict(value.split("=", 1) for value in member.split(",") if "=" in value)
            forms = ["".join(values.get(part, part) for part in patterns[tag]) for tag in tags]
            if _WORD.fullmatch(forms[0]):
                yield line_no, forms


def _nominal_specs(path: Path, core: Mapping[str, Spec]) -> Iterator[tuple[str, Spec]]:
    """How each word in use declines. Heads come before their compounds, which follow them."""
    heads = dict(core)
    likes = usage.graded(declension.MODELS)
    fitting: dict[tuple[int, str], list[str]] = {}
    words = sorted(read_paradigms(path, _NOMINAL_PARTS), key=lambda word: len(word[1][0]))
    for line_no, forms in words:
        lemma, frequency = forms[0], usage.frequency(set(forms))
        if not frequency:
            continue
        if (key := (line_no, lemma[-4:])) not in fitting:
            fitting[key] = [like for like in likes if _fits(forms, like)]
        # Comparatives and superlatives are forms of their positives.
        if not fitting[key] or fitting[key][0] in ("vanhempi", "sisin"):
            continue
        ends = (heads.get(lemma[i:], ("",)) for i in range(2, len(lemma) - _SHORTEST_HEAD + 1))
        head = next((spec for spec in ends if spec[0] in fitting[key]), ())
        if not head or frequency >= _LEAST_COMPOUND:
            harmony = forms[6][-1] if re.search("[aou]|^[A-Z]", lemma) else "ä"
            spec = usage.choose_spec(lemma, fitting[key], harmony, head)
            heads.setdefault(lemma, spec)
            yield lemma, spec


def _fits(forms: list[str], like: str) -> bool:
    lemma, genitive, partitive, illative, _, *plurals = forms
    if not declension.MODELS[like.partition("*")[0]].ending.search(lemma):
        return False
    with suppress(ValueError):
        stems = declension.find_stems(lemma, like, plurals[1][-1])
        return (
            genitive[:-1] in stems.weak
            and partitive in stems.partitive
            and illative in stems.illative
            and plurals[0] in stems.genitive_plural
            and plurals[1] in stems.partitive_plural
        )
    return False


def _verb_models(path: Path) -> Iterator[tuple[str, str]]:
    likes = usage.graded(verbs.MODELS)
    fitting: dict[tuple[int, str], str] = {}
    for line_no, forms in read_paradigms(path, _VERB_PARTS):
        lemma, present, past, _ = forms
        if (key := (line_no, lemma[-4:])) not in fitting:
            fitting[key] = next(filter(partial(_verb_fits, forms), likes), "")
        like = fitting[key]
        if not usage.frequency([present, past]):
            like = usage.likely_verb(lemma, ()) or like
        if like and usage.frequency([*forms, *usage.verb_signs(lemma, like)]):
            yield lemma, like


def _verb_fits(forms: list[str], like: str) -> bool:
    lemma, present, past, participle = forms
    with suppress(ValueError):
        stems = verbs.verb_stems(lemma, like)
        is_right = present[:-1] in stems.weak and past in stems.strong_past
        return is_right and participle[:-2] in stems.participle
    return False


def _comparative(lemma: str, spec: Spec) -> list[str]:
    """A compound compares as its head does: epäselvempi."""
    stems = declension.find_stems(lemma, *spec[:2])
    short = stems.weak[0][:-1] + "empi"
    is_usual = usage.frequency([short]) > usage.frequency(nominals.compare(stems)[:1])
    return [f"cmp={short}"] if lemma.endswith(("a", "ä")) and is_usual else []


def _adverbs(adjectives: Mapping[str, Spec]) -> Iterator[Table]:
    for lemma, spec in adjectives.items():
        stems = declension.find_stems(lemma, *spec[:2])
        adverb = stems.weak[0] + "sti"
        if adverb in usage.frequencies():
            comparative, superlative = nominals.compare(stems)
            degrees = comparative[:-2] + "min", superlative[:-1] + "mmin"
            yield nominals.expand_adverb([adverb, *degrees])


def _core_specs(section: str) -> dict[str, Spec]:
    """How the plain words of one section of the core lexicon decline."""
    specs: dict[str, Spec] = {}

    def collect(fields: list[str]) -> Table:
        lemma, like, *flags = fields
        if not {"+", "plural"} & set(flags):
            harmony = nominals.read_line(fields).parts[0][0].harmony
            specs.setdefault(lemma, (like.partition("/")[0], harmony, *flags))
        return skip(fields)

    def skip(fields: list[str]) -> Table:
        return Table(fields[0], "X", {})

    read_lexicon(_LEXICON, dict.fromkeys(SECTIONS, skip) | {section: collect})
    return specs

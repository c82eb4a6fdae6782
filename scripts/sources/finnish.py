"""Finnish tables, from the Wiktionary paradigms of Ahlberg, Forsberg and Hulden.

That source gives one form a cell, does not tell adjectives from nouns, and has slips. So its forms
serve as evidence: a word gets a model of our grammar that explains them, and is dropped if none
does. Which forms real text has settles the rest: class, variants and their order.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.finnish import declension, nominals, verbs
from spacy_analogy.languages.finnish.sounds import count_syllables
from spacy_analogy.languages.finnish.tables import SECTIONS
from spacy_analogy.languages.lexicon import Table, read_lexicon

_PARADIGMS = "marfors/paradigmextract/9a2801798c17cfa6e2c378445ea9eb9011610c18/paradigms"
_NOMINALS, _VERBS = f"{_PARADIGMS}/finnish_nounadj.p", f"{_PARADIGMS}/finnish_verbs.p"
_LABELLED = (
    "ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data/finnish-task1-train",
    "sigmorphon/conll2018/490e2e0693241f708670d9d1c56803b754fab7cd/task1/all/finnish-train-high",
)

FILES: tuple[str, ...] = (_NOMINALS, _VERBS, *_LABELLED)
TREEBANKS = ("fi_tdt-ud-dev.conllu", "fi_ftb-ud-dev.conllu")

CREDITS: str = """\
- Nouns, names, adjectives and verbs: the paradigm files of `paradigmextract` (Ahlberg, Forsberg and
  Hulden), from the Wiktionary tables of Durrett and DeNero (2013; no licence stated, Wiktionary is
  CC BY-SA). They include that benchmark's test tables, so this model is not measured on it.
- Which words are adjectives: the training sets of SIGMORPHON 2016 task 1 (no licence stated, mostly
  from Wiktionary) and CoNLL-SIGMORPHON 2018 (UniMorph, CC BY-SA).
- Which forms and variants are in use: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_LEXICON = Path(__file__).parents[2] / "assets" / "lexicons" / "fi.txt"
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
_ADJECTIVE = re.compile(
    r"(lli|[aeiouyäö]i|[^m]i|[ao]mi)nen$|[aeiouyäö]t[oö]n$|hk[oö]$|..[aeiouyäö](is|v)[aä]$"
)
_ALSO_NOUN = re.compile(r"l[aä]inen$")
# Forms of other words, which the source lists as if they were lemmas.
_DERIVED = re.compile(r"(n|ll|ss|rr)[uy]t$|[aeiouyäö](tt|lt|st)[uy]$|v[aä]$")
_SHORTEST_HEAD = 3
_LEAST_VARIANT_SHARE = 0.05

Spec = tuple[str, ...]
"""What follows the lemma on a line of the lexicon: the model, the harmony, and further flags."""


def tables(source: Path) -> Iterator[Table]:
    """Every usable Finnish word of the sources; `source` holds `FILES`."""
    rows = (row for name in _LABELLED for row in read_rows(source / name))
    labels = {row.lemma: row.pos for row in rows}
    core = _core_lines()
    conjugated = dict(_verb_models(source / _VERBS))
    for lemma, like in conjugated.items():
        yield verbs.expand_verb([lemma, like])

    others = {lemma for section in core.keys() - {"noun", "verb"} for lemma in core[section]}
    participles = {form for item in conjugated.items() for form in _participles(*item)}
    adjectives = dict(core["adjective"])
    for lemma, spec in nominal_specs(source / _NOMINALS, core["noun"] | core["adjective"]):
        if lemma in others:
            continue
        stems = declension.find_stems(lemma, *spec[:2])
        if lemma[0].isupper():
            yield nominals.expand_noun([lemma, *spec], pos="PROPN")
        elif _is_adjective(lemma, stems, labels.get(lemma, ""), lemma in participles):
            adjectives[lemma] = spec
            yield nominals.expand_adjective([lemma, *spec, *_comparative(lemma, stems)])
            if _ALSO_NOUN.search(lemma):
                yield nominals.expand_noun([lemma, *spec])
        elif lemma not in participles:
            yield nominals.expand_noun([lemma, *spec])
    yield from _adverbs(adjectives)


def read_paradigms(path: Path, tags: list[str]) -> Iterator[tuple[int, list[str]]]:
    """Each word's forms with these tags, after the line that has its paradigm."""
    for line_no, line in enumerate(path.read_text("utf-8").splitlines()):
        cells, _, members = line.partition("\t")
        patterns = {tag: own.split("+") for own, _, tag in (c.partition(":") for c in cells.split("#"))}
        for member in members.split("#"):
            values = dict(value.split("=", 1) for value in member.split(",") if "=" in value)
            forms = ["".join(values.get(part, part) for part in patterns[tag]) for tag in tags]
            if _WORD.fullmatch(forms[0]):
                yield line_no, forms


def nominal_specs(path: Path, core: Mapping[str, Spec]) -> Iterator[tuple[str, Spec]]:
    """How each word in use declines. Heads come before their compounds, which follow them."""
    heads = dict(core)
    fitting: dict[tuple[int, str], list[str]] = {}
    words = sorted(read_paradigms(path, _NOMINAL_PARTS), key=lambda word: len(word[1][0]))
    for line_no, forms in words:
        lemma = forms[0]
        harmony = forms[6][-1] if re.search("[aou]|^[A-Z]", lemma) else "ä"
        if (key := (line_no, lemma[-4:])) not in fitting:
            fitting[key] = [like for like in _likes(declension.MODELS) if _fits(forms, like)]
        if not fitting[key] or fitting[key][0] in ("vanhempi", "sisin"):
            continue
        ends = (heads.get(lemma[i:], ("",)) for i in range(2, len(lemma) - _SHORTEST_HEAD + 1))
        head = next((spec for spec in ends if spec[0] in fitting[key]), ())
        spec = choose_spec(lemma, fitting[key], harmony, head)
        heads.setdefault(lemma, spec)
        stems = declension.find_stems(lemma, *spec[:2])
        if _frequency((lemma, stems.weak[0] + "n", *_plurals(stems))):
            yield lemma, spec


def choose_spec(lemma: str, likes: list[str], harmony: str, head: Spec = ()) -> Spec:
    """Of the models that fit, the first that has the plurals in use; and those in their order."""
    like = head[0] if head else likes[0]

    def in_harmony(vowel: str) -> float:
        stems = declension.find_stems(lemma, like, vowel)
        inner = (stems.weak[0] + ending + vowel for ending in ("ss", "st", "ll"))
        return _frequency((*stems.partitive, *stems.partitive_plural, *inner))

    harmony = max((harmony, "aä".replace(harmony, "")), key=in_harmony)
    stems = declension.find_stems(lemma, like, harmony)
    for other in likes if count_syllables(lemma) > 2 else ():
        own, rival = _plurals(stems), declension.find_stems(lemma, other, harmony)
        more = _frequency(_plurals(rival) - own) - _frequency(own - _plurals(rival))
        if more > _LEAST_VARIANT_SHARE * _frequency(own):
            like, stems = other, rival
    flags = []
    for flag, forms in (("gen2", stems.genitive_plural), ("par2", stems.partitive_plural)):
        if len(forms) > 1 and not (forms[0].endswith("den") and forms[1].endswith("tten")):
            first, second = _frequency(forms[:1]), _frequency(forms[1:2])
            if second > first or (second == first and flag in head and like == head[0]):
                flags.append(flag)
    return like, harmony, *flags


@cache
def _frequencies() -> dict[str, float]:
    return get_frequency_dict("fi")


def _frequency(forms: Iterable[str]) -> float:
    frequencies = _frequencies()
    return sum(frequencies.get(form.lower(), 0.0) for form in forms)


def _plurals(stems: declension.Stems) -> set[str]:
    return {*stems.genitive_plural, *stems.partitive_plural}


def _likes(models: Iterable[str]) -> list[str]:
    return [name + grade for name in models for grade in ("", "*", "*j")]


def _fits(forms: list[str], like: str) -> bool:
    lemma, genitive, partitive, illative, _, *plurals = forms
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
    fitting: dict[tuple[int, str], str] = {}
    for line_no, forms in read_paradigms(path, _VERB_PARTS):
        lemma = forms[0]
        if (key := (line_no, lemma[-4:])) not in fitting:
            fitting[key] = next(filter(partial(_verb_fits, forms), _likes(verbs.MODELS)), "")
        if fitting[key] and _frequency([*forms, *_participles(lemma, fitting[key])]):
            yield lemma, fitting[key]


def _verb_fits(forms: list[str], like: str) -> bool:
    lemma, present, past, participle = forms
    with suppress(ValueError):
        stems = verbs.verb_stems(lemma, like)
        is_right = present[:-1] in stems.weak and past in stems.strong_past
        return is_right and participle[:-2] in stems.participle
    return False


def _participles(lemma: str, like: str) -> list[str]:
    stems, a = verbs.verb_stems(lemma, like), lemma[-1]
    u, passive = "u" if a == "a" else "y", stems.passive_past[0]
    return [f"{stems.strong[0]}v{a}", f"{stems.participle[0]}{u}t", f"{passive}{a}v{a}", passive + u]


def _is_adjective(lemma: str, stems: declension.Stems, label: str, is_participle: bool) -> bool:
    comparative = nominals.compare(stems)[0][:-2]
    endings = ("pi", "pAA", "mAn", "mAt", "piA")
    signs = [comparative + ending.replace("A", stems.harmony) for ending in endings]
    n_signs = sum(map(_frequencies().__contains__, signs))
    if is_participle:
        return n_signs > 0
    if label:
        return label == "ADJ"
    # A few nouns compare, but seldom: rannempana.
    is_compared = _frequency([*signs, stems.weak[0] + "sti"]) > 0.01 * _frequency([lemma])
    return bool(_ADJECTIVE.search(lemma)) or (n_signs > 0 and is_compared)


def _comparative(lemma: str, stems: declension.Stems) -> list[str]:
    """A compound compares as its head does: epäselvempi."""
    short = stems.weak[0][:-1] + "empi"
    is_usual = _frequency([short]) > _frequency(nominals.compare(stems)[:1])
    return [f"cmp={short}"] if lemma.endswith(("a", "ä")) and is_usual else []


def _adverbs(adjectives: Mapping[str, Spec]) -> Iterator[Table]:
    for lemma, spec in adjectives.items():
        stems = declension.find_stems(lemma, *spec[:2])
        adverb = stems.weak[0] + "sti"
        if adverb in _frequencies():
            comparative, superlative = nominals.compare(stems)
            degrees = comparative[:-2] + "min", superlative[:-1] + "mmin"
            yield nominals.expand_adverb([adverb, *degrees])


def _core_lines() -> dict[str, dict[str, Spec]]:
    """By section, the first word of each line of the core lexicon, with how it declines."""
    lines: dict[str, dict[str, Spec]] = {section: {} for section in SECTIONS}

    def collect(section: str, fields: list[str]) -> Table:
        lemma, *rest = fields
        if section not in ("noun", "adjective"):
            lines[section][lemma] = ()
        elif not {"+", "plural"} & set(rest):
            harmony = nominals.read_line(fields).parts[0][0].harmony  # type: ignore[union-attr]
            lines[section].setdefault(lemma, (rest[0].partition("/")[0], harmony, *rest[1:]))
        return Table(lemma, "X", {})

    read_lexicon(_LEXICON, {section: partial(collect, section) for section in SECTIONS})
    return lines

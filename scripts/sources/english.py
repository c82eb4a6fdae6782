"""English training tables, from the SPECIALIST lexicon, UniMorph and our core lexicon."""

import csv
import gzip
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from wordfreq import word_frequency

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.english.tables import (
    PLURAL,
    SECTIONS,
    Forms,
    add_ending,
    add_s,
    noun_table,
    verb_table,
)
from spacy_analogy.languages.lexicon import Table, read_lexicon

from ..assets import find, lexicon_path

_UNIMORPH = find("eng.trn")
FILES: tuple[str, ...] = (_UNIMORPH,)
TREEBANKS = ("en_ewt-ud-dev.conllu",)

CREDITS = """\
- The inflection tables of [LemmInflect](https://github.com/bjascob/LemmInflect) (Brad Jascob, \
MIT), derived from the SPECIALIST Lexicon of the U.S. National Library of Medicine (open terms \
that ask for attribution).
- The English training file of the [SIGMORPHON 2023 shared task on inflection]\
(https://github.com/sigmorphon/2023InflectionST) (UniMorph, from Wiktionary, CC BY-SA).
- [wordfreq](https://github.com/rspeer/wordfreq) (Robyn Speer; code Apache-2.0, data CC BY-SA \
4.0), to put the commoner of two variants first.
- Our core lexicon, `assets/lexicons/en.txt` (model-labelled).
"""

_LEXICON = lexicon_path("en")
_OPEN_CLASSES = ("NOUN", "PROPN", "VERB", "ADJ", "ADV")
_SECTION = {"ADJ": "adjective", "ADV": "adverb"}
_WORD = re.compile(r"[A-Za-z]{2,}(-[A-Za-z]+)*")
_LEAST_PLURAL_SHARE = 0.03
_SYLLABLE = re.compile(r"[aeiouy]+")


def tables(source: Path) -> list[Table]:
    """Return one table for each word. The core lexicon's wins, then the SPECIALIST lexicon's."""
    found: dict[tuple[str, str], Table] = {}
    listed = read_lexicon(_LEXICON, SECTIONS)
    for table in (*listed, *_specialist(), *_unimorph(source)):
        found.setdefault((table.lemma, table.pos), table)
    core = {(table.lemma, table.pos) for table in listed}
    others = {lemma for lemma, pos in found if pos not in ("NOUN", "PROPN", "VERB")}
    return [
        table
        for key, table in found.items()
        if _teaches(table) and (key in core or table.lemma not in others or not _is_marginal(table))
    ]


def _is_marginal(table: Table) -> bool:
    """Whether a noun's plural is so rare that the word is all but always its homograph: olds."""
    if table.pos != "NOUN":
        return False
    plurals = sum(word_frequency(form, "en") for form in table.forms[PLURAL])
    return plurals < _LEAST_PLURAL_SHARE * word_frequency(table.lemma, "en")


def _teaches(table: Table) -> bool:
    """Leave out words that do not inflect, and those filed under an inflected form (troops)."""
    if table.pos not in _OPEN_CLASSES or len(table.forms) < 2:
        return False
    return next(iter(table.forms.values()))[0] == table.lemma


def _specialist() -> Iterator[Table]:
    # Importing lemminflect would register its extensions on spaCy's tokens.
    path = distribution("lemminflect").locate_file("lemminflect/resources/infl_lu.csv.gz")
    with gzip.open(str(path), "rt", encoding="utf-8") as lines:
        for lemma, category, *fields in csv.reader(lines):
            if not _WORD.fullmatch(lemma):
                continue
            parts = [_same_spelling(lemma, field) for field in fields]
            if category == "noun":
                table = _noun(lemma, *parts)
            elif category == "verb":
                table = _verb(lemma, *parts)
            else:
                table = _graded(lemma, *parts, pos=category.upper())
            if table is not None:
                yield table


def _same_spelling(lemma: str, field: str) -> Forms:
    """Split a field, leaving out the forms of other spellings (re-built under rebuild)."""
    return tuple(
        form
        for form in field.split("/")
        if _WORD.fullmatch(form) and form[0] == lemma[0] and form.count("-") == lemma.count("-")
    )


def _rank(forms: Forms, *regular: str) -> Forms:
    """Put regular forms first, then the commoner ones.

    Frequency alone would be misled by homographs (opera for opus, stove for stave), and the
    irregular forms that people do prefer are in the core lexicon.
    """
    return tuple(sorted(forms, key=lambda form: (form not in regular, -word_frequency(form, "en"))))


def _noun(lemma: str, plurals: Forms) -> Table | None:
    # A plural equal to the singular marks an uncountable use. True zero plurals (sheep) cannot
    # be told from those, so they come from the core lexicon.
    plurals = tuple(
        form for form in plurals if form.lower() != lemma.lower() and not form.endswith("itides")
    )
    if not plurals:
        return None
    is_name = lemma[0].isupper()
    ranked = _rank(plurals, add_s(lemma, is_name=is_name))
    return noun_table(lemma, ranked, pos="PROPN" if is_name else "NOUN")


def _verb(lemma: str, past: Forms, participle: Forms, gerund: Forms, third: Forms) -> Table | None:
    # Some rows have their columns out of order, or the forms of another verb.
    gerund = tuple(form for form in gerund if form.endswith("ing") and form != lemma)
    third = tuple(form for form in third if form.endswith("s") and len(form) > len(lemma))
    if not (past and gerund and third):
        return None
    # Beside a regular past, the source lists only the participles that differ (learnt).
    if set(participle) <= set(past):
        participle = past
    return verb_table(
        (lemma,),
        _rank(past, *_spellings(lemma, "ed")),
        _rank(participle, *_spellings(lemma, "ed")),
        _rank(gerund, *_spellings(lemma, "ing")),
        _rank(third, add_s(lemma)),
    )


def _spellings(verb: str, ending: str) -> Forms:
    """Spell with and without doubling, except that the l of travelled is British."""
    single = add_ending(verb, ending)
    return (single,) if verb.endswith("l") else (single, add_ending(verb, ending, stressed=True))


def _graded(lemma: str, comparative: Forms, superlative: Forms, *, pos: str) -> Table | None:
    takes_more = lemma.endswith("ly") if pos == "ADV" else not _is_short(lemma)
    if not comparative:
        return SECTIONS[f"{_SECTION[pos]}-more"]([lemma]) if takes_more else None
    # The source also derives forms that nobody uses (palatialer, freeer).
    is_regular = add_ending(lemma, "er") in comparative and add_ending(lemma, "est") in superlative
    is_likely = not takes_more or (pos == "ADJ" and lemma.endswith("y"))
    return SECTIONS[f"{_SECTION[pos]}-er"]([lemma]) if is_regular and is_likely else None


def _is_short(adjective: str) -> bool:
    """Tell whether it would take -er if it were compared at all: prime, cheesy."""
    sounded = adjective if adjective.endswith("le") else adjective.removesuffix("e")
    syllables = len(_SYLLABLE.findall(sounded.lower()))
    return syllables <= (2 if adjective.endswith("y") else 1)


def _unimorph(source: Path) -> Iterator[Table]:
    """Yield the regular verbs, whose rare stems resemble new words.

    The other verbs are largely obsolete, British or mislabelled (adrawn as a past tense).
    """
    attested: dict[str, set[str]] = defaultdict(set)
    for row in read_rows(source / _UNIMORPH):
        attested[row.lemma].add(row.form)
    for lemma, forms in attested.items():
        if not (_WORD.fullmatch(lemma) and lemma.islower()):
            continue
        sections = ("verb",) if lemma.endswith("l") else ("verb", "verb-doubling")
        for section in sections:
            table = SECTIONS[section]([lemma])
            spelled = {form for cell in table.forms.values() for form in cell}
            # Without a form in -ed or -ing, nothing shows whether the consonant doubles.
            if forms <= spelled and forms - {lemma, add_s(lemma)}:
                yield table
                break

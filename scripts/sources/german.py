"""German training tables from Wiktionary-derived sources.

The SIGMORPHON files give only some cells of each verb and adjective, and spell them in their own
conventions. So their forms serve as evidence: a word gets the full table that explains them best,
and is dropped if none does, which also removes noise and old spellings.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.german import nominals, verbs
from spacy_analogy.languages.german.tables import SECTIONS
from spacy_analogy.languages.lexicon import Table, read_lexicon

_TASK_2016 = "ryancotterell/sigmorphon2016/f397ed13b2aac85c08712f984a28a9d9671b2a97/data"
_TASK_2021 = "sigmorphon/2021Task0/a8b31713b838bdb32a9bd84a866ee7d330a0badb/part1"
_TASK_2023 = "sigmorphon/2023InflectionST/e7f1b325b76b41e9ead998e449b17ec1cf536a9c/part1"

FILES: tuple[str, ...] = (
    f"{_TASK_2016}/german-task1-train",
    f"{_TASK_2021}/development_languages/deu.train",
    f"{_TASK_2021}/development_languages/deu.dev",
    f"{_TASK_2023}/data/deu.trn",
)
TREEBANKS = ("de_gsd-ud-dev.conllu",)

CREDITS: str = """\
- Nouns and names: `german-nouns` 1.2.5, from the German Wiktionary (CC BY-SA).
- Verbs: the SIGMORPHON 2021 (training and development) and 2023 (training) shared tasks, from
  UniMorph (CC BY-SA).
- Adjectives and further verbs: SIGMORPHON 2016 task 1, training set (Cotterell et al. 2016; no
  licence stated, mostly from Wiktionary, CC BY-SA).
- Which separable verbs exist: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_LEXICON = Path(__file__).parents[2] / "assets" / "lexicons" / "de.txt"
_CASES = {"Nom": "nominativ", "Gen": "genitiv", "Dat": "dativ", "Acc": "akkusativ"}
_NUMBERS = {"Sing": "singular", "Plur": "plural"}
_NAME_KINDS = {"Toponym", "Vorname", "Nachname"}
_NOUN = re.compile(r"[A-ZÄÖÜ][a-zäöüßé]+")
_WORD = re.compile(r"[a-zäöüß]{2,}")
_PREFIX = re.compile(r"be|durch|emp|ent|er|ge|hinter|miss|über|um|unter|ver|voll|wie?der|zer")
_PARTICLE = re.compile(
    r"(?:her|hin)?(?:ab|an|auf|aus|bei|durch|ein|über|um|unter|vor|weg|zu)|dar|entgegen|fern|fest"
    r"|fort|frei|heim|her|hin|hoch|los|mit|nach|nieder|raus|rein|rum|runter|voran|voraus|vorbei"
    r"|weiter|wieder|zurecht|zurück|zusammen"
)
# A prefix with a full syllable after it: be-suchen, but neither beten nor beichten.
_SURE_PREFIX = re.compile(r"([bg]e(?![iu])|ent|er|ver|zer).*[aeiouäöü].*e[lr]?n$")
_MIN_EXPLAINED = 0.85


def tables(source: Path) -> list[Table]:
    """Read every usable German noun, name, verb and adjective; `source` holds `FILES`."""
    attested: dict[tuple[str, str], set[str]] = defaultdict(set)
    for name in FILES:
        for row in read_rows(source / name):
            if _WORD.fullmatch(row.lemma):
                attested[row.lemma, row.pos].add(row.form)

    irregular = _principal_parts()
    found: list[Table | None] = list(_nouns())
    for (lemma, pos), forms in attested.items():
        if pos == "VERB" and lemma.endswith("n"):
            found.append(_best_fit(list(_conjugations(lemma, forms, irregular)), forms))
        elif pos == "ADJ":
            found.append(_adjective(lemma, forms))
    usable = [table for table in found if table is not None]
    return usable + list(_particle_verbs(usable))


def _nouns() -> Iterator[Table]:
    seen = set()
    with (files("german_nouns") / "nouns.csv").open(encoding="utf-8") as lines:
        for record in csv.DictReader(lines):
            table = _noun(record)
            if table is not None and (key := (table.lemma, table.pos, table.inherent)) not in seen:
                seen.add(key)
                yield table


def _noun(record: dict[str, str]) -> Table | None:
    lemma = record["lemma"]
    kinds = set(record["pos"].split(",")) - {"Substantiv"}
    gender = record["genus"] or record["genus 1"]
    if not _NOUN.fullmatch(lemma):
        return None
    if kinds == {"adjektivische Deklination"} and gender in nominals.GENDERS:
        weak = record["nominativ singular schwach"]
        return nominals.expand_adjectival_noun([weak, gender]) if weak.endswith("e") else None
    if not kinds <= _NAME_KINDS | {"Eigenname"}:
        return None

    forms = _noun_cells(record)
    if kinds & _NAME_KINDS and not forms:
        # The file leaves names without forms; all they have is a genitive.
        genitive = "0" if lemma.endswith(("s", "ß", "x", "z")) else "s"
        table = nominals.expand_noun([lemma, "n", genitive, "-"], pos="PROPN")
        return table._replace(inherent="")
    citation = forms.get("Case=Nom|Number=Sing") or forms.get("Case=Nom|Number=Plur") or ()
    if lemma not in citation[:1]:
        return None
    has_gender = gender in nominals.GENDERS and "Case=Nom|Number=Sing" in forms
    inherent = f"Gender={nominals.GENDERS[gender]}" if has_gender else ""
    return Table(lemma, "PROPN" if kinds else "NOUN", forms, inherent)


def _noun_cells(record: dict[str, str]) -> dict[str, tuple[str, ...]]:
    forms = {}
    for number, numerus in _NUMBERS.items():
        for case, kasus in _CASES.items():
            listed = (record[f"{kasus} {numerus}{suffix}"] for suffix in ("", " 1", "*", " 2"))
            usable = dict.fromkeys(form for form in listed if _NOUN.fullmatch(form))
            if usable:
                # The old dative in -e is sometimes listed first.
                old_dative = record["lemma"] + "e" if (case, number) == ("Dat", "Sing") else ""
                ranked = sorted(usable, key=lambda form: form == old_dative)
                forms[f"Case={case}|Number={number}"] = tuple(ranked)
    return forms


def _principal_parts() -> dict[str, list[list[str]]]:
    """From each irregular verb without a prefix in the core lexicon to the rest of its lines."""
    parts = defaultdict(list)

    def collect(fields: list[str]) -> Table:
        if len(fields) > 1 and fields[0].isalpha():
            parts[fields[0]].append(fields[1:])
        return verbs.expand_verb(fields)

    read_lexicon(_LEXICON, SECTIONS | {"verb": collect, "auxiliary": collect})
    return dict(parts)


def _conjugations(
    lemma: str, forms: set[str], irregular: dict[str, list[list[str]]]
) -> Iterator[Table]:
    """Conjugate `lemma` in every way that its spelling allows."""
    particles = {form.partition(" ")[2] for form in forms}
    particle = max((p for p in sorted(particles) if lemma.startswith(p)), key=len, default="")
    rest = lemma.removeprefix(particle)
    if not rest.endswith("n"):
        return
    head = particle + "|" if particle else ""
    prefix = match[0] if (match := _PREFIX.match(rest)) else ""
    base = rest if rest in irregular else rest.removeprefix(prefix)
    for parts in irregular.get(base, []):
        yield verbs.expand_verb([head + (rest if base == rest else f"{prefix}+{base}"), *parts])
    if rest in irregular and len(forms) < 10:
        return  # Too little evidence to call a verb such as "singen" weak.
    with_ge = verbs.expand_verb([head + rest])
    # Only "gesagt" is evidence: "besucht" may as well be a present form.
    takes_ge = not forms.isdisjoint(with_ge.forms[verbs.PAST_PARTICIPLE])
    if takes_ge or not _SURE_PREFIX.match(rest):
        yield with_ge
    if prefix and not takes_ge:
        yield verbs.expand_verb([f"{head}+{rest}"])


def _particle_verbs(known: list[Table]) -> Iterator[Table]:
    """The sources have few separable verbs. A zu-infinitive in real text proves one more."""
    bases = {table.lemma: table for table in known if table.pos == "VERB"}
    words = get_frequency_dict("de")
    for word in words:
        particle, zu, base = word.rpartition("zu")
        lemma = particle + base
        if not (zu and base in bases and lemma in words and _PARTICLE.fullmatch(particle)):
            continue
        forms = bases[base].forms
        is_separable = len(forms[verbs.INFINITIVE]) > 1
        if lemma not in bases and not is_separable:
            yield Table(lemma, "VERB", verbs.with_particle(particle, forms))


def _adjective(lemma: str, forms: set[str]) -> Table | None:
    positive = nominals.expand_adjective([lemma, "-"])
    if _explained(positive, forms) == len(forms):
        return positive
    guesses = [nominals.expand_adjective([lemma])]
    if re.search(r"[aou][^aeiouäöü]+$", lemma):
        fronted = nominals.expand_adjective([nominals.umlaut(lemma)]).forms
        degrees = ["/".join(fronted[f"Degree={degree}"]) for degree in ("Cmp", "Sup")]
        guesses.append(nominals.expand_adjective([lemma, *degrees]))
    return _best_fit(guesses, forms)


def _explained(table: Table, forms: set[str]) -> int:
    return len(forms & {form for row in table.forms.values() for form in row})


def _best_fit(guesses: list[Table], forms: set[str]) -> Table | None:
    """The guess that explains most of `forms`; of several, the cells on which they agree."""
    scores = [_explained(guess, forms) for guess in guesses]
    if max(scores, default=0) < _MIN_EXPLAINED * len(forms):
        return None
    first, *others = (
        guess for guess, score in zip(guesses, scores, strict=True) if score == max(scores)
    )
    agreed = {
        cell: row
        for cell, row in first.forms.items()
        if all(other.forms.get(cell) == row for other in others)
    }
    return first._replace(forms=agreed, complete=len(agreed) == len(first.forms))

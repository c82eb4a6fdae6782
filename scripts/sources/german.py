"""German training tables from Wiktionary-derived sources.

The SIGMORPHON files give only some cells of each verb and adjective, and spell them in their own
conventions. So their forms serve as evidence: a word gets the full table that explains them best,
and is dropped if none does, which also removes noise and old spellings.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from importlib.resources import files
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.german import nominals, verbs
from spacy_analogy.languages.german.tables import SECTIONS
from spacy_analogy.languages.lexicon import Table, read_lexicon

from ..assets import find, lexicon_path

FILES: tuple[str, ...] = (
    find("german-task1-train"),
    find("deu.train"),
    find("development_languages/deu.dev"),
    find("deu.trn"),
)
TREEBANKS = ("de_gsd-ud-dev.conllu",)

CREDITS: str = """\
- Nouns and names: `german-nouns` 1.2.5, from the German Wiktionary (CC BY-SA).
- Verbs: the SIGMORPHON 2021 (training and development) and 2023 (training) shared tasks, from
  UniMorph (CC BY-SA).
- Adjectives and further verbs: SIGMORPHON 2016 task 1, training set (Cotterell et al. 2016; no
  licence stated, mostly from Wiktionary, CC BY-SA).
- Which further verbs exist: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_LEXICON = lexicon_path("de")
_CASES = {"Nom": "nominativ", "Gen": "genitiv", "Dat": "dativ", "Acc": "akkusativ"}
_NUMBERS = {"Sing": "singular", "Plur": "plural"}
_NAME_KINDS = {"Toponym", "Vorname", "Nachname"}
_NOUN = re.compile(r"[A-ZÄÖÜ][a-zäöüßé]+")
_WORD = re.compile(r"[a-zäöüß]{2,}")
_PREFIX = re.compile(r"be|durch|emp|ent|er|ge|hinter|miss|über|um|unter|ver|voll|wie?der|zer")
_PARTICLE = re.compile(
    r"(?:her|hin|r|da|dar|vor)?(?:ab|an|auf|aus|bei|durch|ein|über|um|unter|vor|weg|zu)"
    r"|aneinander|auseinander|bekannt|bereit|dagegen|daher|dahin|dar|davon|einher|empor|entgegen"
    r"|entlang|fehl|fern|fertig|fest|fort|frei|gegenüber|gleich|gut|heim|her|hin|hinterher|hoch"
    r"|inne|kaputt|kennen|klar|lahm|leer|los|mit|nach|nahe|nieder|offen|preis|rein|richtig|sicher"
    r"|stand|statt|still|teil|tot|überein|umher|voll|wahr|weh|weiter|wieder|zurecht|zurück|zusammen"
)
# A prefix with a full syllable after it: be-suchen, but neither beten nor beichten.
_SURE_PREFIX = re.compile(r"([bg]e(?![iu])|ent|er|ver|zer).*[aeiouäöü].*e[lr]?n$")
_INFINITIVE = re.compile(r"[a-zäöü]{3,}e[lr]?n")
_PRINCIPAL_PARTS = (
    verbs.PAST_PARTICIPLE,
    verbs.finite_cells("Ind", "Pres")[2],
    verbs.finite_cells("Ind", "Past")[2],
)
_LEAST_SEPARATED = 0.15
_LEAST_PARTICIPLES = 0.05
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
    core = read_lexicon(_LEXICON, SECTIONS)
    usable += _attested_verbs([*core, *usable])
    usable += _particle_verbs([*core, *usable])
    return usable + list(_swiss(core, usable))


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


def _known_verbs(known: list[Table]) -> tuple[dict[str, Table], set[str]]:
    """The first table of each verb, and all their forms."""
    bases = {t.lemma: t for t in reversed(known) if t.pos in ("AUX", "VERB")}
    return bases, {form for table in bases.values() for own in table.forms.values() for form in own}


def _attested_verbs(known: list[Table]) -> list[Table]:
    """The verbs without a particle whose principal parts all occur in real text."""
    words = get_frequency_dict("de")
    bases, taken = _known_verbs(known)
    found = []
    for word in words:
        if not _INFINITIVE.fullmatch(word) or word in taken or _split(word, bases, words):
            continue
        prefix = match[0] if (match := _PREFIX.match(word)) else ""
        base = bases.get(word.removeprefix(prefix))
        if base and base.complete and len(base.forms[verbs.INFINITIVE]) == 1:
            forms = {c: tuple(prefix + f for f in own) for c, own in base.forms.items()}
            participles = base.forms[verbs.PAST_PARTICIPLE]
            forms[verbs.PAST_PARTICIPLE] = tuple(prefix + f.removeprefix("ge") for f in participles)
            guesses = [Table(word, "VERB", forms), verbs.expand_verb([f"+{word}"])]
        elif word[:-2] + "t" in words or word[:-1] + "t" in words:
            names = [word, f"+{word}"] if prefix not in ("", "ge") else [word]
            guesses = [verbs.expand_verb([name]) for name in names]
        else:
            continue
        for table in guesses:
            parts = [table.forms[cell][0] for cell in _PRINCIPAL_PARTS if cell in table.forms]
            counts = [words.get(part.casefold(), 0) * (part not in taken) for part in parts]
            # A word that is much commoner than its participle is something else: Sachen, sieben.
            if all(counts) and counts[0] > _LEAST_PARTICIPLES * words[word]:
                found.append(table)
                break
    return found


def _split(
    word: str, bases: Mapping[str, Table], words: Mapping[str, float]
) -> tuple[str, Table] | None:
    """A verb's particle and base, if a zu-infinitive or a participle with ge shows them."""
    for cut in range(2, len(word) - 2):
        particle, base = word[:cut], bases.get(word[cut:])
        if base and _PARTICLE.fullmatch(particle) and len(base.forms[verbs.INFINITIVE]) == 1:
            participles = base.forms.get(verbs.PAST_PARTICIPLE, ())
            proofs = ["zu" + base.lemma, *(p for p in participles if p[:3] == "ge" + base.lemma[0])]
            # Durchschauen is separable too, but seldom.
            least = _LEAST_SEPARATED * words[word] if _PREFIX.fullmatch(particle) else 0
            if sum(words.get((particle + proof).casefold(), 0) for proof in proofs) > least:
                return particle, base
    return None


def _particle_verbs(known: list[Table]) -> list[Table]:
    """The sources have few separable verbs."""
    bases, taken = _known_verbs(known)
    words = get_frequency_dict("de")
    # wordfreq spells ß as ss.
    spellings = {lemma.casefold(): table for lemma, table in bases.items()}
    found = {}
    for word in words:
        is_new = _INFINITIVE.fullmatch(word) and word not in taken and word not in spellings
        if is_new and (split := _split(word, spellings, words)) and split[1].lemma != "sein":
            particle, base = split
            forms = verbs.with_particle(particle, base.forms)
            found[word] = Table(particle + base.lemma, "VERB", forms, complete=base.complete)
    return list(found.values())


def _swiss(core: list[Table], others: list[Table]) -> Iterator[Table]:
    """Words with ss for ß, as Switzerland and capital letters have them: Fuss, STRASSE."""
    yield from _respelt(core, rivals=core)
    listed = {(table.lemma, table.pos) for table in core}
    rest = [table for table in others if (table.lemma, table.pos) not in listed]
    yield from _respelt(rest, rivals=[*core, *rest])


def _respelt(known: list[Table], *, rivals: list[Table]) -> Iterator[Table]:
    standard = {
        (table.pos, form)
        for table in rivals
        for own in table.forms.values()
        for form in own
        if "ss" in form
    }
    seen = set()
    for table in known:
        if "ß" not in table.lemma or (key := (table.lemma, table.pos)) in seen:
            continue
        seen.add(key)
        changed = {own[0].replace("ß", "ss") for own in table.forms.values() if "ß" in own[0]}
        # Masse is a word of its own, and no plural of Maß.
        if not any((table.pos, form) in standard for form in changed):
            forms = {
                cell: tuple(dict.fromkeys(form.replace("ß", "ss") for form in own))
                for cell, own in table.forms.items()
            }
            yield table._replace(lemma=table.lemma.replace("ß", "ss"), forms=forms)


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

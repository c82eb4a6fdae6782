"""Spanish training tables: verbs from Wiktionary-derived sources, the rest from word counts.

A verb gets the conjugation that best explains its listed and its attested forms, and is dropped if
none does. The sources have few nouns and adjectives, so most are inferred from which forms occur.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.records import read_text
from spacy_analogy.languages.lexicon import Table, read_lexicon
from spacy_analogy.languages.spanish import CONVENTIONS, nominals, verbs
from spacy_analogy.languages.spanish.clitics import split
from spacy_analogy.languages.spanish.stress import unaccented
from spacy_analogy.languages.spanish.tables import SECTIONS

from ..assets import find, lexicon_path

FILES = (
    find("es_verb_train.p"),
    find("spanish-task1-train"),
    find("spanish-train-high"),
)
TREEBANKS = ("es_gsd-ud-dev.conllu",)

CREDITS = """\
- Verbs: the training tables of Durrett and DeNero (2013), as the paradigms of Ahlberg, Forsberg and
  Hulden (no licence stated; from Wiktionary, CC BY-SA), and the CoNLL-SIGMORPHON 2018 training set
  (UniMorph, CC BY-SA).
- Some nouns, adjectives and verbs: SIGMORPHON 2016 task 1, training set (Cotterell et al. 2016; no
  licence stated, mostly from Wiktionary, CC BY-SA).
- Most nouns and adjectives: inferred from the forms in `wordfreq` 3.1.1 (data CC BY-SA).
"""

Frequencies = Mapping[str, float]

_LEXICON = lexicon_path("es")
_INFINITIVE = re.compile("[a-zñü]*[aeiou][a-zñü]*[aeií]r")
_CONFUSED = (("b", "v"), ("v", "b"), ("j", "g"), ("s", "z"), ("s", "c"))
_LEAST_EXPLAINED = 0.85
_LEAST_VERB_FORMS = 7
_LEAST_FREQUENCY = 3e-8
_LEAST_LOANWORD_FREQUENCY = 1e-7
_LEAST_RATIO = 0.01
"""Of the rarer of two forms to the commoner. Below it lie slips, and the plurals of names."""

# Native spelling keeps most names and English words out.
_NATIVE = re.compile(
    r"(?:(?:[bcfgp][lr]|[dt]r|ch|ll|qu|ps|[bcdfghjlmnñprstvxyz])?[aeiouáéíóúü]{1,3}"
    r"(?:[bn]s|[bcdglmnprstxz])?)+(?<=[aeoéílnrzds])"
)
_FOREIGN = re.compile(
    r"ss|tt|pp|mm|th|ph|sh|gh|dd|bb|gg|zz|ou|[^ao]oo|ee.?$|[^aeiouáéíóú]{2}$|^.{,3}$"
)
_LOANWORD = re.compile("[a-záéíóú]{2,}([a-z][bcfgkmptvw]|[^aeiouáéíóú][dlnr]|[eo][ae][dlnr])")
_VARYING = re.compile("(o|[dst]or|ón|án|ín|és)$")
_ADJECTIVAL = re.compile("[áéíóú].*(ico|eo)$|...(oso|ivo|orio|ario|ado|ido|[dst]or|eño)$")
_ALSO_NOUN = re.compile("([dst]or|ario|orio|eño|ista)$")
_INVARIANT = re.compile("(ble|[ae]nte|ense|al|[lo]ar|il|ista|oide|forme|ícola|[aií]z|í)$")
# The first ending that matches gives a noun's gender. An empty one means both.
_GENDERS = (
    ("ista|nauta|iatra|ópata|ócrata|icida|[ae]nte|ense", ""),
    ("grama|[lnt]ema|[^l]oma|[ai]sma", "Masc"),
    ("a|[cstxgn]ión|dad|tad|tud|ez|triz|umbre|[^l]ie|sis|itis", "Fem"),
    ("o|e|é|or|ón|án|ín|én|és|el|ol", "Masc"),
)
_SURE_NOUN = re.compile(
    "...([cstx]ión|dad|tud|ismo|miento|[gfmnrt]ía|[ain]cia|eza|[dt]ura|aje|[oei]sis|itis)$"
)


def tables(source: Path) -> Iterator[Table]:
    """Every usable verb, noun and adjective; `source` holds `FILES`."""
    listed: dict[tuple[str, str], set[str]] = defaultdict(set)
    for lemma, forms in read_paradigms(source / FILES[0]):
        listed[lemma, "VERB"].update(forms)
    for name in FILES[1:]:
        for row in read_rows(source / name):
            lemma = CONVENTIONS.adapt_lemma(row.lemma, row.pos)
            # The forms of reflexive verbs hold pronouns, so only their lemmas are of use.
            listed[lemma, row.pos].update(row.form.split()[-1:] if lemma == row.lemma else ())
    words = get_frequency_dict("es")
    core, irregular = _read_core()
    conjugated = list(_verbs(listed, words, irregular))
    yield from conjugated
    for table in core:
        # Niña is filed under niño in the core lexicon, and is a lemma too.
        if table.alias and table.pos == "NOUN":
            yield table._replace(lemma=table.forms[nominals.SINGULAR][0], alias=False)
    yield from _listed_nominals(listed)
    yield from _Nominals(words, core + conjugated).tables()


def read_paradigms(path: Path) -> Iterator[tuple[str, set[str]]]:
    """The infinitive and the forms of each verb in a file of paradigms with their members."""
    for line in read_text(path).splitlines():
        cells, _, members = line.strip().partition("\t")
        patterns = [cell.partition(":")[0].split("+") for cell in cells.split("#")]
        for member in members.split("#") if cells else ():
            values = dict(item.partition("=")[::2] for item in member.split(","))
            forms = ["".join(values.get(part, part) for part in parts) for parts in patterns]
            yield forms[0], set(forms)


def _read_core() -> tuple[list[Table], dict[str, list[str]]]:
    """The core lexicon, and the fields of each base verb that flags alone do not describe."""
    irregular: dict[str, list[str]] = {}

    def collect(fields: list[str]) -> Table:
        if any("=" in field or field == "z" for field in fields):
            irregular.setdefault(fields[0].rpartition("+")[2], fields[1:])
        return verbs.expand_verb(fields)

    return read_lexicon(_LEXICON, SECTIONS | {"verb": collect}), irregular


def _spellings(table: Table) -> set[str]:
    return set().union(*table.forms.values())


def _verbs(
    listed: Mapping[tuple[str, str], set[str]], words: Frequencies, irregular: dict[str, list[str]]
) -> Iterator[Table]:
    known = {lemma: forms for (lemma, pos), forms in listed.items() if pos == "VERB"}
    heard = [word for word in words if word.endswith("r") and _is_infinitive(word, words)]
    for lemma in filter(_INFINITIVE.fullmatch, dict.fromkeys([*known, *heard])):
        forms = known.get(lemma, set())
        fits = []
        for table in _conjugations(lemma, irregular):
            own = _spellings(table)
            # A stressed subjunctive or plural is seldom a word of another kind, as "cuento" is.
            telling = (
                table.forms.get(verbs.TENSES[t][5], ("",))[0]
                for t in verbs.TENSES
                if t != "imperative"
            )
            heard_forms = sum(form in words for form in telling)
            fits.append(((len(forms & own), heard_forms), len(own & words.keys()), table))
        (explained, _), attested, best = max(fits, key=lambda fit: fit[0])
        if explained >= _LEAST_EXPLAINED * len(forms) and (
            lemma in known or attested >= _LEAST_VERB_FORMS
        ):
            yield best


def _is_infinitive(word: str, words: Frequencies) -> bool:
    """Whether its gerund and its participle occur, and it is no slip for a commoner verb."""
    stem, is_first = word[:-2], word.endswith("ar")
    endings = ("ando", "ado") if is_first else ("iendo", "ido")
    rivals = ["h" + word, *(word.replace(a, b) for a, b in _CONFUSED)]
    rivals += [] if is_first else [stem + "er", stem + "ir", stem + "ír"]
    return (
        all(stem + ending in words for ending in endings)
        and _is_native(word)
        and all(words.get(rival, 0) <= words[word] for rival in rivals)
    )


def _conjugations(lemma: str, irregular: dict[str, list[str]]) -> Iterator[Table]:
    """Each way in which `lemma` may conjugate, the likelier first."""
    for base, fields in irregular.items():
        # Mover is no compound of ver, nor mandar of dar or andar.
        if lemma.endswith(base) and len(base) > 3 and not base.endswith("ar"):
            yield verbs.expand_verb([f"{lemma.removesuffix(base)}+{base}", *fields])
    if not lemma.endswith("eír"):
        yield verbs.expand_verb([lemma])
    stem = re.sub("(?<=[gq])u$", "", lemma[:-2])
    vowel = re.sub("[^aeiou]", "", stem)[-1:]
    changes = {"e": ["ie", "i"] if lemma[-2] in "ií" else ["ie"], "o": ["ue"]}.get(vowel, [])
    if lemma.endswith("eír"):
        changes = ["i"]
    elif re.search("([iu]|[aeo]h?[iu][^aeiou]+)$", stem) and not lemma.endswith("uir"):
        changes = ["í"]
    for change in changes:
        yield verbs.expand_verb([lemma, change])


def _is_native(word: str) -> bool:
    return not _FOREIGN.search(word) and _NATIVE.fullmatch(word) is not None


class _Nominals:
    """Infers nouns and adjectives from the forms that occur, and that no known word explains."""

    def __init__(self, words: Frequencies, known: list[Table]) -> None:
        self._words = words
        self._verbs: dict[str, str] = {}
        """From a form to its infinitive."""
        self._nouns: set[str] = set()
        self._others: set[str] = set()
        for table in known:
            spellings = {word.lower() for word in _spellings(table) | {table.lemma}}
            if table.pos in ("VERB", "AUX"):
                self._verbs.update(dict.fromkeys(spellings, table.lemma))
            else:
                (self._nouns if table.pos == "NOUN" else self._others).update(spellings)
        self._rivals = dict(get_frequency_dict("en"))
        """How common a string is as an English word, or with the accent that it lacks."""
        for word, frequency in words.items():
            if not word.isascii() and (bare := unaccented(word).replace("ñ", "n")) != word:
                self._rivals[bare] = max(frequency, self._rivals.get(bare, 0))

    def tables(self) -> Iterator[Table]:
        common = [w for w, f in self._words.items() if f >= _LEAST_FREQUENCY and self._is_free(w)]
        adjectives = dict.fromkeys(filter(self._is_adjective, common))
        explained = set()
        for word in adjectives:
            table = nominals.expand_adjective([word])
            explained |= _spellings(table)
            yield table
            # Forms alone do not tell an adjective from a noun such as cesto, which has cesta.
            if _ALSO_NOUN.search(word) or not (_ADJECTIVAL.search(word) or _INVARIANT.search(word)):
                yield from filter(None, [_noun(word)])
        for word in common:
            is_new = word not in self._nouns and (word not in explained or self._stands_out(word))
            if is_new and self._is_noun(word) and (noun := _noun(word)):
                yield noun
        for word in filter(self._is_loanword, self._words):
            yield nominals.expand_noun([word, word + "s"], gender="Masc")

    def _is_loanword(self, word: str) -> bool:
        """Whether it ends as no native word does, and takes a bare -s: clips, rankings."""
        return (
            self._words.get(word + "s", 0) >= _LEAST_LOANWORD_FREQUENCY
            and _LOANWORD.fullmatch(word) is not None
            and word not in self._others
            and self._go_together(word, word + "s")
            and self._words[word + "s"] > self._words.get(word + "es", 0)
        )

    def _is_free(self, word: str) -> bool:
        """Whether it may be a lemma: no slip, no known word and no verb with pronouns."""
        return (
            word not in self._others
            and self._rivals.get(word, 0) < self._words[word]
            and not word.endswith(("mente", "ísimo", "ísima"))
            and (nominals.pluralize(word)[0] in self._words or bool(_SURE_NOUN.search(word)))
            and _is_native(word)
            and not any(self._is_host(host, word) for host, _ in split(word))
        )

    def _is_host(self, host: str, word: str) -> bool:
        return host in self._verbs and (
            host.endswith(("r", "ndo")) or self._words.get(host, 0) > self._words[word]
        )

    def _go_together(self, *forms: str) -> bool:
        frequencies = [self._words.get(form, 0.0) for form in forms]
        return min(frequencies) > _LEAST_RATIO * max(frequencies)

    def _is_adjective(self, word: str) -> bool:
        if not self._go_together(word, nominals.pluralize(word)[0]):
            return False
        if not _VARYING.search(word):
            is_other = word in self._verbs or word in self._nouns
            return bool(_INVARIANT.search(word)) and not is_other
        feminine = nominals.feminize(word)
        if _ADJECTIVAL.search(word):
            return self._go_together(word, feminine)
        # Of abono, abonos, abona and abonas, a verb explains the last two.
        return (
            self._go_together(word, feminine, feminine + "s")
            and self._nouns.isdisjoint((word, feminine))
            and (feminine not in self._verbs or self._outdoes_verb(feminine))
        )

    def _stands_out(self, word: str) -> bool:
        """Whether a feminine is too common to be only the adjective's: cerámica, emboscada."""
        masculine = self._words.get(word[:-1] + "o", 1.0)
        return word.endswith("a") and self._words[word] > 3 * masculine

    def _is_noun(self, word: str) -> bool:
        if _SURE_NOUN.search(word) and word not in self._verbs:
            return True
        plural = nominals.pluralize(word)[0]
        if plural == word or not self._go_together(word, plural):
            return False
        if plural not in self._verbs:
            # "dijistes" is a common slip.
            return word not in self._verbs or not word.endswith("ste")
        if word.endswith(("ada", "ida")):
            return self._stands_out(word) or word[:-1] + "o" not in self._words
        return not word.endswith("o") and self._outdoes_verb(word)

    def _outdoes_verb(self, word: str) -> bool:
        """Whether "ajustes" is too common to be only the verb's, going by its other forms."""
        others = (
            3 * self._words.get(word + "n", 0),
            self._words.get(self._verbs.get(word, ""), 0) / 5,
        )
        return self._words.get(word + "s", 0) > max(*others, _LEAST_FREQUENCY)


def _listed_nominals(listed: Mapping[tuple[str, str], set[str]]) -> Iterator[Table]:
    for (lemma, pos), forms in listed.items():
        if pos != "VERB" and lemma.isalpha() and lemma.islower():
            table = nominals.expand_adjective([lemma]) if pos == "ADJ" else _noun(lemma)
            if table and forms <= _spellings(table):
                yield table


def _noun(lemma: str) -> Table | None:
    """None if its ending does not tell its gender."""
    gender = next((g for ending, g in _GENDERS if re.search(f"({ending})$", lemma)), None)
    return None if gender is None else nominals.expand_noun([lemma], gender=gender)

"""Hungarian tables for the words that the core lexicon lacks.

The SIGMORPHON files give a form or two of each lemma, often under a wrong tag. So their forms are
only evidence: a word gets the lexicon line that explains them. Then the words of wordfreq that are
still unexplained suggest further lemmas. No treebank is read, as its licence is non-commercial.
"""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from functools import partial
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.corpora.rows import Row
from spacy_analogy.languages.hungarian.sounds import VOWELS, vowels
from spacy_analogy.languages.hungarian.tables import SECTIONS
from spacy_analogy.languages.lexicon import Table, read_lexicon

from ..assets import find, lexicon_path
from . import hungarian_lines as lines
from .hungarian_lines import Line

FILES = tuple(
    map(
        find,
        (
            "hungarian-task1-train",
            "hungarian-train-high",
            "hungarian-dev",
            "hun_large.train",
            "hun.trn",
        ),
    )
)
TREEBANKS = ()

CREDITS = """\
- Lemmas and their stem classes: the training sets of the SIGMORPHON 2018, 2022 and 2023 shared
  tasks and the development set of 2018 (UniMorph, CC BY-SA), and the training set of SIGMORPHON
  2016 task 1 (Cotterell et al. 2016; no licence stated, mostly from Wiktionary, CC BY-SA).
- Further lemmas, and the choice among a stem's suffixes: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_SECTIONS = {"VERB": "verb", "NOUN": "noun", "PROPN": "name", "ADJ": "adjective"}
_WORD = re.compile(f"(?=.*[{VOWELS}])[a-z{VOWELS}]{{2,}}")
_LEAST_EXPLAINED = 0.7
_ADJECTIVE = re.compile(
    f"..(t[ae]?l[ae]n|ikus|ális|áris|ív|h[ae]t[óő]|[^fm{VOWELS}][úű]|beli|nyi|iai|[áé]si|s[áé]gi)$"
)
_COMPARED = re.compile("(?:(?:leges)?leg)?(.+?[^aeáé])[ae]?bb")
_ABSTRACT_NOUN = re.compile("...([áé]s|s[áé]g|[mv][áé]ny|izmus|ció)$")
_NOUN_ENDING = re.compile(
    r"(?:[aeoö]?k(?:[ae]t|k[ae]l)?|j?[aáeé]i?[nt]?|[aeoö]?[nt]|[uü]n?k)?"
    r"(?P<case>b[ae]n?|[brt][óő]l|n[ae]k|n[áé]l|h[oeö]z|r[ae]|v[ae]l|ért|ként)?"
)
_VERB_ENDING = re.compile(
    r"(?P<sure>[ae]?ni|h[ae]t(?:[óő]|n[ae]k)?|v[ae]|(?:[oeö]t)?t(?:[áé]k|[ae]m))"
    r"|(?:[oeö]t)?t[ae]k?|[oeö]tt|ja|ják|j[uü]k|ik|[ae]?n[ae]k|[óő]|[áé]s[ae]?"
)
_LONGEST_ENDING = 7


def tables(source: Path) -> Iterator[Table]:
    """Each noun, name, verb and adjective that there is evidence for; `source` holds `FILES`."""
    listed: dict[tuple[str, str], set[str]] = defaultdict(set)
    for name in FILES:
        for row in read_rows(source / name):
            if _WORD.fullmatch(row.lemma[0].lower() + row.lemma[1:]):
                pos = "PROPN" if row.lemma[0].isupper() else row.pos
                listed[row.lemma, pos].update([row.form] if _is_evidence(row) else [])
    words = set(filter(_WORD.fullmatch, get_frequency_dict("hu")))
    stock = _Stock(words, {lemma for lemma, _ in listed})
    # The shortest come first, so that the head of a compound is known before the compound.
    for lemma, pos in sorted(listed, key=lambda key: (key[1] != "VERB", len(key[0]), key)):
        yield from _listed(stock, lemma, pos, listed[lemma, pos])
    yield from _attested_verbs(stock)
    yield from _attested_adjectives(stock)
    yield from _attested_nouns(stock)
    yield from _attested_adjectives(stock)


def _is_evidence(row: Row) -> bool:
    """Some rows have a column's heading for a form, and some a cell that our tables lack."""
    is_word = row.form.isalpha() and row.form not in ("singular", "plural")
    return is_word and not re.search("psed|LGSPEC|Vnoun", row.feats)


class _Stock:
    """The words so far, and which strings they explain."""

    def __init__(self, words: set[str], lemmas: set[str]) -> None:
        self.words = words
        self.unexplained = words - lemmas
        self.lines: dict[str, dict[str, list[str]]] = {pos: {} for pos in _SECTIONS}
        self.inflected: dict[str, set[str]] = defaultdict(set)
        """By part of speech, the words and listed lemmas that are forms of another lemma."""
        self.verbs: dict[str, str] = {}
        """From each active form of a verb without a prefix to its lemma."""
        self._strings = words | lemmas
        recorders = {section: partial(self._expand, section) for section in SECTIONS}
        read_lexicon(lexicon_path("hu"), recorders)
        self.core_nouns = set(self.lines["NOUN"])

    def add(
        self, lemma: str, pos: str, forms: Collection[str] = (), options: list[Line] | None = None
    ) -> list[Table]:
        """The table of the likeliest line that explains `forms`, if one does and it is new."""
        if lemma in self.lines[pos]:
            return []
        if options is None:
            options = lines.propose(lemma, pos, self.lines, self.words, self.unexplained)
        best, most = None, _LEAST_EXPLAINED * len(forms) - 0.01
        for line in options:
            table = SECTIONS[_SECTIONS[pos]](line)
            explained = len(_spellings(table).intersection(forms)) if forms else 0
            if explained > most:
                best, most = (line, table), explained
            if explained == len(forms):
                break
        if best is None:
            return []
        self._note(*best)
        return [best[1]]

    def _expand(self, section: str, line: list[str]) -> Table:
        table = SECTIONS[section](line)
        self._note(line, table)
        return table

    def _note(self, line: list[str], table: Table) -> None:
        spellings = _spellings(table)
        if table.pos == "PROPN":
            spellings = set(map(str.lower, spellings))
        found = spellings & self._strings
        self.unexplained -= found
        # The files call numerals nouns, so even their lemmas are to be passed over.
        self.inflected[table.pos] |= found if table.pos == "NUM" else found - {table.lemma}
        if table.pos in self.lines:
            self.lines[table.pos].setdefault(table.lemma, line)
        if table.pos == "VERB" and "|" not in line[0] and not table.lemma.endswith(("hat", "het")):
            for cell, own in table.forms.items():
                if cell.endswith("Act") and own[0] not in self.verbs:
                    self.verbs[own[0]] = table.lemma


def _spellings(table: Table) -> set[str]:
    return {table.lemma}.union(*table.forms.values())


def _listed(stock: _Stock, lemma: str, pos: str, forms: set[str]) -> list[Table]:
    """The files list inflected forms as lemmas, and the older ones call adjectives nouns."""
    if pos == "PROPN":
        return stock.add(lemma, pos, forms)
    if pos == "VERB":
        return [] if re.search("..h[ae]t$", lemma) else stock.add(lemma, pos, forms)
    if any(lemma in stock.inflected[own] for own in ("NOUN", "ADJ", "PRON", "NUM")):
        return []
    if lemma.endswith("bb"):
        match = _COMPARED.fullmatch(lemma)
        return stock.add(match[1], "ADJ", [lemma]) if match and len(match[1]) > 4 else []
    if pos == "ADJ":
        return stock.add(lemma, pos, forms) or stock.add(lemma, pos, forms, [[lemma, "nation"]])
    found = stock.add(lemma, "ADJ", forms) if _is_adjective(stock, lemma) else []
    line = stock.lines["ADJ"].get(lemma)
    if line and lemma[-1] not in "óő" and forms <= _spellings(SECTIONS["adjective"](line)):
        return found
    found += stock.add(lemma, pos, forms)
    if line or lemma in stock.lines[pos]:
        return found
    # Nearly every word that links with a low vowel and is not in the lexicon is an adjective.
    return stock.add(lemma, "ADJ", forms) or stock.add(
        lemma, pos, forms, lines.propose_lowering(lemma)
    )


def _is_adjective(stock: _Stock, word: str) -> bool:
    nouns, declined = stock.lines["NOUN"], stock.inflected["NOUN"]
    if word.endswith(("ó", "ő")) and word in stock.inflected["VERB"]:
        return True
    if word in stock.core_nouns or lines.is_compound(word, stock.lines):
        return False
    stem = word[:-1]
    if word.endswith("i") and (
        stem in nouns
        or stem.title() in stock.lines["PROPN"]
        or (stem.endswith("lm") and not declined.isdisjoint([stem + "a", stem + "e"]))
    ):
        return True
    # The plural has the same linking vowel: vizes and vizek, mocskos and mocskok.
    if re.search("[aeoöóőú]s$", word) and (stem + "k" in declined or stem[:-1] in nouns):
        return True
    if word.endswith(("ás", "és")):
        is_action = stem[:-1] + ("ó" if stem[-1] == "á" else "ő") in stock.verbs
        return not is_action and _shortened(stem) in nouns
    return _ADJECTIVE.search(word) is not None


def _shortened(stem: str) -> str:
    """Undo the lengthening of almá- and kefé-."""
    return re.sub("á$", "a", re.sub("é$", "e", stem))


def _cuts(words: Iterable[str], ending: re.Pattern[str]) -> dict[str, list[re.Match[str]]]:
    """The stems that these endings leave of the words, shortest first."""
    stems = defaultdict(list)
    for word in sorted(words):
        for cut in range(max(3, len(word) - _LONGEST_ENDING), len(word)):
            if match := ending.fullmatch(word, cut):
                stems[word[:cut]].append(match)
    return dict(sorted(stems.items(), key=lambda item: len(item[0])))


def _attested_verbs(stock: _Stock) -> Iterator[Table]:
    """One form proves a known verb with a prefix. A new verb needs three."""
    for word in sorted(stock.unexplained):
        for prefix, rest in lines.cut_prefixes(word):
            if rest in stock.verbs and len(word) > 4 and word in stock.unexplained:
                yield from stock.add(prefix + stock.verbs[rest], "VERB")
    for stem, matches in _cuts(stock.unexplained, _VERB_ENDING).items():
        matches = [match for match in matches if match.string in stock.unexplained]
        is_ik = stem not in stock.words and stem + "ik" in stock.words and stem[-1] in "dz"
        is_shaped = is_ik or (len(vowels(stem)) > 1 and stem.endswith(("t", "l", "z")))
        if is_shaped and len(matches) > 2 and any(match["sure"] for match in matches):
            yield from stock.add(stem + "ik" * is_ik, "VERB", [match.string for match in matches])
    # No ending tells that elír and elnő inflect as ír and nő do, and they are too short for heads.
    for lemma, line in list(stock.lines["VERB"].items()):
        if len(lemma) < 4 and len(line) > 1 and lemma + "ni" in stock.words:
            for prefix in lines.COMMON_PREFIXES:
                if prefix + lemma not in stock.words:
                    yield from stock.add(prefix + lemma, "VERB")


def _attested_adjectives(stock: _Stock) -> Iterator[Table]:
    for word in sorted(stock.unexplained | (stock.inflected["VERB"] & stock.words), key=_shortest):
        if any(word in stock.inflected[pos] for pos in ("NOUN", "ADJ")) or len(word) < 4:
            continue
        shown = {word + ending for ending in ("abb", "ebb", "an")} & stock.unexplained
        is_verb = word in stock.inflected["VERB"]
        if is_verb and not word.endswith(("ó", "ő", "t")):
            continue
        if (shown and word[-1] not in "bi") or _is_adjective(stock, word):
            yield from stock.add(word, "ADJ", shown)


def _attested_nouns(stock: _Stock) -> Iterator[Table]:
    """Derived nouns and compounds need one form. Others need their lemma and a case form."""
    # Many nouns are participles, and so adjectives too: tanuló, tanulók.
    inflected = stock.unexplained | (stock.inflected["ADJ"] & stock.words)
    stems = _cuts(inflected, _NOUN_ENDING)
    for word in stock.words:
        stems.setdefault(word, [])
    for stem in sorted(stems, key=_shortest):
        lemma = stem if stem in stock.words else _shortened(stem)
        is_agent = lemma.endswith(("ó", "ő")) and lemma in stock.lines["ADJ"]
        matches = [m for m in stems[stem] if is_agent or m.string in stock.unexplained]
        if any(lemma in stock.inflected[pos] for pos in ("NOUN", "ADJ", "PROPN")):
            continue
        is_new = lemma in stock.unexplained
        if is_agent:
            is_noun = any(not m[0].endswith("n") for m in matches)
        elif lemma in stock.lines["ADJ"]:
            is_noun = any(re.match("[oö]k", m[0]) for m in matches)
        elif _ABSTRACT_NOUN.search(lemma) or lines.is_compound(lemma, stock.lines):
            is_noun = is_new or (lemma not in stock.words and any(m["case"] for m in matches))
        else:
            is_noun = (
                is_new and any(m["case"] for m in matches) and (len(lemma) > 4 or len(matches) > 1)
            )
        if is_noun:
            yield from stock.add(lemma, "NOUN", [m.string for m in matches if m["case"]][:1])


def _shortest(word: str) -> tuple[int, str]:
    return len(word), word

"""Turkish tables for the long tail.

Spelling leaves a Turkish stem few options: whether its last consonant is voiced, whether it loses a
vowel, and which harmony it takes. The shared tasks' rows and the forms that wordfreq attests settle
those, and the expanders make the table. Further stems are found in wordfreq's list, among the
words that no known stem explains.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import chain, product
from pathlib import Path

from wordfreq import get_frequency_dict

from spacy_analogy.corpora.readers import read_rows
from spacy_analogy.languages.lexicon import Table, read_lexicon
from spacy_analogy.languages.turkish import LANGUAGE, clitics, nouns
from spacy_analogy.languages.turkish.sounds import (
    VOWELS,
    add,
    fronted,
    harmony,
    softened,
    sound,
    suffix,
    syllables,
)
from spacy_analogy.languages.turkish.tables import SECTIONS
from spacy_analogy.languages.turkish.verbs import expand_verb

from ..assets import find, lexicon_path

FILES: tuple[str, ...] = (
    find("turkish-task1-train"),
    find("turkish-train-high"),
    find("tur_large.train"),
    find("tur.trn"),
)
TREEBANKS = ("tr_boun-ud-dev.conllu",)

CREDITS: str = """\
- Nouns, adjectives and verbs: the training sets of the SIGMORPHON 2018, 2022 and 2023 shared tasks,
  from UniMorph (CC BY-SA), and of SIGMORPHON 2016 task 1 (Cotterell et al. 2016; no licence stated,
  mostly from Wiktionary, CC BY-SA).
- Names, further stems, and how each stem changes: `wordfreq` 3.1.1 (data CC BY-SA).
"""

_LEXICON = lexicon_path("tr")
_WORD = re.compile(r"[a-zâçğıîöşûü]{3,}(?: [a-zâçğıîöşûü]+)?")
_ADJECTIVE_SIGNS = ("lI", "sIz", "sAl")
_PLAIN = str.maketrans("âîû", "aiu")
_NOUN_SIGNS = ("lAr", "lArI", "lArIn", "lArA", "DA", "DAn")
_VERB_FORM = re.compile(r"(.+)m(?:[ae]k|[ıiuü]ş|[ae]s[ıi])")
_VERB_SIGNS = ("mAk", "mAyA", "DI", "mIş", "mAsI", "DIKI", "(y)An", "(y)ArAk")
_LEAST_SIGNS = 2
_LEAST_EXPLAINED = 0.75


def tables(source: Path) -> Iterator[Table]:
    """Yield the words that the core lexicon lacks; `source` holds `FILES`."""
    frequencies = get_frequency_dict("tr")
    unexplained = set(frequencies)
    known = set()

    def note(table: Table) -> Table:
        known.add((table.lemma, table.pos))
        if table.pos != "PROPN":
            unexplained.discard(table.lemma)
            unexplained.difference_update(chain.from_iterable(table.forms.values()))
        return table

    for table in map(note, read_lexicon(_LEXICON, SECTIONS)):
        if (plain := table.lemma.translate(_PLAIN)) != table.lemma and table.forms:
            # Most writers leave out the circumflex.
            forms = {c: tuple(f.translate(_PLAIN) for f in own) for c, own in table.forms.items()}
            yield note(table._replace(lemma=plain, forms=forms))
    yield from map(note, _listed(source, known, frequencies))
    names = {LANGUAGE.fold(lemma) for lemma, pos in known if pos == "PROPN"}
    yield from _names(unexplained - names, frequencies)
    yield from map(note, _mined(unexplained, frequencies))


def _listed(
    source: Path, known: set[tuple[str, str]], frequencies: dict[str, float]
) -> Iterator[Table]:
    """The shared tasks' words. A verb has so many forms that it must be in use to be kept."""
    attested: dict[tuple[str, str], set[str]] = defaultdict(set)
    for row in chain.from_iterable(read_rows(source / name) for name in FILES):
        if _WORD.fullmatch(row.lemma):
            attested[row.lemma, row.pos].update([row.form] if "Case=" in row.feats else ())
    for (lemma, pos), forms in attested.items():
        stem = lemma[:-3]
        if pos == "VERB":
            if _is_regular(stem) and lemma in frequencies and (stem, pos) not in known:
                yield expand_verb([stem])
        elif (lemma, pos) not in known and (table := _nominal(lemma, pos, forms, frequencies)):
            yield table


def _is_regular(stem: str) -> bool:
    """Whether a verb's spelling tells all its forms, and it is no negative or potential."""
    return syllables(stem) > 0 and not re.search(" |et$|m[ae]$|[ae]bil$", stem)


def _nominal(lemma: str, pos: str, forms: set[str], frequencies: dict[str, float]) -> Table | None:
    """The table that explains most of `forms` and, of several, the one that is most in use."""
    expand = nouns.expand_adjective if pos == "ADJ" else nouns.expand_noun
    options = [expand([lemma, its]) for its in _possessives(lemma)] if " " not in lemma else []
    if forms and pos == "NOUN":
        options += [nouns.expand_compound([lemma, base]) for base in _bases(lemma)]

    def support(table: Table) -> tuple[int, int]:
        own = set(chain.from_iterable(table.forms.values()))
        return len(own & forms), len(own & frequencies.keys())

    best = max(options, key=support, default=None) if len(options) != 1 else options[0]
    return best if best and support(best)[0] >= _LEAST_EXPLAINED * len(forms) else None


def _possessives(lemma: str) -> Iterable[str]:
    """The ways in which a noun may take a possessive, the regular one first."""
    options = [nouns.possessive(lemma)]
    if lemma[-1] not in VOWELS:
        vowels = harmony(lemma), fronted(lemma) if lemma[-1] in "lt" else harmony(lemma)
        options += [stem + vowel for vowel, stem in product(vowels, (lemma, softened(lemma)))]
        if syllables(lemma) == 2 and lemma[-2] in "ıiuü" and lemma[-3] not in VOWELS:
            options.append(lemma[:-2] + lemma[-1] + lemma[-2])
    return dict.fromkeys(options)


def _bases(lemma: str) -> list[str]:
    """What a compound may be without its possessive."""
    if lemma[-1] not in "ıiuü":
        return []
    stem = lemma[:-1]
    if stem.endswith("s") and stem[-2] in VOWELS:
        return [stem[:-1], stem]
    return [stem[:-1] + {"b": "p", "c": "ç", "d": "t", "ğ": "k"}.get(stem[-1], stem[-1]), stem]


def _mined(unexplained: set[str], frequencies: dict[str, float]) -> Iterator[Table]:
    """Stems with enough forms in `unexplained`, which shrinks as each table is taken."""
    words = sorted(filter(_WORD.fullmatch, unexplained), key=lambda word: (len(word), word))

    def count(stem: str, signs: Iterable[str], vowel: str = "") -> int:
        return sum(stem + suffix(sound(stem, vowel), sign) in unexplained for sign in signs)

    for stem in (found[1] for found in map(_VERB_FORM.fullmatch, words) if found):
        if _is_regular(stem) and count(stem, _VERB_SIGNS) >= _LEAST_SIGNS:
            yield expand_verb([stem])
    for word in words:
        if word not in unexplained or not syllables(word):
            continue
        if any(host in frequencies and "Ki" in own for host, own in clitics.detach(word)):
            continue
        bases = [b for b in (word[:-2], word[:-3]) if b in frequencies and b not in unexplained]
        if any(word == add(b, sign) for b in bases if len(b) > 2 for sign in _ADJECTIVE_SIGNS):
            yield nouns.expand_adjective([word])
            continue
        signs = max(count(word, _NOUN_SIGNS, vowel) for vowel in (harmony(word), fronted(word)))
        # Only nouns have the n that follows a possessive.
        possessed = max(count(its, ("", "nI", "nA", "ndA", "nIn")) for its in _possessives(word))
        is_noun = signs + possessed >= _LEAST_SIGNS and (signs or possessed > _LEAST_SIGNS)
        if is_noun and (table := _nominal(word, "NOUN", set(), frequencies)):
            yield table


def _names(unexplained: set[str], frequencies: dict[str, float]) -> Iterator[Table]:
    """What stands before an apostrophe is a name, and what follows shows how it is said."""
    endings: dict[str, dict[str, float]] = defaultdict(dict)
    for word, frequency in frequencies.items():
        name, apostrophe, ending = word.partition("'")
        if apostrophe and name in unexplained and _WORD.fullmatch(name) and syllables(name):
            endings[name][ending] = frequency
    for name, seen in endings.items():
        options = {
            said: [suffix(said, case) for case in nouns.CASES.values()]
            for said in (sound(name), *map("".join, product("ıiuü", ("", "n", "t"))))
        }
        if name[-1] in "ıiuü":
            options["+n"] = [suffix(sound(name), case) for case in nouns.N_CASES.values()]
        support = {said: sum(seen.get(e, 0.0) for e in own) for said, own in options.items()}
        if support[best := max(support, key=support.__getitem__)]:
            yield nouns.expand_name([LANGUAGE.capitalize(name), best])

"""The lexicon lines that a word may have, for when only some of its forms are known."""

import re
from collections.abc import Container, Iterator, Mapping

from spacy_analogy.languages.hungarian import nouns
from spacy_analogy.languages.hungarian.parts import read_line
from spacy_analogy.languages.hungarian.sounds import VOWELS, attach, ends_in_vowel, is_back, vowels

Line = list[str]
Known = Mapping[str, Mapping[str, Line]]
"""Lines by part of speech and lemma."""

COMMON_PREFIXES = ("meg", "el", "ki", "be", "fel", "le", "át", "rá", "vissza", "össze", "oda")
_RARER_PREFIXES = """
abba agyon alá alább bele benn cserben egybe egyet együtt ellen ellent elé elő előre felül fenn
félbe félre föl haza helyre helyt hozzá hátra ide jóvá karban keresztül ketté kétségbe körbe körül
közbe közre közzé külön létre mellé mögé neki nyilván rajta rendbe szembe szerte számon szét tele
tovább tönkre túl utol utána végbe véghez végig végre észre újjá újra
"""
_PREFIXES = (*COMMON_PREFIXES, *_RARER_PREFIXES.split())
# Words that are also common word ends: tanár is no kind of ár, nor tanuló of ló.
_SELDOM_HEADS = re.compile(
    "[áéoóíő].|[dlts][óőé]|ész|szó|var|had|tár|tét|rét|kád|tál|zár|.ék|kar|leg"
)
_SURE_HEADS = {"ház", "víz", "díj", "ügy", "gép", "jog", "kép", "név", "cső", "híd", "kút", "hely"}
_LAST_VOWEL = re.compile(f"[{VOWELS}](?=[^{VOWELS}]+$)")
_SHORT = str.maketrans("áé", "ae")


def propose(
    lemma: str, pos: str, known: Known, words: Container[str], unexplained: Container[str]
) -> list[Line]:
    """Lines for a new word, the likeliest first.

    `words` are those in use, and `unexplained` those of them that no known word accounts for.
    """
    if pos == "VERB":
        return list(_verbs(lemma, known["VERB"]))
    flag = "front" if is_back(lemma) else "back"
    if pos == "ADJ":
        heads = [_joined(*cut, known[pos]) for cut in _compounds(lemma, pos, known, words)]
        heads = [line for line in heads if len(line[0].partition("|")[2]) > 3]
        return [*heads[:1], [lemma], *([[lemma, flag]] * _may_vary(lemma))]
    options = list(_nouns(lemma, pos, known, words))
    options.sort(key=lambda line: -sum(form in unexplained for form in _telling(line)))
    return options


def propose_lowering(lemma: str) -> list[Line]:
    """Lines for a noun that links with a low vowel. Few do, so they need firm evidence."""
    back = is_back(lemma)
    short = _LAST_VOWEL.sub(lambda vowel: vowel[0].translate(_SHORT), lemma)
    plain = [lemma, attach(lemma, "Ak", back), attach(lemma, "At", back)]
    return [] if ends_in_vowel(lemma) else [plain, [lemma, attach(short, "Ak", back)]]


def cut_prefixes(word: str) -> Iterator[tuple[str, str]]:
    """Each verbal prefix that `word` may have, with the rest."""
    for prefix in _PREFIXES if word.startswith(_PREFIXES) else ():
        if word.startswith(prefix) and vowels(rest := word.removeprefix(prefix)):
            yield prefix, rest


def is_compound(word: str, known: Known) -> bool:
    """Whether it is two known nouns, and long enough for that to be no accident."""
    cuts = _compounds(word, "NOUN", known, ())
    return len(word) > 6 and any(_is_likely(*cut, known) for cut in cuts)


def _compounds(
    word: str, pos: str, known: Known, words: Container[str]
) -> Iterator[tuple[str, str]]:
    for cut in range(2, len(word) - 1):
        first, head = word[:cut], word[cut:]
        if head in known[pos]:
            is_word = first in known["NOUN"] or first in _PREFIXES or (cut > 2 and first in words)
            if is_word or (cut > 2 and (len(head) > 4 or head in _SURE_HEADS)):
                yield first, head


def _is_likely(first: str, head: str, known: Known) -> bool:
    if head in ("ár", "ág", "év", "tár", "szó") and len(first) > 3:
        return first in known["NOUN"]
    return not _SELDOM_HEADS.fullmatch(head)


def _joined(first: str, head: str, lines: Mapping[str, Line]) -> Line:
    lemma, *parts = lines[head]
    return [first + lemma if "|" in lemma else f"{first}|{lemma}", *parts]


def _may_vary(lemma: str) -> bool:
    """Whether the spelling leaves its harmony in doubt."""
    own = vowels(lemma)
    return own[-1] in "ií" or (own[-1] in "eé" and any(map(is_back, own)))


def _verbs(lemma: str, known: Mapping[str, Line]) -> Iterator[Line]:
    cuts = list(cut_prefixes(lemma))
    yield from (_joined(prefix, rest, known) for prefix, rest in cuts if rest in known)
    for prefix, root in [*(cut for cut in cuts if len(cut[1]) > 3), ("", lemma)]:
        name, base = f"{prefix}|{root}" if prefix else root, root.removesuffix("ik")
        back = is_back(base)
        yield [name]
        if vowels(base) and _may_vary(base):
            yield [name, "front" if back else "back"]
        if base.endswith("d"):
            yield from ([name, attach(base, ending, back)] for ending in ("Ott", "t"))
        if len(vowels(root)) > 1 and root.endswith(("g", "l", "r", "z")):
            yield [name, attach(_LAST_VOWEL.sub("", root), "Ok", back)]


def _nouns(lemma: str, pos: str, known: Known, words: Container[str]) -> Iterator[Line]:
    cuts = list(_compounds(lemma, pos, known, words)) if pos == "NOUN" else []
    cut = max(cuts, key=lambda own: _is_likely(own[0], own[1], known), default=None)
    head = _joined(*cut, known["NOUN"]) if cut else []
    if any(part.startswith(("said", "plural-only")) for part in head):
        head = []
    is_likely = cut is not None and _is_likely(*cut, known)
    if head and is_likely:
        yield head
    yield [lemma]
    if head and not is_likely:
        yield head
    back = is_back(lemma)
    if _may_vary(lemma):
        yield [lemma, "front" if back else "back"]
    if ends_in_vowel(lemma) or pos == "PROPN":
        return
    if not lemma.endswith(("s", "z", "c", "j", "y")):
        yield from ([lemma, attach(lemma, ending, back)] for ending in ("A", "jA"))
    if len(vowels(lemma)) > 1 and vowels(lemma)[-1] in "eoö":
        yield [lemma, attach(_LAST_VOWEL.sub("", lemma), "Ok", back)]


def _telling(fields: Line) -> set[str]:
    """The commonest forms in which the lines of one noun differ."""
    line = read_line(fields, nouns.ENDINGS, nouns.NAMES)
    stem = nouns.stems(line.root, line.parts)[0]
    his = stem.third_person()[0][:-1]
    forms = [stem.plural, stem.attach(stem.plural, "At"), stem.accusative()[0]]
    forms += [stem.attach(his, ending) for ending in ("A", "Át", "Án", "ÁnAk", "ÁbAn", "Ai")]
    forms += [stem.attach(line.root, ending) for ending in ("bAn", "nAk", "rA", "bA")]
    return {(line.prefix + form).lower() for form in forms}

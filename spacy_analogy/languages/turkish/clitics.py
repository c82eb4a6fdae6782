"""The suffixes that stack on a finished word: -ki, the question particle and the copula."""

import re
from collections import defaultdict
from functools import cache
from itertools import product

from ...corpora.features import format_feats, parse_feats
from .nouns import CASES, N_CASES
from .sounds import VOWELS, before_vowel, fronted, sound, suffix
from .verb_cells import COPULAS, PERSONS

FEATURES = frozenset(
    {"Clitic", "Case[ki]", "Number[ki]", "Number[subj]", "Person[subj]"}
    | {"Evident[cop]", "Mood[cop]", "Tense[cop]", "VerbForm[cop]"}
)

_SUBJECTS = [agreement.replace("=", "[subj]=") for agreement in PERSONS]
_COPULA_FEATURES = {
    "di": "Tense[cop]=Past",
    "miş": "Evident[cop]=Nfh|Tense[cop]=Past",
    "se": "Mood[cop]=Cnd",
    "": "",
}
_TAKES_KI = re.compile(r"([dt][ae]|[ıiuü]n|(ben|biz)im)$")
# The hooks see no lexicon, so these are the commonest loans that take front vowels.
_FRONT = re.compile(
    r"([âû]l|saat|dikkat|hakikat|seyahat|menfaat|kanaat|kabahat|cemaat|sadakat|şefkat|harf|kalp"
    r"|(^|baş|kont|pet)rol|^gol|alkol|sembol|protokol|^hal|hayal|ihtimal|ihmal|ihlal|işgal|hilal"
    r"|helal|normal|sosyal|ideal|orijinal|final|festival|general|liberal|radikal|global|dijital"
    r"|metal|sinyal|moral|kabul|meşgul|makul|usul|mahsul|ampul|mesul)$"
)
_SOUNDS = [vowel + last for vowel, last in product("ıiuü", ("", "n", "t"))]


def attach(host: str, clitics: str) -> str:
    template = _template(clitics)
    if template.startswith("ki") and not _TAKES_KI.search(host):
        # The host has moved to a case that -ki cannot follow.
        return host
    ending = suffix(sound(host, fronted(host) if _FRONT.search(host) else ""), template)
    if ending.startswith(tuple(VOWELS)):
        host = "genc" if host == "genç" else before_vowel(host)
    return host + ending


def detach(word: str) -> list[tuple[str, str]]:
    """Each host and its clitics, the longest host first."""
    found = []
    for cut in range(len(word) - 1, 0, -1):
        for clitics in _by_ending().get(word[cut:], ()):
            stem = word[:cut].removesuffix("'")
            hard = stem[:-1] + {"b": "p", "c": "ç", "ğ": "k"}.get(stem[-1:], "")
            for host in dict.fromkeys((stem, hard)) if len(stem) > 1 else ():
                if attach(host, clitics) == stem + word[cut:]:
                    found.append((host, clitics))
    return found


@cache
def _template(clitics: str) -> str:
    feats = parse_feats(clitics)
    template = " mI" if feats.get("Clitic") == "Int" else ""
    if feats.get("Clitic") == "Ki":
        case = feats.get("Case[ki]", "Nom")
        is_plural = feats.get("Number[ki]") == "Plur"
        template = "kiler" + CASES.get(case, "") if is_plural else "ki" + N_CASES.get(case, "")
    if feats.get("VerbForm[cop]") == "Conv":
        return template + "(y)ken"
    name = "se" if feats.get("Mood[cop]") == "Cnd" else ""
    if feats.get("Evident[cop]") == "Nfh":
        name = "miş"
    elif feats.get("Tense[cop]") == "Past":
        name = "di"
    copula, endings = COPULAS[name]
    person = {"1": 0, "2": 1}.get(feats.get("Person[subj]", ""), 2)
    ending = endings[person + 3 * (feats.get("Number[subj]") == "Plur")]
    if feats.get("Mood[cop]") == "Gen":
        return template + copula + ("DIrlAr" if ending == "lAr" else ending + "DIr")
    return template + copula + ending


@cache
def _by_ending() -> dict[str, list[str]]:
    """The features of the clitics that words are searched for, by each spelling."""
    stacks = [f"{c}|{s}" for c in (*_COPULA_FEATURES.values(), "Mood[cop]=Gen") for s in _SUBJECTS]
    stacks += ["VerbForm[cop]=Conv", "Clitic=Ki", "Clitic=Ki|Number[ki]=Plur"]
    for case, plural in product(list(CASES)[1:], ("", "|Number[ki]=Plur")):
        stacks.append(f"Case[ki]={case}|Clitic=Ki{plural}")
    found = defaultdict(list)
    for stack in stacks:
        clitics = format_feats(parse_feats(stack))
        # A bare -lAr is the plural, which every host has a cell for.
        if (template := _template(clitics)) not in ("", "lAr"):
            for ending in {suffix(after, template) for after in _SOUNDS}:
                found[ending].append(clitics)
    return dict(found)

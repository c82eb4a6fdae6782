"""What the word forms of real Finnish text say about a lemma: its model, class and variants."""

import re
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from functools import cache

from wordfreq import get_frequency_dict

from spacy_analogy.languages.finnish import CONVENTIONS, declension, nominals, verbs
from spacy_analogy.languages.finnish.declension import find_stems
from spacy_analogy.languages.finnish.sounds import count_syllables

Spec = tuple[str, ...]
"""What follows the lemma on a line of the lexicon: the model, the harmony, and further flags."""

_LEAST_VARIANT_SHARE = 0.05
_LEAST_NEW = 2e-7
"""The frequency from which a form that no known word has is tried as a lemma."""
_LEAST_SIGNS = 6
_LEAST_PLURAL_SHARE = 0.03
# The classes that take new words, and have thus more of them than a dictionary lists.
_OPEN_MODELS = """valo valtio laatikko risti paperi nalle kala koira kulkija solakka korkea nainen
vastaus kalleus kytkin onneton vieras hame ovi pieni käsi mies maa suo vapaa"""
_LEMMA = re.compile(r"[a-zäö]{3,}([^nt]|nen|[^i]in|t[oö]n)")
_ABSTRACT = re.compile(r"(minen|[uy]s|ismi|nti|[ei]l[uy]|tio|logia)$")


@cache
def frequencies() -> dict[str, float]:
    return get_frequency_dict("fi")


def frequency(forms: Iterable[str]) -> float:
    known = frequencies()
    return sum(known.get(form.lower(), 0.0) for form in forms)


def graded(models: Iterable[str]) -> list[str]:
    return [name + grade for name in models for grade in ("", "*", "*j")]


def plurals(stems: declension.Stems) -> set[str]:
    return {*stems.genitive_plural, *stems.partitive_plural}


def verb_signs(lemma: str, like: str) -> set[str]:
    """The commonest forms of a verb, one or two of each stem."""
    s, a = verbs.verb_stems(lemma, like), lemma[-1]
    u = "u" if a == "a" else "y"
    return {
        *(s.strong[0] + ending for ending in (f"v{a}", f"v{a}t", f"m{a}{a}n")),
        *(s.passive_past[0] + ending for ending in ("iin", u, f"{a}v{a}")),
        *(s.weak[0] + "n", s.weak_past[0] + "n", s.strong_past[0], s.strong_past[0] + f"v{a}t"),
        *(s.participle[0] + f"{u}t", s.passive[0] + f"{a}n"),
    }


def choose_spec(lemma: str, likes: list[str], harmony: str, head: Spec = ()) -> Spec:
    """Of the models that fit, the first that has the plurals in use; and those in their order.

    Where text is silent, a compound follows its `head`.
    """
    like = head[0] if head else likes[0]

    def in_harmony(vowel: str) -> float:
        stems = find_stems(lemma, like, vowel)
        inner = (stems.weak[0] + ending + vowel for ending in ("ss", "st", "ll"))
        return frequency((*stems.partitive, *stems.partitive_plural, *inner))

    if re.search("[aou].*[eiy][^aou]*$", lemma):
        harmony = max((harmony, "aä".replace(harmony, "")), key=in_harmony)
    stems = find_stems(lemma, like, harmony)
    for other in likes if count_syllables(lemma) > 2 else ():
        own, rival = plurals(stems), find_stems(lemma, other, harmony)
        more = frequency(plurals(rival) - own) - frequency(own - plurals(rival))
        if more > _LEAST_VARIANT_SHARE * frequency(own):
            like, stems = other, rival
    flags = []
    for flag, forms in (("gen2", stems.genitive_plural), ("par2", stems.partitive_plural)):
        if len(forms) > 1 and not (forms[0].endswith("den") and forms[1].endswith("tten")):
            first, second = frequency(forms[:1]), frequency(forms[1:2])
            if second > first or (second == first and flag in head and like == head[0]):
                flags.append(flag)
    return like, harmony, *flags


def is_compared(lemma: str, spec: Spec) -> bool:
    """Whether text compares this word more often than it does some nouns: rannempana."""
    stems = find_stems(lemma, *spec[:2])
    comparative = nominals.compare(stems)[0][:-2]
    endings = ("pi", "pAA", "mAn", "mAt", "piA")
    compared = frequency(comparative + e.replace("A", stems.harmony) for e in endings)
    return compared > 0 and compared + frequency([stems.weak[0] + "sti"]) > frequency([lemma]) / 100


def is_possessed(lemma: str, spec: Spec) -> bool:
    """Whether text gives this word possessive suffixes as often as it does a noun."""
    stems = find_stems(lemma, *spec[:2])
    forms = (stems.strong[0] + ending for ending in ("ni", "mme", f"ns{stems.harmony}"))
    return frequency(forms) > frequency([lemma]) / 30


def likely_verb(lemma: str, explained: Collection[str]) -> str:
    """The model under which text has most forms that no other word explains, if it has enough."""
    if len(lemma) < 5 or not lemma.endswith(("a", "ä")):
        return ""
    best = {"": (_LEAST_SIGNS - 1, 1.0)}
    for like in graded(n for n, model in verbs.MODELS.items() if model.ending.search(lemma)):
        with suppress(ValueError):
            new = _new(verb_signs(lemma, like), explained)
            best[like] = len(new), frequency(new)
    return max(best, key=best.__getitem__)


def unexplained(explained: Collection[str]) -> Iterator[str]:
    """The common words that, clitics aside, are not among `explained`, which may grow meanwhile."""
    for word, share in frequencies().items():
        is_new = share >= _LEAST_NEW and word not in explained and _LEMMA.fullmatch(word)
        if is_new and not any(host in explained for host, _ in CONVENTIONS.detach(word)):
            yield word


def likely_nominal(lemma: str, explained: Collection[str]) -> Spec:
    """How a word declines, if text has enough of its forms that no other word explains.

    Text in lower case does not tell a name from a noun. So a word needs plurals, which names lack,
    or the suffix of an abstract noun.
    """
    if not frequency(_partitives(lemma)):
        return ()
    best: dict[Spec, tuple[int, float]] = {(): (_LEAST_SIGNS - 1, 1.0)}
    names = (name for name in _OPEN_MODELS.split() if declension.MODELS[name].ending.search(lemma))
    for like in graded(names):
        with suppress(ValueError):
            if find_stems(lemma, like).weak[0] + "n" not in frequencies():
                continue
            for a in "aä":
                s = find_stems(lemma, like, a)
                weak = (s.weak[0] + e for e in ("n", f"ss{a}", f"st{a}", f"ll{a}", "lle"))
                singular = {s.partitive[0], s.illative[0], s.strong[0] + f"n{a}", *weak}
                plural = {s.genitive_plural[0], s.partitive_plural[0], s.weak_plural[0] + f"st{a}"}
                new = _new(singular | plural, explained)
                is_abstract = _ABSTRACT.search(lemma) and (like != "risti" or lemma[-1] == "i")
                counted = frequency(new & plural) > _LEAST_PLURAL_SHARE * frequency({lemma, *new})
                if is_abstract or (counted and len(new & plural) > 1):
                    best[like, a] = len(new), frequency(new)
    spec = max(best, key=best.__getitem__)
    return spec and choose_spec(lemma, [spec[0]], spec[1])


def _partitives(lemma: str) -> Iterator[str]:
    """What the partitive may be under any model. Most forms that are no lemma have none."""
    for stem in (lemma, lemma + "t", lemma + "tt", lemma + "i", lemma[:-3] + "st"):
        yield from (stem + "a", stem + "ä")
    for ending in ("e", "t", "tt"):
        yield from (lemma[:-1] + ending + "a", lemma[:-1] + ending + "ä")


def _new(forms: set[str], explained: Collection[str]) -> set[str]:
    return {form for form in frequencies().keys() & forms if form not in explained}

"""Verbs: from a lemma and its principal parts to stems, and from those to the whole table."""

import re
from itertools import product

from ..lexicon import Table, merge, variants
from .conjugation import SIBILANTS, Stems, cells, finite, with_j
from .declension import PERSONS, usual_back
from .parts import Forms, Line, Parts, prefixed, read_line
from .sounds import VOWELS, attach, ends_in_cluster, ends_in_vowel, join, vowels

ENDINGS = {
    "infinitive": "ni",
    "potential": "h[ae]t",
    "past": "t",
    "past first": "t[ae]m",
    "present first": "[oeö]k",
    "imperative": "[oeö]n",
    "future participle": "andó|endő",
    "participle": "[óő]",
    "converb": "v[ae]",
}
_ROWS = {
    "present": ("Ind", "Pres"),
    "preterite": ("Ind", "Past"),
    "conditional": ("Cnd", "Pres"),
    "commands": ("Imp", "Pres"),
}
NAMES = ("back", "front", "causative", "intransitive", "present-only", *_ROWS)

_TAKES_BARE_T = re.compile(f"[{VOWELS}](j|ly?|ny?|r)$|[{VOWELS}].*[ae]d$")
_SZ_FOR_D = re.compile(f"[{VOWELS}].*[{VOWELS}][gkp]sz$")
_LOST_VOWEL = re.compile(r"(?<!l)l$|(?<![dsz])z$|(?<!r)r$")
_MAY_LINK = re.compile(f"ng$|[{VOWELS}].*[ae]ll$")
_DROPS_ITS_VOWEL = re.compile(f"[{VOWELS}].*[{VOWELS}](r|ly?)[eoö]g$")
_MIDDLE = ("ódik", "ődik")
_IS_CAUSATIVE = re.compile(f"[^{VOWELS}]t[ae]t$")
_IS_POTENTIAL = re.compile(f"[{VOWELS}].*h[ae]t$")


def expand_verb(fields: list[str]) -> Table:
    line = read_line(fields, ENDINGS, NAMES)
    root, parts = line.root, line.parts
    verbs = [_Verb(root, own) for own in _choices(root, parts)]
    forms = merge(verb.forms("Act") for verb in verbs)
    _put_irregular(forms, line)
    if "intransitive" in parts or root.endswith(_MIDDLE):
        forms = {
            c: own for c, own in forms.items() if not c.startswith(("Definite=D", "Definite=2"))
        }
    if "present-only" in parts:
        forms = {cell: forms[cell] for cell in cells("Ind", "Pres", "Act")[:6] if forms[cell]}
    else:
        harmony: Parts = {"back" if verbs[0].back else "front": ()}
        for causative in parts.get("causative", verbs[0].causatives()):
            forms = merge([forms, _Verb(causative, harmony).forms("Cau")])
    return Table(line.lemma, "VERB", prefixed(line.prefix, forms))


def _choices(root: str, parts: Parts) -> list[Parts]:
    """Each variant of the infinitive or of the present stem makes a table of its own."""
    if "infinitive" not in parts and _MAY_LINK.search(root):
        both = attach(root, "Ani", usual_back(root, parts)), root + "ni"
        parts = {**parts, "infinitive": both if root.endswith("ng") else both[::-1]}
    if "present first" not in parts and _DROPS_ITS_VOWEL.search(root):
        parts = {
            **parts,
            "present first": (attach(root[:-2] + "g", "Ok", usual_back(root, parts)),),
        }
    varied = [name for name in ("infinitive", "present first") if name in parts]
    return [
        {**parts, **dict(zip(varied, zip(forms), strict=True))}
        for forms in product(*(parts[name] for name in varied))
    ]


def _put_irregular(forms: Forms, line: Line) -> None:
    """Put in the indefinite persons that a line spells out. An empty one stays as it is."""
    for name, (mood, tense) in _ROWS.items():
        if name in line.parts:
            persons = "/".join(line.parts[name]).split(",")
            if len(persons) != len(PERSONS):
                raise ValueError(f"{name}= takes six persons, separated by commas")
            for cell, field in zip(cells(mood, tense, "Act"), persons, strict=False):
                if field:
                    # The suppletive gyere takes no prefix: it is "gyere el".
                    own = variants(field)
                    forms[cell] = tuple(
                        f for f in own if not (line.prefix and f.startswith("gyer"))
                    )


class _Verb:
    """Each stem comes from the principal part that shows it or, without one, from the rules."""

    def __init__(self, root: str, parts: Parts) -> None:
        self.root, self.parts = root, parts
        self.base = base = root.removesuffix("ik") if len(vowels(root)) > 1 else root
        self.back = usual_back(next((parts[n][0] for n in ENDINGS if n in parts), base), parts)
        self.present = self._given("present first", 2) or base
        self.free = self._given("potential", 3) or self._free()
        """Before a consonant that needs no link: érez-, ugor-, alud-, te-."""
        self.infinitive = self._given("infinitive", 1) or self._infinitive()
        self.is_linked = self.infinitive == self._attach(self.present, "An")
        self.loses_sz = base.endswith("sz") and self.free != base and base != self.infinitive[:-1]

    def forms(self, voice: str) -> Forms:
        stems = self.stems()
        able = stems
        if not _IS_POTENTIAL.search(self.root):
            harmony: Parts = {"back" if self.back else "front": ()}
            able = _Verb(self._attach(self.free, "hAt"), harmony).stems()
        forms = finite(stems, voice) | finite(able, voice, potential=True)
        personal = ("Om", "Od", "iA", "Unk", "OtOk", "iUk")
        for (number, person), suffix in zip(PERSONS, personal, strict=True):
            cell = f"Number={number}|Person={person}|VerbForm=Inf|Voice={voice}"
            forms[cell] = (self._attach(self.infinitive, suffix),)
        parts = self.parts
        acting = parts.get("participle") or self._participles()
        others = {
            "Inf": (self.infinitive + "i",),
            "PartPres": acting,
            "PartPast": stems.past_third,
            "PartFut": parts.get("future participle") or (self._attach(acting[-1][:-1], "AndÓ"),),
            "Conv": parts.get("converb") or (self._attach(self.free, "vA"),),
        }
        forms[f"Number=Plur|VerbForm=PartPres|Voice={voice}"] = tuple(a + "k" for a in acting)
        return forms | {f"VerbForm={name}|Voice={voice}": own for name, own in others.items()}

    def stems(self) -> Stems:
        free, closed, glided = self.free, self.free, self.free
        if self.loses_sz:
            closed = self.base
            glided = free[:-1] + "sz" if ends_in_cluster(closed) else closed
        elif self.is_linked:
            closed = self.present
        thirds = self.parts.get("past") or (self._past_third(),)
        imperative = self._given("imperative", 2) or self._imperative()
        return Stems(
            self.root,
            self.back,
            self.present,
            closed,
            glided,
            self.infinitive,
            self._given("past first", 2) or self._past(thirds[0]),
            thirds,
            imperative,
            self._command(),
        )

    def causatives(self) -> list[str]:
        """A short stem takes -at and a longer one -tat: írat, olvastat, but üttet and választat."""
        free = self.free
        if _IS_POTENTIAL.search(self.root) or self.root.endswith(_MIDDLE):
            return []
        if _IS_CAUSATIVE.search(self.root):
            return [self.root]
        if free.endswith(("t", "tsz")):
            return [self._attach(free, "At" if ends_in_cluster(free) else "tAt")]
        is_short = len(vowels(self.root)) == 1
        return [self._attach(self.present, "At") if is_short else self._attach(free, "tAt")]

    def _attach(self, stem: str, suffix: str) -> str:
        return attach(stem, suffix, self.back)

    def _given(self, name: str, ending: int) -> str:
        return self.parts[name][0][:-ending] if name in self.parts else ""

    def _free(self) -> str:
        base, given = self.base, self._given("infinitive", 2)
        if given and given != self._attach(self.present, "A"):
            return given
        if base != self.root and _SZ_FOR_D.search(base):
            return self._attach(base[:-2], "Od")
        if base != self.root and ends_in_cluster(base) and _LOST_VOWEL.search(base):
            return self._attach(base[:-1], "O") + base[-1]
        return base

    def _infinitive(self) -> str:
        base, free = self.base, self.free
        if free != base and not base.endswith(("l", "r")):
            return free + "n"
        is_linked = ends_in_cluster(base) or base.endswith(("ít", "űt"))
        return self._attach(base, "An") if is_linked else base + "n"

    def _past_third(self) -> str:
        free = self.free
        if ends_in_vowel(free):
            return free + "tt"
        is_mute = free.endswith("d") and self.root != self.base
        if _TAKES_BARE_T.search(free) and not (self.is_linked or is_mute):
            return free + "t"
        return self._attach(free if self.loses_sz else self.present, "Ott")

    def _past(self, third: str) -> str:
        """Most verbs have the linking vowel in the third person alone: kapott, but kaptam."""
        is_short_t = self.free.endswith("t") and len(vowels(self.free)) == 1
        is_linked = self.is_linked and not self.free.endswith("ng")
        keeps = is_linked or is_short_t or ends_in_vowel(self.free)
        return third if keeps or not third.endswith("tt") else self.free + "t"

    def _participles(self) -> tuple[str, ...]:
        if not self.loses_sz:
            return (self._attach(self.present, "Ó"),)
        usual = self._attach(self.free, "Ó")
        return (self._attach(self.base[:-2], "vÓ"), usual) if "ksz" in self.base else (usual,)

    def _imperative(self) -> str:
        """A final t gives way: láss, válassz, fess, but taníts and tarts."""
        free = self.free
        if not free.endswith("t"):
            return with_j(free)
        if free[:-1].endswith(SIBILANTS):
            return with_j(free[:-1])
        return free + "s" if ends_in_cluster(free) or free[-2] in "íűé" else free[:-1] + "ss"

    def _command(self) -> str:
        free = self.free
        if ends_in_vowel(free):
            return free + "dd"
        if not free.endswith("t"):
            return join(free, "d")
        stem = self._imperative()
        return stem + "d" if stem.endswith("ts") else re.sub("s(sz?)$", r"\1d", stem)

"""Universal Dependencies features: the one feature system of this package."""

from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches

from .schemes import ATOMS, TABLE_TAGS


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


UPOS = _words("ADJ ADP ADV AUX CCONJ DET INTJ NOUN NUM PART PRON PROPN PUNCT SCONJ SYM VERB X")

_UNIVERSAL = {
    "Abbr": "Yes",
    "Animacy": "Anim Hum Inan Nhum",
    "Aspect": "Hab Imp Iter Perf Prog Prosp Prf Rapid",
    "Case": "Abe Abl Abs Acc Add Ade All Ben Cau Cmp Cns Com Dat Del Dis Ela Equ Erg Ess Gen Ill "
    "Ine Ins Lat Loc Nom Par Per Sbe Sbl Spl Sub Sup Tem Ter Tra Voc",
    "Clusivity": "Ex In",
    "Definite": "Com Cons Def Ind Spec 2",
    "Degree": "Abs Aug Cmp Dim Equ Pos Sup",
    "Deixis": "Abv Bel Even Med Nvis Prox Remt",
    "DeixisRef": "1 2",
    "Evident": "Fh Nfh",
    "ExtPos": "",
    "Foreign": "Yes",
    "Gender": "Com Fem Masc Neut",
    "Mood": "Adm Cnd Des Imp Ind Int Irr Jus Nec Opt Pot Prp Qot Sub CndGen CndGenPot CndPot "
    "DesPot Gen GenNec GenPot NecPot",
    "NounClass": "",
    "NumType": "Card Dist Frac Mult Ord Range Sets",
    "Number": "Coll Count Dual Grpa Grpl Inv Pauc Plur Ptan Sing Tri",
    "Person": "0 1 2 3 4",
    "Polarity": "Neg Pos",
    "Polite": "Elev Form Humb Infm",
    "Poss": "Yes",
    "PronType": "Art Dem Emp Exc Ind Int Neg Prs Rcp Rel Tot Loc",
    "Reflex": "Yes",
    "Tense": "Fut Imp Past Pqp Pres Aor",
    "Typo": "Yes",
    "VerbForm": "Conv Fin Gdv Ger Inf Part Sup Vnoun PartFut PartPast PartPres",
    "Voice": "Act Antip Bfoc Cau Dir Inv Lfoc Mid Pass Rcp CauPass Rfl",
}
_LANGUAGE_SPECIFIC = {
    "AdpType": "Circ Comprep Post Prep Preppron Voc",
    "AdvType": "",
    "Clitic": "",
    "ConjType": "",
    "Connegative": "Yes",
    "Derivation": "",
    "Hyph": "Yes",
    "InfForm": "1 2 3 4 5",
    "InflClass": "",
    "NameType": "",
    "NounType": "",
    "NumForm": "Combi Cyril Digit Roman Word",
    "PartForm": "Agt Neg Past Pres",
    "PartType": "",
    "PrepCase": "Npr Pre",
    "PunctSide": "Fin Ini",
    "PunctType": "",
    "Style": "",
    "StyleVariant": "",
    "Subcat": "Ditr Indir Intr Tran",
    "Variant": "",
    "VerbType": "",
}

UD_FEATURES = {name: _words(values) for name, values in (_UNIVERSAL | _LANGUAGE_SPECIFIC).items()}
"""The values of each feature, with those that treebanks add. An empty set admits any value."""


def parse_feats(text: str) -> dict[str, str]:
    """Read "Number=Plur|Case=Nom,Acc" as {"Case": "Acc,Nom", "Number": "Plur"}.

    An item that is no name with a value is passed over, as taggers' output must never raise.
    """
    feats: dict[str, str] = {}
    for item in text.split("|"):
        name, _, value = map(str.strip, item.partition("="))
        if name and value.strip(", "):
            feats[name] = f"{feats[name]},{value}" if name in feats else value
    return dict(_in_order(feats))


def format_feats(feats: Mapping[str, str]) -> str:
    """Write {"Number": "Plur", "Case": "Nom,Acc"} as "Case=Acc,Nom|Number=Plur"."""
    return "|".join(f"{name}={value}" for name, value in _in_order(feats) if value)


def _in_order(feats: Mapping[str, str]) -> Iterable[tuple[str, str]]:
    for name in sorted(feats, key=lambda name: (name.lower(), name)):
        value = feats[name]
        if "," in value:
            value = ",".join(sorted({part.strip() for part in value.split(",")} - {""}))
        yield name, value


def check_feats(feats: Mapping[str, str], known: Mapping[str, Collection[str]]) -> None:
    """Refuse a feature that neither UD nor `known` has, and name the nearest right one."""
    for name, values in feats.items():
        for value in values.split(","):
            if not _is_known(name, value, known):
                raise ValueError(_complaint(name, value, known))


def _own_values(name: str, known: Mapping[str, Collection[str]]) -> set[str]:
    return {value for values in known.get(name, ()) for value in values.split(",")}


def _is_known(name: str, value: str, known: Mapping[str, Collection[str]]) -> bool:
    values = UD_FEATURES.get(name.partition("[")[0])
    if values is not None and (not values or value in values):
        return True
    return value in _own_values(name, known)


def _complaint(name: str, value: str, known: Mapping[str, Collection[str]]) -> str:
    base, bracket, layer = name.partition("[")
    names = {other.lower(): other for other in [*known, *UD_FEATURES]}
    if value == "Yes" and base.lower() not in names:
        # The conversion made this feature out of a bare atom.
        meant = _nearest(name, _spellings(known), _CLOSE)
        return f"Unknown feature {name}" + (f": did you mean {meant}?" if meant else _EXAMPLE)
    right = _nearest(base, names)
    if right is None:
        return f"Unknown feature {name}={value}{_EXAMPLE}"
    values = UD_FEATURES.get(right, frozenset())
    right += bracket + layer
    values |= _own_values(right, known)
    spellings = {
        spelling: feature
        for spelling, feature in _spellings(known).items()
        if feature.startswith(f"{right}=")
    } | {other.lower(): f"{right}={other}" for other in sorted(values)}
    meant = _nearest(value, spellings) if values else f"{right}={value}"
    if meant is None:
        return f"Unknown feature {name}={value}: {right} is one of {', '.join(sorted(values))}."
    return f"Unknown feature {name}={value}: did you mean {meant}?"


# A bare atom is often a word in the wrong place, and no slip of the pen: "bill" for Case=Ill.
_CLOSE = 0.87
_EXAMPLE = ". Write features as in Universal Dependencies, such as Case=Dat|Number=Plur."


def _spellings(known: Mapping[str, Collection[str]]) -> dict[str, str]:
    """Map what people call a value ("plur", "plural", "pl") to its feature."""
    spellings: dict[str, str] = {}
    for name, values in reversed(UD_FEATURES.items()):
        spellings |= {value.lower(): f"{name}={value}" for value in values if value != "Yes"}
    for name in known:
        for value in sorted(_own_values(name, known)):
            spellings[(name if value == "Yes" else value).lower()] = f"{name}={value}"
    spellings |= {atom.lower(): feature for atom, feature in ATOMS.items()}
    spellings |= {tag.partition("=")[2]: feature for tag, feature in TABLE_TAGS.items()}
    return spellings


def _nearest(word: str, meanings: Mapping[str, str], cutoff: float = 0.6) -> str | None:
    matches = get_close_matches(word.lower(), meanings, n=1, cutoff=cutoff)
    return meanings[matches[0]] if matches else None

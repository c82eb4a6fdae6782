"""The cases and possessive suffixes of every word that declines."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from ..base import add_features
from .classes import Forms, fill, read_models
from .sounds import harmony_of

# The models are those of the dictionaries of the Institute for the Languages of Finland, and a few
# irregular words. Columns: ending; strong and weak stem; partitive; the illative's suffix, where L
# is the stem's last letter; then the plural's strong and weak stem, genitive, partitive, illative.
MODELS = read_models(
    strong="""
valo      [ouyö]  SV WV       SVA       Ln   SVi WVi     SVjen        SVjA        SVihin
palvelu   [ouyö]  SV SV       SVA       Ln   SVi SVi     SVjen/SViden SVjA/SVitA  SVihin
valtio    [eoö]   SV SV       SVtA      Ln   SVi SVi     SViden       SVitA       SVihin
laatikko  [ouyö]  SV WV       SVA       Ln   SVi/WVi WVi WViden/SVjen WVitA/SVjA  WVihin/SVihin
risti     i|(?<![aeiouyäö])  Si Wi  SiA Ln   Sei Wei     Sien         SejA        Seihin
paperi    i|(?<![aeiouyäö])  Si Si  SiA Ln   Sei Sei     Seiden/Sien  SeitA/SejA  Seihin
ovi       i       Se We       SeA       Ln   Si Wi       Sien         SiA         Siin
nalle     e       Se We       SeA       Ln   Sei Wei     Sejen        SejA        Seihin
kala      [aä]    SV WV       SVV       Ln   SOi WOi     SOjen        SOjA        SOihin
koira     [aä]    SV WV       SVV       Ln   Si Wi       Sien         SiA         Siin
kulkija   [aä]    SV SV       SVV       Ln   SOi SOi     SOiden       SOitA       SOihin
katiska   [aä]    SV SV       SVV       Ln   SOi SOi     SOiden/SOjen SOitA/SOjA  SOihin
solakka   [aä]    SV WV       SVV       Ln   SOi/WOi WOi WOiden/SOjen WOitA/SOjA  WOihin/SOihin
omena     [aä]    SV SV       SVV       Ln   SOi/Si SOi/Si  SOiden/Sien  SOitA/SiA  SOihin/Siin
korkea    (?<=[eo])[aä]  SV SV  SVV/SVtA  Ln  Si Si      Siden        SitA        Sisiin/Sihin
vanhempi  mpi     SmpA SmmA   SmpAA     Ln   Smpi Smmi   Smpien       SmpiA       Smpiin
vapaa     aa|oo|uu|ää|yy|öö|ee  N N  NtA  seen  SVi SVi  SViden       SVitA       SVisiin/SVihin
maa       (?<=[aeiouyäö])[aeiouyäö]  N N  NtA  hLn  Si Si  Siden      SitA        Sihin
suo       (?<=u)o|(?<=y)ö|(?<=i)e  N N  NtA  hLn  S<Vi S<Vi  S<Viden  S<VitA      S<Vihin
filee     aa|oo|uu|ää|yy|öö|ee  N N  NtA  hLn/seen  SVi SVi  SViden   SVitA       SVihin/SVisiin
rosé      [éuy]   N N         NtA       hLn  Ni Ni       Niden        NitA        Nihin
show      [stwx]  N' N'       N'tA      hOn  N'i N'i     N'iden       N'itA       N'ihin
tiili     i       Se Se       StA       Ln   Si Si       Sien         SiA         Siin
pieni     i       Se Se       StA       Ln   Si Si       Sten/Sien    SiA         Siin
meri      (?<=er)i  Se Se     Sta       Ln   Si Si       Sien/Sten    SiA         Siin
lumi      mi      Sme Sme     SntA      Ln   N N         Nen          NA          Nin
toimi     mi      Sme Sme     SntA/SmeA Ln   N N         Nen/Snten    NA          Nin
käsi      si      Ste Sde     SttA      Ln   N N         Nen/Stten    NA          Nin
kynsi     [lnr]si SVte SVVe   SVttA     Ln   N N         Nen/SVtten   NA          Nin
lapsi     [kpt]si N<e N<e     SstA      Ln   N N         Ssten/Nen    NA          Nin
kaksi     ksi     Shte Shde   ShtA      Ln   N N         Nen          NA          Nin
veli      (?<=el)i  Sje Sje   SjeA      Ln   Sji Sji     Sjien        SjiA        Sjiin
nainen    nen     Sse Sse     SstA      Ln   Ssi Ssi     Ssten/Ssien  SsiA        Ssiin
vastaus   s       Skse Skse   NtA       Ln   Sksi Sksi   Nten/Sksien  SksiA       Sksiin
kalleus   (?<=[uy])s  Ste Sde SttA      Ln   Sksi Sksi   Sksien       SksiA       Sksiin
mies      (?<=ie)s  She She   NtA       Ln   Shi Shi     Nten/Shien   ShiA        Shiin
paras     (?<=par)as  Shaa Shaa  NtA    seen Shai Shai   Shaiden      Shaita      Shaisiin/Shaihin
kahdeksas [st]    Snte Snne   SttA      Ln   Snsi Snsi   Snsien       SnsiA       Snsiin
sisin     n       SmpA SmmA   NtA       Ln   Smpi Smmi   Smpien/Nten  SmpiA       Smpiin
kuollut   [uy]t   See See     NtA       seen Sei Sei     Seiden       SeitA       Seisiin/Seihin
""",
    weak="""
sisar     [aeä][lnr]  SEe SEe NtA       Ln   SEi SEi     SEien/Nten   SEiA        SEiin
askel     [ae][lnr]  SEee SEee  NtA     seen SEei SEei   SEeiden      SEeitA      SEeisiin/SEeihin
kytkin    oin|[aiuä]n  SE<me SE<me  NtA Ln   SE<mi SE<mi SE<mien/Nten SE<miA      SE<miin
onneton   [aioö]n SVmA SVmA   NtA       Ln   SVmi SVmi   SVmien       SVmiA       SVmiin
vieras    [aeiouyä][st]  SVV SVV  NtA   seen SVi SVi     SViden       SVitA       SVisiin/SVihin
ohut      [uy]t   SVe SVe     NtA       Ln   SVi SVi     SViden       SVitA       SVisiin/SVihin
hame      [eiu]   SVV SVV     NttA      seen SVi SVi     SViden       SVitA       SVisiin/SVihin
""",
)

POSSESSORS = {
    "Number[psor]=Sing|Person[psor]=1": "ni",
    "Number[psor]=Sing|Person[psor]=2": "si",
    "Number[psor]=Plur|Person[psor]=1": "mme",
    "Number[psor]=Plur|Person[psor]=2": "nne",
    "Person[psor]=3": "nsA",
}
_WEAK_CASES = {
    **{"Ine": "ssA", "Ela": "stA", "Ade": "llA", "Abl": "ltA", "All": "lle"},
    **{"Tra": "ksi", "Abe": "ttA"},
}


def cell_of(case: str, number: str) -> str:
    return f"Case={case}|Number={number}"


NOMINATIVE, ACCUSATIVE, COMITATIVE = map(cell_of, ("Nom", "Acc", "Com"), ("Sing", "Plur", "Plur"))
_BARE_STEM = {NOMINATIVE, cell_of("Gen", "Sing"), cell_of("Nom", "Plur")}
_add = cache(add_features)


class Stems(NamedTuple):
    """What every form of a word follows from, each with its variants."""

    nominative: Forms
    strong: Forms
    weak: Forms
    partitive: Forms
    illative: Forms
    strong_plural: Forms
    weak_plural: Forms
    genitive_plural: Forms
    partitive_plural: Forms
    illative_plural: Forms
    harmony: str


@lru_cache(maxsize=16)
def find_stems(lemma: str, like: str, harmony: str = "") -> Stems:
    harmony = harmony or harmony_of(lemma)
    strong, weak, partitive, suffixes, *plural = fill(MODELS, lemma, like, harmony)
    last = strong[0][-1].replace("é", "e")
    illative = tuple(strong[0] + suffix.replace("L", last) for suffix in suffixes)
    if lemma.endswith("ruoka"):  # Its weak grade has two spellings: ruoan, ruuan.
        weak += (weak[0][:-2] + "ua",)
        plural[1] += (weak[0][:-2] + "ui",)
    genitive = plural[2]
    genitive += tuple(form[:-3] + "tten" for form in genitive if form.endswith("iden"))
    columns = plural[0], plural[1], genitive, plural[3], plural[4]
    return Stems((lemma,), strong, weak, partitive, illative, *columns, harmony)


def decline(stems: Stems) -> dict[str, Forms]:
    """Every case. The accusative has no singular of its own: there it is the genitive."""
    plural = _suffixed(stems.weak, "t")
    forms = {
        NOMINATIVE: stems.nominative,
        "Case=Gen|Number=Sing": _suffixed(stems.weak, "n"),
        "Case=Par|Number=Sing": stems.partitive,
        "Case=Ill|Number=Sing": stems.illative,
        "Case=Ess|Number=Sing": _suffixed(stems.strong, "n" + stems.harmony),
        "Case=Nom|Number=Plur": plural,
        ACCUSATIVE: plural,
        "Case=Gen|Number=Plur": stems.genitive_plural,
        "Case=Par|Number=Plur": stems.partitive_plural,
        "Case=Ill|Number=Plur": stems.illative_plural,
        "Case=Ess|Number=Plur": _suffixed(stems.strong_plural, "n" + stems.harmony),
        "Case=Ins|Number=Plur": _suffixed(stems.weak_plural, "n"),
        COMITATIVE: _suffixed(stems.strong_plural, "ne"),
    }
    for number, own in (("Sing", stems.weak), ("Plur", stems.weak_plural)):
        for case, suffix in _WEAK_CASES.items():
            forms[cell_of(case, number)] = _suffixed(own, suffix.replace("A", stems.harmony))
    return forms


def possess(stems: Stems, forms: dict[str, Forms], cells: Iterable[str]) -> dict[str, Forms]:
    """These cells of a word's `forms` with each possessive suffix."""
    possessed: dict[str, Forms] = {}
    for cell in cells:
        if cell in _BARE_STEM:
            possessed |= with_possessors(cell, stems.strong, stems.harmony, lengthen=False)
        elif not cell.startswith(("Case=Acc", "Case=Ins")):
            possessed |= after_ending(cell, forms[cell], stems.harmony)
    return possessed


def after_ending(cell: str, forms: Forms, harmony: str) -> dict[str, Forms]:
    """The possessive forms of talossa, taloon or taloksi: talossani, talooni, talokseni."""
    if forms[0].endswith("n"):
        return with_possessors(cell, tuple(form[:-1] for form in forms), harmony, lengthen=False)
    hosts = tuple(form[:-1] + "e" if form.endswith("ksi") else form for form in forms)
    return with_possessors(cell, hosts, harmony, lengthen=True)


def with_possessors(cell: str, hosts: Forms, harmony: str, *, lengthen: bool) -> dict[str, Forms]:
    """With `lengthen`, the third person prefers talossaan to talossansa."""
    forms = {}
    for possessor, suffix in POSSESSORS.items():
        own = _suffixed(hosts, suffix.replace("A", harmony))
        if lengthen and suffix == "nsA":
            long = [h + h[-1] + "n" if h[-1] != h[-2] else "" for h in hosts]
            own = tuple(form for pair in zip(long, own, strict=True) for form in pair if form)
        forms[_add(cell, possessor)] = own
    return forms


def labelled(forms: dict[str, Forms], feats: str) -> dict[str, Forms]:
    """The same forms, with more features in each cell."""
    return {_add(cell, feats): own for cell, own in forms.items()}


def _suffixed(stems: Forms, suffix: str) -> Forms:
    return (stems[0] + suffix,) if len(stems) == 1 else tuple(stem + suffix for stem in stems)

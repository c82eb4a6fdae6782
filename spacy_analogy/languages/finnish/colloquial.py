"""Style=Coll: the forms of general spoken Finnish, as reductions of the standard ones."""

import re

_WORDS = """
minä:mä/mää/mie minun:mun minua:mua minut:mut minulla:mulla/mul minulle:mulle minulta:multa
minusta:musta minussa:mussa minuun:muhun sinä:sä/sää/sie sinun:sun sinua:sua sinut:sut
sinulla:sulla/sul sinulle:sulle sinulta:sulta sinusta:susta sinussa:sussa sinuun:suhun
meidän:meiän teidän:teiän tämä:tää tämän:tän nämä:nää tuo:toi tuon:ton tuota:tota nuo:noi
olen:oon olet:oot ole:oo/o on:on/o olemme:ollaan olette:ootte
olisi:olis/ois olisin:oisin olisit:oisit
tulen:tuun tulet:tuut tule:tuu tulette:tuutte menen:meen menet:meet mene:mee menette:meette
panen:paan panet:paat pane:paa tiedän:tiiän tiedät:tiiät tiedä:tiiä tehdä:tehä tehdään:tehään
nähdä:nähä nähdään:nähään lähden:lähen lähdet:lähet lähde:lähe lähdetään:lähetään
haluan:haluun haluat:haluut haluaa:haluu halua:haluu rupeaa:rupee rupean:rupeen rupeat:rupeet
tarvitsen:tarviin/tarvin/tartten tarvitset:tarviit/tarvit tarvitsee:tarvii/tarttee
tarvitse:tarvi/tarvii/tartte katso:kato katson:katon katsoa:kattoo katsoo:kattoo katsotaan:katotaan
ajattelin:aattelin ajattelen:aattelen ajatella:aatella odota:oota pitäisi:pitäis/pitäs
sanoi:sano kysyi:kysy tuntui:tuntu puhui:puhu istui:istu katsoi:katto antoi:anto kertoi:kerto
alkoi:alko sattui:sattu löytyi:löyty näkyi:näky kuului:kuulu loppui:loppu tapahtui:tapahtu
uusi:uus yksi:yks yhden:yhen kahden:kahen kahdeksan:kaheksan yhdeksän:yheksän
seitsemän:seittemän ensimmäinen:eka toinen:toka sellainen:sellanen tällainen:tällanen
"""
_SPOKEN = {
    standard: spoken.split("/") for standard, spoken in (pair.split(":") for pair in _WORDS.split())
}
# What comes before, the standard end, and the spoken one. The first that fits a word applies.
_ENDS = [
    (r"\w{2}[^s]", "si", "s"),
    (r"\w(\wn|ll|ss|rr)", "ut", "u"),
    (r"\w(\wn|ll|ss|rr)", "yt", "y"),
    (r"\w{2}t", "iin", "ii"),
    (r"\w{3}m", "aan", "aa"),
    (r"\w{3}m", "ään", "ää"),
    (r"\w{2}[^aeiouyäö][aoäö]", "inen", "nen"),
    (r"\w{2}[^aeiouyäö][aoäö]", "isia", "sia"),
    (r"\w{2}e", "aa", "eta"),
    (r"\w{2}e", "ää", "etä"),
    *((rf"\w{{2}}[^aeiouyäö]{v}", a, v) for v in "eiouyö" for a in "aä"),
]
_RULES = [(re.compile(rf"(?:{before}){old}$"), old, new) for before, old, new in _ENDS]


def spoken(standard: str) -> list[str]:
    """How a form is said, the usual way first: olisi is olis or ois. Many do not change."""
    if standard in _SPOKEN:
        return _SPOKEN[standard]
    for pattern, old, new in _RULES:
        if pattern.search(standard):
            return [standard.removesuffix(old) + new]
    return [standard]


def standards(word: str) -> list[str]:
    """The other forms of which `word` may be the spoken one."""
    listed = [standard for standard, own in _SPOKEN.items() if word in own]
    undone = [word.removesuffix(new) + old for _, old, new in _RULES if word.endswith(new)]
    return [
        form for form in dict.fromkeys(listed + undone) if form != word and word in spoken(form)
    ]

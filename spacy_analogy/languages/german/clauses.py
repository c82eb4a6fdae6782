"""The words that open German clauses."""

import re

SUBJUNCTIONS = re.compile(
    r"bevor|da(ss|ß)|ehe|falls|indem|nachdem|ob|obgleich|obwohl|sobald|sodass|sofern|solange|weil"
    r"|wenn|wobei"
)
MAY_SUBORDINATE = re.compile(
    r"als|bis|da|damit|seit(dem)?|während|wie|d(er|ie|as|em|en|enen|eren|essen)|welche[mnrs]?"
    r"|w(er|em|en|essen|as|ann|arum|eshalb|ieso|o\w*)"
)
"""These open a subordinate clause only if its verb comes last."""
COORDINATORS = ("aber", "denn", "doch", "oder", "sondern", "sowie", "und")

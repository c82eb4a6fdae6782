"""Turkish."""

from ..base import Conventions, Language
from ..casing import DottedCasing


class Turkish(DottedCasing, Language):
    pass


LANGUAGE = Turkish()
CONVENTIONS = Conventions()

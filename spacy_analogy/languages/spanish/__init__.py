"""Spanish."""

from ..base import Conventions, Language

LANGUAGE = Language()
CONVENTIONS = Conventions()

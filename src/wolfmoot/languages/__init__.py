"""Internal. The catalogues: every sentence a player reads, in each language."""

from wolfmoot.languages.catalogue import Catalogue, catalogue
from wolfmoot.languages.records import LANGUAGES, RECORDS, language_of

__all__ = ["LANGUAGES", "RECORDS", "Catalogue", "catalogue", "language_of"]

"""Internal. The catalogues: every sentence a player reads, in each language."""

from wolfmoot.languages.catalogue import LANGUAGES, Catalogue, catalogue, language_of

__all__ = ["LANGUAGES", "Catalogue", "catalogue", "language_of"]

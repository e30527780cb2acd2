"""The species of trees, and which one a piece's name tells."""

import fnmatch
import re
from functools import lru_cache
from typing import Literal, get_args

from skirmish_gui.model.basics.resources import read_table
from skirmish_gui.model.basics.text import Text

Species = Literal["pine", "cedar", "cherry", "maple", "broadleaf"]
SPECIES: tuple[Species, ...] = get_args(Species)

_PATTERNS = {
    species: re.compile("|".join(map(fnmatch.translate, words.split())))
    for species, words in read_table("species_words", dict[Species, str]).items()
}


@lru_cache(maxsize=1024)
def species_in(name: Text) -> Species | None:
    """Return the first species that a name such as "Pine stand" tells, in either language."""
    text = name if isinstance(name, str) else f"{name.en} {name.ru}"
    for word in re.findall(r"[^\W\d_]+", text.casefold().replace("ё", "е")):
        for species, pattern in _PATTERNS.items():
            if pattern.match(word):
                return species
    return None

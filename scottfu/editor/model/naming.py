"""Free names for whatever the editor has to name by itself."""

from collections.abc import Container, Iterable, Iterator
from itertools import count

from scottfu.data.packs.contents import folded_path


def free_name(stem: str, taken: Container[str]) -> str:
    """For a flag or a kind: `stem`, `stem_2` and so on."""
    return next(each for each in _in_turn(stem, "_") if each not in taken)


def free_path(stem: str, ending: str, taken: Iterable[str]) -> str:
    """For a file in a pack, which no system may take for one of the others."""
    folded, paths = set(map(folded_path, taken)), (each + ending for each in _in_turn(stem, "-"))
    return next(each for each in paths if folded_path(each) not in folded)


def _in_turn(stem: str, joiner: str) -> Iterator[str]:
    yield stem
    yield from (f"{stem}{joiner}{number}" for number in count(2))

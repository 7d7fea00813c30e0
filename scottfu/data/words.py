"""Marks for the strings in content, by which `tools.translate` finds those that a player sees.

Content keeps its English. It is translated as it is shown: see `from_data` and `Stage.words`.
"""

from msgspec import Meta

from scottfu.language.messages import DATA_CONTEXT, IdSort

WORDS, SPELT, VERBATIM = "words", "spelt", "verbatim"


def words(about: str) -> Meta:
    """Marks text that is shown. `about` tells a translator where."""
    return Meta(extra={WORDS: about})


def spelt(about: str, sort: IdSort = DATA_CONTEXT) -> Meta:
    """Marks an id that is also shown, as `from_id` spells one of that sort."""
    return Meta(extra={SPELT: (sort, about)})


def verbatim() -> Meta:
    """Marks what looks like words but is never translated, such as a reference by name."""
    return Meta(extra={VERBATIM: True})

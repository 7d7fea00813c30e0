"""Players' names: plain text in any script."""

import unicodedata

LONGEST_NAME = 16
"""In letters as a reader counts them: an accented letter, a flag or a joined emoji is one."""
LONGEST_LETTER = 10
"""In code points. The longest emoji takes this many."""
NAMELESS = "Player"

_MOST_READ = 1000
# Joiners and the tags that spell out a region's flag are unseen too, but belong to a letter.
_UNSEEN = r"(?![\u200c\u200d\U000e0020-\U000e007f])[\p{Cc}\p{Cf}\p{Cs}]"
# With any accents, joiners or skin tones that have no letter to go on.
_GAP = r"(?:^| )[ \p{M}\p{Cf}\p{Emoji_Modifier}]*"
_LETTER = r"\X"


def typed_name(text: str) -> str:
    """What a name field keeps of `text`: printable, single-spaced and short enough."""
    return "".join(letters_of(text)[:LONGEST_NAME])


def finished_name(text: str) -> str:
    return typed_name(text).strip() or NAMELESS


def letters_of(text: str) -> list[str]:
    # Imported here so that the title does not wait for it.
    import regex

    seen = regex.sub(_UNSEEN, "", regex.sub(r"\s", " ", text[:_MOST_READ]))
    # Composing comes last, since taking a character out can bring a letter and its accent together.
    plain = unicodedata.normalize("NFC", regex.sub(_GAP, " ", seen).lstrip())
    letters = [each[:LONGEST_LETTER] for each in regex.findall(_LETTER, plain)]
    # A letter that was cut may now join the next.
    return letters if "".join(letters) == plain else letters_of("".join(letters))

"""Players' names: plain text in any script."""

import re
import unicodedata

LONGEST_NAME = 16
"""In letters as a reader counts them: an accented letter, a flag or a joined emoji is one."""
LONGEST_LETTER = 10
"""In code points. The longest emoji takes this many."""
NAMELESS = "Player"

_MOST_READ = 1000
_JOINER = "\u200d"
# Joiners, skin tones, and the tags that spell out a region's flag.
_ATTACHED = re.compile("[\u200c\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff]{2}")


def typed_name(text: str) -> str:
    """What a name field keeps of `text`: printable, single-spaced and short enough."""
    return "".join(letters_of(text)[:LONGEST_NAME])


def finished_name(text: str) -> str:
    return typed_name(text).strip() or NAMELESS


def letters_of(text: str) -> list[str]:
    spaced = re.sub(r"\s", " ", text[:_MOST_READ])
    # Composing comes last, since taking a character out can bring a letter and its accent together.
    plain = unicodedata.normalize("NFC", "".join(filter(_is_plain, spaced)))
    letters: list[str] = []
    for each in plain:
        last = letters[-1] if letters else " "
        if _continues(last, each):
            if last != " " and len(last) < LONGEST_LETTER:
                letters[-1] += each
        elif each != " " or last != " ":
            letters.append(each)
    return letters


def _is_plain(character: str) -> bool:
    unseen = unicodedata.category(character) in ("Cc", "Cf", "Cs")
    return not unseen or bool(_ATTACHED.match(character))


def _continues(letter: str, character: str) -> bool:
    category = unicodedata.category(character)
    # An emoji newer than this Python's tables is "Cn".
    joined_emoji = letter.endswith(_JOINER) and category in ("So", "Sm", "Cn")
    attached = _ATTACHED.match(character) or _FLAG.fullmatch(letter + character)
    return category.startswith("M") or joined_emoji or bool(attached)

"""Players' names: plain text in any script."""

import unicodedata

LONGEST_NAME = 16
NAMELESS = "Player"

_MOST_MARKS_A_LETTER = 4
_JOINERS = "\u200c\u200d"


def typed_name(text: str) -> str:
    """What a name field keeps of `text`: printable, single-spaced and short enough."""
    letters: list[str] = []
    for each in unicodedata.normalize("NFC", text):
        category = unicodedata.category(each)
        if category.startswith("M") or each in _JOINERS:
            if letters and len(letters[-1]) <= _MOST_MARKS_A_LETTER:
                letters[-1] += each
        elif len(letters) == LONGEST_NAME:
            break
        elif each.isspace():
            letters += [" "] if letters and letters[-1] != " " else []
        elif category not in ("Cc", "Cf", "Cs"):
            letters.append(each)
    return "".join(letters)


def finished_name(text: str) -> str:
    return typed_name(text).strip() or NAMELESS

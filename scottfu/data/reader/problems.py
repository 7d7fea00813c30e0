"""Error types for mistakes in content files, and helpers that word them."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches

from scottfu.language import N_, NP_, _, any_of, later, shown

Place = tuple[str | int, ...]
"""Keys and list positions from the top of a document down to one value."""

MOST_PROBLEMS_TOLD = 20
_LONGEST_QUOTE = 40
_MOST_CHOICES, _LIKELIEST_CHOICES = 20, 8
"""Of more than the first number, only the second are told."""
# Translators: a sort of thing that a file can name. A flag is a marker that something has
# happened, a speaker is who says a line, a look is a costume, and a set_piece is moving scenery.
_NOUNS = (
    NP_("unknown", "actor"),
    NP_("unknown", "behaviour"),
    NP_("unknown", "difficulty"),
    NP_("unknown", "enemy"),
    NP_("unknown", "entrance"),
    NP_("unknown", "flag"),
    NP_("unknown", "floor"),
    NP_("unknown", "hazard"),
    NP_("unknown", "hero"),
    NP_("unknown", "item"),
    NP_("unknown", "level"),
    NP_("unknown", "look"),
    NP_("unknown", "music"),
    NP_("unknown", "name"),
    NP_("unknown", "pose"),
    NP_("unknown", "prop"),
    NP_("unknown", "room"),
    NP_("unknown", "rules"),
    NP_("unknown", "scenery"),
    NP_("unknown", "set_piece"),
    NP_("unknown", "speaker"),
    NP_("unknown", "terrain"),
    NP_("unknown", "tip"),
    NP_("unknown", "weapon"),
    NP_("unknown", "zone"),
)


@dataclass(frozen=True, slots=True)
class Problem:
    """One mistake: its cause, and where it is in the document."""

    cause: str
    """A `Phrase`, unless only the game's own files can have this mistake."""
    place: Place = ()
    line: int | None = None

    def __str__(self) -> str:
        return str(self.told)

    @property
    def told(self) -> str:
        """A `Phrase` of its place and its cause, for a screen."""
        return later(self._in_words)

    def _in_words(self) -> str:
        steps = (
            f"[{step}]" if isinstance(step, int) else f".{_printable(step)}" for step in self.place
        )
        path = "".join(steps).removeprefix(".")
        line = _("line {number}", number=str(self.line)) if self.line else ""
        where = ", ".join(filter(None, (line, path)))
        return _placed(where, self.cause) if where else shown(self.cause)


Checking = Iterator[Problem | None]
"""A long check's problems. None is a pause, at which the editor may stop to draw a frame."""


class ContentError(Exception):
    """A file cannot be used. The message has a line for each problem."""

    def __init__(self, source: object, *problems: Problem) -> None:
        self.source = source
        self.problems = problems
        lines = [problem.told for problem in problems[:MOST_PROBLEMS_TOLD]]
        if len(problems) > MOST_PROBLEMS_TOLD:
            lines.append(N_("there are more mistakes; mend these first"))
        super().__init__(later(lambda: "\n".join(_placed(str(source), each) for each in lines)))


def _placed(place: str, cause: str) -> str:
    # Translators: a file or a place in one, and the mistake that is there.
    return _("{place}: {cause}", place=place, cause=cause)


def quoted(text: str) -> str:
    return f'"{_printable(text)}"'


def _printable(text: str) -> str:
    """Someone's text, made short and safe to print."""
    short = "".join(each if each.isprintable() else "?" for each in text[:_LONGEST_QUOTE])
    return f"{short}…" if len(text) > _LONGEST_QUOTE else short


def nearest(name: str, known: Iterable[str]) -> str | None:
    return next(iter(get_close_matches(name[:_LONGEST_QUOTE].lower(), list(known), n=1)), None)


def noun(what: str) -> str:
    """A `Phrase`, unless only the game's own files can name that sort of thing."""
    return next((each for each in _NOUNS if each == what), what)


def unknown(what: str, name: str, known: Iterable[str]) -> str:
    """`what` is a noun, such as "enemy"."""
    choices = sorted(known)
    if meant := nearest(name, choices):
        advice = N_("did you mean {name}?", name=f'"{meant}"')
    elif len(choices) > _MOST_CHOICES:
        likeliest = get_close_matches(name[:_LONGEST_QUOTE].lower(), choices, _LIKELIEST_CHOICES, 0)
        advice = N_("use {choices}", choices=", ".join((*map(quoted, sorted(likeliest)), "…")))
    elif choices:
        advice = N_("use {choices}", choices=either(choices))
    else:
        advice = N_("there are none, so remove it")
    # Translators: {what} is a noun of any gender, such as "enemy" or "key".
    return N_("unknown {what} {name}; {advice}", what=noun(what), name=quoted(name), advice=advice)


def expected(wanted: str, found: str) -> str:
    # Translators: both are such as "a whole number", "the end of the file" or a quotation.
    return N_("expected {wanted} but found {found}", wanted=wanted, found=found)


def over_the_limit(amount: str, most: int) -> str:
    # Translators: {amount} is such as "300 letters".
    return N_("{amount}; the limit is {most}", amount=amount, most=most)


def either(choices: Sequence[str]) -> str:
    return later(lambda: any_of(f'"{choice}"' for choice in choices))

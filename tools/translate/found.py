"""A message where it was found."""

from typing import NamedTuple


class Found(NamedTuple):
    """One use of a message, in code or in data."""

    message: str | tuple[str, str]
    """With its plural, if it has one."""
    context: str | None
    file: str
    comment: str = ""

"""A computer's address, as a player types it."""

import ipaddress
import re
import unicodedata
from typing import NamedTuple

from scottfu.language import N_

DEFAULT_PORT = 7777
HIGHEST_PORT = 65535

_BRACKETED = re.compile(r"\[([^\]]*)\](?::(.*))?")
_NAME = re.compile(r"(?:[a-z0-9_-]{1,63}\.)*[a-z0-9_-]{1,63}\.?")
_LONGEST_NAME = 253
# Translators: a computer's address. The fields are examples.
_EXAMPLE = N_(
    "An address looks like {numbers}, {with_port} or {name}.",
    numbers="192.168.1.20",
    with_port=f"192.168.1.20:{DEFAULT_PORT}",
    name="example.org",
)


class BadAddressError(ValueError):
    """Its text tells the player what is wrong."""


class Address(NamedTuple):
    """A name or an IP address, and a port."""

    host: str
    port: int = DEFAULT_PORT

    @classmethod
    def parse(cls, text: str, default_port: int = DEFAULT_PORT) -> "Address":
        """Takes `host`, `host:port`, `::1` and `[::1]:port`. Raises `BadAddressError`."""
        text = unicodedata.normalize("NFKC", text).strip()
        if "/" in text:
            raise BadAddressError(_EXAMPLE)
        if bracketed := _BRACKETED.fullmatch(text):
            host, port = _ipv6(bracketed[1]), bracketed[2]
        elif text.count(":") > 1:
            host, port = _ipv6(text), None
        else:
            name, colon, digits = text.partition(":")
            host, port = _ipv4_or_name(name.strip()), digits if colon else None
        return cls(host, default_port if port is None else _port(port.strip()))

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"


def _ipv6(text: str) -> str:
    try:
        return str(ipaddress.IPv6Address(text))
    except ValueError:
        raise BadAddressError(_EXAMPLE) from None


def _ipv4_or_name(text: str) -> str:
    try:
        name = text.encode("idna").decode().lower()
        if re.fullmatch(r"[0-9.]+", name):
            # Some routers show 192.168.001.020, which the system would read as octal.
            return str(ipaddress.IPv4Address(".".join(str(int(n)) for n in name.split("."))))
    except ValueError:
        raise BadAddressError(_EXAMPLE) from None
    if len(name) > _LONGEST_NAME or not _NAME.fullmatch(name):
        raise BadAddressError(_EXAMPLE)
    return name


def _port(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,5}", text) or not 1 <= int(text) <= HIGHEST_PORT:
        raise BadAddressError(
            N_("The port, after the colon, is a number from 1 to {most}.", most=str(HIGHEST_PORT))
        )
    return int(text)

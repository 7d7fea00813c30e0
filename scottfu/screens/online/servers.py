"""The page of Options on which a player names his own servers."""

from functools import partial
from typing import NamedTuple

from msgspec.structs import replace

from scottfu.gfx.canvas import Canvas
from scottfu.gfx.geometry import Rect
from scottfu.input.actions import Action, Input, asks
from scottfu.language import N_, NP_
from scottfu.net.address import DEFAULT_PORT, HIGHEST_PORT
from scottfu.net.network import NetworkError
from scottfu.net.servers import DefaultServers, ServerChoice
from scottfu.screens.dialogs import Dialog
from scottfu.screens.online.prompt import WORD, Prompt
from scottfu.screens.stack import Services
from scottfu.storage.settings import LOWEST_PORT, OnlineSettings
from scottfu.ui.rows import ActionRow, Row, RowList, TextRow

_ROW_HEIGHT = 52


class _Setting(NamedTuple):
    """One key of `OnlineSettings`."""

    key: str
    label: str
    advice: str
    has_a_default: bool = False


# Translators: settings of online play. A broker (MQTT) looks up room codes, a STUN server tells a
# computer its own address, and a relay (TURN) passes play on when two cannot connect directly.
_SETTINGS = (
    _Setting(
        "broker",
        N_("Broker"),
        N_(
            "For example: {address}\nWith none, no server is used.",
            address="mqtts://broker.example.org",
        ),
        True,
    ),
    _Setting(
        "stun",
        N_("STUN server"),
        N_("For example: {address}", address="stun:stun.example.org:3478"),
        True,
    ),
    _Setting(
        "turn",
        N_("Relay"),
        N_(
            "For example: {address}\nOnly one player needs one.",
            address="turn:relay.example.org:3478",
        ),
    ),
    _Setting("turn_user", N_("Relay's user name"), N_("Whoever runs the relay can tell you.")),
    _Setting(
        "turn_password", N_("Relay's password"), N_("It is stored on this computer, unencrypted.")
    ),
    _Setting(
        "port",
        N_("Port for hosting"),
        N_("If you leave it empty, it is {port}.", port=str(DEFAULT_PORT)),
        True,
    ),
)


class Servers(Dialog):
    """A row for each. What cannot be read as an address is refused as it is typed."""

    content_height = _ROW_HEIGHT * (len(_SETTINGS) + 1) + 8

    def __init__(self, services: Services) -> None:
        detail = N_("To meet by a code, everybody needs the same broker.")
        super().__init__(services, N_("ONLINE SERVERS"), detail, [])
        rows: list[Row] = [
            TextRow(each.label, "", partial(self._ask_for, each), partial(self._shown, each))
            for each in _SETTINGS
        ]
        rows.append(ActionRow(N_("Restore defaults"), "", self._restore))
        self.list = RowList(rows, self.content_area(self.panel), self.audio)

    def handle(self, event: Input) -> None:
        if asks(event, Action.BACK):
            self.leave()
        else:
            self.list.handle(event)

    def draw_content(self, canvas: Canvas, area: Rect) -> None:
        self.list.draw(canvas, active=True)

    @property
    def _now(self) -> OnlineSettings:
        return self.services.preferences.now.online

    def _shown(self, setting: _Setting) -> str:
        value = getattr(self._now, setting.key)
        if value is None and setting.has_a_default:
            return NP_("an online setting", "Default")
        if value and setting.key == "turn_password":
            return "········"
        # A broker's address may have a password in it.
        return str(value).rpartition("@")[2] if value else NP_("an online setting", "None")

    def _ask_for(self, setting: _Setting) -> None:
        self.audio.play("menu_confirm")
        text = "" if setting.key == "turn_password" else str(getattr(self._now, setting.key) or "")
        heading, take = setting.label.upper(), partial(self._take, setting)
        self.services.stack.push(Prompt(self.services, heading, setting.advice, WORD, take, text))

    def _take(self, setting: _Setting, text: str) -> None:
        change = {setting.key: _port(text) if setting.key == "port" else text}
        try:
            ServerChoice.of(replace(OnlineSettings(), **change), DefaultServers((), ""))
        except NetworkError:
            raise ValueError(N_("That cannot be read as a server's address.")) from None
        self.services.preferences.change("online", **change)
        self.services.stack.pop()

    def _restore(self) -> None:
        self.audio.play("menu_confirm")
        usual = {each.key: getattr(OnlineSettings(), each.key) for each in _SETTINGS}
        self.services.preferences.change("online", **usual)


def _port(text: str) -> int | None:
    if text and not (text.isdecimal() and LOWEST_PORT <= int(text) <= HIGHEST_PORT):
        least, most = str(LOWEST_PORT), str(HIGHEST_PORT)
        raise ValueError(N_("A port is a number from {least} to {most}.", least=least, most=most))
    return int(text) if text else None

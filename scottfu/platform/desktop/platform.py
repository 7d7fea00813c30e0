"""Opens and closes the desktop back end as a whole."""

import sys
from contextlib import ExitStack
from typing import TYPE_CHECKING

import pygame
from msgspec.structs import replace

from scottfu.data.capabilities import SHIFT_AND_CTRL, Capabilities
from scottfu.platform.desktop.audio import open_audio
from scottfu.platform.desktop.file_exchange import FolderExchange
from scottfu.platform.desktop.input_devices import SdlClipboard, SdlInputDevices
from scottfu.platform.desktop.languages import preferred_languages
from scottfu.platform.desktop.network.lazy import DesktopNetwork
from scottfu.platform.desktop.pad_database import learn_layouts
from scottfu.platform.desktop.software import fonts
from scottfu.platform.desktop.window import SdlWindow
from scottfu.storage.player_data import PlayerData

if TYPE_CHECKING:
    from scottfu.net.network import Network

_ON_A_MAC = Capabilities(awkward_keys=SHIFT_AND_CTRL)
"""Ctrl with an arrow switches desktops there."""


class DesktopPlatform:
    """The `Platform` for Windows, macOS and Linux."""

    def __init__(
        self,
        data: PlayerData,
        *,
        fullscreen: bool | None = None,
        mute: bool = False,
        network: "Network | None" = None,
    ) -> None:
        """`fullscreen` overrules the settings for this run only. Raises `NoDisplayError`."""
        self.capabilities = _ON_A_MAC if sys.platform == "darwin" else Capabilities()
        self.files = FolderExchange(data.folder)
        self.clipboard = SdlClipboard()
        self.network = network or DesktopNetwork(lambda: data.settings.value.online)
        video = data.settings.value.video
        if fullscreen is not None:
            video = replace(video, fullscreen=fullscreen)
        with ExitStack() as opened:
            opened.callback(pygame.quit)
            opened.callback(fonts.stop)
            self.window = SdlWindow(video, data.folder / "gpu.json")
            opened.callback(self.window.close)
            self.languages = preferred_languages()
            self.input_devices = SdlInputDevices(self.window)
            opened.callback(self.input_devices.close)
            self.audio_device = None if mute else open_audio()
            data.notices.extend(learn_layouts(data.folder))
            opened.callback(self.network.close)
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

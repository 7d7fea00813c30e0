"""All that the game needs from the machine that it runs on."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol

from scottfu.audio.device import AudioDevice
from scottfu.data.capabilities import Capabilities
from scottfu.gfx.window import Window
from scottfu.input.devices import Clipboard, InputDevices
from scottfu.storage.file_exchange import FileExchange

if TYPE_CHECKING:
    from scottfu.net.network import Network


class Platform(Protocol):
    """A back end: a window, input devices and a sound output. `scottfu.platform` has them."""

    @property
    def window(self) -> Window: ...

    @property
    def input_devices(self) -> InputDevices: ...

    @property
    def audio_device(self) -> AudioDevice | None:
        """None to play in silence."""

    @property
    def capabilities(self) -> Capabilities: ...

    @property
    def languages(self) -> Sequence[str]:
        """Those that the system says the player reads, the best first, as in `pt-PT`."""

    @property
    def files(self) -> FileExchange: ...

    @property
    def network(self) -> "Network | None":
        """None where there is no online play."""

    @property
    def clipboard(self) -> Clipboard | None: ...

    def close(self) -> None:
        """Gives everything back to the system. Safe to call twice."""

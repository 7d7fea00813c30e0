"""The title, which is on screen before the rest of the game has been imported."""

import importlib
import pkgutil
import sys
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from scottfu.gfx import garbage
from scottfu.language import N_
from scottfu.screens.menus.title import Title
from scottfu.screens.stack import Services
from scottfu.ui.menu import MenuButton

if TYPE_CHECKING:
    from scottfu.app.flow import Flow

_LAYERS = ("scottfu.sim", "scottfu.session", "scottfu.view", "scottfu.screens")
"""Lowest first, so that each module finds most of what it needs already imported."""
_ON_DEMAND = "scottfu.screens.online"
"""Nothing of the network is imported before the player asks for it."""


class TitleFlow:
    """Shows the title. Whatever its buttons lead to belongs in `Flow`, or under it."""

    def __init__(self, services: Services, quit_game: Callable[[], None], seed: int | None) -> None:
        self._services = services
        self._quit, self._seed = quit_game, seed
        self._flow: Flow | None = None
        self._welcoming = False
        self._to_import = _modules_not_imported()

    @property
    def flow(self) -> "Flow":
        """All the other flows. Whatever `load_step` has not yet imported is imported now."""
        if self._flow is None:
            from scottfu.app.flow import Flow

            garbage.spare_what_is_imported()
            self._flow = Flow(self._services, self.show, self._quit, self._seed)
        return self._flow

    def load_step(self) -> bool:
        """Imports one more module. False if there was nothing left to do."""
        if self._flow:
            return False
        name = next(self._to_import, None)
        if name:
            return bool(importlib.import_module(name))
        # It greets a player of an earlier release, which would cover the choice of language.
        return not self._welcoming and bool(self.flow)

    def begin(self) -> None:
        """For a launch that asks for nothing in particular."""
        if self._services.data.settings.value.welcomed:
            self.show()
        else:
            self.welcome()

    def welcome(self) -> None:
        # Imported here so that no later launch waits for it.
        from scottfu.screens.options.welcome import Welcome

        self._welcoming = True
        self._services.stack.show(Welcome(self._services, self.show))

    def show(self) -> None:
        self._welcoming = False
        buttons = [
            MenuButton(N_("PLAY"), lambda: title.open(self.flow.modes())),
            MenuButton(N_("HIGH SCORES"), lambda: self.flow.high_scores()),
            MenuButton(N_("EXTRAS"), lambda: self.flow.extras.choose()),
            MenuButton(N_("OPTIONS"), lambda: self.flow.options(), sign="globe"),
            MenuButton(N_("HELP"), lambda: self.flow.help()),
        ]
        if self._services.capabilities.can_quit:
            buttons.append(MenuButton(N_("QUIT"), self._quit))
        self._services.controls.seat()
        title = Title(self._services, buttons, lambda: self.flow.demo())
        self._services.stack.show(title)

    def keep_any_game(self) -> None:
        if self._flow:
            self._flow.game.keep()

    def leave_any_game(self) -> None:
        if companion := self._services.stack.companion:
            companion.close()
        if self._flow:
            self._flow.game.leave()


def _modules_not_imported() -> Iterator[str]:
    for layer in _LAYERS:
        for module in pkgutil.walk_packages(importlib.import_module(layer).__path__, f"{layer}."):
            if module.name not in sys.modules and not module.name.startswith(_ON_DEMAND):
                yield module.name

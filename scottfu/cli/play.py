"""`scottfu`: opens the window and runs the game."""

import logging
from argparse import Namespace
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from scottfu.app import loop
from scottfu.app.app import App
from scottfu.cli.arguments import default_folder
from scottfu.cli.failures import refuse
from scottfu.cli.signals import signals_ask_to_close
from scottfu.data.derived_modes import BOSS_RUSH, DERIVED_MODES
from scottfu.data.tuning import NORMAL
from scottfu.gfx import garbage
from scottfu.language import N_
from scottfu.platform.desktop.platform import DesktopPlatform
from scottfu.platform.desktop.window import NoDisplayError
from scottfu.storage.player_data import PlayerData

if TYPE_CHECKING:
    from scottfu.data.levels import Stage
    from scottfu.data.packs.pack_work import PackWork
    from scottfu.editor.model.draft import Draft
    from scottfu.net.network import Network

_log = logging.getLogger(__name__)


def play(options: Namespace) -> int:
    garbage.collect_only_when_asked()
    with signals_ask_to_close() as request:
        try:
            app = start(options)
            try:
                request.pass_to(app.stop)
                loop.run(app)
            finally:
                failures = _close(app)
            if failures:
                raise failures[0]
        except NoDisplayError as error:
            # Translators: "scottfu" is the program's name. The cause is the system's, in English.
            refuse(N_("scottfu: cannot open a window: {cause}", cause=str(error)), options)
            return 1
    return request.exit_code


def start(options: Namespace, network: "Network | None" = None) -> App:
    """`network` stands in for the real one."""
    # The level comes first, so that a bad one is refused before a window opens.
    has_level = options.level or (
        options.mode not in DERIVED_MODES and (options.mode or options.players or options.hero)
    )
    stage = _first_stage(options) if has_level else None
    editing = options.command == "edit"
    opened = _to_edit(options.file) if editing and options.file else None
    data = PlayerData(options.data_dir or default_folder())
    platform = DesktopPlatform(
        data, fullscreen=options.fullscreen, mute=options.mute, network=network
    )
    with ExitStack() as on_failure:
        # A fullscreen window left open would hide the message about a crash.
        on_failure.callback(platform.close)
        app = App(platform, data, seed=options.seed, language=options.language)
        platform.input_devices.while_dragged = lambda: app.tick if app.is_shared else None
        if stage or options.mode:
            begin = partial(_go_straight_in, app, stage, options)
            if (options.players or 1) > 1:
                app.flow.game.gather(options.players, begin)
            else:
                begin()
        elif editing:
            app.title_flow.show()
        else:
            app.title_flow.begin()
        if editing:
            app.flow.custom.edit_any(opened)
        on_failure.pop_all()
    return app


def _first_stage(options: Namespace) -> "Stage":
    # Imported here so that the title need not wait for it.
    from scottfu.cli.decoding import can_decode
    from scottfu.data.packs.opening import load_playable

    return load_playable(options.level, options.mode, can_decode)


def _to_edit(file: Path) -> "Draft | PackWork":
    # Imported here so that the title need not wait for them.
    from scottfu.data.packs.opening import is_pack
    from scottfu.editor.model.draft import Draft
    from scottfu.editor.model.packs.files import work_in

    return work_in(file) if is_pack(file) else Draft.of(file)


def _go_straight_in(app: App, stage: "Stage | None", options: Namespace) -> None:
    # Imported here so that the title need not wait for it.
    from scottfu.data.mode_rules import rules_of

    rules = stage.rules if stage else rules_of(options.mode)
    heroes = rules.tuning.party_of(options.players or 1, options.hero)
    if stage:
        app.flow.game.play_level(stage.at(options.difficulty or NORMAL), heroes)
    elif options.mode == BOSS_RUSH:
        app.flow.challenges.rush.begin(options.difficulty or NORMAL, heroes)
    else:
        app.flow.survival.begin(None, heroes)


def _close(app: App) -> list[Exception]:
    """Returns what went wrong, so that it hides no earlier crash and stops no later step."""
    # A scene saves as it closes, and each `clear` gets past one more that cannot.
    close_scenes = [app.stack.clear] * len(app.stack.scenes)
    failures = []
    for step in (*close_scenes, app.close):
        try:
            step()
        except Exception as failure:
            _log.exception("The game did not close cleanly")
            failures.append(failure)
    return failures

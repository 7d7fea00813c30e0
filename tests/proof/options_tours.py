"""The states of Options, and of the screen of the first launch."""

from pathlib import Path

from scottfu.data.downloads import Downloads
from scottfu.input.actions import Control, Device
from scottfu.screens.options import transfer
from scottfu.storage.transfer import moving
from scottfu.storage.transfer.archive import unpack
from scottfu.ui.rows import Choice
from tests.fingers import Fingers
from tests.packs.making import as_zip, full_files
from tests.screens.test_options import PAGES, open_row
from tests.storage.test_transfer import SAMPLE

_DROP_TICKS = 20


def options(reader):
    game = reader.game
    reader.settle()
    for label in game.labels:
        reader.look(label, ticks=10)
        game.press("right")
        _each_row(reader, label)
        game.press("escape", "down")
    for page, section in PAGES.items():
        open_row(game, section, page.capitalize())
        game.press("return")
        reader.settle()
        _each_row(reader, page)


def _each_row(reader, name):
    for row in reader.game.scene.section.rows:
        reader.look(f"{name} {row.label}")
        _each_value(reader, row, name)
        reader.game.press("down")


def _each_value(reader, row, name):
    """Shows each without choosing it, which could change the window or the language."""
    for value in row.names.keys() - {row.read()} if isinstance(row, Choice) else ():
        with reader.monkeypatch.context() as patch:
            patch.setattr(row, "read", lambda value=value: value)
            reader.look(f"{name} {row.label}={value}")


def by_touch(reader):
    """With the rows that only a web page has."""
    game = reader.game
    reader.monkeypatch.setattr(Downloads, "whole_size", 123 * 10**6)
    game.services.capabilities = game.services.capabilities._replace(shows_data_folder=False)
    fingers = Fingers(game, reader.monkeypatch, "laptop")
    fingers.wake()
    game.app.stack.pop()
    game.app.flow.options()
    for section in ("VIDEO", "CONTROLS", "YOUR DATA"):
        fingers.choose(section)
        reader.look(section, ticks=_DROP_TICKS)
        for row in game.scene.section.rows:
            if row.label == "Touch controls":
                _each_value(reader, row, section)


def refusals(reader):
    game, services = reader.game, reader.game.services
    screen = game.scene

    def look(state):
        assert game.scene is not screen, state
        reader.look(state, ticks=_DROP_TICKS)
        game.app.stack.back_to(screen)

    open_row(game, "KEYBOARD", "Pick up")
    for key in ("f3", "f11", "f12", "backspace", "rshift"):
        game.press("return", key)
        look(key)
    open_row(game, "GAMEPAD", "Punch")
    row = screen.section.row
    row.choose()
    look("listening to a pad")
    row.erase()
    look("the last button")
    row.slot = 1
    row.bind(Control(Device.PAD, "north"))
    look("another's last button")
    for make, name in (("playstation", "north"), ("nintendo", "back"), ("xbox", "stick_down")):
        services.preferences.change("controls", pad_pictures=make)
        row.bind(Control(Device.PAD, name))
        look(make)
    open_row(game, "KEYBOARD", "Kick")
    services.capabilities = services.capabilities._replace(barred_keys=frozenset("w"))
    game.press("return", "w")
    look("barred")
    for label in ("Restore defaults", "Set up a gamepad"):
        open_row(game, "CONTROLS", label)
        game.press("return")
        look(label)

    # The test's own folder is so long that it would be broken into words.
    reader.monkeypatch.setattr(services.files, "give", lambda name, data: Path("/home/1", name))
    transfer.export_data(services)
    look("exported")
    pack = as_zip(services.data.folder.with_name("night.zip"), full_files())
    (junk := pack.with_name("junk.zip")).write_bytes(b"junk")
    for file in (pack, junk):
        transfer.offer_import(services, file)
        look(file.stem)
    archive = unpack(SAMPLE)
    news = moving.news_in(archive, services.data)._replace(packs=[pack])
    game.app.stack.push(transfer.ImportOffer(services, archive, news, None))
    reader.look("with a pack", ticks=2 * _DROP_TICKS)
    game.press("return")
    look("imported")


def welcome(reader):
    game = reader.game
    game.wait(_DROP_TICKS)
    reader.look()
    game.services.preferences.change("audio", captions=True)
    for tile in game.scene.tiles.values():
        game.point(tile.area.center)
        reader.look(tile.row.label)
        if len(tile.row.names) > 2:
            _each_value(reader, tile.row, "")
    game.press("up")
    reader.look("by keys")

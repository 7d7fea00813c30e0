"""The web back end's Python, against a page that only takes notes. `tests/web` has a real one."""

import json
import re
from pathlib import Path
from types import SimpleNamespace

import pytest

from scottfu.data.catalog import CATALOG, GAME_ROOT, Content
from scottfu.data.downloads import Wanted
from scottfu.data.media.sheets import PALETTE_BYTES, boxes_of, load_sheet_index, read_album
from scottfu.gfx.colors import GOLD
from scottfu.input.devices import KeyDown, PadControlsMoved, PadHat
from scottfu.input.key_names import SCANCODES, name_at
from scottfu.platform.web import ops
from scottfu.platform.web.albums import corner_of
from scottfu.platform.web.downloads import WebDownloads
from scottfu.platform.web.input_devices import WebInputDevices
from scottfu.platform.web.keys import NAMES
from scottfu.platform.web.layer import WebLayer
from scottfu.platform.web.stream import Stream
from tools.release.web import content, tooling
from tools.release.web.albums import cut
from tools.release.web.site import Site


class NotingPage:
    def __init__(self, *events, sizes=None):
        self.events, self.files, self.arrived = events, sizes or {}, set()
        self.defined, self.freed, self.asked = [], [], []

    def take(self):
        return json.dumps(self.events)

    def define(self, definitions):
        self.defined += [each[1] for each in json.loads(definitions)]

    def submit(self, drawn, overlay, freed):
        self.freed += json.loads(freed)

    def sizes(self):
        return json.dumps(self.files)

    def fetch_now(self, names):
        self.asked += json.loads(names)

    def bytes_left(self, names):
        return sum(self.files[each] for each in json.loads(names) if each not in self.arrived)

    def read(self, name):
        return self if name in self.arrived else None

    def to_bytes(self):
        return b"OggS"


def test_both_halves_give_the_ops_the_same_codes():
    script = (GAME_ROOT / "web/src/render/ops.ts").read_text(encoding="utf-8")
    names = re.findall(r"\w+", re.search(r"enum Op {(.*?)}", script, re.DOTALL)[1])
    codes = {name.replace("_", ""): each for name, each in vars(ops).items() if type(each) is int}
    assert codes == {name.upper(): code for code, name in enumerate(names)}


def test_an_image_is_freed_only_once_nothing_is_made_from_it():
    page = NotingPage()
    stream = Stream(page)
    inner, outer = (WebLayer(stream, (8, 8), opaque=False, soft=False) for _ in range(2))
    outer.draw(inner)
    inner.circle(GOLD, (4, 4), 2)
    first, changed, whole = 1, float(inner.handle), float(outer.handle)
    del inner
    stream.send()
    assert page.defined == [first, changed, whole] and page.freed == [changed]
    del outer
    stream.send()
    assert sorted(page.freed) == page.defined


def test_a_fetch_waits_for_its_first_bytes_and_a_sound_then_becomes_a_file(tmp_path):
    tracks = [Wanted(Content.TRACK, name) for name in ("one", "lacking", "two", "three")]
    names = [f"assets/music/{name}.ogg" for name in ("one", "two", "three")]
    page = NotingPage(sizes=dict(zip(names, (30, 10, 5), strict=True)))
    downloads = WebDownloads(page)
    steps = downloads.fetch(tracks, most=42)
    assert next(steps) == 0 and page.asked == names[:2] and not downloads.has(tracks[0])
    page.arrived.add(names[0])
    assert next(steps) == 0.75
    page.arrived.add(names[1])
    assert next(steps, None) is None
    (tmp_path / names[0]).parent.mkdir(parents=True)
    (tmp_path / names[0]).touch()
    CATALOG.set_roots(tmp_path)
    try:
        assert downloads.has(*tracks[:2])
    finally:
        CATALOG.set_roots(GAME_ROOT)
    assert (tmp_path / names[0]).read_bytes() == b"OggS"


def test_a_catalog_is_sent_packed_and_is_whole_again_once_it_has_arrived(tmp_path, monkeypatch):
    name, catalog = Content.LANGUAGE.value.format("fr"), b"Bonjour ! " * 1000
    (file := tmp_path / "game" / name).parent.mkdir(parents=True)
    file.write_bytes(catalog)
    monkeypatch.setattr(content, "GAME_ROOT", tmp_path / "game")
    monkeypatch.setattr(content, "FETCHED", [Content.LANGUAGE])
    monkeypatch.setattr(tooling, "_CACHE", tmp_path / "cache")
    CATALOG.set_roots(tmp_path / "game")
    try:
        stand_ins, _ = content.add_fetched(Site(tmp_path / "site"))
        [sent] = (each.read_bytes() for each in (tmp_path / "site").glob("files/*"))
        file.write_bytes(stand_ins[name])
        page = NotingPage(sizes={name: len(sent)})
        page.arrived.add(name)
        page.read = lambda _: SimpleNamespace(to_bytes=lambda: sent)
        assert WebDownloads(page).has(Wanted(Content.LANGUAGE, "fr"))
    finally:
        CATALOG.set_roots(GAME_ROOT)
    assert len(sent) < len(catalog) / 10 and file.read_bytes() == catalog


def test_a_cut_album_has_the_same_drawings_and_a_portrait_needs_little_of_it():
    table, parts = cut("spambot")
    for box, drawing in read_album("spambot", boxes_of(load_sheet_index("spambot"))):
        stored = table.drawings[corner_of(box)]
        assert parts[stored.part][stored.start :][: stored.length] == drawing.packed
        assert parts[stored.part][stored.palette :][:PALETTE_BYTES] == drawing.palette
    assert len(table.parts_of(["portrait"])) == 1 and len(table.parts_of()) == len(parts) > 5


def test_a_changed_file_gets_another_address_and_the_old_one_goes(tmp_path):
    def built(contents):
        site = Site(tmp_path)
        address = site.add("assets/a.ogg", contents)
        return address, json.loads((tmp_path / site.finish([])).read_bytes())["version"]

    old, new = built(b"old"), built(b"new")
    assert new == built(b"new") and not set(old) & set(new)
    assert (tmp_path / new[0]).exists() and not (tmp_path / Path(old[0])).exists()


def test_every_key_has_one_of_the_games_names_and_shows_its_layouts_letter():
    assert set(NAMES.values()) <= set(map(name_at, range(SCANCODES)))
    keys = ["letter", "KeyQ", "a"], ["key down", "KeyQ", True, False, False, True]
    devices = WebInputDevices(NotingPage(*keys))
    assert list(devices.poll()) == [KeyDown("q", ctrl=True)] and devices.letter_on("q") == "A"


@pytest.mark.parametrize(
    ("model", "make"),
    [
        ("Wireless Controller (STANDARD GAMEPAD Vendor: 054c Product: 09cc)", "playstation"),
        ("57e-2009-Pro Controller", "nintendo"),
        ("DualSense Wireless Controller Extended Gamepad", "playstation"),
        ("xinput", "xbox"),
    ],
)
def test_a_pad_is_known_by_each_browsers_id(model, make):
    page = NotingPage(["pad plugged", 0, model, True, 17], ["pad axis", 0, 1, -1])
    plugged, _, moved = WebInputDevices(page).poll()
    assert plugged.device.make == make
    assert moved == PadControlsMoved(0, {"stick_up": 1, "stick_down": -1})


def test_an_axis_that_rests_out_of_range_is_a_hat():
    readings = (["pad axis", 0, 9, value] for value in (1.2857, -1, -3 / 7, 1.2857))
    events = WebInputDevices(NotingPage(["pad plugged", 0, "Old", False, 8], *readings)).poll()
    assert [e[2:] for e in events if isinstance(e, PadHat)] == [(0, 0), (0, 1), (1, 0), (0, 0)]

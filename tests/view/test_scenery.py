"""Every setting fills the screen, fits any level, and leaves the fighters in view."""

from itertools import pairwise

import pygame
import pytest

from scottfu.data.media.scenery import MAX_RISE, Layer, load_layout, scenery_names
from scottfu.data.media.sheets import boxes_of, load_sheet_index
from scottfu.gfx.sheets import load_sheet
from scottfu.gfx.steps import finish
from scottfu.platform.desktop.software.backdrop import KeptBackdrop
from scottfu.platform.desktop.software.canvas import SoftwareCanvas
from scottfu.view.level.lights import LevelLights
from scottfu.view.level.scenery import Scenery
from scottfu.view.level.tiles import load_tiled
from tests.sampling import sampled

WIDTH, HEIGHT = 1280, 720
FEET = 648
MEGABYTES = {"neighborhood": 45}
"""The pixels that a setting may hold, where that is not `SECTION_MEGABYTES`."""
SECTION_MEGABYTES = 35


@pytest.fixture(params=sampled(scenery_names(), list(scenery_names())[::5]), scope="module")
def name(request: pytest.FixtureRequest) -> str:
    """Its scope keeps a setting's tests together, so that its sheets are decoded once."""
    return request.param


@pytest.fixture
def canvas(display: None) -> SoftwareCanvas:
    return SoftwareCanvas(pygame.Surface((WIDTH, HEIGHT)))


def cameras(length: int, count: int) -> set[float]:
    return {(length - WIDTH) * step / count for step in range(count + 1)}


def back(
    scenery: Scenery, canvas: SoftwareCanvas, camera_x: float, over: str = "black", rise: int = 0
) -> bytes:
    canvas.surface.fill(over)
    scenery.draw_back(canvas, camera_x, tick=camera_x * 1.7, rise=rise)
    return canvas.surface.get_buffer().raw


def test_layout_names_only_pieces_and_clips_that_exist(name: str) -> None:
    layout = load_layout(name)
    clips = [clip for sheet in layout.sheets for clip in load_sheet_index(sheet.name)]
    placed = {each.piece for layer in layout.back + layout.front for each in layer.placements}
    assert placed == set(layout.pieces)
    assert len(clips) == len(set(clips))
    assert {part.clip for parts in layout.pieces.values() for part in parts} == set(clips)


def test_pixels_fit_the_memory_budget(name: str) -> None:
    sheets = [load_sheet_index(sheet.name) for sheet in load_layout(name).sheets]
    pixels = sum(width * height for sheet in sheets for _, _, width, height in boxes_of(sheet))
    assert pixels * 4 <= MEGABYTES.get(name, SECTION_MEGABYTES) * 1e6


@pytest.mark.parametrize(
    ("length", "count"),
    sampled([(WIDTH, 1), (2001, 3), (18_000, 29), (400_000, 23)], [(WIDTH, 1), (2001, 3)]),
)
def test_nothing_shows_through_the_back(
    name: str, canvas: SoftwareCanvas, length: int, count: int
) -> None:
    scenery = Scenery(name, length)
    gaps = [
        camera_x
        for camera_x in cameras(length, count)
        if back(scenery, canvas, camera_x, "black") != back(scenery, canvas, camera_x, "white")
    ]
    assert not gaps


@pytest.mark.parametrize("length", sampled([4000, 5500], [4000]))
def test_nothing_shows_through_when_the_camera_rises(
    name: str, canvas: SoftwareCanvas, length: int
) -> None:
    scenery, drop = Scenery(name, length), load_layout(name).drop
    gaps = [
        (camera_x, rise)
        for camera_x in cameras(length, 5)
        for rise in (1 - drop, 67, 133, MAX_RISE)
        if back(scenery, canvas, camera_x, "black", rise)
        != back(scenery, canvas, camera_x, "white", rise)
    ]
    assert not gaps


def test_ground_sinks_by_exactly_the_rise(name: str, canvas: SoftwareCanvas) -> None:
    scenery = Scenery(name, 5000)

    def ground(rise: int) -> bytes:
        scenery.draw_back(canvas, 900, tick=0, rise=rise)
        return pygame.image.tobytes(canvas.surface.subsurface(0, 590 + rise, WIDTH, 20), "RGB")

    assert ground(0) == ground(37) == ground(110)


def test_sky_meets_the_zenith_without_a_seam(name: str, canvas: SoftwareCanvas) -> None:
    layout = load_layout(name)
    Scenery(name, 5000).draw_back(canvas, 0, tick=0, rise=MAX_RISE)
    seam = round(MAX_RISE * layout.sky_climb)
    steps = sorted(
        max(
            abs(a - b)
            for a, b in zip(*(canvas.surface.get_at((x, y)) for y in (seam - 1, seam)), strict=True)
        )
        for x in range(WIDTH)
    )
    # Stars and branches cross the seam here and there.
    assert steps[WIDTH * 3 // 4] <= 8


def test_picture_depends_only_on_camera_and_tick(name: str, canvas: SoftwareCanvas) -> None:
    scenery = Scenery(name, 18_000)
    first, elsewhere, again = (hash(back(scenery, canvas, x)) for x in (700.5, 9000, 700.5))
    assert first == again != elsewhere


@pytest.mark.parametrize("rise", [0, 30])
def test_front_stays_below_the_fighters_feet(name: str, canvas: SoftwareCanvas, rise: int) -> None:
    scenery, rise = Scenery(name, 18_000), rise - load_layout(name).drop
    canvas.surface.fill("white")
    for camera_x in cameras(18_000, 40):
        scenery.draw_front(canvas, camera_x, tick=camera_x, rise=rise)
    canvas.surface.set_colorkey("white")
    assert canvas.surface.get_bounding_rect().top >= FEET + rise


@pytest.mark.usefixtures("canvas")
@pytest.mark.parametrize(
    ("setting", "surface"),
    [("neighborhood", "road"), ("park", "gravel"), ("high_street", "paving")],
)
def test_a_setting_names_what_is_underfoot(setting: str, surface: str) -> None:
    assert Scenery(setting, WIDTH).surface == surface


@pytest.mark.parametrize("rise", [0, MAX_RISE])
def test_the_tower_streams_down_past_the_lift_without_a_break(
    canvas: SoftwareCanvas, rise: int
) -> None:
    scenery, step = Scenery("lift", WIDTH), 25
    storeys = next(layer for layer in load_layout("lift").back if layer.name == "storeys")
    fallen = round(step * storeys.fall)

    def face(tick: int, top: int) -> bytes:
        scenery.draw_back(canvas, 0, tick, rise)
        return pygame.image.tobytes(canvas.surface.subsurface(300, top, 680, 300), "RGB")

    # Long enough for every falling layer to come round again.
    for tick in range(0, 1500, step):
        assert face(tick, 0) == face(tick + step, fallen) != face(tick + step, 0)


def test_a_falling_layer_must_repeat() -> None:
    with pytest.raises(ValueError, match="wall falls, so it needs a fall_period"):
        Layer("wall", (), fall=2)


@pytest.mark.parametrize("setting", ["park", "laboratory", "roadworks", "lift", "cubicles"])
def test_a_still_camera_shows_what_one_that_has_just_arrived_does(
    canvas: SoftwareCanvas, setting: str
) -> None:
    still, arriving = Scenery(setting, 5000), Scenery(setting, 5000)
    for tick in range(91):
        canvas.surface.fill("white")
        still.draw_back(canvas, 900, tick * 1.3, 20)
        if tick % 15 == 0:
            kept = canvas.surface.get_buffer().raw
            arriving.draw_back(canvas, 0, 0)
            arriving.draw_back(canvas, 900, tick * 1.3, 20)
            assert kept == canvas.surface.get_buffer().raw


def test_a_still_camera_can_go_back_in_time(canvas: SoftwareCanvas) -> None:
    scenery, pictures = Scenery("park", 5000), []
    for tick in (40, 41, 300, 41):
        scenery.draw_back(canvas, 900, tick)
        pictures.append(canvas.surface.get_buffer().raw)
    assert pictures[1] == pictures[3] != pictures[2]


def test_tiles_make_up_the_drawings_that_they_were_cut_from(canvas: SoftwareCanvas) -> None:
    sheet = load_layout("laboratory").sheets[0]
    whole, tiled = load_sheet(sheet.name), finish(load_tiled(sheet))
    assert max(map(len, tiled.values())) > 10
    for name, clip in whole.items():
        place = clip.still.origin
        canvas.surface.fill("magenta")
        clip.still.image.surface.set_alpha(255, pygame.RLEACCEL)
        clip.still.draw(canvas, *place)
        expected = canvas.surface.get_buffer().raw
        canvas.surface.fill("magenta")
        for tile in tiled[name]:
            tile.still.draw(canvas, *place)
        assert canvas.surface.get_buffer().raw == expected, name


@pytest.mark.parametrize("setting", ["roadworks", "scaffold_yard"])
def test_distant_rain_reaches_the_skyline_all_through_its_loop(setting: str) -> None:
    layout = load_layout(setting)
    rain = next(layer for layer in layout.back if layer.name == "far_rain")
    cells = load_sheet_index(setting)["far_rain"].cells
    lowest = max(each.y for each in rain.placements)
    assert min(lowest - cell.origin[1] + cell.box[3] for cell in cells) > 400


@pytest.mark.parametrize("setting", ["lobby", "cubicles", "server_room"])
def test_the_storm_outside_the_offices_repaints_little_of_the_room(
    canvas: SoftwareCanvas, monkeypatch: pytest.MonkeyPatch, setting: str
) -> None:
    scenery, ticks, repainted = Scenery(setting, 5000), 120, []
    for _ in range(2):
        scenery.draw_back(canvas, 900, 0)
    monkeypatch.setattr(KeptBackdrop, "_paint", lambda *call: repainted.extend(call[-1]))
    for tick in range(ticks):
        scenery.draw_back(canvas, 900, tick)
    assert 0 < sum(area.w * area.h for area in repainted) / (ticks * WIDTH * HEIGHT) < 0.15


def test_the_tunnels_lamps_sweep_over_a_fighter_without_strobing() -> None:
    lights, seconds = LevelLights(load_layout("train_tunnel"), 5000), 10
    overhead = [
        any(
            light.y < HEIGHT / 2 and abs(light.x - WIDTH / 2) < light.radius / 2
            for light in lights.in_view(900, tick)
        )
        for tick in range(60 * seconds)
    ]
    sweeps = sum(now and not before for before, now in pairwise(overhead))
    assert 0.5 < sweeps / seconds < 3


@pytest.mark.parametrize("frames", [1, 3])
@pytest.mark.parametrize("across", [-16, 7])
def test_a_jolt_moves_the_whole_picture_and_leaves_no_gap(
    canvas: SoftwareCanvas, across: int, frames: int
) -> None:
    def picture(jolt: tuple[int, int], over: str) -> pygame.Surface:
        scenery = Scenery("laboratory", 5000)
        for _ in range(frames):
            canvas.surface.fill(over)
            scenery.draw_back(canvas, 900, 0, 0, jolt)
        return canvas.surface.copy()

    expected = picture((0, 0), "black")
    expected.scroll(across, 11)
    assert picture((across, 11), "white").get_buffer().raw == expected.get_buffer().raw

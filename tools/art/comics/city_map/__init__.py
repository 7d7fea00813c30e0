"""The map of the city by night. `assets/map.json` says where its stages and roads are.

The game writes the names, and covers the bottom 130 pixels on the left with a postcard.
"""

from functools import partial

from scottfu.data.catalog import Content, own_path
from scottfu.data.media.city_map import load_city_map
from tools.art.comics.city_map import land, landmarks, roads
from tools.art.comics.panels import devices
from tools.art.comics.panels.layers import PAGE
from tools.art.ink.color import INK
from tools.art.ink.pen import Pen
from tools.art.ink.picture import BROAD, render
from tools.art.sheet import write_sheet

SECRET = "story_9_disk"


def draw_city(pen: Pen) -> None:
    city = load_city_map()
    ways = {way: line for way, line in roads.lines(city).items() if way[1] != SECRET}
    sites = {level: place.at for level, place in city.places.items() if level != SECRET}
    land.draw_sky(pen)
    land.draw_ground(pen)
    land.draw_blocks(pen, list(ways.values()), list(sites.values()))
    devices.halftone(pen, devices.away_from((640, 330), 520, 1200), INK, 0.45)
    devices.vignette(pen, (640, 330), 0.45)
    for level, spot in sites.items():
        pen.glow((spot[0], spot[1] - 60), 190, landmarks.LANDMARKS[level].light, 0.6)
    roads.draw_roads(pen, ways)
    land.draw_bay(pen)
    for level, spot in sites.items():
        roads.draw_junction(pen, spot)
        landmarks.draw_site(pen, level, spot)


def _draw_secret(pen: Pen, *, found: bool) -> None:
    city = load_city_map()
    way = next(line for (_, end), line in roads.lines(city).items() if end == SECRET)
    landmarks.draw_disk(pen, city.places[SECRET].at, way, found=found)


def bake() -> None:
    render(draw_city, PAGE, density=BROAD).save(own_path(Content.PICTURE, "map"))
    secrets = {f"rumour_{SECRET}": False, SECRET: True}
    write_sheet(
        "map",
        {
            clip: render(partial(_draw_secret, found=found), PAGE, density=BROAD)
            for clip, found in secrets.items()
        },
    )

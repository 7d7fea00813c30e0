"""The running order of the street: fences, park and shops, and what stands on the pavement."""

from collections import Counter
from functools import partial

from scottfu.data.media.scenery import Layer
from tools.art.ink.color import Tone
from tools.art.ink.palette import NIGHT
from tools.art.ink.picture import Bounds
from tools.art.scenery import wildlife
from tools.art.scenery.workshop import Draw, Props, Spot, Workshop, layer
from tools.art.settings.neighborhood import displays, emblems, fences, furniture, park, shopfront
from tools.art.settings.neighborhood.fences import RUN
from tools.art.settings.neighborhood.plan import (
    END_MARGIN,
    FIRST_LAMP,
    LAMP_SPACING,
    NEAR_DUSK,
    PERIOD,
    START_MARGIN,
)
from tools.art.settings.neighborhood.shops import SHOPS

BOUNDARIES: dict[str, Draw] = {
    "pickets": fences.pickets,
    "gappy": partial(fences.pickets, gappy=True),
    "arch": fences.gated_pickets,
    "hedge": fences.hedge,
    "wall": fences.garden_wall,
    "hoops": fences.hoops,
    "park_gate": park.gate,
    "boards": fences.boards,
}
VARIANTS = 2
"""How many different drawings each kind of boundary has."""

# One word for each run of boundary, starting at the first lamp. The shops stand between the two.
BEFORE_SHOPS = """
    pickets gappy arch pickets hedge hedge wall wall wall pickets arch gappy hedge wall wall
    hoops hoops park_gate hoops hoops hoops hoops hoops hoops
    hedge hedge pickets arch gappy pickets
"""
AFTER_SHOPS = """
    wall wall hedge pickets arch gappy hedge wall wall gappy boards boards
    hedge hedge pickets arch pickets wall
"""

PROP_BOUNDS = Bounds(-168, 72, 168, 435)

PLAYGROUND: Props = {
    "swings": (park.swings, (4270,)),
    "fountain": (park.fountain, (5010,)),
    "slide": (park.slide, (5270,)),
    "seesaw": (park.seesaw, (5630,)),
    "kite_tree": (park.kite_tree, (5960,)),
}
FESTOONED_LAMPS = (6, 7)
PAVEMENT: Props = {
    "hydrant": (furniture.hydrant, (760, 3200, 6480, 8620, 11200, 13400)),
    "mailbox_404": (
        partial(furniture.mailbox, number="404", paint=Tone("#a85068", "#6c3058", "#f0a090")),
        (1340,),
    ),
    "mailbox_418": (
        partial(furniture.mailbox, number="418", paint=Tone("#3f8478", "#2a5062", "#9cd0a8")),
        (6720,),
    ),
    "mailbox_301": (
        partial(furniture.mailbox, number="301", paint=Tone("#7c64ac", "#4c3c7c", "#c8a8e0")),
        (11010,),
    ),
    "street_sign": (furniture.street_sign, (1050,)),
    "bins": (furniture.bins, (1680, 3600, 6990, 11730, 13700)),
    "lost_pointer": (furniture.lost_pointer, (2250,)),
    "leaf_pile": (furniture.leaf_pile, (2860, 6260, 12060)),
    "bicycle": (furniture.bicycle, (2480, 9250)),
    "race_sign": (
        partial(furniture.road_sign, text="SLOW", plate="Race\nconditions"),
        (3860,),
    ),
    "bench": (furniture.bench, (4830, 5840)),
    "bus_stop": (furniture.bus_stop, (7300,)),
    "dumpster": (furniture.dumpster, (10480,)),
    "for_sale": (furniture.for_sale, (10760,)),
    "merge_sign": (
        partial(furniture.road_sign, text="MERGE", plate="Expect\nconflicts", color="#d8844c"),
        (11480,),
    ),
    "cones": (furniture.cones, (11560, 12330)),
}


def frontage(workshop: Workshop) -> Layer:
    for module in (park, displays, emblems):
        module.add_loops(workshop)
    workshop.loop("stray_cat", wildlife.sitting_cat(NIGHT, 1.35, eyes="#ffd864"))
    shops_start = FIRST_LAMP + len(BEFORE_SHOPS.split()) * RUN
    shops_end = shops_start + len(SHOPS) * shopfront.WIDTH
    runs = [
        (kind, start + index * RUN)
        for start, kinds in ((FIRST_LAMP, BEFORE_SHOPS), (shops_end, AFTER_SHOPS))
        for index, kind in enumerate(kinds.split())
    ]
    workshop.piece("festoon", park.festoon, Bounds(0, 177, LAMP_SPACING, 243))
    spots = [
        *workshop.props(PLAYGROUND, PROP_BOUNDS, NEAR_DUSK),
        *(("festoon", FIRST_LAMP + lamp * LAMP_SPACING) for lamp in FESTOONED_LAMPS),
        *_boundaries(workshop, runs),
        *_shops(workshop, shops_start),
        *workshop.props(PAVEMENT, PROP_BOUNDS, NEAR_DUSK),
    ]
    return layer("street", spots, period=PERIOD, margins=(START_MARGIN, END_MARGIN))


def _boundaries(workshop: Workshop, runs: list[tuple[str, float]]) -> list[Spot]:
    uses: Counter[str] = Counter()
    spots: list[Spot] = []
    for kind, x in runs:
        name = f"{kind}_{uses[kind] % VARIANTS}"
        if uses[kind] < VARIANTS:
            workshop.piece(name, BOUNDARIES[kind], Bounds(-30, 186, RUN + 30, 390), NEAR_DUSK)
        uses[kind] += 1
        spots.append((name, x))
    return spots


def _shops(workshop: Workshop, start: float) -> list[Spot]:
    spots: list[Spot] = []
    for index, shop in enumerate(SHOPS):
        draw = partial(shopfront.draw_shop, shop=shop)
        workshop.piece(f"shop_{index}", draw, Bounds(-180, 90, 180, 390), NEAR_DUSK)
        spots.append((f"shop_{index}", start + (index + 0.5) * shopfront.WIDTH))
    return spots

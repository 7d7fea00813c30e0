"""The kernel: a blue cathedral of rings, pipes and stacks, round a grain of corn in a panic."""

from scottfu.data.media.scenery import Lighting
from tools.art.scenery.mood import Mood
from tools.art.scenery.workshop import Workshop
from tools.art.settings.cyberspace import grid
from tools.art.settings.kernel import core, nave

RING_ZERO = Mood(
    near="#8890d0",
    far="#e0e8ff",
    haze="#2848c8",
    mist=0.2,
    lighting=Lighting(
        "#e8ecff", "#58c8ff", "#ffd878", gloss=0.7, shadow=0.5, bloom=0.28, vignette=0.32
    ),
)


def bake() -> None:
    workshop = Workshop("kernel", RING_ZERO)
    back = [
        *core.layers(workshop),
        *nave.aisles(workshop),
        core.popcorn(workshop),
        grid.floor(workshop, grid.Floor("#140c30", "#7868f8", core.GOLD)),
        *nave.columns(workshop),
    ]
    workshop.write(back, [nave.roots(workshop)], "metal", zenith=core.ZENITH)

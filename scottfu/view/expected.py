"""The drawings that a fight is likeliest to need, for a back end that can get them ready ahead."""

from collections.abc import Iterable, Iterator

from scottfu.data.fighters import FighterKind
from scottfu.data.moves import Button, Stance, State
from scottfu.gfx.canvas import Image
from scottfu.gfx.restyle import Restyle
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Clip, Sheet
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.world import World
from scottfu.view.fighters.sprites import fighter_sheets, looks_in
from scottfu.view.wanted import is_in_the_opening

_REELING = (State.TUMBLE, State.FLY, State.HIT, State.CRASH, State.RISE)
_EVERYDAY = (State.JUMP, State.LAND, State.SKID, State.DOWN, State.WALK, State.STAND, State.TAUNT)
_EVERYDAY_EFFECTS = ("spark_light", "spark_heavy", "spark_hurt", "dust", "glint", "alert")
"""By how their names begin."""
_PLAIN_STANCES, _PLAIN_BUTTONS = (Stance.STAND, Stance.AIR), (Button.PUNCH, Button.KICK)


def reeling_images(world: World, sheet_cache: SheetCache) -> list[Image]:
    """Several fighters need these at once, when one blow fells them all."""
    cast = [sheet_cache.sheet(name, style) for name, style in sorted(fighter_sheets(world))]
    return _images(_clip_by_clip(_REELING, cast))


def opening_images(world: World, sheet_cache: SheetCache) -> list[Image]:
    """What the first fight is sure to show. Those that pass quickest come first."""
    looks = looks_in(world)

    def sheet_of(fighter: Fighter) -> Sheet:
        look = looks[fighter.id]
        return sheet_cache.sheet(look.sheet, Restyle.of(fighter.kind, look))

    effects = sheet_cache.sheet("effects")
    clips = [clip for name, clip in effects.items() if name.startswith(_EVERYDAY_EFFECTS)]
    for hero in world.heroes:
        clips += _clip_by_clip(_plain_attacks(hero.kind), [sheet_of(hero)])
    others = [e for e in world.fighters if not world.is_hero(e) and is_in_the_opening(world, e)]
    cast = [sheet_of(each) for each in (*others, *world.heroes)]
    return _images([*clips, *_clip_by_clip((*_REELING, *_EVERYDAY), cast)])


def _plain_attacks(hero: FighterKind) -> Iterator[str]:
    """The clips of what comes of pressing Punch and Kick, with their follow-ups."""
    moves = (hero.moves.get(stance, {}) for stance in _PLAIN_STANCES)
    names = [each[button] for each in moves for button in _PLAIN_BUTTONS if button in each]
    for name in names:
        if attack := hero.attacks.get(name):
            yield attack.clip or name
            names += [each for each in attack.follow_ups.values() if each not in names]


def _clip_by_clip(names: Iterable[str], sheets: list[Sheet]) -> list[Clip]:
    return [sheet[name] for name in names for sheet in sheets if name in sheet]


def _images(clips: Iterable[Clip]) -> list[Image]:
    return list(dict.fromkeys(drawing.image for clip in clips for drawing in clip.drawings))

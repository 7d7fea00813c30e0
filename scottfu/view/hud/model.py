"""Reads the world, and works out what the HUD should show."""

from collections.abc import Iterable
from math import ceil

from scottfu.data.fighters import Role
from scottfu.data.level_format import end_of_the_way
from scottfu.data.levels import Stage
from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.colors import from_hex
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.language import shown
from scottfu.sim.ai.behaviours.gets_up import GetsUp
from scottfu.sim.ai.behaviours.laps import Laps, twin_of
from scottfu.sim.ai.behaviours.phases import Phases
from scottfu.sim.command import toward
from scottfu.sim.events import ComboEnded, Event, Reviewed, Struck
from scottfu.sim.fighters.fighter import REELING, Fighter
from scottfu.sim.level.progression import time_allowed
from scottfu.sim.party import shares
from scottfu.sim.snapshot import Outcome
from scottfu.sim.state import SCREEN
from scottfu.sim.units import fixed
from scottfu.sim.world import World
from scottfu.ui.easing import clamped
from scottfu.view.fighters.signs import count_left
from scottfu.view.fighters.sprites import FighterSprite, FighterSprites
from scottfu.view.hud.counters import FEWEST_HITS_SHOWN
from scottfu.view.hud.state import (
    Deadline,
    FighterStatus,
    HeldItem,
    HitCount,
    HudState,
    Seat,
    WaveMember,
)

_ENEMY_SHOWN_TICKS = 150
_COMBO_LINGERS_TICKS = 45
_PAID_COMBO_LINGERS_TICKS = 110
_SEAT_SKINS = 4
_COUNT_STEPS = 20
"""A count is rounded to so few, so that the wave counter seldom changes."""
_NO_HITS = HitCount()
_COMING, _UP = WaveMember("coming"), WaveMember("up")


class HudModel:
    """Builds a `HudState` each tick. It remembers the enemy last hit, and combos just ended."""

    def __init__(self, world: World, sprites: FighterSprites, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sprites = sprites
        self._sheet_cache = sheet_cache
        self.scores = True
        self.reset()
        level = world.stage.level
        self._start = fixed(level.start)
        ends = [world.fighters[boss].x for boss in world.boss_ids] or [fixed(end_of_the_way(level))]
        self._goal = max(ends, key=lambda end: abs(end - self._start))

    @property
    def goal_is_far_right(self) -> bool:
        world = self._world
        if world.tuning.won_by_fights or world.is_decided:
            return False
        return world.section.room or self._goal - world.hero.x > SCREEN // 2

    def reset(self) -> None:
        self._last_hit, self._last_hit_at = 0, -_ENEMY_SHOWN_TICKS
        self._lingering: dict[int, tuple[HitCount, int]] = {}
        """Each player's last combo, and the ticks for which it will still be shown."""
        self._statuses: dict[int, tuple[object, FighterStatus]] = {}
        """Each fighter's last, and what it was made from."""
        self._wave_key: tuple[int, int] | None = None
        self._wave: list[int] = []
        self._get_up = 0
        """How many of the wave can."""

    def reword(self) -> None:
        self._statuses.clear()

    def report(self, events: Iterable[Event]) -> HudState:
        world, review = self._world, None
        for event in events:
            match event:
                case Struck(attacker, defender) if attacker in range(len(world.players)):
                    if not world.fighters[defender].kind.minion:
                        self._last_hit, self._last_hit_at = defender, world.tick
                case ComboEnded(player, hits, damage, points):
                    ticks = _PAID_COMBO_LINGERS_TICKS if points else _COMBO_LINGERS_TICKS
                    self._lingering[player] = HitCount(hits, damage, points), ticks
                case Reviewed():
                    review = event
        members, won = self._members(), world.outcome is Outcome.VICTORY
        own = shares.of_each(world) if len(world.heroes) > 1 and self.scores else None
        seats = [self._seat(e, own[e.id] if own else 0, cheering=won) for e in world.heroes]
        return HudState(
            tuple(seats),
            tuple([self._status(each) for each in self._enemies()]),
            world.score.total if self.scores else 0,
            world.multiplier if self.scores else 1,
            shown(world.stage.words(world.section.name)),
            1 if won else self._progress(),
            world.tick // TICKS_PER_SECOND,
            world.lives if world.tuning.lives > 1 else None,
            tuple([self._wave_member(each) for each in members]),
            self._is_clean() if members else None,
            self._deadline(),
            review,
        )

    def _seat(self, hero: Fighter, score: int, *, cheering: bool) -> Seat:
        player, tuning = self._world.players[hero.id], self._world.tuning
        status = self._status(hero, cheering=cheering)
        if player.debt:
            repaid = player.repaid / tuning.blows_per_health
            status = status._replace(debt=player.debt, repaid=repaid)
        meter = player.meter / tuning.full_meter if tuning.full_meter else None
        return Seat(status, meter, self._held(hero), self._combo(hero), score)

    def _status(self, fighter: Fighter, *, cheering: bool = False) -> FighterStatus:
        hurt = fighter.state in REELING or not fighter.health
        clip = "portrait_cheer" if cheering else "portrait_hurt" if hurt else "portrait"
        sprite = self._sprites[fighter.id]
        key = sprite, fighter.shape, clip, fighter.health, fighter.full_health
        kept = self._statuses.get(fighter.id)
        if kept is None or kept[0] != key:
            kept = self._statuses[fighter.id] = key, _status(sprite, clip, self._world.stage)
        return kept[1]

    def _combo(self, hero: Fighter) -> HitCount:
        world = self._world
        if not world.tuning.combos.points:
            return HitCount(world.score.streak) if hero is world.heroes[0] else _NO_HITS
        combo = world.players[hero.id].combo
        ended, ticks = self._lingering.pop(hero.id, (_NO_HITS, 0))
        if combo.hits >= FEWEST_HITS_SHOWN and not world.outcome:
            return HitCount(combo.hits, combo.damage)
        if ticks:
            self._lingering[hero.id] = ended, ticks - 1
        return ended

    def _progress(self) -> float:
        world = self._world
        if world.tuning.won_by_fights:
            foes = [each for each in world.fighters if each.kind.role.hostile]
            return 1 - sum(each.health for each in foes) / sum(each.full_health for each in foes)
        visit = world.progress.visit
        x = world.plan.doorways[visit.doorway].x if visit else world.hero.x
        return clamped((x - self._start) / (self._goal - self._start or 1))

    def _enemies(self) -> list[Fighter]:
        """Whose health to show: a boss or rival on screen, with any twin, or the last one hit."""
        world = self._world
        seen = [e.id for e in world.active if e.kind.role.leads and world.on_screen(e.x)]
        recent = world.tick - self._last_hit_at < _ENEMY_SHOWN_TICKS
        if recent and self._last_hit < len(world.fighters) and (self._last_hit in seen or not seen):
            enemy = world.fighters[self._last_hit]
        elif seen:
            enemy = world.fighters[seen[0]]
        else:
            return []
        if seen and (twin := twin_of(world, enemy)):
            return [enemy, twin] if enemy.id > twin.id else [twin, enemy]
        return [enemy]

    def _held(self, hero: Fighter) -> tuple[HeldItem, ...]:
        world, held = self._world, []
        if weapon := hero.weapon:
            kind = world.things.weapons[weapon.kind]
            picture = self._sheet_cache.sheet(kind.sheet)[weapon.kind].still
            held.append(HeldItem(picture, weapon.uses / kind.uses, wears=True))
        for name, left in world.players[hero.id].powers.items():
            if power := world.things.items[name].power:
                held.append(HeldItem(self._icon(name), left / power.ticks))
        if world.progress.keys and hero is world.heroes[0]:
            held += [HeldItem(self._icon(key), None) for key in world.progress.keys]
        return tuple(held)

    def _icon(self, item: str) -> Drawing:
        return self._sheet_cache.sheet(self._world.things.items[item].sheet)[f"{item}_icon"].still

    def _deadline(self) -> Deadline | None:
        progress = self._world.progress
        if progress.time_left is None or self._world.outcome:
            return None
        if not (allowed := time_allowed(self._world)):
            return None
        left = progress.time_left
        return Deadline(ceil(left / TICKS_PER_SECOND), 1 - left / allowed)

    def _members(self) -> list[Fighter]:
        """Those in the wave counter. It is not shown for fewer than two."""
        world, wave = self._world, self._world.progress.wave
        if wave is None or world.progress.wave_age < 0:
            return []
        if self._wave_key != (key := (world.progress.fight, wave)):
            arrivals = world.plan.arenas[world.progress.fight].waves[wave].arrivals
            everyone = [world.fighters[each.fighter] for each in arrivals]
            members = [each for each in everyone if each.kind.role.leads] or everyone
            members = members if len(members) > 1 else []
            self._wave_key, self._wave = key, [each.id for each in members]
            self._get_up = sum(GetsUp.of(each.kind) is not None for each in members)
        return [world.fighters[each] for each in self._wave]

    def _wave_member(self, fighter: Fighter) -> WaveMember:
        world = self._world
        if fighter.health:
            return _COMING if fighter.state == State.WAITING else _UP
        away = fighter.count and not world.on_screen(fighter.x)
        side = toward(fighter.x - world.camera.left) if away else 0
        seconds = ceil(fighter.count / TICKS_PER_SECOND)
        left = round(count_left(world, fighter) * _COUNT_STEPS) / _COUNT_STEPS
        return WaveMember("down", left, side, seconds)

    def _is_clean(self) -> bool | None:
        count = self._world.tuning.count
        if self._get_up < count.clean_from or not count.clean_points:
            return None
        return not self._world.progress.got_up


def _status(sprite: FighterSprite, portrait: str, stage: Stage) -> FighterStatus:
    fighter, look, role = sprite.fighter, sprite.look, sprite.fighter.kind.role
    if role is Role.HERO:
        skin = f"seat_{fighter.id % _SEAT_SKINS + 1}"
    else:
        skin = "twin" if Laps.of(fighter.kind) else "boss" if role.leads else "enemy"
    phases = Phases.of(fighter.kind) if skin == "boss" else None
    return FighterStatus(
        identity=fighter.id,
        name=shown(stage.fighter_words(look.name)).upper(),
        portrait=sprite.sheet[portrait].still,
        health=fighter.health,
        full_health=fighter.full_health,
        skin=skin,
        color=from_hex(look.color) if look.color else None,
        phases=phases.thresholds(fighter) if phases else (),
    )

"""Reads the world, and works out what the HUD should show."""

from collections.abc import Iterable
from math import ceil

from scottfu.data.fighters import Role
from scottfu.data.moves import State
from scottfu.data.rules import TICKS_PER_SECOND
from scottfu.gfx.sheet_cache import SheetCache
from scottfu.gfx.sheets import Drawing
from scottfu.sim.ai.behaviours.gets_up import GetsUp
from scottfu.sim.ai.behaviours.phases import Phases
from scottfu.sim.command import toward
from scottfu.sim.events import ComboEnded, Event, Reviewed, Struck
from scottfu.sim.fighters.fighter import REELING, Fighter
from scottfu.sim.state import SCREEN, Outcome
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
    HeroResources,
    HitCount,
    HudState,
    WaveMember,
)

_ENEMY_SHOWN_TICKS = 150
_COMBO_LINGERS_TICKS = 45
_PAID_COMBO_LINGERS_TICKS = 110
_COMING, _UP = WaveMember("coming"), WaveMember("up")


class HudModel:
    """Builds a `HudState` each tick. It remembers the enemy last hit, and combos just ended."""

    def __init__(self, world: World, sprites: FighterSprites, sheet_cache: SheetCache) -> None:
        self._world = world
        self._sprites = sprites
        self._sheet_cache = sheet_cache
        self.reset()
        level = world.stage.level
        self._start = fixed(level.start)
        ends = [world.fighters[boss].x for boss in world.boss_ids] or [fixed(level.length)]
        self._goal = max(ends, key=lambda end: abs(end - self._start))

    @property
    def goal_is_far_right(self) -> bool:
        world = self._world
        return not world.tuning.won_by_fights and self._goal - world.hero.x > SCREEN // 2

    def reset(self) -> None:
        self._last_hit, self._last_hit_at = 0, -_ENEMY_SHOWN_TICKS
        self._lingering: dict[int, tuple[HitCount, int]] = {}
        """Each player's last combo, and the ticks for which it will still be shown."""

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
        members = self._members()
        enemy = self._enemy()
        won = world.outcome is Outcome.VICTORY
        return HudState(
            hero=self._hero_status(world.hero, cheering=won),
            enemy=None if enemy is None else _status(self._sprites[enemy]),
            score=world.score.total,
            hits=world.score.streak,
            multiplier=world.multiplier,
            stage=world.section.name,
            progress=1 if won else self._progress(),
            seconds=world.tick // TICKS_PER_SECOND,
            resources=self._resources(world.hero),
            wave=tuple([self._wave_member(each) for each in members]),
            deadline=self._deadline(),
            partner=self._partner(cheering=won),
            combos=tuple(map(self._combo, world.heroes)) if world.tuning.combos.points else (),
            clean=self._is_clean(members),
            review=review,
        )

    def _hero_status(self, hero: Fighter, *, cheering: bool) -> FighterStatus:
        status = _status(self._sprites[hero.id], cheering=cheering)
        player = self._world.players[hero.id]
        if not player.debt:
            return status
        repaid = player.repaid / self._world.tuning.blows_per_health
        return status._replace(debt=player.debt, repaid=repaid)

    def _combo(self, hero: Fighter) -> HitCount:
        combo = self._world.players[hero.id].combo
        ended, ticks = self._lingering.pop(hero.id, (HitCount(), 0))
        if combo.hits >= FEWEST_HITS_SHOWN and not self._world.outcome:
            return HitCount(combo.hits, combo.damage)
        if ticks:
            self._lingering[hero.id] = ended, ticks - 1
        return ended

    def _partner(self, *, cheering: bool) -> tuple[FighterStatus, HeroResources] | None:
        for partner in self._world.heroes[1:]:
            return self._hero_status(partner, cheering=cheering), self._resources(partner)
        return None

    def _progress(self) -> float:
        world = self._world
        if world.tuning.won_by_fights:
            foes = [each for each in world.fighters if each.kind.role.hostile]
            return 1 - sum(each.health for each in foes) / sum(each.full_health for each in foes)
        return clamped((world.hero.x - self._start) / (self._goal - self._start or 1))

    def _enemy(self) -> int | None:
        """Whose health to show: a boss on screen, or else the enemy last hit."""
        world = self._world
        bosses = [e.id for e in world.active if e.kind.role is Role.BOSS and world.on_screen(e.x)]
        recent = world.tick - self._last_hit_at < _ENEMY_SHOWN_TICKS
        if recent and (self._last_hit in bosses or not bosses):
            return self._last_hit
        return next(iter(bosses), None)

    def _resources(self, hero: Fighter) -> HeroResources:
        world, held = self._world, []
        player, tuning = world.players[hero.id], world.tuning
        if weapon := hero.weapon:
            picture = self._sheet_cache.sheet("weapons")[weapon.kind].still
            held.append(
                HeldItem(picture, weapon.uses / world.things.weapons[weapon.kind].uses, wears=True)
            )
        for name, left in player.powers.items():
            if power := world.things.items[name].power:
                held.append(HeldItem(self._icon(name), left / power.ticks))
        first = hero is world.hero
        held += [HeldItem(self._icon(key), None) for key in world.progress.keys if first]
        return HeroResources(
            lives=world.lives if tuning.lives > 1 and first else None,
            meter=player.meter / tuning.full_meter if tuning.full_meter else None,
            held=tuple(held),
        )

    def _icon(self, item: str) -> Drawing:
        return self._sheet_cache.sheet(self._world.things.items[item].sheet)[f"{item}_icon"].still

    def _deadline(self) -> Deadline | None:
        progress = self._world.progress
        seconds = self._world.plan.stops[progress.stop].seconds
        if progress.time_left is None or not seconds or self._world.outcome:
            return None
        left = progress.time_left / TICKS_PER_SECOND
        return Deadline(ceil(left), 1 - left / seconds)

    def _members(self) -> list[Fighter]:
        """Those in the wave counter. It is not shown for fewer than two."""
        world, wave = self._world, self._world.progress.wave
        if world.arena is None or wave is None or world.progress.wave_age < 0:
            return []
        members = [world.fighters[each.fighter] for each in world.arena.waves[wave].arrivals]
        members = [each for each in members if each.kind.role is Role.BOSS] or members
        return members if len(members) > 1 else []

    def _wave_member(self, fighter: Fighter) -> WaveMember:
        world = self._world
        if fighter.health:
            return _COMING if fighter.state == State.WAITING else _UP
        away = fighter.count and not world.on_screen(fighter.x)
        side = toward(fighter.x - world.camera.left) if away else 0
        seconds = ceil(fighter.count / TICKS_PER_SECOND)
        return WaveMember("down", count_left(world, fighter), side, seconds)

    def _is_clean(self, members: list[Fighter]) -> bool | None:
        count = self._world.tuning.count
        counted = sum([GetsUp.of(each.kind) is not None for each in members])
        if counted < count.clean_from or not count.clean_points:
            return None
        return not self._world.progress.got_up


def _status(sprite: FighterSprite, *, cheering: bool = False) -> FighterStatus:
    fighter = sprite.fighter
    hurt = fighter.state in REELING or not fighter.health
    clip = "portrait_cheer" if cheering else "portrait_hurt" if hurt else "portrait"
    boss = fighter.kind.role is Role.BOSS
    phases = Phases.of(fighter.kind) if boss else None
    return FighterStatus(
        identity=fighter.id,
        name=sprite.look.name.upper(),
        portrait=sprite.sheet[clip].still,
        health=fighter.health,
        full_health=fighter.full_health,
        boss=boss,
        phases=phases.thresholds(fighter) if phases else (),
    )

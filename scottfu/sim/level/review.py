"""The rewards for fighting well: a Clean Build for a wave, and a code review for a fight."""

from scottfu.sim.ai.behaviours.gets_up import GetsUp
from scottfu.sim.events import CleanBuild, Reviewed
from scottfu.sim.fighters import specials
from scottfu.sim.fighters.fighter import Fighter
from scottfu.sim.state import WorldState
from scottfu.sim.units import clamp


def note_move(world: WorldState, move: str) -> None:
    tally = world.progress.tally
    if move and move not in tally.moves:
        tally.moves += (move,)


def note_blow(world: WorldState, move: str, damage: int) -> None:
    note_move(world, move)
    world.progress.tally.dealt += damage


def note_habit(world: WorldState, hero: Fighter, move: str) -> None:
    """Rules that review nothing keep no count."""
    if move and world.tuning.review:
        landed = world.habits.setdefault(hero.kind_name, {})
        landed[move] = landed.get(move, 0) + 1


def pay_for_wave(world: WorldState, members: list[Fighter]) -> None:
    tuning, score = world.tuning.count, world.score
    counted = sum(GetsUp.of(each.kind) is not None for each in members if not each.health)
    if world.progress.got_up or counted < tuning.clean_from or not tuning.clean_points:
        return
    points = counted * tuning.clean_points
    score.clean_builds += 1
    score.clean_build_points += points
    world.events.append(CleanBuild(points))
    for hero in world.heroes:
        if hero.health:
            specials.heal(world, hero, tuning.clean_health)
            specials.fill_meter(world, hero, tuning.clean_meter)


def grade_fight(world: WorldState) -> None:
    review, tally = world.tuning.review, world.progress.tally
    if review is None:
        return
    par = max(1, tally.dealt * review.par_ticks_a_health)
    variety = min(100, 100 * len(tally.moves) // review.full_variety)
    speed = clamp(200 - 100 * (world.clock - tally.began) // par, 0, 100)
    care = max(0, 100 - tally.taken * review.marks_a_damage)
    mark = (variety + speed + care) // 3
    grade = review.grades[sum(mark >= each.mark for each in review.grades[1:])]
    world.score.review_points += grade.points
    world.events.append(Reviewed(grade, variety, speed, care))

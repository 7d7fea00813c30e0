"""Story's boxes against the drawn pixels, for every fighter in its data."""

from functools import cache

import pygame
import pytest

from scottfu.audio.pack import SoundPack, effect_of
from scottfu.data.catalog import CATALOG, Content
from scottfu.data.moves import COUNTS_PER_FRAME, Trait
from scottfu.data.rules import load_rules
from scottfu.gfx.backend import install, new_layer
from scottfu.gfx.restyle import Restyle, restyled
from scottfu.gfx.sheets import load_sheet
from scottfu.platform.desktop.software.backend import SoftwareBackend
from scottfu.sim.ai.behaviours.brawler import Brawler
from scottfu.sim.combat.effects.pounce import Pounce
from scottfu.sim.combat.effects.take_off import TakeOff
from scottfu.sim.fighters.fighter import Fighter
from scottfu.view.fighters import poses
from scottfu.view.fighters.renderer import in_hand
from tests.sampling import sampled

RULES = load_rules("story")
KINDS = {name: kind for name, kind in RULES.fighters.items() if kind.hurtbox}
LOOKS = [(name, look.sheet) for name, kind in KINDS.items() for look in kind.looks]
REACH_WITHIN = 16
"""Pixels between a hitbox's front and that of the drawn fist, foot or weapon."""


@pytest.fixture(autouse=True, scope="module")
def display():
    pygame.display.init()
    pygame.display.set_mode((1, 1))
    install(SoftwareBackend())
    yield
    sheet_of.cache_clear()
    drawn_as.cache_clear()
    pygame.display.quit()


sheet_of = cache(load_sheet)


@cache
def drawn_as(name, sheet):
    """That sheet and those of that kind's specials, at his size."""
    kind = KINDS[name]
    sheets = map(sheet_of, (sheet, *kind.sheets_of(*kind.specials)))
    clips = {title: clip for each in sheets for title, clip in each.items()}
    return restyled(clips, Restyle(scale=kind.scale))


def on_box(box):
    return pygame.Rect(
        2 * box.back, -2 * box.top, 2 * (box.front - box.back), 2 * (box.top - box.bottom)
    )


def solid(drawing, weapon=None):
    """A mask whose middle is the fighter's origin."""
    mask = pygame.Mask((1000, 1000))
    parts = [(drawing, (0, 0))]
    if weapon:
        held = sheet_of(RULES.things.weapons[weapon].sheet)[weapon].still
        parts.append((in_hand(held, drawing, 1), drawing.marks["grip"]))
    for part, (x, y) in parts:
        image, (left, top) = part.image, part.origin
        if part.transform:
            image, left, top = new_layer((500, 500)), 250, 250
            part.draw(image, left, top)
        mask.draw(pygame.mask.from_surface(image.surface, 200), (500 + x - left, 500 + y - top))
    return mask


def within(mask, area):
    return mask.overlap_mask(pygame.Mask(area.size, fill=True), (500 + area.left, 500 + area.top))


def extent(mask):
    first, *rest = mask.get_bounding_rects()
    return first.unionall(rest).move(-500, -500)


def drawings_of(name, sheet, attack, frames):
    fighter = Fighter.new(0, name, KINDS[name])
    fighter.enter(attack)
    clip = drawn_as(name, sheet)[poses.clip_name(fighter, sheet_of(sheet))]
    for index, frame in enumerate(frames):
        fighter.counter = frame * COUNTS_PER_FRAME
        # A leap's drawings follow its flight.
        yield poses.synced_drawing(clip, fighter, (index + 1) / len(frames))


def weapon_in(name, attack):
    kind = KINDS[name]
    brawler = Brawler.of(kind)
    armed = brawler and any(each.attack == attack and each.armed for each in brawler.options)
    return (
        kind.weapon
        if armed
        else attack.removeprefix("swing_")
        if attack.startswith("swing_")
        else None
    )


@pytest.mark.parametrize(("name", "sheet"), sampled(LOOKS, LOOKS[::4]))
def test_every_state_has_a_clip_and_contact_is_drawn_exactly_when_it_counts(name, sheet):
    kind = KINDS[name]
    clips = {each.clip or state for state, each in kind.animations.items()}
    assert clips | {"down", "portrait", "portrait_hurt"} <= drawn_as(name, sheet).keys()
    for attack, move in kind.attacks.items():
        frames = range(kind.animations[attack].frames)
        drawn = ["strike" in each.marks for each in drawings_of(name, sheet, attack, frames)]
        assert drawn == [move.contact_frame <= n < move.recovery_frame for n in frames], attack


@pytest.mark.parametrize(("name", "sheet"), sampled(LOOKS, LOOKS[::4]))
def test_a_hitbox_covers_what_strikes_and_ends_where_it_does(name, sheet):
    faults = {}
    for attack, move in KINDS[name].attacks.items():
        if move.hitbox and Trait.SPENDS_METER not in move.traits:
            box, weapon = on_box(move.hitbox), weapon_in(name, attack)
            drawings = set(
                drawings_of(name, sheet, attack, range(move.contact_frame, move.recovery_frame))
            )
            band = pygame.Rect(-400, box.top, 800, box.height)
            bands = [within(solid(each, weapon), band) for each in drawings]
            drawn = max((extent(each).right for each in bands if each.count()), default=0)
            covered = weapon or any(box.collidepoint(each.marks["strike"]) for each in drawings)
            # One that hits all round is a body, and its fingertips may stick out.
            slack = (
                drawn - box.right if Trait.AROUND not in move.traits else min(0, drawn - box.right)
            )
            if not covered or abs(slack) > REACH_WITHIN:
                faults[attack] = f"drawn to {drawn / 2}, box to {move.hitbox.front}, {covered=}"
    assert faults == {}


@pytest.mark.parametrize("hero", RULES.tuning.playable)
def test_a_supers_hitbox_reaches_past_the_body_and_takes_in_what_strikes(hero):
    """Its blast does the reaching, so the box does not end at a fist."""
    kind = KINDS[hero]
    for attack in ("super", "super_finish"):
        move = kind.attacks[attack]
        box, frames = on_box(move.hitbox), range(move.contact_frame, move.recovery_frame)
        for drawing in set(drawings_of(hero, kind.looks[0].sheet, attack, frames)):
            assert box.collidepoint(drawing.marks["strike"]), attack
            assert extent(solid(drawing)).right <= box.right, attack


@pytest.mark.parametrize(("name", "sheet"), sampled(LOOKS, LOOKS[::4]))
def test_a_hurtbox_is_full_of_body_and_as_tall_as_he_is(name, sheet):
    kind, faults = KINDS[name], {}
    shown = {
        state: (box, drawn_as(name, sheet)[kind.animations[state].clip or state].at(0.5))
        for state, box in ({"stand": kind.hurtbox} | kind.hurtboxes).items()
    }
    for attack, move in kind.attacks.items():
        if Trait.SAFE not in move.traits and not (TakeOff.of(move) or Pounce.of(move)):
            [drawing] = drawings_of(name, sheet, attack, [move.contact_frame])
            shown[attack] = (move.hurtbox or kind.hurtbox, drawing)
    for state, (box, drawing) in shown.items():
        area, body = on_box(box), solid(drawing)
        filled = within(body, area).count() / (area.width * area.height)
        height = -extent(body).top
        if filled < 0.3 or not 0.72 <= -area.top / height <= 1.22:
            faults[state] = f"{filled:.0%} filled, drawn {height / 2} tall, box {box.top}"
    assert faults == {}


def test_every_sound_that_the_data_names_has_a_file():
    things, kinds = RULES.things, RULES.fighters.values()
    attacks = [attack for kind in kinds for attack in kind.attacks.values()]
    named = {name for each in attacks for name in (each.sound, each.contact_sound, each.impact)}
    named |= {each.sound for kind in kinds for each in kind.animations.values()}
    named |= {kind.footstep for kind in kinds} | {item.sound for item in things.items.values()}
    breakable = [*things.weapons.values(), *(each for each in things.props.values() if each.health)]
    named |= {f"break_{each.material}" for each in breakable}
    named |= {*things.hazards, *(f"{n}_warning" for n, e in things.hazards.items() if e.warning)}
    assert named - {None} <= set(
        map(effect_of, SoundPack(CATALOG.find(Content.SOUNDS).read_bytes()).takes)
    )


@pytest.mark.parametrize("hero", RULES.tuning.playable)
def test_each_of_a_heros_moves_has_a_sound_of_its_own(hero):
    """The move for two is the special again, and weapons sound the same in any hand."""
    attacks = KINDS[hero].attacks
    own = (name for name in attacks if not name.startswith("swing_") and name != "pair_up")
    sounds = [attacks[name].sound for name in own if attacks[name].sound]
    assert len(set(sounds)) == len(sounds) >= 16

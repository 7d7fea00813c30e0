"""What fills the screen during the guests' supers, and the missiles that they borrow."""

from tools.art.loans import Lender
from tools.art.props.super_guests import dictionary_attack, wall_of_sound
from tools.art.sheet import write_sheet


def bake() -> None:
    write_sheet("super_brute_force_hero", dictionary_attack.clips(), "effects")
    write_sheet("super_ten_x_hero", wall_of_sound.clips(), "effects")
    notes, effects = Lender("missiles_ten_x"), Lender("effects")
    high, low = notes.whole("high_note"), notes.whole("low_note")
    missiles = {"treble": high, "bass": low, "riff": high, "last_chord": low}
    write_sheet("missiles_guests", {**missiles, "aftershock": effects.whole("shockwave")})

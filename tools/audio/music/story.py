"""Under the comic panels: Dr. X's motif creeps closer over a heartbeat and a ticking clock."""

from dataclasses import replace

from tools.audio import band, themes
from tools.audio.studio.notation import hits, notes, rest
from tools.audio.studio.score import Parts, Piece, Section

LEAD_VIBES = replace(band.VIBES, loudness=-22.5)

PULSE = notes("E2:3 E2:5? r:2 E2? E2? F2? | E2:3 E2:5? r:2 E2? D2:4?")
TIPTOE = notes("E3:2! B3? E4 B3? E3 B3? E4 G3? | E3! Bb3? E4 Bb3? E3 Bb3? D4 Bb3?")

SUSPENSE: Parts = {
    band.KICK: hits("X..o .... ..o. ...."),
    band.HAT: hits("x.o. x.o. x.o. x.oo"),
    band.BASS: PULSE,
    band.MARIMBA: TIPTOE,
}
LURKING: Parts = {
    **SUSPENSE,
    LEAD_VIBES: themes.DR_X.shifted(12),
    band.TREMOLO: notes("E4+G4:16 | -"),
    band.TIMPANI: notes("E2:16") + rest(3),
}
SCHEMING: Parts = {
    **SUSPENSE,
    band.RIM: hits(".... x... .... x..o"),
    band.BASS: PULSE + PULSE.shifted(5),
    band.MARIMBA: TIPTOE + TIPTOE.shifted(5),
    band.THEREMIN: themes.DR_X.shifted(12) + themes.DR_X.shifted(17),
    band.TREMOLO: notes("E4+G4:16 | - | A4+C5 | -"),
}
LOOMING: Parts = {
    **SUSPENSE,
    band.RIM: hits(".... x... .... x..o"),
    band.BASS: PULSE + notes("C2:3 C2:5? r:2 C2? C2? C2? | B1:3 B1:5? r:2 B1? F2:4?"),
    band.MARIMBA: TIPTOE + notes("C3:2! G3? E4 G3? C3 G3? E4 G3? | B2! F3? B3 F3? B2 F3? A3 F3?"),
    band.HORNS: themes.DR_X + notes("E4:3! G4 F4:2 C5:8! | B4:8 F4:6 r:2").ramped(1, 0.6),
    band.TREMOLO: notes("E5+G5:16 | - | E5+G5 | D5+F5"),
    band.TIMPANI: notes("E2:16! | r | C3! | B2:8 B2:2? B2? B2:1? B2? B2? B2?"),
}

PIECE = Piece(
    tempo=96,
    scale="E F G A Bb B C D",
    seconds=(20, 60),
    hall=2.4,
    sections=(
        Section("lurking", 4, LURKING),
        Section("scheming", 4, SCHEMING),
        Section("looming", 4, LOOMING),
    ),
)

"""Root: acid techno in F minor. Wherever his tune goes, it starts again from the root."""

from dataclasses import replace

from tools.audio import band, themes, voices
from tools.audio.studio.notation import Phrase, hits, notes, rest
from tools.audio.studio.score import Instrument, Layer, Parts, Patch, Piece, Section

SNARL = Instrument("snarl", (Layer(voices.snarl),), -21.5, band=(38, 4000), reverb=0, ducking=0.5)
ROOT = Instrument(
    "Root",
    (Layer(Patch(81), pan=-0.2), Layer(Patch(19, lag=0.02), level=-2, pan=0.25)),
    loudness=-20,
    band=(200, 8000),
    reverb=0.35,
    echo=0.3,
)
DAEMONS = replace(band.CHOIR, loudness=-23)
ACID = replace(band.ACID, loudness=-25)
KEYS = Instrument("keys", (Layer(voices.static, shift=24, pan=-0.55),), -33, pitched=False)
PANIC = band.peak_lead("kernel panic", Layer(Patch(6), pan=-0.35), Layer(voices.pip, -2, pan=0.35))

THROB = notes("F2:1! r F2:2 F2:1! r F2:2 F2:1! r F2:2 F2:1! F2 C2:2")
ROOTS = (0, -4, -7, -5) * 2  # Fm Db Bbm C.
CHORDS = notes("Ab3+C4+F4:16 | Ab3+Db4+F4 | Bb3+Db4+F4 | G3+C4+E4")
HOME = notes("Ab3+C4+F4:16")
THEME = notes(
    "F4:2! F5! r F4 Ab4:3! F4 G4:2 | F4:2! F5! r F4 Db5:3! F4 C5:2 |"
    "F4:2! F5! r F4 Bb4:3! Db5 F5:2 | E5:6! Db5:2 C5:4 G4 |"
    "F4:2! F5! r F4 Ab4:3! C5 F5:2 | F4:2! Ab5! r F4 F5:3! Db5 Ab4:2 |"
    "Bb4:3! Db5 G5:2 F5:3! Db5 Bb4:2 | C5:3! Bb4 G4:2 E4:6! r:2"
)
PROMPT = notes("F3:1! F3? F4 F3? Ab3! F3? F3 C4! F3? F3 Db4! F3? C4 F3? E4! F3?")
CHANT = notes("F4+C5:8 Ab4+C5 | Ab4+Db5:8 F4+Db5 | Bb4+F5:8 Db5+F5 | C5+G5:8 C5+E5")


def peak(chords: Phrase) -> Parts:
    return themes.surge(PANIC, chords.folded("F5").broken("0302 0301"))


def uptime(chords: Phrase, roots: tuple[int, ...]) -> Parts:
    return {
        **themes.opening_crash(4),
        **themes.tumble(hits(".... X... .... X..."), len(roots)),
        **themes.rhythm_section(SNARL, THROB.sequenced(roots)),
        **peak(chords),
        band.OPEN_HAT: hits("..x. ..x. ..x. ..x."),
        KEYS: hits("xo.x .xo. xx.o x.ox"),
    }


LOGIN: Parts = {
    **uptime(HOME, (0,) * 4),
    ACID: (PROMPT * 4).ramped(0.85, 1.1),
    ROOT: notes("F4:2! F5! r F4 F5:8! | F4:2! F5! r F4 E5:4! r"),
    DAEMONS: HOME,
    band.CHIMES: notes("F4:16 | -"),
}
SESSION: Parts = {
    **uptime(CHORDS, ROOTS),
    ROOT: THEME,
    ACID: CHORDS.shifted(-12).broken("2252 2425"),
}
SUMMONING: Parts = {
    **themes.rhythm_section(SNARL, notes("F2:16!").sequenced(ROOTS[:4])),
    **peak(CHORDS),
    DAEMONS: CHANT,
    band.CHIMES: notes("F4:16 | -"),
    band.SNARE: rest(2) + themes.ROLL,
    band.RISER: rest(2) + themes.RISE,
}
SUPERUSER: Parts = {
    **SESSION,
    DAEMONS: CHORDS,
    band.PIPES: THEME.shifted(12),
    band.RIDE: hits("X.x. X.x. X.x. X.x."),
}

PIECE = Piece(
    tempo=140,
    scale="F G Ab Bb C Db E",
    seconds=(40, 90),
    hall=2.2,
    trim=-0.5,
    sting=themes.sting(ROOT, "F4 Ab4 C5 E5 F5", "F4+Ab4+C5"),
    sections=(
        Section("login", 4, LOGIN),
        Section("theme", 8, SESSION),
        Section("daemons", 4, SUMMONING),
        Section("theme with organ", 8, SUPERUSER),
    ),
)

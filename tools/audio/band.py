"""The instruments that the pieces share, with their places in the mix."""

from dataclasses import replace

from scottfu.audio.layers import Intensity
from tools.audio import voices
from tools.audio.studio.score import Instrument, Layer, Patch

BRUSH_KIT = 40

_STANDARD_KIT, _POWER_KIT = 0, 16
_PICKED_BASS = Patch(34, lag=0.024)
_CLEAN_GUITAR = Patch(27, lag=0.007)
_DRIVEN_GUITAR = Patch(29, lag=0.012)
_TRUMPET = Patch(56)
_TROMBONE = Patch(57, lag=0.02)
_FRENCH_HORN = Patch(60)
_BRASS_SECTION = Patch(61)
_STRING_SECTION = Patch(48, lag=0.03)


def _drum(name: str, key: int, loudness: float, pan: float, low_cut: float) -> Instrument:
    layer = Layer(Patch(_STANDARD_KIT, key), pan=pan)
    return Instrument(name, (layer,), loudness, band=(low_cut, 17_000), pitched=False)


def in_fights(instrument: Instrument) -> Instrument:
    """One who sits out while the hero walks. Keep its notes short, and its patterns few."""
    return replace(instrument, enters=Intensity.FIGHTING)


def at_peak(instrument: Instrument) -> Instrument:
    return replace(instrument, enters=Intensity.PEAK)


def peak_lead(name: str, *layers: Layer) -> Instrument:
    """Dry, since an echo would carry one chord into a cell that follows several."""
    return at_peak(Instrument(name, layers, -23, band=(400, 10_000), reverb=0.12))


KICK = Instrument(
    "kick",
    (Layer(voices.kick), Layer(Patch(_POWER_KIT, 36), level=-7)),
    loudness=-22,
    band=(35, 9000),
    reverb=0.02,
    pitched=False,
    ducks_others=True,
    enters=Intensity.FIGHTING,
)
SNARE = Instrument(
    "snare",
    (Layer(Patch(_STANDARD_KIT, 38)), Layer(voices.snare, level=-2)),
    loudness=-22.5,
    drive=2,
    reverb=0.2,
    pitched=False,
    enters=Intensity.FIGHTING,
)
HAT = in_fights(_drum("hat", 42, -32, 0.35, 500))
OPEN_HAT = in_fights(
    Instrument("open hat", (Layer(voices.open_hat, pan=0.35),), -33, pitched=False)
)
RIDE = in_fights(_drum("ride", 51, -32, 0.45, 500))
CRASH = _drum("crash", 49, -29, -0.35, 400)
TAMBOURINE = in_fights(_drum("tambourine", 54, -34, -0.55, 2000))
RIM = _drum("rim", 37, -32, -0.2, 250)
HIGH_TOM = in_fights(_drum("high tom", 48, -25, -0.45, 80))
LOW_TOM = in_fights(_drum("low tom", 43, -25, 0.45, 60))
HIGH_BONGO = _drum("high bongo", 60, -31, -0.65, 180)
LOW_BONGO = _drum("low bongo", 61, -31, 0.65, 150)
SHAKER = _drum("shaker", 70, -35, -0.5, 2500)
PEAK_TOMS = at_peak(_drum("peak toms", 47, -25, -0.3, 110))
PEAK_CLAPS = at_peak(_drum("peak claps", 39, -27, 0.3, 500))
RISER = Instrument("riser", (Layer(voices.riser),), -29, reverb=0.6, echo=0.4, pitched=False)
TIMPANI = Instrument("timpani", (Layer(Patch(47)),), -24, band=(50, 6000), reverb=0.3)

BASS = Instrument(
    "bass",
    (Layer(voices.growl), Layer(_PICKED_BASS, level=-4)),
    loudness=-21.5,
    band=(38, 5000),
    reverb=0,
    ducking=0.4,
)
ACID = Instrument(
    "acid", (Layer(voices.acid, pan=0.2),), -23, band=(180, 8000), echo=0.5, ducking=0.4
)
SPY_GUITAR = Instrument(
    "spy guitar",
    (Layer(_CLEAN_GUITAR, pan=-0.3), Layer(_DRIVEN_GUITAR, level=-7, pan=0.3)),
    loudness=-21,
    band=(150, 6500),
    drive=2,
    reverb=0.35,
    echo=0.3,
)
CHOP_GUITAR = Instrument(
    "chop guitar", (Layer(_CLEAN_GUITAR, pan=-0.65),), -28, band=(300, 7000), drive=2.5, echo=0.25
)
ORGAN = Instrument(
    "organ", (Layer(Patch(17), pan=0.55),), -28, band=(220, 8000), drive=1.5, ducking=0.3
)
TRUMPETS = Instrument(
    "trumpets",
    (
        Layer(_BRASS_SECTION, pan=0.1),
        Layer(_TRUMPET, level=-3, pan=-0.25),
        Layer(_TROMBONE, level=-6, shift=-12, pan=0.35),
    ),
    loudness=-19.5,
    reverb=0.3,
    echo=0.15,
)
STABS = Instrument(
    "brass stabs",
    (
        Layer(_BRASS_SECTION, pan=0.4),
        Layer(_TRUMPET, level=-4, pan=-0.3),
        Layer(voices.blare, level=-7),
    ),
    loudness=-22,
    band=(220, 14_000),
    drive=1.3,
    reverb=0.35,
    enters=Intensity.FIGHTING,
)
HORNS = Instrument(
    "horns", (Layer(_FRENCH_HORN, pan=-0.3), Layer(_TROMBONE, level=-3, pan=0.3)), -22, reverb=0.4
)
MUTED_TRUMPET = Instrument("muted trumpet", (Layer(Patch(59), pan=0.15),), -21, reverb=0.35)
STRINGS = Instrument(
    "strings", (Layer(_STRING_SECTION),), -27, band=(200, 14_000), reverb=0.45, ducking=0.25
)
VIOLINS = replace(
    STRINGS, name="violins", layers=(Layer(_STRING_SECTION, pan=-0.35),), loudness=-24
)
TREMOLO = replace(STRINGS, name="tremolo strings", layers=(Layer(Patch(44)),))
MARIMBA = Instrument("marimba", (Layer(Patch(12), pan=-0.45),), -26, reverb=0.35, echo=0.25)
VIBES = Instrument("vibes", (Layer(Patch(11), pan=0.45),), -27, reverb=0.45, echo=0.4)
THEREMIN = Instrument("theremin", (Layer(voices.theremin),), -23, reverb=0.55, echo=0.35)
PIANO = Instrument("piano", (Layer(Patch(0)),), -24, band=(140, 12_000), reverb=0.3)
CHOIR = Instrument("choir", (Layer(Patch(52, lag=0.05)),), -25, band=(220, 9000), reverb=0.55)
BELLS = Instrument("glockenspiel", (Layer(Patch(9), pan=0.5),), -29, reverb=0.4)
FLUTE = Instrument("flute", (Layer(Patch(73, lag=0.02), pan=0.2),), -22, reverb=0.4, echo=0.15)
LEAD_GUITAR = Instrument(
    "lead guitar",
    (Layer(_DRIVEN_GUITAR, pan=-0.2), Layer(Patch(30, lag=0.01), level=-4, shift=-12, pan=0.3)),
    loudness=-20,
    band=(180, 6000),
    drive=2,
    reverb=0.3,
    echo=0.3,
)
HEAVY_GUITARS = Instrument(
    "heavy guitars",
    (Layer(Patch(30, lag=0.01), pan=-0.7), Layer(_DRIVEN_GUITAR, pan=0.7)),
    loudness=-23,
    band=(130, 5500),
    drive=3,
    reverb=0.08,
    ducking=0.2,
)
PIPES = Instrument("pipe organ", (Layer(Patch(19, lag=0.02)),), -25, band=(250, 9000), reverb=0.4)
PIZZICATO = Instrument("pizzicato", (Layer(Patch(45), pan=-0.45),), -27, reverb=0.35)
CHIMES = Instrument("tubular bells", (Layer(Patch(14), pan=0.3),), -28, reverb=0.5)
ACCORDION = Instrument("accordion", (Layer(Patch(21, lag=0.015), pan=-0.2),), -21, reverb=0.25)
CREW = Instrument(
    "crew",
    (Layer(Patch(52, lag=0.05), pan=-0.4), Layer(_TROMBONE, level=-1, pan=0.4)),
    loudness=-22.5,
    drive=1.5,
    reverb=0.35,
)
PAD = Instrument(
    "pad", (Layer(Patch(50, lag=0.03)),), -26, band=(200, 9000), reverb=0.45, ducking=0.55
)
CHIP_LEAD = Instrument(
    "pulse lead", (Layer(voices.pulse),), -20.5, band=(200, 7000), reverb=0.15, echo=0.4
)
GLITCH = Instrument("glitch", (Layer(voices.glitch, pan=0.5),), -29, echo=0.4, pitched=False)
ENGINE = Instrument("engine", (Layer(voices.engine, pan=-0.4),), -27, echo=0.5, pitched=False)
RAIN = Instrument(
    "rain",
    (Layer(voices.rain, pan=-0.8), Layer(voices.rain, shift=1, pan=0.8)),
    loudness=-38,
    pitched=False,
)
STEAM = Instrument("steam", (Layer(voices.steam, pan=-0.45),), -32, pitched=False)


def bass_guitar(name: str, patch: Patch, loudness: float = -21) -> Instrument:
    """A sampled bass, with a sine under it."""
    layers = (Layer(patch), Layer(voices.sub, level=-5))
    return Instrument(name, layers, loudness, band=(38, 6000), reverb=0.02, ducking=0.3)

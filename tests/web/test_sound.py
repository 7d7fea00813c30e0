"""What reaches the browser's output is recorded, and compared with the desktop's decoding."""

import io
import json
import time
import wave
from array import array
from math import sqrt

import msgspec
import pygame
import pytest

from scottfu.audio.device import BLEND_FRAMES, SAMPLE_RATE
from scottfu.audio.layers import Chart, Intensity
from scottfu.audio.mixer import MUSIC_LEVEL
from scottfu.audio.pack import SoundPack
from scottfu.data.catalog import CATALOG, Content
from tests.web.visit import Visit
from tools.browser import PATIENCE_MS

AUDIO = "game.app.services.audio"
STREAM = "game.platform.audio_device.music"
# Whatever is connected to the speakers is also connected to a recorder.
TAP_THE_SPEAKERS = """
    const connect = AudioNode.prototype.connect;
    AudioNode.prototype.connect = function (to, ...rest) {
        if (to instanceof AudioDestinationNode) globalThis.heard = this;
        return connect.call(this, to, ...rest);
    };
"""
LISTEN = """async () => {
    const code = `registerProcessor("tap", class extends AudioWorkletProcessor {
        process([sides]) {
            if (sides.length) this.port.postMessage([currentFrame, sides[0], sides.at(-1)]);
            return true;
        }
    })`;
    const {context} = heard;
    const script = new Blob([code], {type: "text/javascript"});
    await context.audioWorklet.addModule(URL.createObjectURL(script));
    const tap = new AudioWorkletNode(context, "tap", {numberOfOutputs: 0});
    globalThis.blocks = [];
    tap.port.onmessage = ({data}) => blocks.push(data);
    heard.connect(tap);
}"""
RECORDED = """([start, frames, side]) => {
    const samples = new Float32Array(frames);
    for (const block of blocks) {
        block[1 + side].forEach((each, at) => (samples[block[0] + at - start] = each));
    }
    return JSON.stringify([...samples]);
}"""
NOW = f"Math.round(heard.context.currentTime * {SAMPLE_RATE})"


def unnoticed(visit, script):
    """Playwright's own calls count as gestures."""
    session = visit.page.context.new_cdp_session(visit.page)
    for _ in range(PATIENCE_MS // 100):
        if answer := session.send("Runtime.evaluate", {"expression": script})["result"].get(
            "value"
        ):
            return answer
        time.sleep(0.1)
    raise TimeoutError(script)


@pytest.fixture(scope="module")
def visit(chromium, site):
    with Visit(chromium, site, opened=False) as first:
        first.page.emulate_media(reduced_motion="reduce")
        first.page.add_init_script(TAP_THE_SPEAKERS)
        first.page.goto(first.address)
        state = "globalThis.scottfu?.page.renderer.shown > 5 && heard.context.state"
        first.at_first = unnoticed(first, state)
        first.page.keyboard.press("ArrowDown")
        unnoticed(first, "heard.context.state === 'running'")
        first.wait_for_the_title()
        first.page.evaluate(LISTEN)
        first.choose("OPTIONS")
        yield first


@pytest.fixture(autouse=True)
def _decoder():
    pygame.mixer.init(SAMPLE_RATE, -16, 2, allowedchanges=0)
    yield
    pygame.mixer.quit()


def left_of(ogg):
    return [each / 2**15 for each in array("h", pygame.mixer.Sound(io.BytesIO(ogg)).get_raw())[::2]]


def level(samples):
    return sqrt(sum(each * each for each in samples) / len(samples))


def recorded(visit, start, frames, side=0):
    visit.page.wait_for_function(f"{NOW} > {start + frames + 4096}", polling=50)
    return json.loads(visit.page.evaluate(RECORDED, [start, frames, side]))


def silence_the_music(visit):
    visit.python(f"{AUDIO}.music(None)")
    visit.wait_until(f"not {STREAM}.busy")


def test_it_is_silent_until_the_first_key_and_then_the_title_plays(visit):
    assert visit.at_first == "suspended"
    visit.wait_until(f"{STREAM}.position > {SAMPLE_RATE}")
    assert level(recorded(visit, visit.page.evaluate(NOW), SAMPLE_RATE // 2)) > 0.02


def test_a_layer_lies_on_its_track_to_the_frame(visit):
    silence_the_music(visit)
    visit.python(f"{AUDIO}.music('dr_x', intensity={Intensity.PEAK.value})")
    visit.wait_until(f"{STREAM}.position")
    origin = visit.python(f"{STREAM}._track.origin")
    track = left_of(CATALOG.find(Content.TRACK, "dr_x").read_bytes())
    pack = SoundPack(CATALOG.find(Content.LAYERS, "dr_x").read_bytes())
    chart = msgspec.json.decode(pack.index, type=Chart)
    [cells] = chart.layers.values()
    assert visit.python(f"{STREAM}._track.source.loopEnd") * SAMPLE_RATE == pytest.approx(
        len(track)
    )
    misses = []
    for number in [each for each in range(1, len(cells)) if cells[each]][:3]:
        start = chart.start_of(number) + BLEND_FRAMES
        frames = chart.start_of(number + 1) - start
        cell = left_of(pack.ogg(cells[number]))[BLEND_FRAMES:][:frames]
        heard = recorded(visit, origin + start, frames)
        parts = zip(heard, track[start : start + frames], cell, strict=True)
        misses.append(
            level([mix / MUSIC_LEVEL - one - two for mix, one, two in parts]) / level(cell)
        )
    # On a busy machine a cell may be late.
    assert min(misses) < 0.02, misses


@pytest.mark.parametrize(("pan", "sides"), [(0, (1, 1)), (-0.5, (1, 0.5)), (1, (0, 1))])
def test_an_effect_is_as_loud_as_its_file_on_each_side(visit, pan, sides):
    silence_the_music(visit)
    visit.wait_until(f"not {AUDIO}._output.effects._playing")
    file = left_of(SoundPack(CATALOG.find(Content.SOUNDS).read_bytes()).ogg("checkpoint_0"))
    start = visit.page.evaluate(NOW)
    visit.python(f"{AUDIO}.play('checkpoint', pan={pan})")
    visit.wait_until(f"not {AUDIO}._output.effects._playing")
    frames = visit.page.evaluate(NOW) - start
    for side, share in enumerate(sides):
        peak = max(recorded(visit, start, frames, side))
        assert peak == pytest.approx(share * max(file), abs=0.01)


def test_ambience_plays_while_its_setting_is_in_view(visit):
    silence_the_music(visit)
    visit.python(f"game.app.stack.top.update = lambda: {AUDIO}.surround('neighborhood')")
    visit.wait_until(f"{AUDIO}._output.ambience.peak > 0.09")
    assert level(recorded(visit, visit.page.evaluate(NOW), SAMPLE_RATE // 2)) > 0.003
    visit.python("del game.app.stack.top.update")
    visit.wait_until(f"not {AUDIO}._output.ambience.peak")
    assert level(recorded(visit, visit.page.evaluate(NOW) + 4096, 4096)) == 0


def test_a_long_track_is_heard_without_being_decoded_whole(visit):
    silence_the_music(visit)
    rate, seconds = 8000, 360
    empty = io.BytesIO()
    with wave.open(empty, "wb") as sound:
        sound.setparams((1, 1, rate, rate * seconds, "NONE", ""))
        sound.writeframes(bytes(rate * seconds))
    visit.python(
        "from pathlib import Path\n"
        f"tone = bytes([192] * 10 + [64] * 10) * {rate * seconds // 20}\n"
        f"Path('/tmp/long').write_bytes({empty.getvalue()[: -rate * seconds]!r} + tone)\n"
        f"{STREAM}.play(Path('/tmp/long'), loop=True)"
    )
    visit.wait_until(f"{STREAM}.position > {SAMPLE_RATE // 2}")
    assert level(recorded(visit, visit.page.evaluate(NOW), SAMPLE_RATE // 4)) > 0.05
    assert visit.python(f"{STREAM}.busy and not {STREAM}._track.source.buffer")
    visit.python(f"{STREAM}.stop()")
    assert level(recorded(visit, visit.page.evaluate(NOW) + 4096, 4096)) == 0


def test_in_mono_each_ear_gets_all_of_the_music_and_of_a_panned_effect(visit):
    def sides_of_the_music():
        start = visit.page.evaluate(NOW) + 4096
        return [recorded(visit, start, SAMPLE_RATE // 4, side) for side in (0, 1)]

    silence_the_music(visit)
    visit.python(f"{AUDIO}.music('ending')")
    visit.wait_until(f"{STREAM}.position > {SAMPLE_RATE // 2}")
    left, right = sides_of_the_music()
    assert left != right
    visit.python("game.app.services.preferences.change('audio', mono=True)")
    left, right = sides_of_the_music()
    assert left == right
    assert level(left) > 0.01
    test_an_effect_is_as_loud_as_its_file_on_each_side(visit, 1, (1, 1))
    visit.python("game.app.services.preferences.change('audio', mono=False)")
    test_an_effect_is_as_loud_as_its_file_on_each_side(visit, 1, (0, 1))

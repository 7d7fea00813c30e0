/** The sound output. A browser keeps it silent until the player has pressed something. */

/** `SAMPLE_RATE` in `scottfu/audio/device.py`. The browser converts to the device's own. */
export const SAMPLE_RATE = 44_100;

const GESTURES = ["keydown", "mousedown", "pointerup", "touchend"];
/** A volume that jumped would click. */
const GLIDE_SECONDS = 0.004;

export class Output {
  readonly context = new AudioContext({ sampleRate: SAMPLE_RATE });
  readonly mix = new GainNode(this.context);
  private hushed = false;
  private hasDecoded = false;

  /** `onUndecodable` is told of each failure that comes before any success. */
  constructor(private readonly onUndecodable: () => void) {
    this.mix.connect(this.context.destination);
    for (const type of GESTURES) addEventListener(type, this.wake, { capture: true });
  }

  get running(): boolean {
    return this.context.state === "running";
  }

  /** Safari heeds it only inside the handler of a key or a touch. */
  readonly wake = (): void => {
    if (!this.running && !this.hushed) this.context.resume().catch(() => undefined);
  };

  /** Its clock stops too, so the music and its layers go on together afterwards. */
  hush(wanted: boolean): void {
    if (wanted === this.hushed) return;
    this.hushed = wanted;
    (wanted ? this.context.suspend() : this.context.resume()).catch(() => undefined);
  }

  /** A node of one channel takes the mean of its inputs' sides, and both speakers then get that. */
  setMono(wanted: boolean): void {
    this.mix.channelCount = wanted ? 1 : 2;
    this.mix.channelCountMode = wanted ? "explicit" : "max";
  }

  /** On another thread. It takes the bytes away. */
  async decode(file: Uint8Array<ArrayBuffer>): Promise<AudioBuffer | undefined> {
    try {
      const samples = await this.context.decodeAudioData(file.buffer);
      this.hasDecoded = true;
      return samples;
    } catch (cause) {
      if (this.hasDecoded) console.warn("A sound cannot be decoded.", cause);
      else this.onUndecodable();
      return undefined;
    }
  }
}

export function glide(node: GainNode, volume: number): void {
  node.gain.setTargetAtTime(volume, node.context.currentTime, GLIDE_SECONDS);
}

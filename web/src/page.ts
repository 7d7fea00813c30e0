/** All that Python is given. `scottfu/platform/web/page.py` describes it, and so names it. */

import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import { Channel, Sound } from "./audio/effects";
import { Track } from "./audio/music";
import { Output } from "./audio/output";
import { Database, type Guard, type Outcome, type Value } from "./database";
import { Display } from "./display";
import type { Downloads } from "./downloads";
import { Files } from "./files";
import type { GameEvent, Tell } from "./input/events";
import { watchKeyboard } from "./input/keyboard";
import { Pads } from "./input/pads";
import { watchFingers, watchMouse } from "./input/pointers";
import { TextField } from "./input/text-field";
import type { Offline } from "./offline";
import type { Look } from "./render/look";
import { deviceName, timeLayers } from "./render/readings";
import { type Definition, Renderer } from "./render/renderer";
import { textHeight, textWidth } from "./render/text";

type PyRecolor = (palette: Uint8Array, swaps: string) => PyProxy;

/** A copy of Python's `bytes`. */
function bytesOf(proxy: PyProxy): Uint8Array<ArrayBuffer> {
  return proxy.toJs() as Uint8Array<ArrayBuffer>;
}

function namesIn(json: string): string[] {
  return JSON.parse(json) as string[];
}

type PyValue = string | PyProxy | undefined;

function paired(keysAndValues: readonly PyValue[]): Map<string, Value> {
  const values = new Map<string, Value>();
  for (let place = 0; place < keysAndValues.length; place += 2) {
    const value = keysAndValues[place + 1];
    const plain = value === undefined || typeof value === "string" ? value : bytesOf(value);
    values.set(keysAndValues[place] as string, plain);
  }
  return values;
}

export class Page {
  /** Those that the game has yet to be given, by their names in Python's `words.py`. */
  readonly notices: string[] = [];
  readonly database = new Database();
  readonly sound = this.openSound();
  private readonly writes = new Set<Promise<Outcome>>();
  private askedToPersist = false;
  private keepingEverything = false;
  private events: GameEvent[] = [];
  readonly tell: Tell = (...event) => void this.events.push(event);
  readonly display = new Display(() => {
    this.tell("window", "MOVED_OR_RESIZED");
  });
  private configured: Renderer | undefined;

  constructor(
    private readonly python: PyodideAPI,
    readonly downloads: Downloads,
    readonly offline: Offline,
  ) {}

  get renderer(): Renderer {
    if (!this.configured) throw new Error("The game has not opened its window.");
    return this.configured;
  }

  /** Pauses play, as if the player had looked away. */
  interrupt(): void {
    this.tell("window", "FOCUS_LOST");
    if (document.hasFocus()) this.tell("window", "FOCUS_GAINED");
  }

  /** Ends once the writes that are under way have. */
  async written(): Promise<void> {
    await Promise.all(this.writes);
  }

  /** Call it once: it starts to listen for input. */
  forPython() {
    const files = new Files(this.python, this.tell);
    return {
      downloads: this.downloadsForPython(),
      renderer: this.rendererForPython(),
      display: this.displayForPython(),
      input: this.inputForPython(),
      files: {
        give: (name: string, data: PyProxy) => {
          files.give(name, bytesOf(data));
        },
        ask: files.ask.bind(files),
        trial: (data: PyProxy, isPicture: boolean) => files.trial(bytesOf(data), isPicture),
      },
      audio: this.audioForPython(),
      database: this.databaseForPython(),
      languages: () => JSON.stringify(navigator.languages),
      // `index.html` listens, since its words must change even if this script never runs.
      speak: (code: string) => void dispatchEvent(new CustomEvent("speak", { detail: code })),
      notify: (name: string) => void this.notices.push(name),
      now: () => performance.now(),
    };
  }

  private openSound(): Output | undefined {
    let told = false;
    try {
      return new Output(() => {
        if (!told) this.notices.push("no vorbis");
        told = true;
      });
    } catch {
      this.notices.push("no sound");
      return undefined;
    }
  }

  private audioForPython() {
    const { sound } = this;
    return (
      sound && {
        decode: (file: PyProxy) => new Sound(sound, bytesOf(file)),
        mono: (wanted: boolean) => {
          sound.setMono(wanted);
        },
        channel: () => new Channel(sound),
        track: (volume: number) => new Track(sound, volume),
        play: (track: Track, file: PyProxy, loop: boolean, frames: number) => {
          track.play(bytesOf(file), loop, frames);
        },
        stream: (track: Track, file: PyProxy, loop: boolean) => {
          track.stream(bytesOf(file), loop);
        },
      }
    );
  }

  private databaseForPython() {
    const { database } = this;
    return {
      texts: async (prefix: string) => JSON.stringify(await database.texts(prefix)),
      read: database.read.bind(database),
      write: (...values: PyValue[]) => {
        const writing = this.write(paired(values)).finally(() => this.writes.delete(writing));
        this.writes.add(writing);
        this.askToPersist();
        return writing;
      },
      swap: (key: string, text: string, ...values: PyValue[]) =>
        this.write(paired(values), [key, text]),
    };
  }

  private async write(values: ReadonlyMap<string, Value>, guard?: Guard): Promise<Outcome> {
    const outcome = await this.database.write(values, guard);
    const hasRoomNow = outcome === "full" && (await this.offline.giveWay());
    return hasRoomNow ? this.database.write(values, guard) : outcome;
  }

  /** Only once there is something to lose, since Firefox asks the player. */
  private askToPersist(): void {
    const storage = navigator.storage as Partial<StorageManager> | undefined;
    if (!this.askedToPersist) storage?.persist?.().catch(() => undefined);
    this.askedToPersist = true;
  }

  private async keepEverything(): Promise<void> {
    this.notices.push("keeping all");
    if (this.keepingEverything) return;
    this.keepingEverything = true;
    this.askToPersist();
    this.notices.push((await this.offline.keepEverything()) ? "all kept" : "not all kept");
    this.keepingEverything = false;
  }

  private downloadsForPython() {
    const { downloads } = this;
    const sizes = Object.entries(downloads.manifest.files).map(([name, [, size]]) => [name, size]);
    return {
      sizes: () => JSON.stringify(Object.fromEntries(sizes)),
      bytes_left: (names: string) => downloads.bytesLeft(namesIn(names)),
      fetch_now: (names: string) => {
        downloads.fetchNow(namesIn(names));
      },
      fetch_ahead: (names: string) => {
        downloads.fetchAhead(namesIn(names));
      },
      attempt: downloads.attempt.bind(downloads),
      read: downloads.read.bind(downloads),
      keep_everything: () => void this.keepEverything(),
    };
  }

  private rendererForPython() {
    return {
      configure: (look: string, lent: PyProxy) => {
        const recolor = lent.copy() as unknown as PyRecolor;
        const { display, downloads } = this;
        this.configured = new Renderer(display, downloads, JSON.parse(look) as Look, (...given) => {
          const changed = recolor(...given);
          const palette = bytesOf(changed);
          changed.destroy();
          return palette;
        });
      },
      define: (definitions: string) => {
        this.renderer.define(JSON.parse(definitions) as Definition[]);
      },
      submit: (ops: PyProxy, overlay: PyProxy | undefined, freed: string) => {
        this.renderer.submit({
          ops: ops.toJs() as Float64Array,
          overlay: overlay?.toJs() as Float64Array | undefined,
          freed: JSON.parse(freed) as number[],
        });
      },
      decoding: () => this.renderer.gpu.decoding.size,
      bounds: (image: number, alpha: number) => JSON.stringify(this.renderer.bounds(image, alpha)),
      text_width: textWidth,
      text_height: textHeight,
      device_name: () => deviceName(this.display.gl),
      time_layers: (count: number) => timeLayers(this.renderer.gpu, count),
      screenshot: () => this.renderer.screenshot(),
    };
  }

  private displayForPython() {
    const { display } = this;
    return {
      get fullscreen() {
        return display.fullscreen;
      },
      has_fullscreen: document.fullscreenEnabled,
      get visible() {
        return !document.hidden;
      },
      screen_pixels: () => JSON.stringify(display.screenPixels),
      glass: () => JSON.stringify(display.glass()),
      limit_picture: (width: number) => void (display.widest = width),
      set_fullscreen: (wanted: boolean) => void display.setFullscreen(wanted),
      set_playing: display.setPlaying.bind(display),
      show_pointer: display.showPointer.bind(display),
    };
  }

  private inputForPython() {
    const { display, tell } = this;
    const field = new TextField(tell);
    const pads = new Pads(tell);
    watchKeyboard(tell, field);
    watchMouse(tell, display);
    watchFingers(tell, display);
    return {
      take: () => {
        pads.poll();
        // Some browsers count a pad's button as a gesture, though it has no event.
        if (this.events.some(([kind]) => kind === "pad button")) this.sound?.wake();
        return JSON.stringify(this.events.splice(0));
      },
      switch_text: field.switch.bind(field),
      place_text: (left: number, top: number, width: number, height: number) => {
        field.place(display.inWindow([left, top]), display.inWindow([left + width, top + height]));
      },
      rumble: pads.rumble.bind(pads),
    };
  }
}

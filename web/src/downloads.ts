/** Fetches the site's files by name, and keeps them. What the game is waiting for goes first. */

import type { Offline } from "./offline";
import type { Manifest } from "./site";

/** Told of a file that the game is waiting for and cannot get. It is tried again once this ends. */
export type OnTrouble = (cause: unknown) => Promise<void>;

const MOST_AT_ONCE = 6;
/** Few, so that they leave the line free for a file that is suddenly needed. */
const MOST_AHEAD = 3;
const PAUSES_MS = [300, 1500];
const AHEAD_RESTS_MS = 15_000;
/** A line that has died gives no error for minutes, or never. */
const SILENCE_MS = 20_000;

/** Aborts a transfer that has gone silent, with the error that `fetch` has for no connection. */
class Watchdog {
  private readonly controller = new AbortController();
  readonly signal = this.controller.signal;
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    this.feed();
  }

  feed(): void {
    this.stop();
    this.timer = setTimeout(() => {
      this.controller.abort(new TypeError("The server has gone silent."));
    }, SILENCE_MS);
  }

  readonly stop = (): void => {
    clearTimeout(this.timer);
  };
}

export class Downloads {
  private readonly here = new Map<string, Uint8Array<ArrayBuffer>>();
  /** The bytes so far of each that is on its way. */
  private readonly coming = new Map<string, number>();
  private readonly listeners = new Map<string, (() => void)[]>();
  /** Each in the order in which it is to be started. */
  private needed = new Set<string>();
  private ahead = new Set<string>();
  /** When each that has failed may be fetched ahead again. */
  private readonly restsUntil = new Map<string, number>();

  constructor(
    readonly manifest: Manifest,
    private readonly offline: Offline,
    private readonly onTrouble: OnTrouble,
  ) {}

  /** All of a file or a part of it, if it has arrived. */
  read(name: string, start = 0, length?: number): Uint8Array<ArrayBuffer> | undefined {
    return this.here.get(name)?.subarray(start, length === undefined ? undefined : start + length);
  }

  /** Waits for a file, which is then no longer kept. */
  async take(name: string): Promise<Uint8Array<ArrayBuffer>> {
    this.fetchNow([name]);
    await this.arrival(name);
    const contents = this.here.get(name) ?? new Uint8Array();
    this.here.set(name, new Uint8Array());
    return contents;
  }

  /** Tries once for a file that the game can start without. The site need not have it. */
  async attempt(name: string): Promise<void> {
    if (name in this.manifest.files && !this.here.has(name)) await this.download(name);
  }

  arrival(name: string): Promise<void> {
    return new Promise((arrived) => {
      this.onceHere(name, arrived);
    });
  }

  /** It does not ask for the file. One that is not in the manifest counts as here. */
  onceHere(name: string, then: () => void): void {
    if (this.here.has(name) || !(name in this.manifest.files)) then();
    else this.listeners.set(name, [...(this.listeners.get(name) ?? []), then]);
  }

  /** It is 0 only once they have all arrived. */
  bytesLeft(names: Iterable<string>): number {
    const left = (name: string): number => this.entry(name)[1] - (this.coming.get(name) ?? 0);
    return this.missing(names).reduce((total, name) => total + Math.max(1, left(name)), 0);
  }

  fetchNow(names: Iterable<string>): void {
    const missing = this.missing(names);
    if (missing.length) this.needed = new Set([...missing, ...this.needed]);
    this.start(this.needed, MOST_AT_ONCE);
  }

  /** Before any that were asked for in this way earlier. */
  fetchAhead(names: Iterable<string>): void {
    const missing = this.missing(names);
    if (missing.length) this.ahead = new Set([...missing, ...this.ahead]);
  }

  /** Call once a frame, so that fetching ahead never runs away with the machine. */
  carryOnAhead(): void {
    const now = performance.now();
    const isDue = (name: string): boolean => (this.restsUntil.get(name) ?? 0) <= now;
    if (!this.needed.size) this.start([...this.ahead].filter(isDue), MOST_AHEAD);
  }

  private missing(names: Iterable<string>): string[] {
    return [...names].filter((name) => !this.here.has(name));
  }

  private entry(name: string): Manifest["files"][string] {
    const entry = this.manifest.files[name];
    if (!entry) throw new Error(`The site has no ${name}.`);
    return entry;
  }

  private start(queue: Iterable<string>, most: number): void {
    for (const name of queue) {
      if (this.coming.size >= most) return;
      if (!this.coming.has(name)) void this.download(name);
    }
  }

  private async download(name: string): Promise<void> {
    const contents = await this.persist(name);
    this.coming.delete(name);
    if (contents) {
      this.here.set(name, contents);
      for (const queue of [this.needed, this.ahead]) queue.delete(name);
      for (const then of this.listeners.get(name) ?? []) then();
      this.listeners.delete(name);
    } else {
      this.restsUntil.set(name, performance.now() + AHEAD_RESTS_MS);
    }
    this.start(this.needed, MOST_AT_ONCE);
  }

  /** It gives up, for now, only on a file that nobody is waiting for. */
  private async persist(name: string): Promise<Uint8Array<ArrayBuffer> | undefined> {
    for (let failures = 0; ; failures++) {
      const watchdog = new Watchdog();
      try {
        return await this.transfer(name, watchdog).finally(watchdog.stop);
      } catch (cause) {
        if (!this.needed.has(name)) return undefined;
        const pause = PAUSES_MS[failures];
        await (pause ? new Promise((over) => setTimeout(over, pause)) : this.onTrouble(cause));
      }
    }
  }

  private async transfer(name: string, watchdog: Watchdog): Promise<Uint8Array<ArrayBuffer>> {
    const [address, bytes] = this.entry(name);
    const isRetry = this.coming.has(name);
    this.coming.set(name, 0);
    // An address never has other contents, so any copy will do unless it has just been found bad.
    const cache = isRetry ? "reload" : "force-cache";
    const response = await fetch(address, { cache, signal: watchdog.signal });
    if (!response.ok || !response.body) throw new Error(`${address}: ${String(response.status)}`);
    const contents = new Uint8Array(bytes);
    const reader = response.body.getReader();
    let filled = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      watchdog.feed();
      contents.set(chunk.value, filled);
      filled += chunk.value.length;
      this.coming.set(name, filled);
    }
    if (filled < bytes) throw new Error(`${address} was cut short.`);
    this.offline.keep(address, contents, isRetry);
    return contents;
  }
}

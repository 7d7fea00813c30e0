/** Lines of text, which the browser sets. It has fonts for the scripts that the game's two lack. */

import type { Downloads } from "../downloads";
import { type Color, css } from "./colors";
import type { Size } from "./geometry";
import type { Gpu } from "./gpu";
import { DrawnImage } from "./images";
import type { Texture } from "./textures";

export interface Line {
  readonly text: string;
  readonly face: string;
  readonly size: number;
  readonly color: Color;
  /** The colour at the foot of the letters, or 0. */
  readonly fadeTo: Color;
  /** The width of its outline, and how much heavier that is below. */
  readonly ink: number;
  readonly drop: number;
}

const FACES = ["display", "reading"];
/** Text is measured at this size, where no system's hinting makes a difference. */
const EM = 1000;

const pen = newPen();
const advances = new Map<string, number>();

function newPen(): CanvasRenderingContext2D {
  // With this hint it is drawn in memory, and its upload waits for no GPU.
  const made = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  if (!made) throw new Error("There is no 2D canvas.");
  return made;
}

function font(face: string, size: number): string {
  return `${String(size)}px scottfu-${face}, sans-serif`;
}

/** The style sheet's own could not be tried again if they failed. */
export async function loadFonts(downloads: Downloads): Promise<void> {
  for (const face of FACES) {
    const name = `scottfu-${face}`;
    await document.fonts.load(font(face, EM)).catch(async () => {
      const again = new FontFace(name, await downloads.take(`page/${face}.ttf`));
      document.fonts.add(await again.load());
    });
  }
}

function measure(text: string, face: string, size = EM): TextMetrics {
  pen.font = font(face, size);
  return pen.measureText(text);
}

/** How far slanted letters reach past the line's two ends. */
function overhangs(line: TextMetrics): [left: number, right: number] {
  const right = line.actualBoundingBoxRight - line.width;
  return [Math.max(0, line.actualBoundingBoxLeft), Math.max(0, right)];
}

/** As the desktop has it, where each letter takes a whole number of pixels. */
export function textWidth(text: string, face: string, size: number): number {
  const line = measure(text, face);
  let width = (line.width * size) / EM;
  for (const each of overhangs(line)) width += Math.ceil((each * size) / EM);
  for (const letter of text.match(/[ -~\u00a0-\u017f]/g) ?? []) {
    const advance = advances.get(face + letter) ?? measure(letter, face).width;
    advances.set(face + letter, advance);
    width += Math.round((advance * size) / EM) - (advance * size) / EM;
  }
  return Math.round(width);
}

function extent(face: string, size: number): { ascent: number; height: number } {
  const { fontBoundingBoxAscent: up, fontBoundingBoxDescent: down } = measure("x", face);
  return { ascent: Math.ceil((up * size) / EM), height: Math.ceil(((up + down) * size) / EM) };
}

export function textHeight(face: string, size: number): number {
  return extent(face, size).height;
}

export class TextImage extends DrawnImage {
  constructor(
    number: number,
    size: Size,
    private readonly line: Line,
  ) {
    super(number, size);
  }

  canBeMade(): boolean {
    return true;
  }

  protected render(gpu: Gpu, [width, height]: Size): Texture {
    const { text, face, color, fadeTo } = this.line;
    const inPixels = (length: number): number => Math.round((length * height) / this.size[1]);
    const size = Math.max(1, inPixels(this.line.size));
    const [ink, drop] = [inPixels(this.line.ink), inPixels(this.line.drop)];
    const letters = extent(face, size);
    const baseline = Math.floor((height - letters.height) / 2) + letters.ascent;
    Object.assign(pen.canvas, { width, height });
    const inked = measure(text, face, size);
    // Letters do not widen in exact proportion. They are fitted across, and stay sharp downward.
    const [left, right] = overhangs(inked);
    pen.scale(width / (Math.max(1, left + inked.width + right) + 2 * ink), 1);
    pen.translate(left, 0);
    Object.assign(pen, { lineWidth: 2 * ink, lineJoin: "round", strokeStyle: css(gpu.look.ink) });
    for (const down of ink ? new Set([0, drop >> 1, drop]) : []) {
      pen.strokeText(text, ink, baseline + down);
    }
    pen.fillStyle = css(color);
    if (fadeTo) {
      const top = baseline - inked.actualBoundingBoxAscent;
      const fade = pen.createLinearGradient(0, top, 0, baseline + inked.actualBoundingBoxDescent);
      fade.addColorStop(0, css(color));
      fade.addColorStop(1, css(fadeTo));
      pen.fillStyle = fade;
    }
    pen.fillText(text, ink, baseline);
    return gpu.textures.ofPicture(pen.canvas);
  }
}

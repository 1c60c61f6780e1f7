import type { Result } from "@/lib/game/position.ts";
import type { Camera } from "@/lib/views/camera.ts";
import { clamp, type Size } from "@/lib/views/geometry.ts";
import type { Vertex } from "@/lib/views/graph.ts";
import { rowEdges, type Place } from "@/lib/views/map/places.ts";
import { BAND, paintTexture, type Tile } from "@/lib/views/map/texture.ts";
import { outlookFrom, pictureOf } from "@/lib/views/picture.ts";
import { miniPaths } from "../MiniBoard.tsx";
import { outlookWords } from "../words.ts";

const INK_NAMES = ["X", "draw", "O", "card", "ink", "edge", "highlighter"] as const;

interface Inks {
  readonly css: Readonly<Record<(typeof INK_NAMES)[number], string>>;
  /** The results' colours as pixels of an `ImageData`. */
  readonly packed: Readonly<Record<Result, number>>;
  readonly fontFamily: string;
}

/** A canvas cannot use the design tokens, so they are read from the page, in whichever theme it has now. */
function readInks(canvas: HTMLCanvasElement): Inks {
  const style = getComputedStyle(canvas);
  const css = Object.fromEntries(
    INK_NAMES.map((name) => {
      canvas.style.color = `var(--map-${name}, var(--${name}))`;
      return [name, style.color];
    }),
  ) as Inks["css"];
  const probe = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
  function pack(colour: string): number {
    if (!probe) return 0;
    probe.fillStyle = colour;
    probe.fillRect(0, 0, 1, 1);
    return new Uint32Array(probe.getImageData(0, 0, 1, 1).data.buffer)[0] ?? 0;
  }
  return {
    css,
    packed: { X: pack(css.X), draw: pack(css.draw), O: pack(css.O) },
    fontFamily: style.fontFamily,
  };
}

export interface Scene {
  readonly camera: Camera;
  readonly shares: readonly number[];
  /** The board's position, and the one that is pointed at. */
  readonly chosen: Place;
  readonly pointed: Place;
}

const ROWS = 10;
const SMALLEST_BOARD = 17;
const LARGEST_BOARD = 96;
const KEPT_BOARDS = 600;

/** Makes a function that draws the map. It works in device pixels, and is good until the size or the theme changes. */
export function createPainter(canvas: HTMLCanvasElement, root: Vertex, size: Size): (scene: Scene) => void {
  const density = devicePixelRatio;
  const [width, height] = [Math.round(size.width * density), Math.round(size.height * density)];
  Object.assign(canvas, { width, height });
  const strip = Object.assign(document.createElement("canvas"), { width, height: ROWS * BAND });
  const [screen, stripContext] = [canvas.getContext("2d"), strip.getContext("2d")];
  if (!screen || !stripContext) throw new Error("This browser cannot draw the map.");
  const context = screen;
  const { css, packed, fontFamily } = readInks(canvas);
  const isSecret = canvas.hasAttribute("data-secret");
  const colours = isSecret ? { X: packed.draw, O: packed.draw, draw: packed.draw } : packed;
  const image = new ImageData(width, ROWS * BAND);
  const texture = { pixels: new Uint32Array(image.data.buffer), width, colours, density };
  const rowGap = Math.round(2 * density);
  const boards = new Map<string, HTMLCanvasElement>();

  /** Stroking a board costs far more than copying it, and a pan shows the same boards again and again. */
  function boardImage({ vertex, square }: Tile, side: number): HTMLCanvasElement {
    const key = `${vertex.position.cells.join("")}${square}/${side}`;
    const known = boards.get(key);
    if (known) return known;
    if (boards.size > KEPT_BOARDS) boards.clear();
    const board = Object.assign(document.createElement("canvas"), { width: side, height: side });
    boards.set(key, board);
    const pen = board.getContext("2d");
    if (!pen) return board;
    const paths = miniPaths(pictureOf(vertex.position, square));
    pen.fillStyle = css.card;
    // Safari has no `roundRect` until 16.
    pen.moveTo(side / 2, 0);
    pen.arcTo(side, 0, side, side, side / 9);
    pen.arcTo(side, side, 0, side, side / 9);
    pen.arcTo(0, side, 0, 0, side / 9);
    pen.arcTo(0, 0, side, 0, side / 9);
    pen.fill();
    pen.translate(side * 0.04, side * 0.04);
    pen.scale((side * 0.92) / paths.extent, (side * 0.92) / paths.extent);
    Object.assign(pen, { fillStyle: css.highlighter, globalAlpha: 0.35 });
    pen.fill(new Path2D(paths.last));
    for (const [path, strokeStyle, lineWidth] of [
      [paths.grid, css.edge, 6],
      [paths.X, css.X, 16],
      [paths.O, css.O, 16],
      [paths.struck, css.ink, 10],
    ] as const) {
      Object.assign(pen, { strokeStyle, lineWidth, lineCap: "round", globalAlpha: 1 });
      pen.stroke(new Path2D(path));
    }
    return board;
  }

  /** As much as there is room for: a board, and the result in words or as a letter. */
  function sign(tile: Tile, top: number, bottom: number): void {
    const [left, right] = [Math.max(tile.left, 0), Math.min(tile.right, width)];
    const { result } = tile.vertex.value;
    const tallest = Math.floor(Math.min(bottom - top - 4 * density, LARGEST_BOARD * density));
    const widest = tile.right - tile.left - 4 * density;
    // Sizes go in steps, so that a zoom does not redraw every board at every frame.
    const side = widest >= tallest ? tallest : Math.floor(widest / (6 * density)) * Math.round(6 * density);
    const board = side >= SMALLEST_BOARD * density && side < right - left ? side : 0;
    const spare = isSecret ? 0 : (right - left - board) / textSize;
    const letter = result === "draw" ? "" : result;
    const text =
      spare > 6.2
        ? outlookWords(outlookFrom(tile.vertex.value), "label")
        : spare > (board ? 1.3 : 0.68)
          ? letter
          : "";
    const textWidth = text ? context.measureText(text).width : 0;
    const space = board && text ? textSize * 0.35 : 0;
    const start = Math.round((left + right - board - space - textWidth) / 2);
    if (board) context.drawImage(boardImage(tile, side), start, Math.round((top + bottom - side) / 2));
    if (!text || bottom - top < textSize) return;
    context.fillStyle = result === "draw" ? css.ink : css.card;
    context.fillText(text, start + board + space, Math.round((top + bottom) / 2 + textSize * 0.35));
  }
  const textSize = Math.round(parseFloat(getComputedStyle(canvas).fontSize) * 0.86 * density);
  context.font = `700 ${textSize}px ${fontFamily}`;
  context.imageSmoothingEnabled = false;

  return ({ camera, shares, chosen, pointed }) => {
    const [left, span] = [(camera.x * width) / size.width, camera.k * width];
    const edges = rowEdges(shares, height + rowGap);
    const band = (row: number): [number, number] => [edges[row] ?? 0, (edges[row + 1] ?? 0) - rowGap];
    const tiles = paintTexture(texture, root, left, left + span);
    stripContext.putImageData(image, 0, 0);
    context.clearRect(0, 0, width, height);
    shares.forEach((_, row) => {
      const [top, bottom] = band(row);
      context.drawImage(strip, 0, row * BAND, width, BAND, 0, top, width, bottom - top);
    });
    for (const tile of tiles) sign(tile, ...band(tile.row));

    function frame({ firstGame, vertex, moves }: Place, strokeStyle: string, thickness: number): void {
      const [top, bottom] = band(moves.length);
      const inset = density;
      const across = (game: number): number => clamp(left + (span * game) / root.games, inset, width - inset);
      const [from, to] = [across(firstGame), across(firstGame + vertex.games)];
      if (from >= width - inset || to <= inset) return;
      Object.assign(context, { strokeStyle, lineWidth: thickness * density });
      context.strokeRect(from, top + inset, to - from, bottom - top - 2 * inset);
    }
    frame(chosen, css.ink, 2);
    if (pointed === chosen) return;
    frame(pointed, css.ink, 5);
    frame(pointed, css.highlighter, 2.5);
  };
}

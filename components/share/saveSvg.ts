import { download } from "./download.ts";
import { embedTypeface, standaloneCopy, type Region } from "./standalone.ts";

export type PictureFormat = "svg" | "png";

export interface SaveOptions {
  /** The file's name, without its ending. */
  readonly name: string;
  readonly format: PictureFormat;
  /** The part to save, in the drawing's units. By default, its `viewBox`. */
  readonly area?: Region;
  /** By default, the drawing's accessible name. */
  readonly title?: string;
}

/** Enough for a slide. */
const PNG_LONG_SIDE = 1800;

async function asPng(markup: string, { width, height }: Region): Promise<Blob> {
  const image = new Image();
  image.src = `data:image/svg+xml,${encodeURIComponent(markup)}`;
  await image.decode();
  const scale = PNG_LONG_SIDE / Math.max(width, height);
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width * scale);
  canvas.height = Math.ceil(height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  const png = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve));
  if (!png) throw new Error("This browser could not make a PNG.");
  return png;
}

/** Downloads a drawing that is on the page. It is copied at once, so the page may change afterwards. */
export async function saveSvg(svg: SVGSVGElement, options: SaveOptions): Promise<void> {
  const { name, format, area = svg.viewBox.baseVal, title = svg.getAttribute("aria-label") } = options;
  const copy = standaloneCopy(svg, area, title);
  await embedTypeface(copy);
  const markup = new XMLSerializer().serializeToString(copy);
  const file = format === "png" ? await asPng(markup, area) : new Blob([markup], { type: "image/svg+xml" });
  download(file, `${name}.${format}`);
}

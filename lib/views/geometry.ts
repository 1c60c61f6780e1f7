export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export type Box = Point & Size;

export function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

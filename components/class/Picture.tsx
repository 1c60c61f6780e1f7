import {
  Apple,
  Banana,
  Bike,
  Bird,
  Bug,
  Bus,
  Cake,
  Car,
  Carrot,
  Castle,
  Cat,
  Cherry,
  Cloud,
  Crown,
  Dog,
  Drum,
  Egg,
  Feather,
  Fish,
  Flower,
  Ghost,
  Grape,
  Guitar,
  Heart,
  IceCreamCone,
  Key,
  Leaf,
  Lollipop,
  Moon,
  Panda,
  Pizza,
  Plane,
  Rabbit,
  Rainbow,
  Rocket,
  Sailboat,
  Shell,
  Snail,
  Snowflake,
  Squirrel,
  Star,
  Sun,
  Tent,
  Tractor,
  TrainFront,
  TreePine,
  Turtle,
  Umbrella,
} from "lucide-react";
import type { ReactElement } from "react";
import styles from "./Picture.module.css";

/** A pupil keeps her picture by its place here, so add only at the end. */
// prettier-ignore
const PICTURES = [
  Cat, Rocket, Apple, Fish, Sun, Car, Rabbit, Crown, Banana, Turtle, Sailboat, Star,
  Dog, Cherry, Plane, Flower, Bird, Umbrella, Carrot, TrainFront, Moon, Snail, Guitar, Pizza,
  Squirrel, Bike, Rainbow, Heart, IceCreamCone, Panda, Tractor, Snowflake, Bug, Castle, Grape, Bus,
  TreePine, Ghost, Drum, Cake, Shell, Key, Leaf, Tent, Lollipop, Cloud, Feather, Egg,
];
const TINTS = ["#ffd86b", "#a9d3ff", "#ffb3b8", "#a8e6c1", "#ffc38f", "#d6c2ff", "#9fe5e5"];

/** How a child who cannot read finds her name. Past the last picture, they come round again in other colours. */
export function Picture({ picture }: { readonly picture: number }): ReactElement {
  const Drawing = PICTURES[picture % PICTURES.length] ?? Cat;
  return (
    <span
      className={styles.picture}
      style={{ background: TINTS[picture % TINTS.length] }}
      data-picture={picture}
    >
      <Drawing aria-hidden="true" />
    </span>
  );
}

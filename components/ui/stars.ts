import styles from "./stars.module.css";

const SVG = "http://www.w3.org/2000/svg";
const STAR = "M0-10Q2-6 3-3.5L10-3Q7 0 4.5 2L6 9Q3 7 0 5.5L-6 9Q-5.5 5-4.5 2L-10-3Q-6-3.5-3-3.5Z";
/** Turning by this much each time spreads any number of stars evenly. */
const GOLDEN_ANGLE = 2.4;

/** Throws stars out from the middle of a box. They lie over the page, take no taps and clear themselves away. */
export function throwStars(count: number, { x, y, width, height }: DOMRect): void {
  const sky = document.createElement("div");
  sky.className = styles.sky ?? "";
  sky.dataset.stars = String(count);
  sky.setAttribute("aria-hidden", "true");
  for (let index = 0; index < count; index += 1) {
    const reach = 0.28 + (0.26 * index) / count;
    const star = sky.appendChild(document.createElementNS(SVG, "svg"));
    star.setAttribute("viewBox", "-12 -12 24 24");
    star.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", STAR);
    const place = {
      "--from-x": `${x + width / 2}px`,
      "--from-y": `${y + height / 2}px`,
      "--to-x": `${x + width * (0.5 + reach * Math.cos(index * GOLDEN_ANGLE))}px`,
      "--to-y": `${y + height * (0.5 + reach * Math.sin(index * GOLDEN_ANGLE))}px`,
      "--index": String(index),
      "--size": `${1.6 + (index % 4) * 0.45}rem`,
    };
    for (const [name, value] of Object.entries(place)) star.style.setProperty(name, value);
  }
  document.querySelector("[data-stars]")?.remove();
  document.body.append(sky);

  const flight = new AbortController();
  const { signal } = flight;
  function clear(): void {
    sky.remove();
    flight.abort();
  }
  sky.lastChild?.addEventListener("animationend", clear);
  // They belong to this screen, so whatever may lead to another ends them.
  addEventListener("popstate", clear, { signal });
  addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a,button:not([data-square])") && clear(),
    { capture: true, signal },
  );
}

// Another language needs only its own table of labels.
import { expect, test, vi } from "vitest";
import { endOf } from "../../../lib/game/record.ts";
import { headingKind } from "../../../cli/heading.ts";
import { readPasted } from "../../../lib/input/paste/read.ts";
import NAMES from "../../../messages/es/names.json";
import FORMS from "../../fixtures/pasted-forms.json";
import { text } from "../../support/positions.ts";

vi.mock("#messages/vocabulary", async () => {
  const { default: SPANISH } = await import("../../../messages/es/vocabulary.json");
  return { default: (label) => SPANISH[label] };
});

function outcome(input) {
  const reading = readPasted(input);
  if (!reading.ok) return reading.error.code;
  const end = endOf(reading.value.record);
  return `${text(end)} ${end.turn}`;
}

test.each([
  ["arriba a la izquierda, centro, arriba en el centro", "XX--O---- O"],
  ["ESQUINA SUPERIOR IZQUIERDA y luego centro", "X---O---- X"],
  ["centro y a la izquierda", "unreadable"],
  ["X juega 1, O juega 5", "X---O---- X"],
  ["fila 1 columna 3, fila 2 columna 2", "--X-O---- X"],
  ["XX-OO----\n¡Le toca a O!", "XX-OO---- O"],
  ["Es el turno de O\nXX-OO----", "XX-OO---- O"],
  ["XX-OO----, juega O", "XX-OO---- O"],
  ["Empezó O\n1 5", "O---X---- O"],
  ["EMPEZO O\n1 5", "O---X---- O"],
  ["Último turno: X\nXX-OO----", "XX-OO---- O"],
  ["X,X,vacío,VACIO,O,vacia,VACÍA,empty,vacío", "XX--O---- O"],
  ["libres: 7 2 4", "ambiguous"],
  ["teclado numerico\n7 5 3", "ambiguous"],
  ["XX-OO----\nle toca a la X", "XX-OO---- X"],
  ["XX-OO----\nturno: O", "XX-OO---- O"],
  ["XX-OO----\njuegan las O y ganan", "XX-OO---- O"],
  ["XX-OO----\ndespués de la jugada de X", "XX-OO---- O"],
  ["XX-OO----\nno le toca a la X", "ambiguous"],
  ["XX-OO----\n¿le toca a la O o a la X?", "ambiguous"],
  ["XX-OO----\nle toca a X después de O", "ambiguous"],
  ["XX-OO----\n¿gano o pierdo?", "XX-OO---- X"],
  ["XX-OO----\n¿puede ganar la o ahora?", "ambiguous"],
  ["XX-OO----\nAhora mueven los ceros", "XX-OO---- O"],
  ["¿Dónde juega la O?\nXX-OO----", "ambiguous"],
  ["Año 5\nXX-OO----", "XX-OO---- X"],
  ["0 es vacío, 1 es O y 2 es X\n220010000", "XX--O---- O"],
  ["O juega el 5", "----O---- X"],
  ["La X juega en el centro, la O juega arriba a la izquierda", "O---X---- X"],
  ["X en el centro o arriba a la izquierda", "ambiguous"],
  ["1 o 5", "ambiguous"],
  ["5 después de 1", "unreadable"],
  ["del 1 al 5", "unreadable"],
  ["casillas libres: 1 2 3", "ambiguous"],
  ["no jugadas: 3 1 2", "ambiguous"],
  ["puedes jugar en 3, 1, 2", "ambiguous"],
  ["top left, centre\nO to move", "O---X---- O"],
])("%j is %s", (input, expected) => expect(outcome(input)).toBe(expected));

test.each(Object.entries(NAMES.square))("the site's own names for squares are read: %s", (_, message) => {
  const names = [...message.matchAll(/\d \{([^}]+)\}/g)].map(([, name]) => name);
  expect(names).toHaveLength(9);
  for (const [first, one] of names.entries()) {
    for (const [second, two] of names.entries()) {
      if (first === second) continue;
      for (const joiner of [", ", " y ", "\n"]) {
        const reading = readPasted(one + joiner + two);
        expect(reading.value?.record.moves, one + joiner + two).toEqual([first + 1, second + 1]);
      }
    }
  }
});

test("a label's signs stand for themselves", () => {
  expect(headingKind("N.º;Jugadas")).toBe("numbered");
  expect(headingKind("Neo;Jugadas")).toBe("plain");
});

test.each(FORMS)("English is still read: $form", ({ text, position, error }) =>
  expect(outcome(text).split(" ")[0]).toBe(error ?? position),
);

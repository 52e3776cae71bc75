// Saves and reads the picture of the player's last table. Any page on this origin may have written
// to that storage, so the picture is checked before it is used.
import { attempt, plan, readStored, root } from "../page.js";
import { shownCards, shownFields } from "../paint.js";

const KEY = "golf-picture";
const LONGEST_FIELD = 400;
const PLACES = ["column", "stock", "waste", "buried", "arch"];
// These belong to advice or to a moment, so a saved picture leaves them unset.
const PASSING = ["#felt data-guided", "html data-review", "#ball data-flight"];

// The build's own picture says which fields there are. Markup is never taken from storage.
const keptFields = () => Object.keys(plan.opening[0].fields).filter((key) => !/ markup$/.test(key));

// Saves the table as it is shown, but without a hint's marks.
export function keepPicture(hole) {
  const cards = shownCards.map((card) =>
    card[5] === "hint" ? [...card.slice(0, 5), null, null] : card,
  );
  const valueOf = (key) => (PASSING.includes(key) ? null : shownFields[key]);
  const fields = Object.fromEntries(keptFields().map((key) => [key, valueOf(key)]));
  try {
    localStorage.setItem(KEY, JSON.stringify({ hole, cards, fields, lang: root.lang }));
  } catch {
    localStorage.removeItem(KEY); // The save has more need of the room.
  }
}

function isCard([face, place, i, j, covered, mark, order]) {
  return (
    (place === "stock" ? face === null : Object.hasOwn(plan.faces, face)) &&
    PLACES.includes(place) &&
    [i, j].every((number) => Number.isInteger(number) && number >= 0 && number < 99) &&
    typeof covered === "boolean" &&
    [null, "playable"].includes(mark) &&
    order === null
  );
}

function isValid({ cards, fields }) {
  const known = keptFields();
  const isField = (value) =>
    value !== undefined && value !== Object(value) && String(value).length <= LONGEST_FIELD;
  const faces = cards.map(([face]) => face).filter(Boolean);
  return (
    cards.length === Object.keys(plan.faces).length &&
    cards.every(isCard) &&
    new Set(faces).size === faces.length &&
    Object.keys(fields).length === known.length &&
    known.every((key) => isField(fields[key]))
  );
}

// Returns whether the picture shows this hole as it is now saved, in the page's language.
function isCurrent({ hole, lang, fields }, holeId) {
  const { line, cursor } = readStored(`golf.open.${holeId}`).game;
  const isSamePlace = hole === holeId && fields["html data-moves"] === line.slice(0, cursor);
  return isSamePlace && lang === root.lang;
}

// Returns the saved picture of this hole, or undefined if there is no valid and current one.
export function findPicture(holeId) {
  const picture = readStored(KEY);
  if (attempt(() => isValid(picture) && isCurrent(picture, holeId))) return picture;
}

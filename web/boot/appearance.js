// Sets the theme and the embedded layout, which must be right before the first paint.
import { readStored, root } from "./page.js";

export function setAppearance() {
  const query = new URLSearchParams(location.search);
  const themes = [query.get("theme"), readStored("golf.settings")?.theme];
  const theme = themes.find((each) => each === "light" || each === "dark");
  if (theme) root.dataset.theme = theme;
  if (query.get("embed") === "1") root.dataset.embed = "";
}

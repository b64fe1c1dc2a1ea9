// Runs in the browser: shows the tables of whichever two solutions are chosen, and opens the game that a link names.
import { element } from "./dialogue.ts";

/** The cells of the table of differences, indexed by solution, other solution, row and column. */
export type PairCells = readonly (readonly (readonly (readonly string[])[])[])[];

/** The games that differ between two solutions. */
export interface ChangeList {
  /** How many games got better, got worse and stayed the same. */
  readonly counts: string;
  /** How the rows are ordered, and whether any are left out. Empty if nothing changed. */
  readonly note: string;
  /** A heading, and a row for each change, whose last cell is "better" or "worse". */
  readonly table: string[][];
}

/** Indexed by solution and other solution. A solution has null against itself. */
export type PairChanges = readonly (readonly (ChangeList | null)[])[];

const HEADING_ROWS = 1;

function showChanges(root: Element, one: number, other: number): void {
  const part = (selector: string): HTMLElement => root.querySelector(selector) as HTMLElement;
  const lists: PairChanges = JSON.parse(part("script").textContent ?? "");
  const { counts = "", note = "", table = [] } = lists[one][other] ?? {};
  part(".counts").textContent = counts;
  part(".note").textContent = note;
  part(".table").hidden = table.length <= HEADING_ROWS;
  const rows = table.map((cells, index) => {
    const isHeading = index === 0;
    const row = element("tr", isHeading ? "" : (cells.at(-1) ?? ""));
    row.append(...cells.map((cell) => element(isHeading ? "th" : "td", "", cell)));
    return row;
  });
  part("tbody").replaceChildren(...rows);
}

function showPair(root: Element): void {
  const cells: PairCells = JSON.parse(root.querySelector("script")?.textContent ?? "");
  const [one, other] = [...root.querySelectorAll("select")].map(({ selectedIndex }) => selectedIndex);
  for (const [index, row] of [...root.querySelectorAll("tr")].slice(HEADING_ROWS).entries()) {
    for (const [column, cell] of [...row.cells].entries()) cell.textContent = cells[one][other][index]?.[column] ?? "-";
  }
  showChanges(document.querySelector(".changes") as Element, one, other);
}

function openLinkedGame({ hash }: { hash: string }): void {
  document.getElementById(hash.slice(1))?.setAttribute("open", "");
}

export function mountReport(): void {
  const pair = document.querySelector(".pair");
  pair?.addEventListener("change", () => showPair(pair));
  // After Back, a browser restores the choices but not the table.
  addEventListener("pageshow", () => pair && showPair(pair));
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".ranking a"))
    link.onclick = () => openLinkedGame(link);
  openLinkedGame(location);
}

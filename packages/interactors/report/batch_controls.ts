// Runs in the browser: shows the table of whichever two solutions are chosen, and opens the game that a link names.

/** For each solution, against each other one, the table's rows. */
export type PairCells = readonly (readonly (readonly (readonly string[])[])[])[];

function showPair(root: Element): void {
  const cells: PairCells = JSON.parse(root.querySelector("script")?.textContent ?? "");
  const [one, other] = [...root.querySelectorAll("select")].map(({ selectedIndex }) => selectedIndex);
  for (const [index, row] of [...root.querySelectorAll("tr")].slice(1).entries()) {
    for (const [column, cell] of [...row.cells].entries()) cell.textContent = cells[one][other][index]?.[column] ?? "-";
  }
}

function unfold({ hash }: { hash: string }): void {
  document.getElementById(hash.slice(1))?.setAttribute("open", "");
}

export function mountReport(): void {
  const pair = document.querySelector(".pair");
  pair?.addEventListener("change", () => showPair(pair));
  // After Back, a browser restores the choices but not the table.
  addEventListener("pageshow", () => pair && showPair(pair));
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".ranking a")) link.onclick = () => unfold(link);
  unfold(location);
}

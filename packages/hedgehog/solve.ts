import { type Party, readInt } from "@pursuit/core";

/** Chases the horse's possible starts one by one, in back-and-forth row order. */
export function* solve(): Party {
  const rows = yield* readInt("N", 2, 30);
  const columns = yield* readInt("M", 2, 30);
  let x = yield* readInt("x0", 1, columns);
  let y = yield* readInt("y0", 1, rows);
  let cells = Array.from({ length: rows * columns }, (_, index) => {
    const row = Math.floor(index / columns);
    return { x: row % 2 === 0 ? (index % columns) + 1 : columns - (index % columns), y: row + 1 };
  });
  while (cells.length > 0) {
    const dx = Math.sign(cells[0].x - x);
    const dy = Math.sign(cells[0].y - y);
    x += dx;
    y += dy;
    const others = cells.filter((cell) => cell.x !== x || cell.y !== y);
    yield `${dx} ${dy} ${cells.length - others.length}`;
    const found = yield* readInt("the answer", 0, 1);
    const stepX = yield* readInt("the horse's dx", -1, 1);
    const stepY = yield* readInt("the horse's dy", -1, 1);
    if (found === 1) return;
    cells = others
      .map((cell) => ({ x: cell.x + stepX, y: cell.y + stepY }))
      .filter((cell) => cell.x >= 1 && cell.x <= columns && cell.y >= 1 && cell.y <= rows);
  }
  throw new Error("the judge's replies fit no horse");
}

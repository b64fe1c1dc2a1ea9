// The hedgehog against horses drawn as programs. A horse's regret is our mean moves over its best yardstick's.
import { solve } from "@pursuit/hedgehog";
import { printTable } from "@pursuit/interactors/cli";
import { playInProcess } from "@pursuit/interactors/judge";
import { createRandom } from "@pursuit/interactors/problem";
import { FAMILIES, HELD_OUT, problem, YARDSTICKS } from "@pursuit/interactors/problems/hedgehog";
import { geometricMean, mean, meanPoints, SEED } from "./hedgehog.ts";

/** A ratio above this costs a point. */
const POINT = 1.025;
const COLUMNS = ["Regret", `Above ${POINT}`, "Worst"];

// By board, the games with each phantom: more where they are short and luck counts for more.
const SCRIPTED = { "30x30": 6, "12x20": 12, "10x10": 30, "4x30": 30, "2x30": 30 };
const THRIFTY = { "30x30": 6, "10x10": 30, "5x20": 30, "30x3": 30 };
/** On 30x30, so many programs of each family play so many games as each kind of horse. */
const BY_FAMILY = { programs: 20, phantom: 6, hidden: 10 };
/** The points take in these boards too, with fewer games. */
const SPREAD = { boards: ["15x25", "10x10", "5x20", "30x3"], programs: 10, games: 3 };

/** One horse's games: each game's moves, for our hedgehog and then for each yardstick. */
type Series = number[][];

/** Several tables show the same games. */
const played = new Map<string, Series>();

function seriesWith(horse: string, board: string, games: number, stream: number): Series {
  const key = [horse, board, games, stream].join();
  const random = createRandom(SEED, stream);
  const cases = Array.from({ length: games }, () => problem.randomCase(random, { horse, board }));
  const series =
    played.get(key) ??
    [solve, ...Object.values(YARDSTICKS)].map((solver) =>
      cases.map((drawn) => {
        const { verdict, message, moves } = playInProcess(problem, drawn, solver);
        if (verdict !== "AC") throw new Error(`a game with ${horse} was lost: ${message}`);
        return moves;
      }),
    );
  played.set(key, series);
  return series;
}

/** The programs are drawn from the families in turn. */
function playPrograms(families: readonly string[], board: string, programs: number, games: number): Series[] {
  return Array.from({ length: programs }, (_, at) =>
    seriesWith(`${families[at % families.length]}:${SEED + at}`, board, games, at),
  );
}

function regretCells(horses: readonly Series[]): string[] {
  const regrets = horses.map(([ours, ...yardsticks]) => mean(ours) / Math.min(...yardsticks.map(mean)));
  const above = regrets.filter((regret) => regret > POINT).length;
  return [geometricMean(regrets).toFixed(3), `${above} of ${horses.length}`, Math.max(...regrets).toFixed(2)];
}

function printByBoard(title: string, families: string[], programs: number, games: Record<string, number>): void {
  const rows = Object.entries(games).map(([board, count]) => [
    board,
    ...regretCells(playPrograms(families, board, programs, count)),
  ]);
  console.log(title);
  printTable([["Board", ...COLUMNS], ...rows]);
}

function playFamily(kind: "phantom" | "hidden", family: string, board: string): Series[] {
  const [programs, games] = board === "30x30" ? [BY_FAMILY.programs, BY_FAMILY[kind]] : [SPREAD.programs, SPREAD.games];
  return playPrograms([`${kind}-${family}`], board, programs, games);
}

function printByFamily(): void {
  const rows = Object.keys(FAMILIES).map((family) => [
    HELD_OUT.includes(family) ? `${family} (held out)` : family,
    ...regretCells(playFamily("phantom", family, "30x30")),
    ...regretCells(playFamily("hidden", family, "30x30")),
  ]);
  console.log("\nEach family on 30x30, as a phantom and then hidden:");
  printTable([["Family", ...COLUMNS, ...COLUMNS], ...rows]);
}

function printPoints(): void {
  const juries = Object.keys(YARDSTICKS);
  const pointsAgainst = (kind: "phantom" | "hidden", board: string): number[] => {
    const horses = Object.keys(FAMILIES).flatMap((family) => playFamily(kind, family, board));
    return juries.map((_, jury) => mean(horses.map(([ours, ...theirs]) => meanPoints(ours, theirs[jury]))));
  };
  const boards = ["30x30", ...SPREAD.boards];
  const points = boards.map((board) => [...pointsAgainst("phantom", board), ...pointsAgainst("hidden", board)]);
  const means = points[0].map((_, column) => mean(points.map((row) => row[column])));
  const rows = [...points, means].map((row, at) => [boards[at] ?? "Mean", ...row.map((value) => value.toFixed(2))]);
  console.log(
    "\nOur mean points over all families with each yardstick as the jury, for phantoms and then hidden horses:",
  );
  printTable([["Board", ...juries, ...juries], ...rows]);
}

export async function run(): Promise<void> {
  printByBoard("Thrifty phantoms:", ["phantom-thrifty"], 40, THRIFTY);
  printByBoard("\nScripted phantoms, half of them dawdling:", ["phantom-script", "phantom-dawdle"], 80, SCRIPTED);
  printByFamily();
  printPoints();
}

// Runs in the browser: the controls of each replay. Game data enters the page only as text, never as markup.
import { type Picture, type View, WIDTH } from "../problem/mod.ts";
import { mountReport } from "./batch_controls.ts";
import { element, mountDialogue, type Replay } from "./dialogue.ts";
import { mountFileViews } from "./file_controls.ts";
import { jumpTargetsOf, listJumpTargets, markSlider } from "./jump_targets.ts";
import { type Actions, listenForKeys } from "./keys.ts";

/** How long the picture takes to slide from one move to the next. */
const STEP_MS = 160;
/** After a pause of the browser, the animation advances by no more than this. */
const MAX_FRAME_MS = 100;
const MS_PER_SECOND = 1000;
/** The animation has arrived when it is this close to its move. */
const EPSILON = 1e-6;
const MAX_ERROR_LENGTH = 200;

function paint(canvas: HTMLCanvasElement, picture: Picture, position: number, reveal: boolean): void {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  // Setting the size also clears the canvas, and resets whatever the view set on the pen.
  Object.assign(canvas, { width, height: Math.ceil((picture.height * width) / WIDTH) });
  const pen = canvas.getContext("2d");
  pen?.scale(width / WIDTH, width / WIDTH);
  if (pen) picture.draw(pen, position, reveal);
}

function mount(root: HTMLElement, view: View<never> | undefined): Actions {
  const part = <Part extends HTMLElement>(selector: string): Part => root.querySelector(selector) as Part;
  const data: Replay = JSON.parse(part("script").textContent ?? "");
  const slider = part<HTMLInputElement>(".slider");
  const reveal = part<HTMLInputElement>(".reveal input");
  const last = data.linesByMove.length - 1;
  const accepted = data.verdict === "AC";
  let move = 0;
  /** The move that the picture shows, which is a fraction while the picture slides towards `move`. */
  let position = 0;
  let playing = false;
  let frameRequest = 0;
  let drawnAtMs = 0;
  const message = root.querySelector(".message")?.textContent ?? "";
  let picture: Picture | undefined;
  let flags: (string | undefined)[] = [];
  const pick = (picked: number): void => goTo(picked, false, null);
  const showDialogue = mountDialogue(part(".dialogue"), data, (flagged) => flags[flagged], pick);

  /** Fits the page to a picture, or to having none. */
  function usePicture(newPicture: Picture | undefined): void {
    picture = newPicture;
    newPicture?.caption(last);
    flags = data.linesByMove.map((_, index) => (index > 0 ? newPicture?.flag?.(index) : undefined));
    const targets = jumpTargetsOf(data, newPicture?.moment);
    listJumpTargets(part(".moments"), targets, message, (target) => goTo(target.move, false, target.line));
    markSlider(part(".marks"), targets, flags);
    root.classList.toggle("plain", !newPicture);
    part(".reveal").hidden = newPicture?.secret === undefined;
    part(".reveal span").textContent = newPicture?.secret ?? "";
    reveal.checked = newPicture?.revealed === true;
    for (const [color, meaning] of newPicture?.legend ?? []) {
      const item = part(".legend").appendChild(element("li", "", meaning));
      item.style.setProperty("--key", color);
    }
  }

  /** A scene comes from a file and a view from a user: if either is faulty, the dialogue must still work. */
  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      const note = "There is no picture, because this game's scene is not one that the problem's view can draw";
      Object.assign(part(".fault"), {
        hidden: false,
        textContent: `${note} (${`${error}`.slice(0, MAX_ERROR_LENGTH)}).`,
      });
      usePicture(undefined);
    }
  }

  /** Leaves equal text alone, since writing it again would drop the reader's selection. */
  function write(selector: string, text: string): void {
    if (part(selector).textContent !== text) part(selector).textContent = text;
  }

  /** Scrolls the dialogue to `line`. With undefined it scrolls to the current move, and with null it stays. */
  function render(line: number | null | undefined): void {
    slider.value = `${move}`;
    write(".counter", `${move} / ${last}`);
    write(".play", playing ? "Pause" : "Play");
    guarded(() => {
      write(".caption", picture?.caption(move) ?? "");
      if (picture) paint(part("canvas"), picture, position, reveal.checked);
    });
    showDialogue(move, line);
  }

  function animate(now: number): void {
    const elapsedMs = Math.max(0, Math.min(now - drawnAtMs, MAX_FRAME_MS));
    drawnAtMs = now;
    if (root.closest("details:not([open])")) playing = false;
    const line = playing ? undefined : null;
    if (playing) {
      position = Math.min(
        last,
        position + (elapsedMs * Number(part<HTMLSelectElement>(".speed").value)) / MS_PER_SECOND,
      );
      move = Math.ceil(position);
      playing = position < last;
    } else {
      position += Math.max(-elapsedMs / STEP_MS, Math.min(elapsedMs / STEP_MS, move - position));
      if (Math.abs(move - position) < EPSILON) position = move;
    }
    render(line);
    if (playing || position !== move) frameRequest = requestAnimationFrame(animate);
  }

  function goTo(target: number, play: boolean = false, line?: number | null): void {
    move = Math.max(0, Math.min(last, target));
    playing = play;
    drawnAtMs = performance.now();
    if (Math.abs(move - position) > 1 || matchMedia("(prefers-reduced-motion)").matches) position = move;
    render(line);
    cancelAnimationFrame(frameRequest);
    if (playing || position !== move) frameRequest = requestAnimationFrame(animate);
  }

  const toggle = (): void => goTo(move === last && !playing ? 0 : move, !playing);
  part(".play").onclick = toggle;
  part(".back").onclick = () => goTo(move - 1);
  part(".step").onclick = () => goTo(move + 1);
  slider.oninput = () => goTo(Number(slider.value));
  // Pressing on the dialogue pauses the replay, or the rows would move away before the click ends.
  part(".dialogue").onpointerdown = () => pick(move);
  reveal.onchange = () => render(null);
  addEventListener("resize", () => render(null));
  root.closest("details")?.addEventListener("toggle", () => render(undefined));

  root.classList.toggle("moveless", last === 0);
  mountFileViews(root);
  const game = { accepted, adaptive: data.adaptive };
  guarded(() => usePicture(data.scene === undefined ? undefined : view?.(data.scene as never, game)));
  // A rejected game opens on its mistake, but output that a checker refused is read from its start.
  const opening =
    accepted || (last === 0 && data.errorLine === undefined) ? undefined : jumpTargetsOf(data, picture?.moment)[0];
  position = Math.min(last, opening?.move ?? 0);
  goTo(position, false, opening ? opening.line : 0);

  // Without a dialogue, Home and End are left to scroll the page or a file.
  if (data.dialogue.length === 0 && last === 0) return {};
  const ends = { home: () => goTo(0, false, 0), end: () => goTo(last), t: () => reveal.click() };
  if (last === 0) return ends;
  return {
    ...ends,
    " ": toggle,
    arrowleft: (stride) => goTo(move - stride),
    arrowright: (stride) => goTo(move + stride),
  };
}

export function mountPage(view?: View<never>): void {
  mountReport();
  const mounted = new Map<HTMLElement, Actions>();
  function mountOpen(): void {
    for (const root of document.querySelectorAll<HTMLElement>(".replay")) {
      if (!mounted.has(root) && !root.closest("details:not([open])")) mounted.set(root, mount(root, view));
    }
  }
  document.addEventListener("toggle", mountOpen, true);
  mountOpen();
  listenForKeys(mounted);
}

// Runs in the browser: brings each replay's markup to life. Game data goes in as text alone.
import { type Picture, type View, WIDTH } from "../problem/mod.ts";
import { mountReport } from "./batch_controls.ts";
import { element, mountDialogue, type Replay } from "./dialogue.ts";
import { mountFileViews } from "./file_controls.ts";
import { jumpTargetsOf, listJumpTargets, markSlider } from "./jump_targets.ts";
import { type Actions, listenForKeys } from "./keys.ts";

const GLIDE_MS = 160;

function paint(canvas: HTMLCanvasElement, picture: Picture, at: number, reveal: boolean): void {
  const width = Math.max(1, Math.round(canvas.clientWidth * devicePixelRatio));
  // Setting the size also clears the canvas, and the pen of whatever the view left in it.
  Object.assign(canvas, { width, height: Math.ceil((picture.height * width) / WIDTH) });
  const pen = canvas.getContext("2d");
  pen?.scale(width / WIDTH, width / WIDTH);
  if (pen) picture.draw(pen, at, reveal);
}

function mount(root: HTMLElement, view: View<never> | undefined): Actions {
  const part = <Part extends HTMLElement>(selector: string): Part => root.querySelector(selector) as Part;
  const data: Replay = JSON.parse(part("script").textContent ?? "");
  const [slider, reveal] = [part<HTMLInputElement>(".slider"), part<HTMLInputElement>(".reveal input")];
  const [last, accepted] = [data.linesByMove.length - 1, data.verdict === "AC"];
  let [move, at, playing, frame, drawnAt] = [0, 0, false, 0, 0];
  const message = root.querySelector(".message")?.textContent ?? "";
  let picture: Picture | undefined;
  let flags: (string | undefined)[] = [];
  const pick = (picked: number): void => go(picked, false, null);
  const showDialogue = mountDialogue(part(".dialogue"), data, (flagged) => flags[flagged], pick);

  /** Fits the page to a picture, or to having none. */
  function adopt(made: Picture | undefined): void {
    picture = made;
    made?.caption(last);
    flags = data.linesByMove.map((_, index) => (index > 0 ? made?.flag?.(index) : undefined));
    const stops = jumpTargetsOf(data, made?.moment);
    listJumpTargets(part(".moments"), stops, message, (stop) => go(stop.move, false, stop.line));
    markSlider(part(".marks"), stops, flags);
    root.classList.toggle("plain", !made);
    part(".reveal").hidden = made?.secret === undefined;
    part(".reveal span").textContent = made?.secret ?? "";
    reveal.checked = made?.revealed === true;
    for (const [color, meaning] of made?.legend ?? []) {
      const item = part(".legend").appendChild(element("li", "", meaning));
      item.style.setProperty("--key", color);
    }
  }

  /** A scene comes from a file and a view from a user: neither may take the dialogue down with it. */
  function guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      const note = "There is no picture, because this game's scene is not one that the problem's view can draw";
      Object.assign(part(".fault"), { hidden: false, textContent: `${note} (${`${error}`.slice(0, 200)}).` });
      adopt(undefined);
    }
  }

  /** Text that is written again is no longer selected. */
  function write(selector: string, text: string): void {
    if (part(selector).textContent !== text) part(selector).textContent = text;
  }

  /** Brings a `line` into sight: the move's own if undefined, and with null none. */
  function render(line: number | null | undefined): void {
    slider.value = `${move}`;
    write(".counter", `${move} / ${last}`);
    write(".play", playing ? "Pause" : "Play");
    guarded(() => {
      write(".caption", picture?.caption(move) ?? "");
      if (picture) paint(part("canvas"), picture, at, reveal.checked);
    });
    showDialogue(move, line);
  }

  function animate(now: number): void {
    const passed = Math.max(0, Math.min(now - drawnAt, 100));
    drawnAt = now;
    if (root.closest("details:not([open])")) playing = false;
    const line = playing ? undefined : null;
    if (playing) {
      at = Math.min(last, at + (passed * Number(part<HTMLSelectElement>(".speed").value)) / 1000);
      [move, playing] = [Math.ceil(at), at < last];
    } else {
      at += Math.max(-passed / GLIDE_MS, Math.min(passed / GLIDE_MS, move - at));
      if (Math.abs(move - at) < 1e-6) at = move;
    }
    render(line);
    if (playing || at !== move) frame = requestAnimationFrame(animate);
  }

  function go(target: number, play: boolean = false, line?: number | null): void {
    [move, playing, drawnAt] = [Math.max(0, Math.min(last, target)), play, performance.now()];
    if (Math.abs(move - at) > 1 || matchMedia("(prefers-reduced-motion)").matches) at = move;
    render(line);
    cancelAnimationFrame(frame);
    if (playing || at !== move) frame = requestAnimationFrame(animate);
  }

  const toggle = (): void => go(move === last && !playing ? 0 : move, !playing);
  part(".play").onclick = toggle;
  part(".back").onclick = () => go(move - 1);
  part(".step").onclick = () => go(move + 1);
  slider.oninput = () => go(Number(slider.value));
  // Rows must keep still under a finger, or no click would land on one.
  part(".dialogue").onpointerdown = () => pick(move);
  reveal.onchange = () => render(null);
  addEventListener("resize", () => render(null));
  root.closest("details")?.addEventListener("toggle", () => render(undefined));

  root.classList.toggle("moveless", last === 0);
  mountFileViews(root);
  const game = { accepted, adaptive: data.adaptive };
  guarded(() => adopt(data.scene === undefined ? undefined : view?.(data.scene as never, game)));
  // A rejected game opens on its mistake, but output that a checker refused is read from its start.
  const opening =
    accepted || (last === 0 && data.errorLine === undefined) ? undefined : jumpTargetsOf(data, picture?.moment)[0];
  at = Math.min(last, opening?.move ?? 0);
  go(at, false, opening ? opening.line : 0);

  // Without a dialogue, Home and End are left to scroll the page or a file.
  if (data.dialogue.length === 0 && last === 0) return {};
  const ends = { home: () => go(0, false, 0), end: () => go(last), t: () => reveal.click() };
  if (last === 0) return ends;
  return { ...ends, " ": toggle, arrowleft: (stride) => go(move - stride), arrowright: (stride) => go(move + stride) };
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

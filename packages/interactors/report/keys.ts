// Runs in the browser: sends each key to one replay, wherever the focus is.

const SHIFT_STRIDE = 10;

/** What a replay does for each key's name. `stride` is the number of moves to step by. */
export type Actions = Readonly<Record<string, (stride: number) => void>>;

/** `replays` are those that have been opened so far. */
export function listenForKeys(replays: ReadonlyMap<HTMLElement, Actions>): void {
  const areaOf = (root: HTMLElement): Element => root.closest("details") ?? document.documentElement;

  /** The open replay that holds the focus, or else the last one. Other controls keep their own keys. */
  function replayFor(target: Element): HTMLElement | undefined {
    const open = [...replays.keys()].filter((root) => !root.closest("details:not([open])"));
    const holder = open.find((root) => areaOf(root).contains(target));
    return holder || target.matches("button, input, select, summary") ? holder : open.pop();
  }

  function handle(event: KeyboardEvent): void {
    const root = replayFor(event.target as Element);
    // On a layout without Latin letters, T is the key in T's place.
    const name = event.code === "KeyT" && event.key > "z" ? "t" : event.key.toLowerCase();
    const action = root && replays.get(root)?.[name];
    if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
    // Space is left to a checkbox, which no other key can toggle.
    if (name === " " && (event.target as Element).matches("[type=checkbox]")) return;
    // Firefox presses a focused button on the keyup of Space, even if the keydown was prevented.
    event.preventDefault();
    if (event.type === "keydown" && !(event.repeat && name.length === 1)) action(event.shiftKey ? SHIFT_STRIDE : 1);
  }

  document.addEventListener("keydown", handle, true);
  document.addEventListener("keyup", handle, true);
}

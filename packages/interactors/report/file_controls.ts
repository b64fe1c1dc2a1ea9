// Runs in the browser: keeps a plain test's first difference within reach.

/** Scrolls the outputs of a replay to their marked line, now and whenever its button is pressed. */
export function mountFileViews(replay: HTMLElement): void {
  const panel = replay.querySelector(".outputs");
  const mark = panel?.querySelector("mark");
  if (!panel || !mark) return;
  const showDifference = (): void => {
    // Only the panel scrolls, so that the verdict above it stays in sight.
    panel.scrollTop += mark.getBoundingClientRect().top - panel.getBoundingClientRect().top - panel.clientHeight / 2;
  };
  replay.querySelector(".to-difference")?.addEventListener("click", showDifference);
  showDifference();
}

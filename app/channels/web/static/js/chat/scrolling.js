// Keeps the newest part of a chat in view until the reader takes over.

import { isRunning } from "./turn.js";

const NEAR_BOTTOM_PX = 80;
const MARGIN_PX = 16;

/** What the model streams is followed to its end. What arrives whole, a pack or a recipe, is shown from its start. */
function startOf({ view, pack }, screenHeight) {
  if (pack && (!view || pack.offsetTop - view.element.offsetTop > screenHeight / 3)) return pack;
  const streamed = view && (isRunning(view.turn) || view.turn.events.some((event) => event.type === "usage"));
  return pack || !streamed ? view?.element : null;
}

/** `latest()` gives the last turn's `view`, and the `pack` element if one ends the chat. Returns "follow again". */
export function followLatest(scroller, turns, latest, signal) {
  let following = true;
  let top = 0;
  const running = () => latest().view && isRunning(latest().view.turn);

  const resized = new ResizeObserver(() => {
    if (!following || !turns.isConnected) return;
    const start = startOf(latest(), scroller.clientHeight);
    scroller.scrollTop = start ? start.offsetTop - MARGIN_PX : scroller.scrollHeight;
  });
  resized.observe(turns);
  resized.observe(scroller);
  signal.addEventListener("abort", () => resized.disconnect());

  scroller.addEventListener("scroll", () => {
    const near = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < NEAR_BOTTOM_PX;
    if (running()) following = near || (following && scroller.scrollTop >= top);
    top = scroller.scrollTop;
  });
  for (const gesture of ["wheel", "touchmove", "keydown", "pointerdown"]) {
    const takeOver = ({ target }) => {
      if (!running() || (gesture === "pointerdown" && target.closest(".sheet, summary"))) following = false;
    };
    scroller.addEventListener(gesture, takeOver, { passive: true });
  }

  return () => (following = true);
}

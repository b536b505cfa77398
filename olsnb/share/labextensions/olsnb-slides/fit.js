// Scales a slide to the screen. Lengths are those of deck.css, before scaling.

const [WIDTH, HEIGHT] = [960, 540];
const LEAST_PICTURE = 240;
const SHRINKING = [1, 0.95, 0.9, 0.85, 0.8, 0.75, 0.7]; // after that, the slide scrolls

export function fit(deck, notebook) {
  const pane = notebook.querySelector(".jp-WindowedPanel-outer") ?? notebook;
  const cells = [...notebook.querySelectorAll(".olsnb-on-slide")];
  const all = (selector) => cells.flatMap((cell) => [...cell.querySelectorAll(selector)]);
  const set = (name, value) => deck.style.setProperty(`--olsnb-${name}`, value);

  const hasOneExplorer = all(".olsnb-explorer").length === 1;
  deck.dataset.olsnbLayout = !hasOneExplorer ? "page" : cells.length > 1 ? "beside" : "alone";
  const flow = notebook.querySelector(".olsnb-on-slide")?.parentElement;
  if (!flow) return;
  const pictures = all(".jp-RenderedImage img").length;
  const lines = all(".cm-scroller, .jp-RenderedText, .jp-MarkdownOutput, mjx-container[display]");
  const scrolled = pane.scrollTop;

  for (const shrink of SHRINKING) {
    set("zoom", shrink * Math.min(deck.clientWidth / WIDTH, deck.clientHeight / HEIGHT));
    set("picture", "0px");
    const spare = pane.clientHeight - flow.offsetHeight - 1;
    set("picture", `${Math.max(spare / (pictures || 1), LEAST_PICTURE)}px`);
    const isCut = lines.some((line) => line.scrollWidth > line.clientWidth + 1);
    if (!isCut && flow.offsetHeight <= pane.clientHeight) break;
  }
  pane.scrollTop = scrolled;
}

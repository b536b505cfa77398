// Shows a live notebook one slide at a time, and gives the keys to the presenter.

import { fit } from "./fit.js";

const STEPS = { ArrowRight: 1, ArrowDown: 1, PageDown: 1, ArrowLeft: -1, ArrowUp: -1, PageUp: -1 };
const TEXT = ".cm-editor, textarea, input:not([type=checkbox]), [contenteditable=true]";
const LINES_OVER_A_PICTURE = 7;

// Such a cell ends one slide with its code, and starts the next with its output.
function crowdsItsPicture({ model }) {
  const hasPicture = model.outputs?.toJSON().some((output) => output.data?.["image/png"]);
  return hasPicture && model.sharedModel.getSource().split("\n").length > LINES_OVER_A_PICTURE;
}

function cutIntoSlides(notebook) {
  const slides = [];
  for (const cell of notebook.widgets) {
    const kind = cell.model.getMetadata("slideshow")?.slide_type;
    if (kind === "skip" || kind === "notes") continue;
    if (kind === "slide" || kind === "subslide" || !slides.length) slides.push([]);
    slides.at(-1).push(cell);
    if (crowdsItsPicture(cell)) slides.push([cell]);
  }
  return slides;
}

function addFooter(parent, actions) {
  const footer = parent.appendChild(document.createElement("nav"));
  footer.className = "olsnb-footer";
  footer.append(document.createElement("output"));
  for (const [textContent, title, onclick] of actions) {
    footer.append(Object.assign(document.createElement("button"), { textContent, title, onclick }));
  }
  return footer;
}

export function present(app, panel) {
  const notebook = panel.content;
  const slides = cutIntoSlides(notebook);
  if (!slides.length || document.querySelector(".olsnb-deck")) return;
  const config = notebook.notebookConfig;
  const presenting = new AbortController();
  const startsAbove = ([first]) => notebook.widgets.indexOf(first) <= notebook.activeCellIndex;
  let current = Math.max(slides.findLastIndex(startsAbove), 0);
  const cells = () => slides[current].filter((cell) => !cell.isDisposed);

  const refit = () => presenting.signal.aborted || fit(panel.node, notebook.node);
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));

  function clear() {
    resizes.disconnect();
    notebook.mode = "command";
    for (const cell of cells()) {
      cell.node.classList.remove("olsnb-on-slide", "olsnb-code-only", "olsnb-output-only");
      if (cell.model.type === "markdown") cell.rendered = true;
      cell.node.querySelectorAll("details").forEach((answer) => (answer.open = false));
    }
  }

  function show() {
    const [first] = cells();
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(first);
    for (const cell of cells()) {
      cell.addClass("olsnb-on-slide");
      cell.toggleClass("olsnb-code-only", Boolean(slides[current + 1]?.includes(cell)));
      cell.toggleClass("olsnb-output-only", Boolean(slides[current - 1]?.includes(cell)));
    }
    for (const { node } of [panel, ...cells()]) resizes.observe(node);
    // An answer that starts a slide was asked for, and a remote cannot unfold it.
    const answer = first?.node.querySelector(".jp-MarkdownOutput > details:first-child");
    if (answer) answer.open = true;
    footer.firstChild.value = `${current + 1} / ${slides.length}`;
    refit();
    footer.focus(); // not left in a cell that is now hidden
    notebook.node.querySelector(".jp-WindowedPanel-outer")?.scrollTo(0, 0);
  }

  function move(step) {
    if (!slides[current + step]) return;
    clear();
    current += step;
    show();
  }

  function stop() {
    if (presenting.signal.aborted) return;
    presenting.abort();
    panel.disposed.disconnect(stop);
    app.shell.currentChanged.disconnect(onTabChange);
    document.body.classList.remove("olsnb-presenting");
    if (document.fullscreenElement) document.exitFullscreen();
    if (panel.isDisposed) return resizes.disconnect();
    clear();
    footer.remove();
    panel.removeClass("olsnb-deck");
    notebook.notebookConfig = config;
    panel.fit();
    if (app.shell.currentWidget !== panel) return;
    notebook.activate();
    requestAnimationFrame(() => notebook.scrollToItem(notebook.activeCellIndex, "start"));
  }

  function onKey(event) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target.closest(".jp-Dialog")) return;
    const typing = target.closest(TEXT);
    const sliding = target.closest(".widget-slider") && /Up|Down|Home|End/.test(key);
    if (key === "PageDown" || key === "PageUp") move(STEPS[key]);
    else if (key === "Enter" && event.shiftKey) app.commands.execute("notebook:run-cell");
    else if (typing || sliding) return;
    else if (key in STEPS) move(STEPS[key]);
    else if (key === "Home") move(-current);
    else if (key === "Escape") stop();
    // A remote's other buttons send F5, which reloads, and B, which would add a cell.
    else if (key !== "F5") return event.stopPropagation();
    event.preventDefault();
    event.stopPropagation();
  }

  const footer = addFooter(panel.node, [
    ["‹", "←", () => move(-1)],
    ["›", "→", () => move(1)],
    ["×", "Esc", stop],
  ]);
  footer.tabIndex = -1;
  const { signal } = presenting;
  window.addEventListener("keydown", onKey, { capture: true, signal });
  // In full screen the browser keeps Esc to itself.
  const onScreenChange = () => document.fullscreenElement || notebook.mode === "edit" || stop();
  document.addEventListener("fullscreenchange", onScreenChange, { signal });
  document.documentElement.requestFullscreen?.().catch(() => {}); // the window will do
  panel.disposed.connect(stop);
  const onTabChange = () => app.shell.currentWidget === panel || stop(); // a link was followed
  app.shell.currentChanged.connect(onTabChange);
  // This mode takes cells off the page. The change is not saved in the user's settings.
  if (config.windowingMode === "full") {
    notebook.notebookConfig = { ...config, windowingMode: "none" };
  }
  document.body.classList.add("olsnb-presenting");
  panel.addClass("olsnb-deck");
  show();
}

// Shows a live notebook one slide at a time, and gives the keys to the presenter.

import { fit } from "./fit.js";
import { holdsNextControl, remote } from "./remote.js";

const ANSWER = ".jp-MarkdownOutput details";
const FIRST_ANSWER = ".jp-MarkdownOutput > details:first-child";
const PRESSABLE = "button, summary, input, select";
const TEXT = ".cm-editor, textarea, input:not([type=checkbox]), [contenteditable=true]";
const REMOTE_STEPS = { PageDown: true, ArrowRight: true, PageUp: false, ArrowLeft: false };
const LINES_OVER_A_PICTURE = 7;

// Such a cell ends one slide with its code, and starts the next with its output.
function crowdsItsPicture({ model }) {
  const hasPicture = model.outputs?.toJSON().some((output) => output.data?.["image/png"]);
  return hasPicture && model.sharedModel.getSource().split("\n").length > LINES_OVER_A_PICTURE;
}

function cutIntoSlides(notebook) {
  const kind = (cell) => cell.model.getMetadata("slideshow")?.slide_type;
  const startsASlide = (cell) => ["slide", "subslide"].includes(kind(cell));
  const isUnmarked = !notebook.widgets.some(startsASlide);
  const slides = [];
  for (const cell of notebook.widgets) {
    if (["skip", "notes"].includes(kind(cell)) || !cell.model.sharedModel.getSource()) continue;
    if (isUnmarked || startsASlide(cell) || !slides.length) slides.push([]);
    slides.at(-1).push(cell);
    if (crowdsItsPicture(cell)) slides.push([cell]);
  }
  return slides;
}

// Scroll a slide that is too tall by most of a screen, and say whether it moved.
function scrolls(pane, direction) {
  const before = pane.scrollTop;
  pane.scrollBy(0, direction * 0.8 * pane.clientHeight);
  return Math.abs(pane.scrollTop - before) > 2;
}

// Tab goes round the slide's controls, and not on to the menus behind it.
function focusNextControl(deck, backwards) {
  const controls = [...deck.querySelectorAll(`${PRESSABLE}, a, textarea, [role=slider]`)];
  if (backwards) controls.reverse();
  const later = controls.slice(controls.indexOf(document.activeElement) + 1);
  for (const control of [...later, ...controls]) {
    control.focus(); // one that is hidden or disabled refuses
    if (control === document.activeElement) return;
  }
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
  const pane = notebook.node.querySelector(".jp-WindowedPanel-outer") ?? notebook.node;

  const answers = () => cells().flatMap(({ node }) => [...node.querySelectorAll(ANSWER)]);
  // An answer that starts a slide comes with it, since its question was on the last one.
  const firstAnswer = () => cells()[0]?.node.querySelector(FIRST_ANSWER);
  const openAnswers = () => notebook.node.querySelectorAll(`${ANSWER}[open]`);
  const foldAll = () => openAnswers().forEach((answer) => (answer.open = false));
  const openBefore = openAnswers();

  const controls = remote(panel.node);

  function refit() {
    if (presenting.signal.aborted) return;
    fit(panel.node, notebook.node);
    footer.classList.toggle("olsnb-has-controls", controls.hasControls());
  }
  const resizes = new ResizeObserver(() => requestAnimationFrame(refit));

  function clear() {
    resizes.disconnect();
    controls.letGo();
    notebook.mode = "command";
    for (const cell of cells()) {
      cell.node.classList.remove("olsnb-on-slide", "olsnb-code-only", "olsnb-output-only");
    }
  }

  function show() {
    const [first] = cells();
    notebook.deselectAll();
    notebook.activeCellIndex = notebook.widgets.indexOf(first);
    for (const cell of cells()) {
      if (cell.model.type === "markdown") cell.rendered = true;
      cell.addClass("olsnb-on-slide");
      cell.toggleClass("olsnb-code-only", Boolean(slides[current + 1]?.includes(cell)));
      cell.toggleClass("olsnb-output-only", Boolean(slides[current - 1]?.includes(cell)));
    }
    for (const { node } of [panel, ...cells()]) resizes.observe(node);
    footer.firstChild.value = `${current + 1} / ${slides.length}`;
    refit();
    footer.focus(); // not left in a cell that is now hidden
    pane.scrollTo(0, 0);
  }

  function goTo(index) {
    if (!slides[index]) return;
    clear();
    current = index;
    show();
  }

  function next() {
    if (scrolls(pane, 1)) return;
    let answer = answers().find(({ open }) => !open);
    if (!answer) {
      goTo(current + 1);
      answer = firstAnswer();
    }
    if (answer) answer.open = true;
  }

  // Undoes `next`. A slide keeps its answers as they were left.
  function previous() {
    if (scrolls(pane, -1)) return;
    const answer = answers().findLast(({ open }) => open);
    if (answer) answer.open = false;
    if (!answer || answer === firstAnswer()) goTo(current - 1);
  }

  function jumpTo(index) {
    foldAll();
    goTo(index);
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
    foldAll();
    openBefore.forEach((answer) => (answer.open = true));
    footer.remove();
    panel.removeClass("olsnb-deck");
    notebook.notebookConfig = config;
    panel.fit();
    if (app.shell.currentWidget !== panel) return;
    notebook.activate();
    requestAnimationFrame(() => notebook.scrollToItem(notebook.activeCellIndex, "start"));
  }

  function onKey(event) {
    const { key, shiftKey, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (target.closest(".jp-Dialog") || !event.isTrusted) return; // or made by remote.js
    const typing = target.closest(TEXT);
    const sliding = target.closest(".widget-slider, select") && /Up|Down|Home|End/.test(key);
    const pressing = target.closest(PRESSABLE) && key === " ";
    if (controls.held() && key in REMOTE_STEPS) controls.work(REMOTE_STEPS[key]);
    else if (holdsNextControl(key) && !typing) controls.holdNext();
    else if (key === "PageDown") next();
    else if (key === "PageUp") previous();
    else if (key === "Enter" && shiftKey) app.commands.execute("notebook:run-cell");
    else if (key === "Tab" && !target.closest(".cm-editor")) focusNextControl(panel.node, shiftKey);
    else if (typing || sliding || pressing) return;
    else if (key === "ArrowLeft" || key === "ArrowUp" || (key === " " && shiftKey)) previous();
    else if (key === "ArrowRight" || key === "ArrowDown" || key === " ") next();
    else if (key === "Home") jumpTo(0);
    else if (key === "End") jumpTo(slides.length - 1);
    else if (key === "Escape") stop();
    // A remote's last button sends F5, which would reload. A letter could change a cell.
    else if (key !== "F5") return event.stopPropagation();
    event.preventDefault();
    event.stopPropagation();
  }

  const footer = addFooter(panel.node, [
    ["B ◂●▸", "B", controls.holdNext],
    ["‹", "←", previous],
    ["›", "→", next],
    ["×", "Esc", stop],
  ]);
  footer.tabIndex = -1;
  const { signal } = presenting;
  window.addEventListener("keydown", onKey, { capture: true, signal });
  const keepProse = (event) => event.target.closest(".jp-MarkdownCell") && event.stopPropagation();
  panel.node.addEventListener("dblclick", keepProse, { capture: true, signal });
  notebook.node.addEventListener("pointerdown", controls.letGo, { capture: true, signal });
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
  foldAll();
  show();
}

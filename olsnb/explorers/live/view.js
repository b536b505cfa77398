// Shows the frames that Python draws, and tells Python where the pointer is.

function element(tag, className, parent, text = "") {
  const child = parent.appendChild(document.createElement(tag));
  child.className = className;
  child.textContent = text;
  return child;
}

function showNumbers(list, numbers) {
  list.replaceChildren();
  for (const [label, value] of numbers) {
    const item = element("div", "olsnb-number", list);
    element("div", "olsnb-label", item, label);
    element("div", value.includes("\n") ? "olsnb-value olsnb-matrix" : "olsnb-value", item, value);
  }
}

function followPointer(stage, model) {
  let gesture = null;
  const report = (event) => {
    const box = stage.getBoundingClientRect();
    const [width, height] = model.get("size");
    return {
      gesture,
      x: ((event.clientX - box.left) / box.width) * width,
      y: ((box.bottom - event.clientY) / box.height) * height,
      // How near counts as on a point: a fixed distance on the screen, wider for a finger.
      reach: ((event.pointerType === "touch" ? 22 : 12) / box.width) * width,
    };
  };
  // Presses and releases are messages, so none is lost. Moves are a trait, of which
  // ipywidgets keeps only the latest while Python is busy, so none queues up.
  stage.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    gesture = Math.random();
    stage.setPointerCapture(event.pointerId);
    model.send({ kind: "press", ...report(event) });
  });
  stage.addEventListener("pointermove", (event) => {
    if (gesture === null || !event.isPrimary) return;
    model.set("pointer", { kind: "move", ...report(event) });
    model.save_changes();
  });
  stage.addEventListener("pointerup", (event) => {
    if (gesture === null || !event.isPrimary) return;
    model.send({ kind: "release", ...report(event) });
    gesture = null;
  });
  stage.addEventListener("pointercancel", () => (gesture = null));
  stage.addEventListener("dblclick", (event) => model.send({ kind: "double", ...report(event) }));
}

function render({ model, el }) {
  const [width, height] = model.get("size");
  const view = element("div", "olsnb-view", el);
  view.style.maxWidth = `${model.get("screen_width")}px`;

  const stage = element("div", "olsnb-stage", view);
  stage.setAttribute("role", "img");
  stage.setAttribute("aria-label", model.get("alt"));
  stage.style.aspectRatio = `${width} / ${height}`;
  stage.innerHTML = `<img draggable="false"><svg viewBox="0 0 ${width} ${height}">
    <g transform="translate(0 ${height}) scale(1 -1)"></g></svg>`;
  Object.assign(stage.querySelector("img"), { src: model.get("backdrop"), alt: model.get("alt") });
  const overlay = stage.querySelector("g");
  const numbers = element("div", "olsnb-numbers", view);
  const note = element("div", "olsnb-note", view);
  const error = element("div", "olsnb-error", view);
  error.setAttribute("role", "alert");

  const paint = () => {
    const frame = model.get("frame");
    overlay.innerHTML = frame.overlay; // its text is escaped in layers.py
    showNumbers(numbers, frame.numbers);
    note.textContent = frame.note;
    error.textContent = frame.error;
  };
  paint();
  model.on("change:frame", paint);
  if (model.get("draggable")) {
    stage.classList.add("olsnb-draggable");
    followPointer(stage, model);
  }
  return () => model.off("change:frame", paint);
}

export default { render };

// Plays an explorer's recorded frames behind native controls. It follows paint.js.

const MOST_SCALE = 1.45; // pixels to the point, as in a notebook
const MOST_PHONE_SCALE = 1.25;

async function load(address) {
  const script = Object.assign(document.createElement("script"), { src: address });
  await new Promise((onload, onerror) => {
    document.head.append(Object.assign(script, { onload, onerror }));
  });
  const bytes = Uint8Array.from(atob(script.recording), (c) => c.charCodeAt(0));
  const text = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Response(text).json();
}

function makeControl(row, name, isSwitch) {
  const label = element("label", isSwitch ? "switch" : "slider", row);
  element("span", "", label, name);
  const input = element("input", "", label);
  input.type = isSwitch ? "checkbox" : "range";
  input.setAttribute("aria-label", name);
  const readout = isSwitch ? null : element("span", "stop", label);
  return {
    input,
    index: () => Number(isSwitch ? input.checked : input.value),
    show(index, labels) {
      if (isSwitch) return (input.checked = Boolean(index));
      Object.assign(input, { max: labels.length - 1, value: index, disabled: labels.length < 2 });
      input.setAttribute("aria-valuetext", (readout.textContent = labels[index]));
    },
  };
}

// `state` holds the scene and the controls' values, and outlives a change of layout.
function play(player, recording, state, alt) {
  state.values ??= recording.opening;
  player.replaceChildren();
  const row = element("div", "controls", player);
  const picture = painter(element("div", "olsnb-view", player), alt);
  picture.lay(recording.size, recording.backdrop);
  picture.numbers.role = picture.note.role = "status";
  const scene = () => recording.scenes[state.scene];

  const controls = recording.controls.map((name, i) => {
    const control = makeControl(row, name, typeof state.values[i] === "boolean");
    control.input.addEventListener("input", () => {
      state.values[i] = scene().stops[i][control.index()];
      show();
    });
    return control;
  });
  const buttons = recording.buttons.map((name, i) => {
    const button = element("button", "", row, name);
    button.addEventListener("click", () => {
      const link = scene().links[i];
      if (!link) return;
      state.scene = link.scene;
      state.values = link.sets.map((value, j) => value ?? state.values[j]);
      show();
    });
    return button;
  });

  function show() {
    const { stops, labels, frames, links } = scene();
    const indices = state.values.map((value, i) => stops[i].indexOf(value));
    controls.forEach((control, i) => control.show(indices[i], labels[i]));
    // Not `disabled`, which would take the keyboard's focus away.
    buttons.forEach((button, i) => (button.ariaDisabled = !links[i]));
    const place = indices.reduce((before, index, i) => before * stops[i].length + index, 0);
    const [pieces, numbers, note] = frames[place];
    picture.paint({ overlay: pieces.map((i) => recording.pieces[i]).join(""), numbers, note });
  }
  show();
}

function comeAlive(figure) {
  const player = figure.querySelector(".player");
  const { wide, phone, fullWidth } = player.dataset;
  const state = { scene: 0 };
  let wanted = null;
  new ResizeObserver(async () => {
    if (matchMedia("print").matches || !figure.clientWidth) return;
    const address = figure.clientWidth >= fullWidth * LEAST_SCALE ? wide : phone;
    if (address === wanted) return;
    wanted = address;
    const recording = await load(address);
    if (address !== wanted) return;
    player.style.setProperty("--olsnb-scale", address === wide ? MOST_SCALE : MOST_PHONE_SCALE);
    // The keyboard may be on the still, or on a control of the other layout.
    const controls = () => [...player.querySelectorAll("input, button")];
    const focused = controls().indexOf(document.activeElement);
    const hadFocus = figure.contains(document.activeElement);
    play(player, recording, state, figure.querySelector("a > img").alt);
    figure.classList.add("live");
    if (hadFocus) controls()[Math.max(focused, 0)].focus({ preventScroll: true });
  }).observe(figure);
}

addEventListener("DOMContentLoaded", () => {
  const near = new IntersectionObserver(
    (entries) => {
      for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
        near.unobserve(target);
        comeAlive(target);
      }
    },
    { rootMargin: "100% 0px" },
  );
  document.querySelectorAll("figure:has(.player)").forEach((figure) => near.observe(figure));
});

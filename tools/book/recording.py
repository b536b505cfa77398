"""Record an explorer's frames from Python, for `player.js` to show with no Python."""

import ast
import gzip
import json
import re
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from itertools import product
from math import prod
from typing import Any

import ipywidgets

from olsnb import explorers
from olsnb.explorers.live.explorer import Explorer
from tools.book.plans import PLANS, Plan, Presses, steps

PHONE_ROOM = [295, 200]  # points: a 390-pixel screen shows each at over 1.1 pixels
MOST_FRAMES = 1500
OWN_DATA = "it is not one plain call, with the course's own data"


@dataclass
class Scene:
    """The controls' stops after some presses, and the frame for each combination."""

    presses: Presses
    stops: list[list]
    frames: dict[tuple, dict]


class Unrecordable(ValueError):
    """It says why an explorer stays a picture."""


def construction(source: str) -> str:
    """Return the call in a cell that does nothing but make an explorer, and show it."""
    imports = ast.Import | ast.ImportFrom
    with suppress(SyntaxError):  # a magic, perhaps
        match [s for s in ast.parse(source).body if not isinstance(s, imports)]:
            case [ast.Expr(call)] | [ast.Assign(value=call), ast.Expr(ast.Name())]:
                if ast.unparse(call).partition("(")[0] in dir(explorers):
                    return ast.unparse(call)
    raise Unrecordable(OWN_DATA)


def construct(call: str, on_phone: bool) -> Explorer:
    """Make the explorer, laid out for a phone or at its full size. Run nothing else."""
    node: Any = ast.parse(call, mode="eval").body
    try:
        arguments = [ast.literal_eval(argument) for argument in node.args]
        keywords = {word.arg: ast.literal_eval(word.value) for word in node.keywords}
        explorer = getattr(explorers, node.func.id)(*arguments, **keywords)
    except (AttributeError, TypeError, ValueError) as error:
        raise Unrecordable(OWN_DATA) from error
    if on_phone:
        explorer.view.room = PHONE_ROOM
    return explorer


class Recording:
    """Every planned state of one explorer, and where each button leads."""

    def __init__(self, call: str, on_phone: bool) -> None:
        self.explorer = explorer = construct(call, on_phone)
        plan = _plan(call, explorer)
        self.left_out = [explorer.controls[key].description for key in plan.left_out]
        self.controls: dict[str, Any] = {}
        self.buttons: dict[str, Any] = {}
        for key, control in explorer.controls.items():
            if control.layout.display != "none" and key not in plan.left_out:
                is_button = isinstance(control, ipywidgets.Button)
                (self.buttons if is_button else self.controls)[key] = control
        self.opening = self._values()
        self.scenes = [self._record(presses, plan) for presses in plan.scenes]
        self.scenes += [self._record(presses, None) for presses in plan.still_scenes]
        self.links = [[self._link(s, b) for b in self.buttons] for s in self.scenes]

    def _values(self) -> tuple:
        return tuple(control.value for control in self.controls.values())

    def _go_to(self, presses: Presses, values: Sequence = ()) -> None:
        with self.explorer.changing():
            self.explorer.reset()
            for button in presses:
                self.buttons[button].click()
        self._set(values or self._values())

    def _set(self, values: Sequence) -> dict:
        with self.explorer.changing():
            for control, value in zip(self.controls.values(), values, strict=True):
                control.value = value
        if self._values() != tuple(values):
            raise Unrecordable(OWN_DATA)
        return self.explorer.view.frame

    def _record(self, presses: Presses, plan: Plan | None) -> Scene:
        self._go_to(presses)
        stops = [
            sorted({c.value, *(plan.stops.get(key) or _all_stops(c) if plan else [])})
            for key, c in self.controls.items()
        ]
        return Scene(presses, stops, {v: self._set(v) for v in product(*stops)})

    def _link(self, scene: Scene, button: str) -> dict | None:
        """Press a button in opposite corners of a scene, and find where it led.

        It sets those controls that end up alike, and keeps the others.
        """
        results = []
        for end in 0, -1:
            self._go_to(scene.presses, [stops[end] for stops in scene.stops])
            self.buttons[button].click()
            results.append((self._values(), self.explorer.view.frame))
        for index, target in enumerate(self.scenes):
            if all(target.frames.get(values) == frame for values, frame in results):
                pairs = zip(results[0][0], results[1][0], strict=True)
                return {
                    "scene": index,
                    "sets": [a if a == b else None for a, b in pairs],
                }
        if button.startswith("new sample"):  # after the last comes the first again
            return {"scene": 0, "sets": [None] * len(self.controls)}
        return None

    def script(self) -> str:
        """Return a script that hands over the recording: a folder allows no `fetch`."""
        pieces: dict[str, int] = {}  # most of one frame's SVG is in others too

        def packed(frame: dict) -> list:
            tags = re.split("(?=<)", frame["overlay"])
            overlay = [pieces.setdefault(tag, len(pieces)) for tag in tags]
            return [overlay, frame["numbers"], frame["note"]]

        scenes = [
            {
                "stops": scene.stops,
                "labels": [*map(_labels, self.controls.values(), scene.stops)],
                "frames": [*map(packed, scene.frames.values())],
                "links": links,
            }
            for scene, links in zip(self.scenes, self.links, strict=True)
        ]
        data = {
            "size": self.explorer.view.size,
            "backdrop": self.explorer.view.backdrop,
            "controls": [control.description for control in self.controls.values()],
            "buttons": [button.description for button in self.buttons.values()],
            "opening": self.opening,
            "scenes": scenes,
            "pieces": list(pieces),
        }
        text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
        content = b64encode(gzip.compress(text.encode(), 6, mtime=0)).decode()
        return f'document.currentScript.recording = "{content}";\n'


def _plan(call: str, explorer: Explorer) -> Plan:
    """Choose the finest plan that this explorer's sliders keep small enough."""
    if getattr(getattr(explorer, "chart", None), "fitted", False):
        raise Unrecordable(OWN_DATA)
    name = type(explorer).__name__
    for plan in (PLANS[key] for key in (call, name, f"{name}()") if key in PLANS):
        stops = [
            len(plan.stops.get(key) or _all_stops(control))
            for key, control in explorer.controls.items()
            if control.layout.display != "none" and hasattr(control, "value")
        ]
        if prod(stops) * len(plan.scenes) <= MOST_FRAMES:
            return plan
    raise Unrecordable("its sliders have too many stops")


def _all_stops(control: Any) -> Sequence:
    if isinstance(control, ipywidgets.Checkbox):
        return False, True
    if isinstance(control, ipywidgets.SelectionSlider):
        return control.options
    return steps(control.min, control.max, control.step)


def _labels(control: Any, stops: list) -> list[str]:
    form = getattr(control, "readout_format", "")
    return [format(stop, form) for stop in stops]

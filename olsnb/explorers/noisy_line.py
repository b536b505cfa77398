"""A true line, a noisy sample of it, and the fit, with a slider for everything."""

import numpy as np

import olsnb
from olsnb.explorers.live.controls import count_slider, slider, switch
from olsnb.explorers.live.explorer import Explorer, Readout, fixed, off_chart
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.lines import mark_edges, point_style, segments, straight_line
from olsnb.plots.style import FIT, RESIDUAL, TRUTH, Picture, Style
from olsnb.solvers.textbook import add_ones, solve_qr

# Room for the lesson's experiments: room for the sliders' ends would squash the data.
X_LIMITS, Y_LIMITS, RESIDUAL_LIMIT = (-0.1, 5.1), (-3.5, 14), 7
STEM: Style = RESIDUAL | {"zorder": 1.9}  # under the points, even those of a crowd
SETTINGS = "noise", "intercept", "slope", "sample_size", "fit_intercept"


class NoisyLine(Explorer):
    """Set the truth and watch the fit. Read `x`, `y`, `model` and `residuals`.

    For one experiment, name its settings: `NoisyLine(noise=1, sample_size=50)` shows
    those two controls alone, and starts them at those values.
    """

    initial_state = {"seed": 4}

    def __init__(self, **settings: float) -> None:
        self.noise = slider("noise", 2, 0, 3, 0.1)
        self.intercept = slider("intercept", 3, -4, 6, 0.2)
        self.slope = slider("slope", 1, -1, 1.5, 0.1)
        self.sample_size = count_slider("sample size", 20, 2, 200)
        self.fit_intercept = switch("fit intercept", True)
        controls = {name: getattr(self, name) for name in SETTINGS}
        for name, value in settings.items():
            if name not in controls:
                raise TypeError(f"No setting is called {name!r}. Try {SETTINGS}.")
            control = controls[name]
            control.value = value
            if control.value != value:
                raise ValueError(
                    f"The slider for {name} cannot be set to {value}. It goes from "
                    f"{control.min:g} to {control.max:g}, in steps of {control.step:g}."
                )
        for name in controls.keys() - (settings or controls):
            controls[name].layout.display = "none"
        buttons = {"new sample": self.new_sample, "reset": self.reset}
        super().__init__(*controls.values(), buttons=buttons)

    @property
    def model(self) -> "olsnb.OLSRegression":
        """The fit on the screen. Made on request, as scikit-learn loads slowly."""
        model = olsnb.OLSRegression(fit_intercept=self.fit_intercept.value)
        return model.fit(self.x[:, None], self.y)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_noisy_line"])
        left = picture.panel(121, xlabel="x", ylabel="y", xlim=X_LIMITS)
        left.set(ylim=Y_LIMITS, yticks=range(-2, 15, 2))
        right = picture.panel(122, xlabel="x", ylabel="residual", xlim=X_LIMITS)
        right.set_ylim(-RESIDUAL_LIMIT, RESIDUAL_LIMIT)
        right.axhline(0, **FIT)
        return picture

    def update(self) -> Readout:
        # Always draw the largest sample, so that a slider keeps the points it has.
        random, m = np.random.default_rng(self.seed), self.sample_size.value
        x = random.uniform(0, 5, self.sample_size.max)[:m]
        unit_noise = random.normal(size=self.sample_size.max)[:m]
        truth = np.array([self.intercept.value, self.slope.value])
        y = truth[0] + truth[1] * x + self.noise.value * unit_noise
        beta = np.zeros(2)
        used = slice(0 if self.fit_intercept.value else 1, None)
        beta[used] = solve_qr(add_ones(x)[:, used], y)
        residuals = y - beta[0] - beta[1] * x
        self.x, self.y, self.residuals = x, y, residuals

        left, right = self.panels
        line(left, "data", x, y).set(**point_style(x))
        hidden = mark_edges(left, x, y) | (np.abs(residuals) > RESIDUAL_LIMIT)
        straight_line(left, "true line", truth, TRUTH)
        straight_line(left, "fitted line", beta, FIT)
        line(left, "residuals", *segments(x, y - residuals, x, y), **STEM)
        line(right, "_points", x, residuals).set(**point_style(x))
        line(right, "_stems", *segments(x, 0, x, residuals), **STEM)

        mse = np.mean(residuals**2)
        numbers = {
            tr("intercept: true, fit"): f"{fixed(truth[0])}, {fixed(beta[0])}",
            tr("slope: true, fit"): f"{fixed(truth[1])}, {fixed(beta[1])}",
            tr("error of the slope"): fixed(beta[1] - truth[1], 3),
            tr("training MSE"): fixed(mse),
            "R²": fixed(1 - mse / np.var(y)) if np.ptp(y) else tr("undefined"),
            tr("mean residual"): fixed(np.mean(residuals)),
        }
        return Readout(numbers, off_chart(hidden, "points"))

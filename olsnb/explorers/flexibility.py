"""A polynomial's degree and ridge penalty, with the fan of fits beside the errors."""

import numpy as np
from numpy.polynomial.legendre import legvander

from olsnb.explorers.live.controls import choice_slider, count_slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.explorers.repeated_samples import unit_noise
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.style import DATA, FAN, GREY, INK, ORANGE, TRUTH, Picture

ROWS, NOISE, FITS_SHOWN = 15, 0.3, 20
DEGREES, GRID = range(1, ROWS), np.linspace(-1, 1, 101)
PENALTIES = [0, 1e-4, 0.001, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 100]
LEAST_ERROR, MOST_ERROR = 0.01, 100


class Flexibility(Explorer):
    """Fit lesson 13's wave. Read `x`, `Y`, and `fits`, the curves on a fine grid."""

    initial_state = {"seed": 1}

    def __init__(self) -> None:
        self.x = np.linspace(-1, 1, ROWS)
        self.degree = count_slider("degree", 1, DEGREES[0], DEGREES[-1])
        self.penalty = choice_slider("penalty λ", 0, PENALTIES)
        buttons = {"new samples": self.new_sample, "reset": self.reset}
        super().__init__(self.degree, self.penalty, buttons=buttons)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_flexibility"])
        left = picture.panel(121, xlabel="x", ylabel="y")
        left.set(xlim=(-1.05, 1.05), ylim=(-2.5, 2.5))
        left.plot(GRID, np.sin(4 * GRID), label="truth", **TRUTH)
        right = picture.panel(122, xlabel="degree", ylabel="MSE", yscale="log")
        right.set(xlim=(0.5, ROWS - 0.5), ylim=(LEAST_ERROR, MOST_ERROR))
        right.set_xticks(DEGREES[1::2])
        right.set_yticks([0.01, 0.1, 1, 10], ["0.01", "0.1", "1", "10"])
        return picture

    def update(self) -> Readout:
        self.Y = np.sin(4 * self.x)[:, None] + NOISE * unit_noise(self.seed)[:ROWS]
        training, bias2, variance = np.transpose([self._errors(d) for d in DEGREES])
        test, degree = NOISE**2 + bias2 + variance, self.degree.value
        self.fits = self._smoother(GRID, degree) @ self.Y[:, :FITS_SHOWN]

        left, right = self.panels
        across = np.tile(np.append(GRID, np.nan), FITS_SHOWN)
        fan = np.vstack([self.fits, np.full(FITS_SHOWN, np.nan)]).T.ravel()
        line(left, "one sample", self.x, self.Y[:, 0], **DATA)
        line(left, f"{FITS_SHOWN} fits", across, fan, **FAN)
        drawn = training.clip(LEAST_ERROR / 10)
        line(right, "training", DEGREES, drawn, ls="--", c=INK)
        line(right, "test", DEGREES, test, color=ORANGE, lw=3)
        line(right, "_chosen", [degree, degree], right.get_ylim(), color=GREY, lw=2)
        numbers = {
            tr("training MSE"): fixed(training[degree - 1], 3),
            tr("test MSE"): fixed(test[degree - 1], 3),
            tr("bias²"): fixed(bias2[degree - 1], 3),
            tr("variance"): fixed(variance[degree - 1], 3),
            tr("noise"): fixed(NOISE**2, 3),
        }
        return Readout(numbers)

    def _smoother(self, at: np.ndarray, degree: int) -> np.ndarray:
        """Return the matrix that turns a sample into its fitted curve at these x."""
        # Legendre's polynomials share a scale, as a penalty needs; the powers do not.
        X, penalty = legvander(self.x, degree), np.eye(degree + 1)[1:]
        stacked = np.vstack([X, np.sqrt(self.penalty.value) * penalty])
        return legvander(at, degree) @ np.linalg.pinv(stacked)[:, :ROWS]

    def _errors(self, degree: int) -> tuple[float, float, float]:
        """Return the training MSE, bias² and variance, over endless samples."""
        wave, curves = np.sin(4 * self.x), self._smoother(np.r_[self.x, GRID], degree)
        to_residuals, to_curve = np.eye(ROWS) - curves[:ROWS], curves[ROWS:]
        missed = to_residuals @ wave
        training = missed @ missed + NOISE**2 * np.sum(to_residuals**2)
        bias2 = np.mean((to_curve @ wave - np.sin(4 * GRID)) ** 2)
        return training / ROWS, bias2, NOISE**2 * np.sum(to_curve**2) / len(GRID)

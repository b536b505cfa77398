"""Two nearly equal features: digits lost to rounding, beside slopes lost to noise."""

from warnings import catch_warnings

import numpy as np
from sklearn.linear_model import LinearRegression
from threadpoolctl import ThreadpoolController

from olsnb.doubts import RoundingWarning
from olsnb.estimator import OLSRegression
from olsnb.explorers.live.controls import slider
from olsnb.explorers.live.explorer import Explorer, Readout, fixed
from olsnb.language import TEXT, tr
from olsnb.plots.artists import line
from olsnb.plots.digits import draw_digits
from olsnb.plots.lines import segments
from olsnb.plots.style import TRUTH, VERMILION, Picture
from olsnb.solvers import textbook
from olsnb.solvers.exact import correct_digits, solve_exact

ROWS, SAMPLES, NOISE = 30, 25, 0.1
TEXTBOOK_SOLVERS = {
    "inverse": textbook.solve_inverse,
    "Cholesky": textbook.solve_cholesky,
    "QR": textbook.solve_qr,
    "SVD": textbook.solve_svd,
}


class Collinearity(Explorer):
    """Make x₂ = x₁ + 10⁻ᵏz. Read `X`, `y`, the exact `beta`, and `digits`."""

    def __init__(self) -> None:
        random = np.random.default_rng(0)
        self._x1, self._z = random.normal(size=(2, ROWS))
        self._noise = NOISE * random.normal(size=(ROWS, SAMPLES))
        self.collinearity = slider("collinearity k", 1, 0, 12, 0.25, digits=2)
        super().__init__(self.collinearity)

    def draw(self) -> Picture:
        picture = Picture(TEXT["alt_collinearity"])
        picture.panel(121, title="Rounding: one sample")
        right = picture.panel(122, title=f"Noise: {SAMPLES} samples, by QR")
        right.set_yscale("symlog", linthresh=3, linscale=5)
        right.set(xlim=(-0.5, 2.5), ylim=(-1e11, 1e11), ylabel="fitted slope")
        right.set_xticks(range(3), ["β₁", "β₂", "β₁ + β₂"])
        right.set_yticks(
            [-1e9, -1e6, -1e3, -2, 0, 2, 1e3, 1e6, 1e9],
            ["−10⁹", "−10⁶", "−10³", "−2", "0", "2", "10³", "10⁶", "10⁹"],
        )
        right.minorticks_off()
        truth = segments([-0.4, 1.6], [1, 2], [1.4, 2.4], [1, 2])
        right.plot(*truth, label="truth", **TRUTH)
        return picture

    # On 30 rows, further BLAS threads only spin, and starve the browser of a core.
    @ThreadpoolController().wrap(limits=1, user_api="blas")
    def update(self) -> Readout:
        x2 = self._x1 + 10.0**-self.collinearity.value * self._z
        features = np.column_stack([self._x1, x2])
        Y = (1 + self._x1 + x2)[:, None] + self._noise
        self.X, self.y = textbook.add_ones(features), Y[:, 0]
        self.beta = solve_exact(self.X, self.y)

        self.digits = {}
        for name, solve in TEXTBOOK_SOLVERS.items():
            try:
                self.digits[name] = correct_digits(solve(self.X, self.y), self.beta)
            except np.linalg.LinAlgError:
                self.digits[name] = 0.0
        for library in LinearRegression, OLSRegression:
            with catch_warnings(action="ignore", category=RoundingWarning):
                model = library().fit(features, self.y)  # doubtful by design
            beta = np.r_[model.intercept_, model.coef_]
            self.digits[library.__name__] = correct_digits(beta, self.beta)
        left, right = self.panels
        draw_digits(left, self.digits)

        # QR keeps three digits or more over the slider's range: finer than a pixel.
        _, first, second = textbook.solve_qr(self.X, Y)
        across = np.add.outer(range(3), np.linspace(-0.3, 0.3, SAMPLES)).ravel()
        slopes = np.r_[first, second, first + second]
        line(right, "a fit", across, slopes, marker="o", ms=3, ls="", c=VERMILION)
        numbers = {
            "κ(X)": f"{np.linalg.cond(self.X):.1e}",
            tr("exact β₁"): f"{self.beta[1]:,.2f}",
            tr("exact β₂"): f"{self.beta[2]:,.2f}",
            tr("their sum"): fixed(self.beta[1] + self.beta[2]),
        }
        return Readout(numbers)

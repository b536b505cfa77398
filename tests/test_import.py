import subprocess
import sys

SCRIPT = """
import sys, warnings

class WithoutPandas:  # lessons 00 to 05 need neither pandas nor statsmodels
    def find_spec(name, *_):
        if name in ("pandas", "statsmodels"):
            raise ModuleNotFoundError(name)

sys.meta_path.insert(0, WithoutPandas)
import matplotlib, numpy, sklearn.datasets, sklearn.linear_model, anywidget, IPython

def state():
    random = numpy.random.get_state()
    settings = list(dict.items(matplotlib.rcParams))  # without choosing a backend
    return random[1].tolist(), random[2], settings, list(warnings.filters)

before = state()
import olsnb, olsnb.explorers
olsnb.plot_regression()
olsnb.explorers.NoisyLine()
assert state() == before
assert "matplotlib.pyplot" not in sys.modules
"""


def test_importing_and_drawing_change_no_global_state():
    result = subprocess.run([sys.executable, "-c", SCRIPT], capture_output=True)
    assert result.returncode == 0, result.stderr

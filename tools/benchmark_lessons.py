"""Time each lesson from a cold kernel, with its peak memory (Linux and macOS).

Run `python -m tools.benchmark_lessons` on an idle machine.
"""

import time

from nbclient import NotebookClient
from nbformat.v4 import new_code_cell

from tools.notebooks import LESSONS, read

PEAK_BYTES = """
import resource, sys
unit = 1 if sys.platform == "darwin" else 1024
print(unit * resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)
"""


def main() -> None:
    print("| Lesson | Seconds | Peak memory, MB |\n|---|---|---|")
    for path in LESSONS:
        notebook = read(path)
        notebook.cells.append(new_code_cell(PEAK_BYTES))
        start = time.perf_counter()
        NotebookClient(notebook).execute()
        seconds = time.perf_counter() - start
        peak = int(notebook.cells[-1].outputs[0].text)
        print(f"| {path.stem} | {seconds:.0f} | {peak / 1e6:.0f} |", flush=True)


if __name__ == "__main__":
    main()

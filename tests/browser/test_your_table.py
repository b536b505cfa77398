"""New settings take the old results off the screen."""

import pytest
from playwright.sync_api import expect

from tests.lessons import cells
from tools.notebooks import YOUR_TABLE

pytestmark = pytest.mark.slow


def test_running_the_settings_wipes_every_result_below(visit):
    with visit(YOUR_TABLE.name) as tab:
        saved = "JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON().cells.map(c => c.outputs))"  # noqa: E501
        for _ in range(2):
            tab.run_all()
            shown = tab.page.evaluate(saved)
            assert "Predicted AVGEXP" in shown and "Out of date" not in shown
            tab.run_cell(list(cells(YOUR_TABLE)).index("settings"))
            expect(tab.page.get_by_text("Out of date").first).to_be_attached()
            shown = tab.page.evaluate(saved)
            assert "AVGEXP" not in shown and "image/png" not in shown

"""From the cells that pandas has read to features and a target, for `your_table`."""

from olsnb.tables.features import features_and_target
from olsnb.tables.new_row import row_like
from olsnb.tables.reading import explained_errors
from olsnb.tables.redundancy import without_redundant

__all__ = ["explained_errors", "features_and_target", "row_like", "without_redundant"]

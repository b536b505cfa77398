"""From the cells that pandas has read to features and a target, for `your_table`."""

from olsnb.tables.features import features_and_target, row_like, without_redundant
from olsnb.tables.reading import explained_errors

__all__ = ["explained_errors", "features_and_target", "row_like", "without_redundant"]

"""The one live view that all explorers share."""

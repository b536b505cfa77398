"""What the package says to a student."""


def tr(message: str, /, **values: object) -> str:
    """Return a message with its {fields} filled in."""
    return message.format(**values)


def say(message: str, /, **values: object) -> None:
    """Print a message with its {fields} filled in."""
    print(tr(message, **values))

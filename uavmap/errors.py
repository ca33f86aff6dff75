"""The one error that users see."""


class InputError(Exception):
    """Input that uavmap cannot use. The message names the file or option, and the remedy."""

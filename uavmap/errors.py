"""The errors that users see."""


class InputError(Exception):
    """Input that uavmap cannot use. The message names the file or option, and the remedy."""


class StoppedError(OSError):
    """Sound input, but the disk or the memory failed. The message says how to go on."""

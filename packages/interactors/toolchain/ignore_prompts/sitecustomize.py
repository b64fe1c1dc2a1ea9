"""Python imports this module at its start when the folder is on PYTHONPATH, which --ignore-prompts arranges."""
import builtins
import sys

plain_input = builtins.input
plain_excepthook = sys.excepthook


def input_without_prompt(prompt=None):
    try:
        return plain_input()
    except EOFError as error:
        # The error is still raised, because many programs read until they catch it.
        error.is_from_input = True
        raise


def forgive_last_read(kind, error, traceback):
    """A program that waits for Enter after the input has ended exits normally, and its output is judged."""
    if getattr(error, "is_from_input", False):
        sys.exit(0)
    plain_excepthook(kind, error, traceback)


builtins.input = input_without_prompt
sys.excepthook = forgive_last_read

"""The `picaillos` command. Every way of failing ends here, as one line and an exit code."""

from collections.abc import Sequence

from picaillos.cli import console
from picaillos.cli.arguments import UsageError, parser
from picaillos.core.errors import PicaillosError

__all__ = ["main"]

BAD_INPUT = 2
INTERRUPTED = 130
PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run one command and return its exit code."""
    console.prepare()
    try:
        try:
            given = parser().parse_args(arguments)
            given.run(given)
        finally:
            console.flush()
    except (UsageError, PicaillosError) as error:
        console.complain(str(error))
        return BAD_INPUT
    except BrokenPipeError:
        return PIPE_CLOSED
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        console.complain(f"{place}{error.strerror or error}")
        return BAD_INPUT
    except KeyboardInterrupt:
        console.complain("interrupted")
        return INTERRUPTED
    return 0

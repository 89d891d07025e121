"""Prints the right answer for a board of Saintly Coins."""

import argparse
import sys
from typing import get_args

from . import Reading, __version__, parse_board, referee, to_text

_MOST_BYTES = 256 << 20  # The input may have no end.


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m saintly", description=__doc__)
    parser.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="standard input for none or -"
    )
    parser.add_argument(
        "--reading", choices=get_args(Reading), default="standard", help="of the one open rule"
    )
    parser.add_argument("--version", action="version", version=f"saintly {__version__}")
    arguments = parser.parse_args()
    source = 0 if arguments.file == "-" else arguments.file
    name = "standard input" if source == 0 else repr(source)[1:-1]
    try:
        with open(source, "rb") as file:
            if file.isatty():
                print("Paste a board, and press Ctrl-D.", file=sys.stderr)
            text = file.read(_MOST_BYTES + 1)
        if len(text) > _MOST_BYTES:
            raise ValueError(f"{name} has more than 256 MB")
        answer = to_text(referee(parse_board(text, name=name), reading=arguments.reading))
        name = "standard output"
        with open(1, "wb") as output:
            output.write(answer.encode())
    except BrokenPipeError:
        return 2
    except OSError as error:
        parser.exit(2, f"saintly: {name}: {error.strerror}\n")
    except ValueError as error:
        parser.exit(2, f"saintly: {error}\n")
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())

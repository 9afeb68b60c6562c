"""`python -m picaillos` is the `picaillos` command."""

from picaillos.cli import main

if __name__ == "__main__":
    raise SystemExit(main())

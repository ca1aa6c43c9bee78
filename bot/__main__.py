"""`python -m bot` is the `triskel` command."""

from bot.cli import main

raise SystemExit(main())

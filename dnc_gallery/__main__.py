"""`python -m dnc_gallery`, for a machine where `dnc` is not on the path."""

import sys

from dnc_gallery.cli import main

sys.exit(main())

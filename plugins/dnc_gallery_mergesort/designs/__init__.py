"""New problems that build on this algorithm's idea, for an exam."""

from pathlib import Path

from dnc_gallery.toolkit import Design

HERE = Path(__file__).parent
DESIGNS = [Design(HERE / "majority.toml", "T(n) = 2T(n/2) + Θ(n)", difficulty=2)]

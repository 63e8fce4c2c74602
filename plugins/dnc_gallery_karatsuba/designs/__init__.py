"""New problems that build on this algorithm's idea, for an exam."""

from pathlib import Path

from dnc_gallery.toolkit import Design

HERE = Path(__file__).parent
DESIGNS = [Design(HERE / "power.toml", "T(n) = T(n/2) + Θ(1)")]

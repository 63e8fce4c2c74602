"""New problems that build on this algorithm's idea, for an exam."""

from pathlib import Path

from dnc_gallery.toolkit import Design

HERE = Path(__file__).parent
DESIGNS = [
    Design(HERE / "peak.toml", "T(n) = T(n/2) + Θ(1)"),
    Design(HERE / "rotation.toml", "T(n) = T(n/2) + Θ(1)"),
    Design(HERE / "fixedpoint.toml", "T(n) = T(n/2) + Θ(1)"),
    Design(HERE / "median.toml", "T(n) = T(n/2) + Θ(1)", difficulty=2),
]

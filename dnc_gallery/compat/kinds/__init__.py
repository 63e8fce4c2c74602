"""The released bases of kinds. `Figures` does their work now, and nothing bundled uses them."""

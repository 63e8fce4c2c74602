"""What the plugin says."""

from pathlib import Path

from dnc_gallery import Phrasebook

WORDS = Phrasebook(Path(__file__).with_name("words.toml"))

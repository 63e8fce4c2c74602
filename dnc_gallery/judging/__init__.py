"""The work of `dnc judge`, `dnc verify` and `dnc test`, for any algorithm that the host knows."""

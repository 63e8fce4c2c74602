"""From a fixture list to a tournament day: slots, courts and times. The rule knows none of it."""

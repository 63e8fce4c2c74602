"""What an earlier release offered, kept for the plugins that were written against it."""

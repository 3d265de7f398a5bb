"""Face Up with no server: what the browser's engine runs, and the pages of the static edition."""

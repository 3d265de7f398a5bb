"""The database as a whole: opening it, its transactions, upgrades and backups."""

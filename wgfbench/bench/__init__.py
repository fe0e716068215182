"""Running, scoring and storing: everything between a pair of settings and a record."""

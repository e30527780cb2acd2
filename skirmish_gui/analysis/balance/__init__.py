"""How fair a table is, and the search for a fair one."""

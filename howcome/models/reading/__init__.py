"""Reading users' tables from files and databases, as people save them."""

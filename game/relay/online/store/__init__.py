"""The league in SQLite: plain functions of a connection, and the threads that run them."""

"""Home. It may look at any feature."""

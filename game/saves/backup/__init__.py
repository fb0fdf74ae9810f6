"""Everything on a device as one file, and importing such a file."""

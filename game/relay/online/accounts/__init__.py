"""Who a player is: passwords, Google, sessions, and erasing them."""

"""Each screen owns its state and answers its own actions."""

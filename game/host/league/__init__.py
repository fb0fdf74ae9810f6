"""What a league adds around its matches: the queue, and the messages of the online one."""

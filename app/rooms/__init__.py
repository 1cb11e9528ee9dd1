"""A room's life: seats, the move path, bots' turns, timers, chat and who is watching."""

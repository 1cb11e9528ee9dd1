"""Where things are drawn, on a board 1000 units square."""

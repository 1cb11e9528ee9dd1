"""Tables, queries and notices between processes."""

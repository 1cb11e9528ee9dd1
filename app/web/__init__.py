"""Pages, the JSON API, sockets, rendering and identity."""

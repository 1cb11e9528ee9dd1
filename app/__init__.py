"""Game Aisle. These modules are not a public interface: docs/api.md names what is."""

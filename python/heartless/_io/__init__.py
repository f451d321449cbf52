"""Reading and writing deals: one module a file format, and `text` for deals that people type."""

"""Text for people to read: the core's words, and the layout of its reports."""

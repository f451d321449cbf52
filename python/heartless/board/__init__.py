"""The server behind `heartless board`. What it offers to programs is its JSON API."""

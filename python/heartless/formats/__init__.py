"""Reading deals from text and from files."""

from heartless.formats._deal import parse_deal
from heartless.formats._files import Entry, read_deals

__all__ = ["Entry", "parse_deal", "read_deals"]

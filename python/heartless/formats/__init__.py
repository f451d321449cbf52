"""Reading deals from text and from files, and writing them."""

from heartless.formats._deal import parse_cards, parse_deal
from heartless.formats._files import Entry, read_deals
from heartless.formats._writing import write_deals

__all__ = ["Entry", "parse_cards", "parse_deal", "read_deals", "write_deals"]

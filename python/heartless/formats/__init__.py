"""Reading deals from text and from files, and writing them."""

from heartless._compat import publish
from heartless._io.parsing import parse_cards, parse_deal
from heartless.formats._reading import Entry, read_deals
from heartless.formats._writing import write_deals

__all__ = ["Entry", "parse_cards", "parse_deal", "read_deals", "write_deals"]

publish(__name__, Entry, parse_cards, parse_deal, read_deals, write_deals)

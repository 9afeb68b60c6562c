"""Text made small and safe for an address: zlib, then base64url."""

import base64
import zlib

from picaillos import BadInput
from picaillos.core.reading import MAX_BYTES


def pack(text: str) -> str:
    return base64.urlsafe_b64encode(zlib.compress(text.encode(), 9)).decode().rstrip("=")


def unpack(packed: str) -> bytes:
    """Whatever follows the end of the stream is ignored; zlib's checksum guards the rest."""
    inflater = zlib.decompressobj()
    whole = packed[:-1] if len(packed) % 4 == 1 else packed
    try:
        data = inflater.decompress(base64.urlsafe_b64decode(whole + "=="), MAX_BYTES)
    except (ValueError, zlib.error):
        raise BadInput(
            "some of its characters have changed", "certains de ses caractères ont changé"
        ) from None
    if inflater.eof:
        return data
    if len(data) == MAX_BYTES:
        most = MAX_BYTES // 1_000_000
        raise BadInput(f"it unpacks to more than {most} MB", f"il dépasse {most} Mo décompressé")
    raise BadInput("its end is missing", "il en manque la fin")

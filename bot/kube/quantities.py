"""Resource quantities such as `500m` and `10Gi`."""

from decimal import Decimal
from functools import lru_cache

_LARGEST_EXPONENT = 30


@lru_cache(maxsize=1024)
def quantity(text: str) -> Decimal:
    """In base units. What is no quantity counts as zero."""
    # Imported here so that `help` need not load the client. Whatever reads a cluster has loaded it already.
    from kubernetes.utils.quantity import parse_quantity

    try:
        amount: Decimal = parse_quantity(text)
    except (ValueError, ArithmeticError):
        return Decimal(0)
    return amount if amount.is_finite() and amount.adjusted() <= _LARGEST_EXPONENT else Decimal(0)

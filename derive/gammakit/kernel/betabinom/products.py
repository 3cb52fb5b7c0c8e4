"""The gamma products that the tails need, lowered like any other formula."""

from functools import cache

from gammakit.formula.domain import read_domain
from gammakit.formula.product import as_product
from gammakit.formula.reader import read
from gammakit.kernel.control import Kernel
from gammakit.kernel.lowering import Accuracy, lower


@cache
def log_increment() -> Kernel:
    """log h, where h / (a+1) is what the lower tail loses when a grows by 1.

    With that scale h stays near the size of the tail for any a, so its log costs no accuracy.
    """
    margins = "gamma(a+b)*gamma(c+d)*gamma(a+c)*gamma(b+d)"
    cells = "gamma(a+1)*gamma(b)*gamma(c)*gamma(d)*gamma(a+b+c+d)"
    return _log_kernel("log_increment", f"(a+1)*{margins}/({cells})", "a,b,c,d", Accuracy.SCALED)


@cache
def log_rising_excess() -> Kernel:
    """log Γ(x+b)/(Γ(x) x^b), with an error in proportion to b."""
    return _log_kernel("log_rising_excess", "gamma(x+b)/(gamma(x)*x^b)", "x,b", Accuracy.OFFSET)


def _log_kernel(name: str, formula: str, arguments: str, accuracy: Accuracy) -> Kernel:
    product = as_product(read(formula))
    domain = read_domain(product, arguments, None)
    return lower(product, domain, name=name, log=True, accuracy=accuracy).kernel

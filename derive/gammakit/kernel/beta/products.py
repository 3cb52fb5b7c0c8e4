"""The two gamma products that the distribution needs, lowered like any other formula."""

from functools import cache

from gammakit.formula.domain import read_domain
from gammakit.formula.product import as_product
from gammakit.formula.reader import read
from gammakit.kernel.control import Kernel
from gammakit.kernel.lowering import Accuracy, lower
from gammakit.kernel.value import Value


def peak_density(a: Value, b: Value) -> Value:
    """x^a (1-x)^b / B(a, b) at its largest, where x = a/(a + b)."""
    formula = "gamma(a+b+1) / (gamma(a+1) * gamma(b+1)) * a^a * b^b / (a+b)^(a+b)"
    return _lowered("binomial_peak", formula, Accuracy.SCALED)(a, b) * (a * b / (a + b))


def log_small_shape_ratio(a: Value, b: Value) -> Value:
    """log(Γ(b+1+a) / (Γ(b+1) (b+1)^a Γ(1+a))), with an error in proportion to a small a."""
    formula = "gamma(b+1+a) / (gamma(b+1) * (b+1)^a * gamma(1+a))"
    return _lowered("small_shape_ratio", formula, Accuracy.OFFSET)(a, b)


@cache
def _lowered(name: str, formula: str, accuracy: Accuracy) -> Kernel:
    product = as_product(read(formula))
    domain = read_domain(product, ["a", "b"], None)
    log = accuracy is Accuracy.OFFSET
    return lower(product, domain, name=name, log=log, accuracy=accuracy).quick

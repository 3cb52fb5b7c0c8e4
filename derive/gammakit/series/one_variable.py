"""The series of a formula in one growing quantity."""

from collections import defaultdict
from dataclasses import dataclass, replace

import sympy

from gammakit.exceptions import InputError, UnsupportedError
from gammakit.formula.printing import to_text
from gammakit.formula.product import GammaFactor, GammaProduct
from gammakit.series.arithmetic import Arithmetic, Asymptotic
from gammakit.series.assembly import multiplied
from gammakit.series.display import tidy_product
from gammakit.series.engine import Engine
from gammakit.series.limits import MAX_MERGED_ORDER_OF_MORE, check_convolution, check_merged_order
from gammakit.series.power_series import PowerSeries, polynomial
from gammakit.series.ratios import linear_gammas, pair_up, ratio_series, without
from gammakit.series.scalars import ONE, ZERO, Quotient, Scalar, generators_in
from gammakit.series.terms import Part, SeparateParts, Terms, expressed

_FEW_TERMS = 32
_TELLING_TERMS = 5


@dataclass(frozen=True)
class Form:
    """What is asked for. Without `leading`, the formula's own leading behaviour is used."""

    order: int
    log: bool
    leading: sympy.Expr | None
    power: sympy.Expr


@dataclass(frozen=True)
class Derived:
    """`leading` is in the engine's variable w. `series` starts at coefficient `start`."""

    leading: sympy.Expr
    series: PowerSeries
    start: int


def derive_series(expression: sympy.Expr, engine: Engine, form: Form) -> Derived:
    arithmetic = engine.arithmetic
    value = arithmetic.stripped(engine.expand(expression))
    if form.leading is None:
        leading = multiplied(arithmetic.size(value), engine.field.express(value.series[0]))
        quotient = Asymptotic(value.series.scaled(1 / value.series[0]), tail=value.tail)
    else:
        leading = form.leading
        quotient = value * arithmetic.integer_power(engine.expand(leading), -1)
        quotient = _at_integers(quotient, engine)
    if form.log and leading.is_negative:
        raise UnsupportedError("The formula is negative, so its logarithm is not real.")
    raised = _raised(quotient, form.power, engine)
    start = _start(raised, arithmetic, form)
    scale = engine.field.of(arithmetic.scale(raised))
    if form.leading is None and scale != 1:
        # A power that grows lifts a correction to a constant, and c[0] is to stay 1.
        leading, scale = leading * arithmetic.scale(raised) ** (1 / form.power), ONE
    if form.log:
        series = polynomial([engine.field.log(scale * raised.series[0])]) + raised.log_unit()
    else:
        series = (raised.tail.exp() * raised.series).scaled(scale).times_power(-raised.degree)
    if series.root > 1:
        raise UnsupportedError(
            "The series runs in fractional powers of the large variable. "
            f"Put t^{series.root} in its place, and expand in t."
        )
    return Derived(leading, series, start)


def _at_integers(quotient: Asymptotic, engine: Engine) -> Asymptotic:
    """A leading factor (-1)^n is real only for whole n, and there it cancels cos(πn)."""
    wave = quotient.oscillation
    exponents = [power.exp for power in wave.atoms(sympy.Pow) if power.base == -1]
    counts = {n for exponent in exponents for n in exponent.free_symbols if engine.varies(n)}
    whole = {n: sympy.Dummy(integer=True) for n in counts}
    steady = sympy.powsimp(wave.xreplace(whole)).doit()
    if not counts or steady.has(*whole.values()) or engine.varies(steady):
        return quotient
    engine.field.signs.integers.update(counts)
    return replace(quotient, oscillation=sympy.S.One, factor=quotient.factor * steady)


def _raised(quotient: Asymptotic, power: sympy.Expr, engine: Engine) -> Asymptotic:
    if power == 1 or quotient.oscillation != 1:
        return quotient
    arithmetic = engine.arithmetic
    sign, size = arithmetic.signed_log(quotient)
    if sign < 0 and power != -1:
        raise InputError(
            "`leading` has the opposite sign to the formula, which `power` would lose."
        )
    if power.is_Integer:
        return arithmetic.integer_power(quotient, int(power))
    return arithmetic.exp(engine.expand(power) * size)


def _start(value: Asymptotic, arithmetic: Arithmetic, form: Form) -> int:
    """The index of the first non-zero coefficient; a refusal if `leading` does not fit."""
    degree, field = value.degree, arithmetic.field
    fits = value.oscillation == 1 and all(map(field.is_zero, value.growth.values()))
    is_whole = fits and not isinstance(degree, Quotient) and degree.q == 1
    start = -int(field.express(degree)) if is_whole else -1
    if start == 0 or (start > 0 and not form.log):
        return start
    w = sympy.Symbol("w")
    size = tidy_product(arithmetic.size(value), field, field.variable)
    quotient = "formula/leading" if form.power == 1 else "(formula/leading)^power"
    raise InputError(
        f"{quotient} behaves like {to_text(size.xreplace({field.variable: w}))} in the large "
        f"variable w, so {'its log' if form.log else 'it'} is no series in 1/w. "
        "Correct `leading`, or leave it out."
    )


def terms_of(
    derived: Derived, product: GammaProduct | None, engine: Engine, form: Form, variable: sympy.Expr
) -> Terms:
    field, series = engine.field, derived.series
    parts = [] if product is None else _parts(product, engine, form)
    if parts:
        check_convolution(form.order, 1 if form.log else len(parts))
        return SeparateParts(field, series.__getitem__, parts, derived.start, form.log).terms(
            variable
        )

    check_length(series, form)

    def coefficient(k: int) -> Scalar:
        if k > _FEW_TERMS and not _parameters_mixed(series):
            series.take(form.order + 1)  # For numbers, one pass is far faster than term by term.
        value = series[k]
        return ZERO if field.is_zero(value) else value

    return expressed(field, coefficient, variable)


def check_length(series: PowerSeries, form: Form) -> None:
    if form.order > MAX_MERGED_ORDER_OF_MORE and series.length is None and not form.log:
        check_merged_order(form.order, _parameters_mixed(series))


def _parameters_mixed(series: PowerSeries) -> int:
    """The first coefficients show what the later ones will hold. A common factor does not count."""
    values = [value for value in series.take(_TELLING_TERMS) if value]
    return len({index for value in values for index in generators_in(value / values[0])})


def _parts(product: GammaProduct, engine: Engine, form: Form) -> list[Part]:
    """Series that start with 1 and multiply to the whole. None if the whole is short enough."""
    gammas = linear_gammas(product, engine)
    symbolic = [g for g in gammas if generators_in(g.offset) or generators_in(g.slope)]
    held = {i for g in gammas for v in (g.slope, g.offset, g.power) for i in generators_in(v)}
    if len(held) < 2 or engine.varies(form.power):
        return []
    power = engine.field.of(form.power)
    ratios = [r for r in pair_up(gammas) if any(g.source in r.sources for g in symbolic)]
    paired = [source for ratio in ratios for source in ratio.sources]
    # Factors with the same parameters are shorter together, as in Γ(x+a) Γ(x-a).
    bundles: dict[frozenset[int], list[GammaFactor]] = defaultdict(list)
    for gamma in symbolic:
        if gamma.source not in paired:
            bundles[frozenset(generators_in(gamma.offset))].append(gamma.source)
    bundles.pop(frozenset(), None)
    taken = paired + [source for bundle in bundles.values() for source in bundle]
    others = [GammaProduct(tuple(bundle)).as_expr() for bundle in bundles.values()]
    others.append(without(product, taken) / (form.leading or 1))
    logs = [engine.arithmetic.stripped(engine.expand(other)).log_unit() for other in others]
    logs = [log.scaled(power) for log in logs if log.length != 0]
    pieces = [log if form.log else log.exp() for log in logs]
    for piece in pieces:
        check_length(piece, form)
    return [
        *(ratio_series(ratio, engine.field, power, log=form.log) for ratio in ratios),
        *(piece.__getitem__ for piece in pieces),
    ]

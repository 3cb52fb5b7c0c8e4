"""From a request for an expansion to its truncated series."""

import numbers
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import sympy

from gammakit.exceptions import InputError, UnsupportedError
from gammakit.formula.gamma_form import in_gammas
from gammakit.formula.product import GammaProduct, as_product, exponentiate, is_log_sum
from gammakit.formula.reader import read, read_in, read_large
from gammakit.series.assembly import replaced_in
from gammakit.series.asymptotic import arithmetic_for, proportional_engine
from gammakit.series.directions import Directions, Sorted
from gammakit.series.display import by_direction, log_of_product, tidy_product
from gammakit.series.limits import check_convolution, check_order
from gammakit.series.one_variable import Form, check_length, derive_series, terms_of
from gammakit.series.scalars import ZERO, Scalar
from gammakit.series.shifts import Shift, choose_shift
from gammakit.series.terms import Terms, combined
from gammakit.series.truncation import Group, Series, Truncation


@dataclass(frozen=True)
class _Request:
    """`shift` is None for "auto"."""

    formula: sympy.Expr
    large: tuple[sympy.Symbol, ...]
    shift: sympy.Expr | None
    form: Form

    def expressions(self) -> list[sympy.Expr]:
        given = (self.formula, self.shift, self.form.leading, self.form.power)
        return [expression for expression in given if expression is not None]

    def symbols(self) -> set[sympy.Symbol]:
        return {symbol for part in self.expressions() for symbol in part.free_symbols}


def derive(
    formula: Any,
    large: Any,
    order: int,
    *,
    shift: Any = "auto",
    log: bool = False,
    leading: Any = None,
    power: Any = 1,
) -> Truncation:
    """The series behind `gammakit.expand`, which documents the arguments."""
    expression = read(formula)
    variables = read_large(expression, large)
    symbols = set(expression.free_symbols)

    def companion(text: Any) -> sympy.Expr:
        found = in_gammas(read_in(text, symbols))
        symbols.update(found.free_symbols)
        return found

    is_automatic = isinstance(shift, str) and shift.strip().lower() == "auto"
    form = Form(order, bool(log), None if leading is None else companion(leading), companion(power))
    request = _Request(expression, variables, None if is_automatic else companion(shift), form)
    _check(request)
    request = replace(request, form=replace(form, order=int(order)))
    return _as_sum_of_logs(request) or _Derivation(request, _product_of(expression)).run()


def _check(request: _Request) -> None:
    form = request.form
    if isinstance(form.order, bool) or not isinstance(form.order, numbers.Integral):
        raise InputError(f"The order must be a whole number, not {form.order!r}.")
    if form.order < 0:
        raise InputError("The order must be 0 or more.")
    if form.power == 0 or form.leading == 0:
        raise InputError(f"`{'power' if form.power == 0 else 'leading'}` cannot be 0.")
    if form.log and form.power != 1:
        raise InputError("`power` belongs to the product form. Leave out `power` or `log`.")
    if request.shift is not None and request.shift.has(*request.large):
        raise InputError("The shift must not depend on a large variable.")
    fractions = {r for part in request.expressions() for r in part.atoms(sympy.Rational)}
    bits = max((max(int(r.p).bit_length(), int(r.q).bit_length()) for r in fractions), default=1)
    check_order(int(form.order), symbolic=len(request.symbols()) > 1, number_bits=bits)


def _product_of(expression: sympy.Expr) -> GammaProduct | None:
    try:
        return as_product(expression)
    except UnsupportedError:
        return None


def _as_sum_of_logs(request: _Request) -> Truncation | None:
    """A sum of loggamma terms is expanded as people write it, with the corrections added on."""
    form = request.form
    if form.log or form.leading is not None or form.power != 1 or not is_log_sum(request.formula):
        return None
    try:
        product = exponentiate(request.formula)
    except UnsupportedError:
        return None
    inner = replace(request, formula=product.as_expr(), form=replace(form, log=True))
    logarithm = _Derivation(inner, product).run()
    leading, named_leading = map(log_of_product, (logarithm.leading, logarithm.named_leading))
    if leading == 0:
        return None

    def terms(k: int, named: bool) -> sympy.Expr:
        scale = named_leading if named else leading
        return logarithm.terms(k, named) / scale if k else sympy.S.One

    return replace(
        logarithm,
        formula=request.formula,
        leading=leading,
        named_leading=named_leading,
        terms=terms,
        log=False,
        product=None,
        groups=(),
        logarithm=logarithm,
    )


class _Derivation:
    """One run. Its groups share their scalars, and so their assumptions and abbreviations."""

    def __init__(self, request: _Request, product: GammaProduct | None) -> None:
        self._request = request
        self._form = request.form
        self._product = product
        self._expression = in_gammas(request.formula) if product is None else product.as_expr()
        self._arithmetic = arithmetic_for(request.symbols(), request.large)
        self._field = self._arithmetic.field
        self._directions = Directions(self._field, request.large)
        self._reflected: list[sympy.Expr] = []
        self._named_variables: dict[sympy.Dummy, sympy.Expr] = {}

    def run(self) -> Truncation:
        large, groups = self._request.large, []
        if len(large) == 1:
            groups = [self._group(self._field.of(large[0]), self._expression, self._product)]
            whole: Series = groups[0]
        elif (factors := self._sorted()) is not None:
            groups = [self._group(u, p.as_expr(), p) for u, p in factors.groups.items()]
            whole = self._joined(groups, factors.carried.as_expr())
        else:
            whole = self._in_proportion()
        atoms = self._field.atoms
        abbreviations = {
            atoms.meanings[i]: atoms.express(v) for i, v in atoms.abbreviations.items()
        }
        return Truncation(
            formula=self._request.formula,
            order=whole.order,
            shift=whole.shift,
            variable=whole.variable,
            leading=whole.leading,
            named_variable=whole.named_variable,
            named_leading=whole.named_leading,
            terms=whole.terms,
            large=large,
            log=self._form.log,
            power=self._form.power,
            product=self._product,
            groups=tuple(groups),
            assumptions=self._field.signs.assumptions(),
            reflected=tuple(dict.fromkeys(self._reflected)),
            abbreviations={**self._named_variables, **abbreviations},
            logarithm=None,
        )

    def _sorted(self) -> Sorted | None:
        form = self._form
        if (
            self._product is None
            or form.leading is not None
            or form.power.has(*self._request.large)
        ):
            return None
        factors = self._directions.sort(self._product)
        return factors if factors and factors.groups else None

    def _shift(self, direction: Scalar, formula: sympy.Expr, product: GammaProduct | None) -> Shift:
        if self._request.shift is not None:
            return Shift(self._field.of(self._request.shift), "The shift is the one asked for.")
        unshifted = self._directions.engine(self._arithmetic, direction, ZERO)
        return choose_shift(formula, product, unshifted)

    def _group(self, direction: Scalar, formula: sympy.Expr, product: GammaProduct | None) -> Group:
        field, form, w = self._field, self._form, self._field.variable
        shift = self._shift(direction, formula, product)
        engine = self._directions.engine(self._arithmetic, direction, shift.value)
        derived = derive_series(formula, engine, form)
        self._reflected += engine.reflected
        base, offset = field.express(direction), field.express(shift.value)
        variable = named = base + (offset.doit(deep=False) if offset.is_Mul else offset)
        if shift.value:
            named = sympy.Dummy("w")
            self._named_variables[named] = variable
        leading = named_leading = derived.leading
        if form.leading is None:
            tidy = tidy_product(derived.leading, field, variable)
            leading, named_leading = (replaced_in(tidy, {w: name}) for name in (variable, named))
        terms = terms_of(derived, product, engine, form, variable)
        return Group(
            formula=formula,
            order=form.order,
            shift=variable - base,
            variable=variable,
            leading=leading,
            named_variable=named,
            named_leading=named_leading,
            terms=lambda k, is_named: (
                terms(k, True).xreplace({w: named}) if is_named else terms(k, False)
            ),
            direction=base,
            reason=shift.reason,
        )

    def _joined(self, groups: list[Group], carried: sympy.Expr) -> Series:
        check_convolution(self._form.order, 1 if self._form.log else len(groups))
        leading, named_leading = (
            tidy_product(sympy.Mul(carried, *leadings), self._field, self._field.variable)
            for leadings in ([g.leading for g in groups], [g.named_leading for g in groups])
        )
        # In the variables themselves the groups' exponentials mostly cancel.
        named_leading = _exponential_apart(leading)[0] * _exponential_apart(named_leading)[1]
        terms = combined([_with_variable(group) for group in groups], log=self._form.log)
        return self._by_total_degree(leading, named_leading, cache(terms))

    def _in_proportion(self) -> Series:
        """For formulas whose factors do not separate: one series, in the total degree."""
        if self._request.shift:
            raise UnsupportedError(
                "With several large variables, a shift applies only to a product of gamma "
                "factors with linear arguments, and without `leading`. Use shift 0."
            )
        field, large, one = self._field, self._request.large, sympy.S.One
        engine = proportional_engine(self._arithmetic, large)
        derived = derive_series(self._expression, engine, self._form)
        self._reflected += engine.reflected
        check_length(derived.series, self._form)
        at_one = {field.variable: one}
        leading = self._form.leading or tidy_product(derived.leading.xreplace(at_one), field, one)
        term = cache(lambda k: by_direction(field, derived.series[k], large).xreplace(at_one))
        return self._by_total_degree(leading, leading, lambda k, _: term(k))

    def _by_total_degree(
        self, leading: sympy.Expr, named_leading: sympy.Expr, terms: Terms
    ) -> Series:
        one = sympy.S.One
        shift = self._request.shift or sympy.S.Zero
        return Series(
            self._request.formula, self._form.order, shift, one, leading, one, named_leading, terms
        )


def _with_variable(group: Group) -> Terms:
    return cache(
        lambda k, named: (
            group.terms(k, named) / (group.named_variable if named else group.variable) ** k
        )
    )


def _exponential_apart(product: sympy.Expr) -> tuple[sympy.Expr, sympy.Expr]:
    factors = sympy.Mul.make_args(product)
    powers, rest = sympy.sift(factors, lambda f: f.as_base_exp()[0] is sympy.E, binary=True)
    return sympy.Mul(*powers), sympy.Mul(*rest)

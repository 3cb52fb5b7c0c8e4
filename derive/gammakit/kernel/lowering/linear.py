"""Exact linear algebra on formulas, with each distinct term as a coordinate."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

import flint
import sympy

Vector = dict[sympy.Expr, sympy.Rational]


def vector(form: sympy.Expr) -> Vector:
    """The rational coefficient of each term. The constant's key is 1."""
    found: Vector = {}
    for term in sympy.Add.make_args(form):
        coefficient, rest = term.as_coeff_Mul(rational=True)
        found[rest] = found.get(rest, 0) + coefficient
    return {key: coefficient for key, coefficient in found.items() if coefficient}


def without_constant(form: sympy.Expr) -> sympy.Expr:
    return form - vector(form).get(sympy.S.One, 0)


def primitive(form: sympy.Expr) -> sympy.Expr:
    """The positive multiple of a form that has coprime integer coefficients."""
    return form.primitive()[1] if form.is_Add else form / abs(form.as_coeff_Mul(rational=True)[0])


def ordered(forms: Sequence[sympy.Expr]) -> list[sympy.Expr]:
    """Each form once, the simplest first, in an order that does not depend on hashing."""
    return sorted(set(forms), key=lambda form: (len(vector(form)), sympy.default_sort_key(form)))


class Space:
    """The span of some forms, their constants aside."""

    def __init__(self, forms: Sequence[sympy.Expr]) -> None:
        self._keys = ordered([key for form in forms for key in vector(form) if key != 1])
        self._rows: dict[sympy.Expr, list[flint.fmpq]] = {}
        self.rank = self._matrix(forms).rank() if self._keys else 0

    def _matrix(self, forms: Sequence[sympy.Expr]) -> flint.fmpq_mat:
        for form in forms:
            if form not in self._rows:
                entries = [sympy.S(vector(form).get(key, 0)) for key in self._keys]
                self._rows[form] = [flint.fmpq(int(e.p), int(e.q)) for e in entries]
        return flint.fmpq_mat([self._rows[form] for form in forms])

    def is_independent(self, forms: Sequence[sympy.Expr]) -> bool:
        return bool(self._matrix(forms).rank() == len(forms))

    def coordinates(
        self, forms: Sequence[sympy.Expr], basis: Sequence[sympy.Expr]
    ) -> list[list[Fraction]]:
        """Each form as a combination of the basis, which must span it."""
        if not (basis and forms):
            return [[] for _ in forms]
        columns, targets = self._matrix(basis), self._matrix(forms)
        solved = (columns * columns.transpose()).solve(columns * targets.transpose())
        return [[Fraction(int(e.p), int(e.q)) for e in row] for row in solved.transpose().tolist()]

    def best_basis(
        self, candidates: Sequence[sympy.Expr], score: Callable[[list[sympy.Expr]], Any]
    ) -> list[sympy.Expr]:
        """A basis that no exchange of one member improves. Earlier candidates win ties."""
        basis: list[sympy.Expr] = []
        for candidate in candidates:
            if len(basis) < self.rank and self.is_independent([*basis, candidate]):
                basis.append(candidate)
        while True:
            best = basis, score(basis)
            for candidate, row in zip(candidates, self.coordinates(candidates, basis), strict=True):
                for place in (k for k, entry in enumerate(row) if entry):
                    trial = [*basis[:place], candidate, *basis[place + 1 :]]
                    if candidate not in basis and (trial_score := score(trial)) > best[1]:
                        best = trial, trial_score
            if best[0] is basis:
                return basis
            basis = best[0]

"""Rewrite gamma functions in a basis that the three functional equations cannot reduce further."""

import math
from collections import defaultdict

import sympy
from flint import fmpq_mat
from sympy import Rational, gamma, pi

RECURRENCE = "the recurrence"
MULTIPLICATION = "Gauss's multiplication formula"
REFLECTION = "the reflection formula"

# Past these sizes a gamma function is left as it is: a proof may be missed, never made up.
MOST_STEPS = 2000
MOST_PIECES = 240

Images = dict[sympy.Expr, sympy.Expr]


def in_gamma_basis(expression: sympy.Expr, used: set[str]) -> sympy.Expr:
    """An equal expression, wherever both are finite. The formulas applied are added to `used`."""
    families = defaultdict(list)
    for function in sympy.ordered(expression.atoms(gamma)):
        offset, rest = sympy.expand(function.args[0]).as_coeff_Add(rational=True)
        slope, direction = rest.as_content_primitive() if rest != 0 else (sympy.S.One, rest)
        if direction.could_extract_minus_sign():
            slope, direction = -slope, -direction
        families[direction].append((function, slope, offset))
    images: Images = {}
    for direction, members in families.items():
        if direction == 0:
            images |= _constants({function: offset for function, _, offset in members}, used)
        else:
            images |= _family(direction, members, used)
    return expression.xreplace(images)


def _family(
    direction: sympy.Expr, members: list[tuple[sympy.Expr, Rational, Rational]], used: set[str]
) -> Images:
    """Take each Γ(slope·direction + offset) to one slope, with offsets less than 1 apart."""
    unit = sympy.gcd_list([abs(slope) for _, slope, _ in members]) * members[0][1]
    unit /= abs(members[0][1])
    if len(members) == 1 or any(abs(slope / unit) > MOST_PIECES for _, slope, _ in members):
        return {}
    base = unit * direction
    anchors: dict[Rational, Rational] = {}

    def anchored(offset: Rational) -> sympy.Expr:
        anchor = anchors.setdefault(offset % 1, offset)
        return _stepped(base + anchor, int(offset - anchor), used)

    def reduced(pieces: Rational, offset: Rational) -> sympy.Expr:
        argument = pieces * base + offset
        if pieces < 0:
            used.add(REFLECTION)
            return pi / (sympy.sin(pi * argument) * reduced(-pieces, 1 - offset))
        if pieces > 1:
            used.add(MULTIPLICATION)
        factors = [anchored((offset + j) / pieces) for j in range(pieces)]
        return _gauss_factor(pieces, argument) * sympy.Mul(*factors)

    return {function: reduced(slope / unit, offset) for function, slope, offset in members}


def _gauss_factor(pieces: int, argument: sympy.Expr) -> sympy.Expr:
    """Γ(z) / Π Γ((z+j)/m) for j below m (DLMF 5.5.6)."""
    return (2 * pi) ** Rational(1 - pieces, 2) * sympy.S(pieces) ** (argument - sympy.S.Half)


def _stepped(start: sympy.Expr, steps: int, used: set[str]) -> sympy.Expr:
    """Γ(start + steps), written with Γ(start)."""
    if steps == 0 or abs(steps) > MOST_STEPS:
        return gamma(start + steps)
    used.add(RECURRENCE)
    passed = sympy.Mul(*(start + j for j in range(min(steps, 0), max(steps, 0))))
    return gamma(start) * (passed if steps > 0 else 1 / passed)


def _constants(arguments: dict[sympy.Expr, Rational], used: set[str]) -> Images:
    """Eliminate as many of the values Γ(k/N) as reflection and multiplication allow."""
    denominator = math.lcm(*(int(argument.q) for argument in arguments.values()))
    if denominator > MOST_PIECES:
        return {}
    relations = _relations(denominator)
    unknowns = [gamma(Rational(k, denominator)) for k in range(denominator - 1, 0, -1)]
    factors = unknowns + [1 / value for _, value, _ in relations]
    # Each row says that a product of powers of the factors is 1.
    rows = [
        [powers.get(k, 0) for k in range(denominator - 1, 0, -1)]
        + [int(other == place) for other in range(len(relations))]
        for place, (powers, _, _) in enumerate(relations)
    ]
    needed = {gamma(argument % 1) for argument in arguments.values()}
    solved: Images = {}
    for row in fmpq_mat(rows).rref()[0].tolist():
        pivot, *others = (column for column, power in enumerate(row) if power != 0)
        if pivot < len(unknowns) and unknowns[pivot] in needed:
            solved[unknowns[pivot]] = sympy.Mul(
                *(factors[k] ** -Rational(int(row[k].p), int(row[k].q)) for k in others)
            )
            used.update(relations[k - len(unknowns)][2] for k in others if k >= len(unknowns))
    return {
        function: _stepped(argument % 1, int(argument // 1), used).xreplace(solved)
        for function, argument in arguments.items()
    }


def _relations(denominator: int) -> list[tuple[dict[int, int], sympy.Expr, str]]:
    """Triples (powers, value, name) with Π Γ(k/denominator)^powers[k] = value."""
    relations = []
    for prime in sympy.primefactors(denominator):
        stride = denominator // prime
        for k in range(1, stride):
            powers = {k + j * stride: -1 for j in range(prime)}
            powers[prime * k] = powers.get(prime * k, 0) + 1
            relations.append((powers, _gauss_factor(prime, Rational(k, stride)), MULTIPLICATION))
    for k in range(1, denominator // 2 + 1):
        powers = {k: 2} if 2 * k == denominator else {k: 1, denominator - k: 1}
        relations.append((powers, pi / sympy.sin(pi * Rational(k, denominator)), REFLECTION))
    return relations

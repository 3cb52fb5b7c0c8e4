"""Time derivations beside Maxima and PARI/GP, each from a cold start and without its imports.

Neither peer expands these formulas by itself, so each is given the Bernoulli series, in the
fastest arrangement that we found for it. All three must agree on the top coefficient.
"""

import shutil
import subprocess
import sys
from dataclasses import dataclass
from fractions import Fraction

from timing import Table, duration

PEER_SECONDS = 60
REPEATS = 5
MODULUS = 1_000_000_007
POINT = {"a": "7/5", "b": "2/7", "p": "3/11", "q": "5/13"}

GAMMAKIT = """
import time, sympy
from gammakit import expand
start = time.process_time()
expansion = expand({formula!r}, {large!r}, {order}, shift={shift!r})
top = expansion.as_expr() if {whole} else expansion.coefficients[{order}]
print(time.process_time() - start)
if not {whole}:
    value = top.xreplace({{sympy.Symbol(s): sympy.Rational(v) for s, v in {point}.items()}}).doit()
    print(int(value.p) * pow(int(value.q), -1, {modulus}) % {modulus})
"""

MAXIMA = """
display2d: false$
term(h, k) := (-1)^(k+1) * rat(bernpoly(h, k+1)) / (k*(k+1))$
series(f, u, n) := block([l, c], local(l, c), c[0]: 1,
    for k: 1 thru n do (l[k]: k*f(k), c[k]: sum(l[j]*c[k-j], j, 1, k)/k),
    makelist(c[k]*u^k, k, 0, n))$
single(h, sign, n) := series(lambda([k], sign*term(h, k)), 1, n)$
ratio(g, h, u, n) := series(lambda([k], term(g, k) - term(h, k)), u, n)$
top(A, B, k) := sum(A[j+1]*B[k-j+1], j, 0, k)$
times(A, B) := makelist(top(A, B, k), k, 0, length(A)-1)$
start: elapsed_run_time()$
result: {code}$
print(elapsed_run_time() - start)$
value: ratsimp(subst([{point}], ratdisrep(result)))$
print(mod(num(value) * inv_mod(denom(value), {modulus}), {modulus}))$
"""

PARI = """
default(parisize, 10^9);
term(h, k) = (-1)^(k+1) * subst(bernpol(k+1, 'y), 'y, h) / (k*(k+1));
tail(h, u, n) = sum(k=1, n, term(h, k)*(u*x)^k) + O(x^(n+1));
ratio(g, h, u, n) = exp(tail(g, u, n) - tail(h, u, n));
gettime();
result = {code};
print(gettime() / 1000.);
print(substvec(result, [{names}], [{values}]) % {modulus});
"""


@dataclass(frozen=True)
class Derivation:
    title: str
    formula: str
    order: int
    maxima: str | None = None
    pari: str | None = None


PROPORTIONAL = (
    "gamma(p*x+a)/gamma(p*x+1)*gamma(q*x+b)/gamma(q*x+1)*gamma((p+q)*x+1)/gamma((p+q)*x+a+b)"
)
DERIVATIONS = [
    Derivation(
        "Γ(x+a)/Γ(x+b)",
        "gamma(x+a)/gamma(x+b)",
        50,
        maxima="top(single(a, 1, 50), single(b, -1, 50), 50)",
        pari="polcoef(exp(tail(a, 1, 50)) * exp(-tail(b, 1, 50)), 50)",
    ),
    Derivation(
        "Stirling's series",
        "gamma(x)",
        1000,
        pari="polcoef(exp(sum(k=1, 1000, bernfrac(k+1)/(k*(k+1))*x^k) + O(x^1001)), 1000)",
    ),
    Derivation(
        "three ratios at s = px, f = qx",
        PROPORTIONAL,
        12,
        maxima="top(times(ratio(a,1,1/p,12), ratio(b,1,1/q,12)), ratio(1,a+b,1/(p+q),12), 12)",
        # PARI is far quicker on polynomials, so 1/p, 1/q and 1/(p+q) are variables of their own.
        pari="polcoef(ratio(a, 1, u, 12) * ratio(b, 1, v, 12) * ratio(1, a+b, r, 12), 12)",
    ),
    Derivation("three ratios at s = px, f = qx", PROPORTIONAL, 20),
]

ORDINARY = [
    ("catalan(n)", "n"),
    ("(3n)!/n!^3", "n"),
    ("binomial(x, p*x)", "x"),
    ("gamma(a*x+b)^c/gamma(d*x+f)^g", "x"),
    ("1 - (gamma(x+1/2)/(sqrt(x)*gamma(x)))^2", "x"),
    ("1 - gamma(x+a)*gamma(x+b)/(gamma(x+c)*gamma(x+a+b-c))", "x"),
    ("gamma((v+1)/2)/(sqrt(v*pi)*gamma(v/2))*(1+t^2/v)^(-(v+1)/2)", "v"),
    ("binomial(K,k)*binomial(N-K,n-k)/binomial(N,n)", "N"),
    ("binomial(s+f,s)*B(s+a,f+b)/B(a,b)", "s,f"),
    ("(i+j+k)!/rf(a+b+c,i+j+k)*rf(a,i)*rf(b,j)*rf(c,k)/(i!*j!*k!)", "i,j,k"),
]


def run(command, program):
    """The seconds that the program reports, then whatever else it prints."""
    done = subprocess.run(
        command, input=program, text=True, capture_output=True, check=True, timeout=PEER_SECONDS
    )
    seconds, *rest = done.stdout.split()
    return float(seconds), rest


def fastest(command, program):
    first = run(command, program)
    return min([first, *(run(command, program) for _ in range(REPEATS - 1 if first[0] < 1 else 0))])


def time_gammakit(formula, large, order, *, shift, whole):
    program = GAMMAKIT.format(
        formula=formula,
        large=large,
        order=order,
        shift=shift,
        whole=whole,
        point=POINT,
        modulus=MODULUS,
    )
    return fastest([sys.executable, "-"], program)


def peer_runs(derivation):
    """For each peer, its command and its program, or None if it has no part in this row."""
    p, q = Fraction(POINT["p"]), Fraction(POINT["q"])
    values = {**POINT, "u": 1 / p, "v": 1 / q, "r": 1 / (p + q)}
    point = ", ".join(f"{name} = {value}" for name, value in POINT.items())
    maxima = MAXIMA.format(code=derivation.maxima, point=point, modulus=MODULUS)
    pari = PARI.format(
        code=derivation.pari,
        names=", ".join(values),
        values=", ".join(map(str, values.values())),
        modulus=MODULUS,
    )
    return [
        (["maxima", "--very-quiet"], derivation.maxima and maxima),
        (["gp", "--quiet", "--fast"], derivation.pari and pari),
    ]


def compare(command, program, ours, residue):
    if program is None:
        return "", ""
    if not shutil.which(command[0]):
        return "not installed", ""
    try:
        seconds, theirs = fastest(command, program)
    except subprocess.TimeoutExpired:
        return f"over {PEER_SECONDS} s", ""
    if theirs != residue:
        raise SystemExit(f"{command[0]} and gammakit disagree on the top coefficient.")
    return duration(seconds), f"{seconds / ours:.3g}×"


def main():
    table = Table(
        "CPU time to the top coefficient of the unshifted series, and the peers' time over ours.",
        {
            "derivation": 30,
            "order": 5,
            "gammakit": 8,
            "Maxima": 13,
            "Maxima / ours": 13,
            "PARI/GP": 13,
            "PARI/GP / ours": 14,
        },
    )
    for derivation in DERIVATIONS:
        ours, residue = time_gammakit(
            derivation.formula, "x", derivation.order, shift=0, whole=False
        )
        cells = [cell for peer in peer_runs(derivation) for cell in compare(*peer, ours, residue)]
        table.row(derivation.title, derivation.order, duration(ours), *cells)
    table = Table(
        "CPU time to the whole expansion at order 10.", {"formula": 62, "large": 5, "gammakit": 8}
    )
    for formula, large in ORDINARY:
        table.row(
            formula, large, duration(time_gammakit(formula, large, 10, shift="auto", whole=True)[0])
        )


if __name__ == "__main__":
    main()

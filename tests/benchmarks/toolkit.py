"""Time each command as a whole process, and the Python call behind it from a cold start."""

import shlex
import subprocess
import sys
import tempfile
from pathlib import Path

from timing import Table, duration, process_seconds

GAMMAKIT = Path(sys.executable).with_name("gammakit")
RATIO = "gamma(x+a)/gamma(x+b)"
PREDICTIVE = "binomial(s+f,s)*beta(s+a,f+b)/beta(a,b)"
STIRLING = "sqrt(2*pi*n)*(n/e)^n"
STUDENT = "gamma((v+1)/2)/(sqrt(v*pi)*gamma(v/2))*(1+t^2/v)^(-(v+1)/2)"

# The command, and the function of gammakit with the call that does the same work.
WORK = [
    ("--help", None, None),
    (f"rearrange {PREDICTIVE} --large s,f", "rearrange", f"({PREDICTIVE!r}, ['s', 'f'])"),
    (f"expand {RATIO} --large x --order 10", "expand", f"({RATIO!r}, 'x', 10).as_expr()"),
    (f"check n! {STIRLING} --large n", "check", f"('n!', {STIRLING!r}, 'n')"),
    (
        f"error {RATIO} --large x --order 6 --at x=100,a=1/2,b=0",
        "expand",
        f"({RATIO!r}, 'x', 6).bound(dict(x=100, a=0.5, b=0))",
    ),
    ("value gamma(x+1/2)/gamma(x) --at x=1e15", "reference", "('rf(x,1/2)', dict(x=1e15))"),
    (
        f"generate {STUDENT} --name student --arguments t,v --domain v>0",
        "generate",
        f"({STUDENT!r}, 'student', ['t', 'v'], domain=['v > 0'])",
    ),
    (
        f"generate {PREDICTIVE} --name predictive --arguments s,f,a,b --log",
        "generate",
        f"({PREDICTIVE!r}, 'predictive', ['s', 'f', 'a', 'b'], log=True)",
    ),
    ("verify student.py", None, None),
    ("verify poch", None, None),
    ("quantile --order 4", "expand_beta_quantile", "(4).as_expr()"),
    ("estimate 0 60", "estimate", "(0, 60)"),
    ("predict 3 20 --population 1000000", "predict", "(3, 20, 1000000)"),
]


def call_seconds(function, call):
    code = (
        f"import time; from gammakit import {function}; start = time.process_time(); "
        f"{function}{call}; print(time.process_time() - start)"
    )
    return float(subprocess.check_output([sys.executable, "-c", code]))


def main(only):
    table = Table(
        "CPU time of each command with its start-up, and of its Python call without.",
        {"command": 60, "process": 8, "call": 8},
    )
    with tempfile.TemporaryDirectory() as folder:
        for command, function, call in WORK:
            words = shlex.split(command)
            if not only or words[0] in only:
                whole = process_seconds([GAMMAKIT, *words], repeats=2, cwd=folder)
                inner = duration(call_seconds(function, call)) if function else ""
                shown = command if len(command) <= 60 else f"{command[:57]}..."
                table.row(shown, duration(whole), inner)


if __name__ == "__main__":
    main(sys.argv[1:])

"""The main tiers: the balanced form of log F, in floats and in double-double."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

import sympy

from gammakit.formula.printing import to_text
from gammakit.kernel import stirling, value
from gammakit.kernel.control import Kernel, branch
from gammakit.kernel.lowering import tracked
from gammakit.kernel.lowering.balance import Balance, LogTerm, Remainder
from gammakit.kernel.lowering.cone import Cone, is_whole_combination
from gammakit.kernel.lowering.deviance import deviance, deviance_variance, split_deviances
from gammakit.kernel.lowering.entropy import entropy_term, split_shares
from gammakit.kernel.lowering.evaluation import Evaluation, name_for
from gammakit.kernel.lowering.factoring import (
    Factors,
    above,
    below,
    factored,
    is_constant,
    multiplied,
    powers,
)
from gammakit.kernel.lowering.guards import inside_cone, seems_inside, sign_of_powers
from gammakit.kernel.lowering.task import Accuracy, Inputs, Task
from gammakit.kernel.lowering.tracked import Precision, Tracked
from gammakit.kernel.value import Value, lift

# Added to a count that may be zero, so that 0 · log 0 comes out as 0.
_ZERO_STAND_IN = 1e-200
_MOST_ARGUMENT_VARIANCE = 7
_U_ERROR, _COUNT_ERROR = 1.6, 0.8  # in roundings: of U below 1, and of its table
_LONGEST_COMMENT = 160


def float_tier(task: Task, balance: Balance, method: str) -> Kernel:
    def body(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, balance.cone, Precision.FLOAT, task.domain.integers)
        return finish(task, balance, inputs, evaluate, float_terms(task, balance, evaluate))

    return task.tier(method, "The large terms cancelled by algebra, the rest in floats.", body)


def float_terms(task: Task, balance: Balance, evaluate: Evaluation) -> list[Tracked]:
    """The terms of log|F|, the smallest first, with those of one sign already summed."""
    cone = balance.cone
    deviances, logs, rest = split_deviances(balance)
    pairs, logs = split_shares(logs, cone)
    remainders = remainder_terms(task, balance, evaluate)
    large = [(_log_term(term, evaluate), _log_sign(term, cone)) for term in reversed(logs)]
    large += [(entropy_term(shares, evaluate), shares.sign) for shares in pairs]
    large += [(_deviance(term, evaluate), -cone.sign(term.weight)) for term in deviances]
    return [*remainders, *_rest_terms(rest, evaluate), *_summed_by_sign(large, "logs")]


def wide_terms(task: Task, balance: Balance, evaluate: Evaluation) -> list[Tracked]:
    terms = _remainders(balance.remainders, task, evaluate)
    terms += _rest_terms(balance.rest, evaluate)
    terms += [_log_term(term, evaluate) for term in balance.logs]
    return [term.widened() for term in terms]


def wide_body(task: Task, balance: Balance) -> Callable[[Inputs], Value]:
    def inside(inputs: Inputs) -> Value:
        evaluate = Evaluation(inputs, balance.cone, Precision.WIDE)
        return finish(task, balance, inputs, evaluate, wide_terms(task, balance, evaluate))

    def body(inputs: Inputs) -> Value:
        is_worth_trying = seems_inside(task, balance.cone, inputs)
        return branch(is_worth_trying, partial(inside, inputs), lambda: math.nan)

    return body


def finish(
    task: Task, balance: Balance, inputs: Inputs, evaluate: Evaluation, terms: Sequence[Tracked]
) -> Value:
    sign = sign_of_powers(balance.signs, evaluate)
    applies = inside_cone(task, inputs, evaluate)
    return task.answer(terms or [evaluate.constant(0)], inputs, evaluate, applies, sign)


def _summed_by_sign(terms: list[tuple[Tracked, int]], name: str) -> list[Tracked]:
    """Terms of unknown sign, which is 0, stay apart."""
    summed = [term for term, sign in terms if not sign]
    for wanted, label in ((1, "positive"), (-1, "negative")):
        if group := [term for term, sign in terms if sign == wanted]:
            summed.append(tracked.add_alike(group).named(f"{label}_{name}"))
    return summed


def remainder_terms(task: Task, balance: Balance, evaluate: Evaluation) -> list[Tracked]:
    """In floats. Each U is bounded, so its error is a constant; each S is positive."""
    bounded, others, variance = [], [], 0.0
    terms = _remainders(balance.remainders, task, evaluate)
    for remainder, term in zip(balance.remainders, terms, strict=True):
        if remainder.is_factorial and remainder.power.is_number:
            bounded.append(term.rough)
            is_count = _is_count(remainder.argument, task)
            variance += float(remainder.power**2) * (_COUNT_ERROR if is_count else _U_ERROR) ** 2
        else:
            sign = 0 if remainder.is_factorial else balance.cone.sign(remainder.power)
            others.append((term, sign))
    total = Tracked(sum(bounded, lift(0)), 0.0, lift(math.sqrt(variance)))
    return [total.named("factorial_remainders")] * bool(bounded) + _summed_by_sign(
        others, "remainders"
    )


def _rest_terms(rest: sympy.Expr, evaluate: Evaluation) -> list[Tracked]:
    return [evaluate(rest).named("rest")] if rest != 0 else []


def _is_count(form: sympy.Expr, task: Task) -> bool:
    return is_whole_combination(form) and form.free_symbols <= task.domain.integers


def remainder_of(argument: Tracked, task: Task) -> Tracked:
    """U(argument)."""
    (in_floats,) = stirling.remainders([(stirling.small_factorial_remainder, argument.rough)])
    return _factorial_remainder(argument, in_floats, task)


def _factorial_remainder(argument: Tracked, in_floats: Value, task: Task) -> Tracked:
    """The slope of U is below ½ in log(argument), so an argument's rounding counts for little."""
    z = argument.rough
    error = value.select(z < 1, _U_ERROR, _U_ERROR / 4)
    if task.accuracy is Accuracy.FLAT and argument.is_wide:
        is_whole = (value.floor(z) == z) & ((argument.number.lo == 0) | (z > 2**52))
        found = Tracked(stirling.exact_remainder(z), 0.0, value.select(is_whole, 2**-8, error))
    else:
        found = Tracked(in_floats, 0.0, error)
    if argument.slack is None:
        return found
    return replace(found, slack=found.error + argument.slack / (z + 1e-300))


def _remainders(remainders: Sequence[Remainder], task: Task, evaluate: Evaluation) -> list[Tracked]:
    def argument_of(remainder: Remainder) -> Tracked:
        if evaluate.precision is Precision.WIDE:
            return evaluate(remainder.argument)
        return evaluate.accurate([remainder.argument], 2 * _MOST_ARGUMENT_VARIANCE)

    def when_small(remainder: Remainder) -> Kernel:
        if not remainder.is_factorial:
            return stirling.small_gamma_remainder
        is_count = _is_count(remainder.argument, task)
        return stirling.small_count_remainder if is_count else stirling.small_factorial_remainder

    arguments = [*map(argument_of, remainders)]
    wanted = [(when_small(r), z.rough) for r, z in zip(remainders, arguments, strict=True)]
    terms = []
    for remainder, argument, in_floats in zip(
        remainders, arguments, stirling.remainders(wanted), strict=True
    ):
        if remainder.is_factorial:
            found = _factorial_remainder(argument, in_floats, task)
        else:
            found = Tracked(in_floats, 3 + argument.variance / 4)
        found.rough.named(f"remainder_{name_for(remainder.argument) or ''}")
        terms.append((found.widened() if argument.is_wide else found) * evaluate(remainder.power))
    return terms


def _ratio_expr(ratio: Factors) -> sympy.Expr:
    return sympy.Mul(*powers(ratio))


def _describe(template: str, term: LogTerm) -> None:
    weight = f"({to_text(term.weight)})" if term.weight.is_Add else to_text(term.weight)
    text = template.format(weight=weight, ratio=to_text(_ratio_expr(term.ratio)))
    if len(text) <= _LONGEST_COMMENT and text.isprintable():
        value.note(text)


def _excess(ratio: Factors, cone: Cone) -> Factors:
    """numerator - denominator."""
    return factored(_ratio_expr(above(ratio)) - _ratio_expr(below(ratio)), cone)


def _excess_sign(ratio: Factors, cone: Cone) -> int:
    return int(sympy.prod(map(cone.sign, powers(_excess(ratio, cone)))))


def _has_plain_log(term: LogTerm, cone: Cone) -> bool:
    """Whether log(ratio) is good enough: the ratio's rounding is not magnified, or it is large."""
    if term.weight.is_number and abs(term.weight) <= 2:
        return True
    top, bottom = above(term.ratio), below(term.ratio)
    if not (is_constant(top) or is_constant(bottom)):
        return False
    return not _excess_sign(term.ratio, cone) or cone.sign(_ratio_expr(top) - 3) > 0


def _log_sign(term: LogTerm, cone: Cone) -> int:
    return (
        0 if _has_plain_log(term, cone) else cone.sign(term.weight) * _excess_sign(term.ratio, cone)
    )


def unless_idle(number: Tracked, term: LogTerm, evaluate: Evaluation) -> Tracked:
    """1 where the weight is 0, since a ratio of 0 or infinity may go with that."""
    varying = (factor for factor in term.ratio if not factor.is_number)
    if term.weight.is_number or all(map(evaluate.cone.is_positive, varying)):
        return number
    return tracked.choose(evaluate(term.weight).rough == 0, evaluate.constant(1), number)


def _log_term(term: LogTerm, evaluate: Evaluation) -> Tracked:
    _describe("{weight} * log({ratio})", term)
    if _has_plain_log(term, evaluate.cone):
        ratio = evaluate.product(powers(term.ratio)).named("ratio")
        log_ratio = unless_idle(ratio, term, evaluate).log()
    else:
        log_ratio = _log_near_one(term, evaluate)
    return (evaluate(term.weight) * log_ratio).named("log_term")


def _log_near_one(term: LogTerm, evaluate: Evaluation) -> Tracked:
    """±log1p(|top - bottom| / min(top, bottom)), which magnifies no error on either side of 1."""
    top, bottom = (evaluate.product(powers(side(term.ratio))) for side in (above, below))
    excess = evaluate.product(powers(_excess(term.ratio, evaluate.cone)))
    if sign := _excess_sign(term.ratio, evaluate.cone):
        smaller = bottom if sign > 0 else top
        return (excess * sign / unless_idle(smaller, term, evaluate)).log1p() * sign
    top, bottom, excess = top.named("top"), bottom.named("bottom"), excess.named("excess")
    if top.is_wide or top.slack is not None or bottom.slack is not None:
        smaller = tracked.choose(excess.rough < 0, top, bottom)
    else:
        variance = max(top.variance, bottom.variance)
        smaller = Tracked(value.minimum(top.rough, bottom.rough), variance)
    return (abs(excess) / unless_idle(smaller, term, evaluate)).log1p().with_sign_of(excess.rough)


def _deviance(term: LogTerm, evaluate: Evaluation) -> Tracked:
    cone = evaluate.cone
    _describe("{weight} * (log R - (R - 1)), where R = {ratio}", term)
    weight = factored(term.weight, cone)
    sign = -1 if cone.sign(term.weight) < 0 else 1
    weight = multiplied((weight, 1), (factored(sympy.S(sign), cone), 1))
    expected = multiplied((weight, 1), (term.ratio, 1))
    excess = multiplied((weight, 1), (_excess(term.ratio, cone), 1), (below(term.ratio), -1))
    count, *others = (
        evaluate.accurate(powers(part), _MOST_ARGUMENT_VARIANCE).named(name)
        for part, name in ((weight, "count"), (expected, "expected"), (excess, "excess"))
    )
    safe_count = count.rough + (0 if cone.is_positive(sign * term.weight) else _ZERO_STAND_IN)
    variance = deviance_variance(count.variance, *(part.variance for part in others))
    found = deviance(safe_count, *(part.rough for part in others)).named("deviance")
    return Tracked(found * sign, variance)

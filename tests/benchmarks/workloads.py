"""Inputs for each evaluator at a given range of sizes, and the SciPy call that does the same."""

import numpy as np
from scipy import special, stats

from gammakit.verify.space import log_uniform

SCALES = {"small": (0.1, 30), "huge": (1e6, 1e15), "mixed": (1e-3, 1e15)}


class Draw:
    """The first argument is always an array. The others are arrays too, or else scalars."""

    def __init__(self, rng, count, scale, scalar_parameters=False):
        self.rng, self.count, self.scale = rng, count, scale
        self.scalar_parameters = scalar_parameters

    def array(self, scale=None):
        return log_uniform(self.rng, *(scale or self.scale), self.count)

    def parameter(self, scale=None):
        if self.scalar_parameters:
            return float(log_uniform(self.rng, *(scale or self.scale), 1)[0])
        return self.array(scale)

    def uniform(self):
        return self.rng.uniform(0.001, 0.999, self.count)

    def offset(self):
        return self.rng.uniform(0, 10, None if self.scalar_parameters else self.count)

    def ratio(self):
        return self.array(), self.offset(), self.offset()

    def rising(self):
        return self.array(), self.offset()

    def shapes(self):
        return self.array(), self.parameter()

    def choice(self):
        k = np.floor(self.parameter())
        return k + np.floor(self.array()), k

    def count_of(self):
        n = np.ceil(self.parameter())
        return np.floor(n * self.uniform()), n

    def betabinom(self):
        return *self.count_of(), self.parameter(), self.parameter()

    def betabinom_typical(self):
        """k is drawn from the distribution itself: far from it, most tails are just 0 or 1."""
        _, n, a, b = self.betabinom()
        return self.rng.binomial(np.int64(n), self.rng.beta(a, b, self.count)) * 1.0, n, a, b

    def betabinom_level(self):
        return self.uniform(), *self.betabinom()[1:]

    def predictive(self):
        return np.ceil(self.array()), np.ceil(self.parameter()), self.offset(), self.offset()

    def hypergeom(self):
        marked, drawn = np.ceil(self.parameter()), np.ceil(self.parameter())
        total = marked + drawn + np.ceil(self.parameter())
        return np.floor(np.minimum(marked, drawn) * self.uniform()), total, marked, drawn

    def beta_point(self):
        """As for `betabinom_typical`."""
        a, b = self.parameter(), self.parameter()
        return self.rng.beta(a, b, self.count), a, b

    def beta_level(self):
        return self.uniform(), self.parameter(), self.parameter()


def _logged(function):
    return lambda *arguments: np.log(function(*arguments))


def _gamma_ratio(x, a, b):
    return special.poch(x + b, a - b)


def _beta_cdf(x, a, b):
    return special.betainc(a, b, x)


def _beta_sf(x, a, b):
    return special.betaincc(a, b, x)


def _max_ignorance(m, n, q=0.5):
    return special.betaincinv(m + 1, n - m, 1 - q)


WORKLOADS = {
    "gamma_ratio": (Draw.ratio, _gamma_ratio),
    "log_gamma_ratio": (
        Draw.ratio,
        lambda x, a, b: special.gammaln(x + a) - special.gammaln(x + b),
    ),
    "poch": (Draw.rising, special.poch),
    "log_poch": (Draw.rising, lambda x, a: special.gammaln(x + a) - special.gammaln(x)),
    "beta": (Draw.shapes, special.beta),
    "log_beta": (Draw.shapes, special.betaln),
    "binomial": (Draw.choice, special.binom),
    "log_binomial": (Draw.choice, lambda n, k: -np.log1p(n) - special.betaln(n - k + 1, k + 1)),
    "betabinom_pmf": (Draw.betabinom, stats.betabinom.pmf),
    "betabinom_logpmf": (Draw.betabinom, stats.betabinom.logpmf),
    "betabinom_cdf": (Draw.betabinom_typical, stats.betabinom.cdf),
    "betabinom_sf": (Draw.betabinom_typical, stats.betabinom.sf),
    "betabinom_logcdf": (Draw.betabinom_typical, stats.betabinom.logcdf),
    "betabinom_logsf": (Draw.betabinom_typical, stats.betabinom.logsf),
    "betabinom_ppf": (Draw.betabinom_level, stats.betabinom.ppf),
    "betabinom_isf": (Draw.betabinom_level, stats.betabinom.isf),
    "predictive_plain": (Draw.predictive, None),
    "predictive_shifted": (Draw.predictive, None),
    "hypergeom_pmf": (Draw.hypergeom, stats.hypergeom.pmf),
    "hypergeom_logpmf": (Draw.hypergeom, stats.hypergeom.logpmf),
    "beta_cdf": (Draw.beta_point, _beta_cdf),
    "beta_sf": (Draw.beta_point, _beta_sf),
    "beta_logcdf": (Draw.beta_point, _logged(_beta_cdf)),
    "beta_logsf": (Draw.beta_point, _logged(_beta_sf)),
    "beta_ppf": (Draw.beta_level, lambda q, a, b: special.betaincinv(a, b, q)),
    "beta_isf": (Draw.beta_level, lambda q, a, b: special.betainccinv(a, b, q)),
    "beta_median": (Draw.shapes, lambda a, b: special.betaincinv(a, b, 0.5)),
    "max_ignorance": (Draw.count_of, _max_ignorance),
    "max_ignorance_band": (
        Draw.count_of,
        lambda m, n: (_max_ignorance(m, n, 0.75), _max_ignorance(m, n, 0.25)),
    ),
}

# SciPy's time or memory grows with the counts in these, so it is run on small ones only.
SUMMED = {f"betabinom_{name}" for name in ("cdf", "sf", "logcdf", "logsf", "ppf", "isf")}
SUMMED.add("hypergeom_pmf")


def _negative_binomial(draw):
    return np.floor(draw.array()), draw.parameter(), draw.parameter((0.01, 0.99))


# Formulas that are generated afresh: name -> (formula, arguments, domain, inputs, peer).
GENERATED = {
    "poisson_logpmf": (
        "k*log(m) - m - loggamma(k+1)",
        "k,m",
        ["k >= 0", "m > 0"],
        lambda draw: (np.floor(draw.array()), draw.parameter()),
        stats.poisson.logpmf,
    ),
    "nbinom_logpmf": (
        "log(binomial(k+r-1, k)) + r*log(p) + k*log(1-p)",
        "k,r,p",
        ["k >= 0", "r > 0", "0 < p < 1"],
        _negative_binomial,
        stats.nbinom.logpmf,
    ),
    "student_t_pdf": (
        "gamma((v+1)/2)/(sqrt(v*pi)*gamma(v/2))*(1+t^2/v)^(-(v+1)/2)",
        "t,v",
        ["v > 0"],
        lambda draw: (draw.rng.normal(0, 2, draw.count), draw.parameter()),
        stats.t.pdf,
    ),
}

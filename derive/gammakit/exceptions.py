"""The refusals. Each message names one cause and, where there is one, the way out."""


class GammakitError(Exception):
    """Base of every refusal."""


class ReadError(GammakitError):
    """Text or a file that cannot be read, or that could be read in two ways."""


class InputError(GammakitError):
    """An argument that makes no sense: an unknown name, a missing value, a point at a pole."""


class UnsupportedError(GammakitError):
    """A well-formed request outside the kind of formula that the call handles."""


class LimitError(GammakitError):
    """Input past a stated limit on size or work."""


class UndecidedError(GammakitError):
    """No proof was found, either way."""


class VerificationError(GammakitError):
    """An evaluator missed its accuracy contract."""

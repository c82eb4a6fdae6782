"""The named fields of a lexicon line, such as `yo=tengo`."""

from collections.abc import Collection, Sequence


def read_options(fields: Sequence[str], names: Collection[str]) -> dict[str, str]:
    """A field without `=` is a flag, and has an empty value."""
    options = {name: value for name, _, value in (field.partition("=") for field in fields)}
    if unknown := sorted(options.keys() - set(names)):
        raise ValueError(f"{unknown[0]!r} is not one of {', '.join(names)}")
    return options

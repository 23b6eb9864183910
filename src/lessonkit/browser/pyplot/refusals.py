"""What the page cannot draw is refused by name, so that no picture is wrong."""

from typing import Any, NoReturn

from lessonkit.figures.catalogue import catalogue


class NotInThePage(NotImplementedError):
    """The page says it in its own language: `key` is one of strings.toml, and `blanks` fill it."""

    def __init__(self, message: str, key: str, blanks: dict[str, str]) -> None:
        super().__init__(message)
        self.key, self.blanks = key, blanks


def refuse(what: str) -> NoReturn:
    """`what` is code, which reads the same in every language."""
    raise NotInThePage(f"The page's subset of Matplotlib lacks {what}.", "not_drawn_here", {"what": what})


def refuse_more(key: str, **limits: int) -> NoReturn:
    blanks = {name: f"{limit:,}" for name, limit in limits.items()}
    at_most = " in ".join(f"{limit} {name}" for name, limit in blanks.items())
    raise NotInThePage(f"The page draws at most {at_most}.", key, blanks)


def pass_over(*_: Any, **__: Any) -> None:
    """Stands for a call that changes only the look."""


class PassedOver:
    """Stands for an object that sets only the look, such as `ax.spines`."""

    def __getattr__(self, name: str) -> PassedOver:
        if name.startswith("_"):
            raise AttributeError(name)
        return self

    def __call__(self, *_: Any, **__: Any) -> PassedOver:
        return self

    def __getitem__(self, _: Any) -> PassedOver:
        return self

    def __iter__(self) -> Any:
        return iter(())


class Handle:
    """Stands for an object of Matplotlib's. A name that Matplotlib lacks too is a slip, and Python suggests another."""

    def __getattr__(self, name: str) -> Any:
        kind = type(self).__name__
        if not name.startswith("_") and name in catalogue()["names"].get(kind, [name]):
            refuse(f".{name}")
        raise AttributeError(f"'{kind}' object has no attribute '{name}'", name=name, obj=self)

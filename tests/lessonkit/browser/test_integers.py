"""Integers in the page's NumPy are those of a computer: the same values, types and reprs."""

import random

import numpy as np
import pytest

# a and b are lists of five integers, whose products pass 32 bits. n is one such integer.
SOURCES = """
np.array(a) | np.asarray(a) | np.array(tuple(a)) | np.array([a, b])[1] | np.array(a, dtype=int) | np.array(a, "int")
np.array(a, float).astype(int) | np.array(a, np.int_) | np.array(a, np.intp) | np.array(list(map(str, a))).astype(int)
np.arange(5) | np.arange(n, n + 5) | np.array(range(5)) | np.full(5, n) | np.ones(5, int) | np.zeros(5, dtype=int) + n
np.full_like(a, -1) | np.eye(5, dtype=int)[0] | np.linspace(0, n, 5, dtype=int) | np.fromiter(a, int) | np.r_[0:5]
np.column_stack([a, b])[:, 0] | np.concatenate([a[:2], b[2:]]) | np.hstack([a[:4], n]) | np.append(a[1:], n)
np.tile(a, 1) | np.repeat(a[0], 5) | np.repeat(a, np.ones(5, int)) | np.sort(a) | np.flip(a) | np.roll(a, 2)
np.take(a, np.arange(5)) | np.choose(np.arange(5) % 2, [a, b]) | np.delete([n, *a], np.array([0]))
np.insert(a[1:], np.array([1]), n) | np.pad(a[1:], (0, 1)) | np.split(np.array(a + b), np.array([5]))[1]
np.square(a) | np.add(a, b) | np.abs(a) | np.maximum(a, n) | np.clip(a, 0, n) | np.cumsum(a) | np.diff([0, *a])
np.outer(a, b)[0] | np.indices([5])[0] | np.mgrid[0:5] | np.meshgrid(a, b)[0][0] | np.ediff1d([0, *a])
np.greater(a, b) * 1 | np.greater(a, b) + n | np.greater(a, b).astype(int) | np.greater(a, b).cumsum()
np.where(np.greater(a, b), 1, 0) | np.select([np.greater(a, b)], [n]) | np.greater.outer(a, b).sum(axis=0)
np.array(a, np.int32).cumsum() | np.ones((5, 2), np.int8).sum(1) | np.ones((5, 2), np.uint16).prod(1)
np.argsort(a) | np.array(a).argsort() | np.outer(a, b).argmax(0) | np.argmin(np.outer(a, b), axis=1)
np.sort(np.argpartition(a, np.int64(2))) | np.lexsort([a, b]) | np.searchsorted(sorted(a), b)
np.digitize(a, sorted(b))
np.where(np.ones(5))[0] | np.nonzero(a)[0] | np.flatnonzero(a) | np.argwhere(a)[:, 0] | np.triu_indices(3)[0][:5]
np.bincount(np.abs(a) % 5, minlength=5) | np.histogram(a, 5)[0] | np.count_nonzero(np.outer(a, b), axis=0)
np.unique(a, return_counts=True)[1] | np.unique(a, return_inverse=True)[1] | np.unique(a, return_index=True)[1]
np.unravel_index(np.arange(5), (2, 3))[1] | np.ravel_multi_index([np.arange(5)], [9]) | np.isin(a, b) * n
np.add.reduceat(a, np.arange(5)) | np.vectorize(abs)(a) | np.ma.array(a).filled() | np.ma.array(a).argsort()
np.loadtxt(map(str, a), dtype=int) | np.genfromtxt(map(str, a), dtype=None)
np.random.randint(0, abs(n), 5) | np.random.randint(10**10, size=5) | np.random.randint(a, 10**6)
np.random.permutation(5) | np.random.permutation(a) | np.random.choice(9, 5) | np.random.choice(a, 5)
np.random.choice(9, 5, replace=False) | np.random.choice(2, 5, p=[0.3, 0.7])
np.random.RandomState(1).randint(9, size=5)
np.random.binomial(np.abs(a), 0.5) | np.random.poisson(9, 5) | np.random.multinomial(abs(n), [0.2] * 5)
rng.integers(0, abs(n), 5) | rng.permutation(5) | rng.choice(9, 5, replace=False) | rng.choice(2, 5, p=[0.3, 0.7])
rng.permuted(a) | rng.choice(a, 5) | rng.binomial(np.abs(a), 0.5) | rng.multinomial(abs(n), [0.2] * 5)
"""
USES = """
x | x * n * n | x**2 | (x * n) @ b | x.sum() * n * n | ((x * n - b) ** 2).mean() | np.dot(x, b) * n | x[0] * n * n
np.cumprod(x[:3]) | x << 33 | x // 7 * 10**10 | np.array(b)[x % 5] | x.dtype == int | x.itemsize
np.einsum("i,i", x, b)
"""
ALONE = """
np.dot(a, b) | np.inner(a, b) | np.matmul([a], np.transpose([b])) | np.sum(a) * n | np.prod(a[:3]) | np.trace([a, b])
np.square(n) | np.negative(n) * n | np.abs(n) * n | np.multiply(n, n) | np.power(n, 3) | np.array(n) | np.array(-1)
np.polyval(a[:3], n) | np.convolve(a, b) | np.cross(a[:3], b[:3]) | np.kron(a, b)
np.linalg.matrix_power([a[:2]] * 2, 3)
np.True_ * n * n | np.sum(np.greater(a, b)) * n * n | np.count_nonzero(a) * n * n | (np.argmax(a) + 1) * n * n
np.searchsorted(a, n) | np.dtype(int) | np.iinfo(int).max | np.result_type(1) | np.result_type(True, 1) | np.int_(n) * n
np.random.randint(9) | np.random.choice(9) | np.random.binomial(9, 0.5) | np.random.randint(9, size=2, dtype=np.int32)
np.array(a, np.int32) * n | np.where([1, 0], np.int32(1), np.int32(2)) | np.random.choice(np.array(a, np.int32), 2)
np.array([2**63]) | np.array([2**64]) | np.array([7], np.uint) | isinstance(np.argmax(a), np.int64) | np.median(a)
np.percentile(a, 30) | np.histogram(np.array(a, np.int32))[0] | np.var(a) | np.nanmean([1.0, np.nan]) | np.arange(0)
np.take_along_axis(np.array(a), np.argsort(b), 0) | np.array(a).argmax(out=np.zeros((), np.intp))
np.zeros(np.array([2]))
np.searchsorted(a, b, sorter=np.argsort(a)) | np.strings.find(["ab"], "b").tolist() | np.partition(a, np.array([1]))[1]
np.strings.slice(["abc"], 1, None).tolist() | np.strings.slice(["abc"], None, None, -1).tolist()
np.array(a).reshape(np.array([5, 1])) | np.diag_indices(2) | np.linalg.matrix_rank([a, b]) | np.interp(n, sorted(a), b)
"""
UFUNCS = {value for value in vars(np).values() if isinstance(value, np.ufunc) and not value.signature}
BINARY = sorted(ufunc.__name__ for ufunc in UFUNCS if any(types.startswith("qq") for types in ufunc.types))
OPERANDS = ["n, 3", "a, 3", "[True], 3", "np.int32(n), 3"]
PROGRAM = """import numpy as np
def results(cases):
    found = []
    for seed, a, b, n, source, use in cases:
        np.random.seed(seed)
        names = {"np": np, "a": a, "b": b, "n": n, "rng": np.random.default_rng(seed)}
        names["x"] = eval(source, names)
        found.append(repr(eval(use, names)))
    return found
"""


def expressions(table):
    return [expression for line in table.strip().splitlines() for expression in line.split(" | ")]


def test_integer_code_gives_what_it_gives_on_a_computer(page_python):
    draw = random.Random(1)

    def numbers():
        return [draw.choice([-1, 1]) * number for number in draw.sample(range(50_000, 900_000), 5)]

    pairs = [(source, use) for source in expressions(SOURCES) for use in expressions(USES)]
    pairs += [(source, "x") for source in expressions(ALONE)] * 5
    pairs += [(f"np.array(np.{name}({given})).dtype", "x") for name in BINARY for given in OPERANDS]
    cases = [(seed, numbers(), numbers(), numbers()[0], *pair) for seed, pair in enumerate(pairs)]
    request = {"cells": [{"name": "cases", "code": PROGRAM}], "call": {"name": "results", "arguments": [cases]}}
    result = page_python.run(request, 300)
    assert "error" not in result

    exec(PROGRAM, native := {})
    with np.errstate(over="ignore"):
        answers = zip(pairs, result["value"], native["results"](cases), strict=True)
    assert {pair: (here, there) for pair, here, there in answers if here != there} == {}


def test_a_cost_of_large_whole_numbers_is_right(page_python):
    code = "import numpy as np; print(np.mean((0 * np.array([1, 2, 3]) - np.array([50000, 60000, 70000])) ** 2))"
    printed = page_python.run({"cells": [{"name": "cost", "code": code}]}, 60)["printed"]["cost"]
    assert float(printed) == pytest.approx(11e9 / 3)

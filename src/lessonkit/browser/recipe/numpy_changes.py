"""Makes NumPy's default integer 64 bits wide, as on a computer. In wasm32 it is as wide as a pointer, and wraps.

NumPy has no setting for this, so each place where its compiled core names the default is changed. That covers every
array and scalar whatever makes it, and costs no time. What really is an index is widened by numpy_int64.py.
"""

from pathlib import Path

CORE = "numpy/_core/_multiarray_umath.cpython-314-wasm32-emscripten.so"
STRINGS = "numpy/_core/strings.py"

# For each C function: the code before a place, the code that is there, and the code to put there.
# 41 07 is `i32.const NPY_LONG` and 41 09 is `i32.const NPY_LONGLONG`. 23 8e 02, 23 a9 02 and 23 aa 02 are `global.get`
# of the DTypes of intp, long long and unsigned long long. `wasm-objdump -d` shows them all.
IN_THE_CORE = {
    "discover_descriptor_from_pylong, for -1": ("51 04 40 10 01 45 04 40", "41 07 21 00", "41 09 21 00"),
    "discover_descriptor_from_pylong": ("41 11 21 00 0c 01 0b", "41 07 41 09", "41 09 41 09"),
    "int_default_descriptor": ("10 98 05 0b 07 00", "41 07", "41 09"),
    "int_common_dtype, of a bool and an int": ("17 4a 0d 00 20 00 0d 01", "23 8e 02", "23 a9 02"),
    "_convert_from_type, for dtype=int": ("0b 23 0b 20 00 46 04 40", "41 07 10 98 05", "41 09 10 98 05"),
    "PyArray_ArangeObj": ("36 02 00 0c 01 0b 20 00", "41 07 10 98 05 22 04", "41 09 10 98 05 22 04"),
    "zero_pyint_like_arr, which stands for an int": ("22 1a 20 23 41 00 41 00", "41 07 10 98 05", "41 09 10 98 05"),
    "reduceat, to take int64 (NPY_ARRAY_FORCECAST)": ("fc 01 20 01 41 01 41 01", "41 81 0a", "41 91 0a"),
    # Its short cut holds an int in a long. This tests for a float a second time, so that an int goes the usual way.
    "a ufunc's call on one scalar": ("10 98 05 21 07 0c 01 0b", "23 0b 20 06 46", "23 0d 20 06 46"),
    # Sums and products: unsigned long long if `ctz(type_num) & 3`, which is so for the unsigned types, else long long.
    "reducelike_promote_and_resolve": (
        "0d 01 0b 20 03 02 7f",
        "23 8e 02 20 0c 45 0d 00 1a 20 02 28 02 20 41 03 4d",
        "23 aa 02 23 a9 02 20 0c 68 41 03 71 1b 0c 00 01 01",
    ),
}

# Lines that go at the end of a module.
IN_PYTHON = {
    "numpy/_core/_type_aliases.py": "_int64.rename_types(allTypes, sctypeDict)",
    "numpy/_core/multiarray.py": "_int64.widen_functions(globals())",
    "numpy/_core/__init__.py": "_int64.widen_methods(ndarray)",
    "numpy/random/__init__.py": "_int64.widen_draws(globals())",
}


def changed(files: dict[str, bytes]) -> dict[str, bytes]:
    core = bytearray(files[CORE])
    for name, codes in IN_THE_CORE.items():
        before, old, new = map(bytes.fromhex, codes)
        if core.count(before + old) != 1:
            raise LookupError(f"This NumPy is compiled otherwise. Find {name} in it again, for numpy_changes.py.")
        start = core.index(before + old) + len(before)
        core[start : start + len(new)] = new
    added = {
        path: files[path] + f"\nfrom numpy import _int64\n{line}\ndel _int64\n".encode()
        for path, line in IN_PYTHON.items()
    }
    # There `intp` stands for the ends of a string, which C code reads as a real index.
    added[STRINGS] = files[STRINGS].replace(b"np.iinfo(np.intp)", b"np.iinfo(np.int32)")
    return files | added | {CORE: bytes(core), "numpy/_int64.py": Path("numpy_int64.py").read_bytes()}

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import texts_match

from lessonkit.program.tolerance import Tolerance

CASES = json.loads(Path(__file__).with_name("cases.json").read_text("utf-8"))
sizes = st.floats(1e-2, 1e30) | st.floats(-1e30, -1e-2)
texts = st.text("0123456789.e-+ abW입니다[]|\n")


def match(old, new):
    return texts_match(old, new, Tolerance())


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_reference_case(case):
    assert match(case["recorded"], case["new"]) is case["should_pass"], case["why"]


@given(texts, texts)
def test_the_order_of_the_sides_does_not_matter(a, b):
    assert match(a, b) == match(b, a)


@given(texts)
def test_padding_and_line_endings_do_not_count(text):
    assert match(text, text.replace(" ", "   ").replace("\n", "\r\n") + "\n")


@given(sizes, st.floats(-1e-5, 1e-5), st.sampled_from(["", ".3f", ".6f", ".3e"]))
def test_noise_passes_in_any_notation(value, noise, spec):
    assert match(f"W는 {value:{spec}}입니다", f"W는 {value * (1 + noise):{spec}}입니다")


@given(sizes, st.floats(1e-3, 10), st.sampled_from(["", ".8f", ".6e"]))
def test_a_change_of_a_thousandth_fails(value, change, spec):
    assert not match(f"cost {value:{spec}}", f"cost {value * (1 + change):{spec}}")


@given(st.integers())
def test_integers_are_exact(number):
    assert not match(f"step {number}", f"step {number + 1}")


@pytest.mark.parametrize(
    ("old", "new"), [("1.0 2.0", "1.0\n2.0"), ("a b", "ab"), ("1.0", "-1.0"), ("1e999", "2e999"), ("0.001", "0.003")]
)
def test_other_changes_fail(old, new):
    assert not match(old, new)


def test_a_program_can_raise_its_tolerance():
    assert not match("0.0", "8e-06")
    assert texts_match("0.0", "8e-06", Tolerance(atol=1e-5))

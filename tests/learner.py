"""What a reader does to an exercise of the real course, in Playwright."""

import json

import judging

COST = "write/my_cost.py"
TYPED = "answer/cost.py/farther.answer"
COST_PAGE = "lessons/cost/"


def source_of(name):
    return judging.source_of(judging.exercise(name))


def exercise(page, key):
    return page.locator(f'.exercise[data-key="{key}"]')


def press(box, action):
    box.locator(f"[name={action}]").click()


def write(box, code):
    box.locator("[name=edit]").dispatch_event("click")  # it is hidden once kept code has opened the editor
    box.get_by_role("textbox").press("ControlOrMeta+a")
    box.page.keyboard.insert_text(code)


def answer(page, key, typed=None):
    form = exercise(page, key).locator("form")
    form.locator("input").fill(typed or repr(json.loads(form.get_attribute("data-question"))["right"]))
    form.locator("input").press("Enter")
    return form.locator("output")

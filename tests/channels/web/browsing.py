"""Someone at a browser, who uses the mouse or the keyboard alone."""

import re

from playwright.sync_api import expect

MARKUP = "<img id=planted src=x>"
DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 320, "height": 600}
WAYS = {"mouse-phone": ("mouse", PHONE), "keyboard-desktop": ("keyboard", DESKTOP)}
MOST_TABS = 150
CONTROL = r'- (?:button|link|textbox|searchbox|combobox|slider|radio|checkbox|spinbutton)( ".+")?'
# A group of radio buttons is one stop for Tab.
WAY_TO = """target => {
    const here = document.activeElement;
    if (here === target) return null;
    if (target.type === "radio" && here.name === target.name) return "ArrowRight";
    return here.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING ? "Tab" : "Shift+Tab";
}"""


class Person:
    """A control is given as a locator, or by its name. Of several with one name, the last is meant."""

    def __init__(self, page, by="mouse"):
        self.page, self.by = page, by

    def open(self, address):
        """Loads a page afresh, such as "cases?model=loan"."""
        self.page.goto(f"/?#/{address}" if "/?#" not in self.page.url else f"/#/{address}")
        self.settle()

    def settle(self):
        expect(self.page.locator("h1")).to_be_attached()
        expect(self.page.locator("[aria-busy], [data-working], .thinking")).to_have_count(0)

    def reach(self, control):
        """By the keys that a person would press."""
        expect(control).to_be_visible()
        for _ in range(MOST_TABS):
            if (key := control.evaluate(WAY_TO)) is None:
                return
            self.page.keyboard.press(key)
        raise AssertionError(f"The keyboard can't reach {control}")

    def press(self, button, *, twice=False):
        """`twice` is a double click, or Enter held down."""
        button = self._found(button, "button")
        if self.by == "mouse":
            button.click(click_count=1 + twice)
            return
        self.reach(button)
        for _ in range(1 + twice):
            self.page.keyboard.down("Enter")
        self.page.keyboard.up("Enter")

    def press_offered(self, words):
        """One of the chat's follow-ups, which a phone may have folded away."""
        if not self._found(words, "button").is_visible():
            self.press("More things to ask")
        self.press(words)

    def follow(self, link):
        self.press(self._found(link, "link"))

    def type(self, field, text):
        field = self._found(field)
        field.click() if self.by == "mouse" else self.reach(field)
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(text) if text else self.page.keyboard.press("Delete")

    def tick(self, box):
        """A checkbox, or a radio button."""
        box = self._found(box)
        if self.by == "mouse":
            box.click()
            return
        self.reach(box)
        if box.evaluate("box => box.type === 'checkbox' || !box.checked"):
            self.page.keyboard.press("Space")

    def choose(self, choices, value):
        choices = self._found(choices, "combobox")
        expect(choices.locator(f'option[value="{value}"]')).to_be_attached()
        if self.by == "mouse":
            choices.select_option(value)
            return
        self.reach(choices)
        place = choices.evaluate("(list, value) => [...list.options].findIndex(one => one.value === value)", value)
        for key in ("ArrowDown", "Home", *["ArrowDown"] * place, "Enter"):
            self.page.keyboard.press(key)

    def answer_to(self, action, *arguments):
        """Does something that sends a question, and returns the Answer once the page shows it."""
        with self.page.expect_response("**/api/ask*") as sent:
            action(*arguments)
        expect(self.page.locator(".thinking")).to_have_count(0)
        return sent.value.json()

    def ask(self, question):
        self.type("Your question", question)
        return self.answer_to(self.page.keyboard.press, "Enter")

    def sees(self, words):
        expect(self.page.get_by_text(words).last).to_be_visible()

    def finds_it_sound(self):
        """The page shows no fault, fits the screen's width, names every control, and has made nothing of MARKUP."""
        assert self.page.locator(".fault, #planted").count() == 0
        too_wide = "boxes => boxes.filter(box => box.scrollWidth > box.clientWidth).length"
        assert self.page.locator("html, main, .thread").evaluate_all(too_wide) == 0
        names = re.findall(CONTROL, self.page.locator("body").aria_snapshot())
        assert len(names) > 3 and all(names)

    def _found(self, control, role=None):
        if not isinstance(control, str):
            return control
        if role:
            return self.page.get_by_role(role, name=control, exact=True).last
        return self.page.get_by_label(control, exact=True).last

"""How long the pages take in Chromium, on a real server: a dragged control, and Cases as the table grows."""

import argparse
import json
import os
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from statistics import median, quantiles

from customers import HOWCOME, fitted
from playwright.sync_api import Page, sync_playwright

from howcome import Assistant

DRAG = """async ([slider, result, moves]) => {
    const [control, shown, times] = [document.querySelector(slider), document.querySelector(result), []];
    for (let move = 0; move < moves; move++) {
        const changed = new Promise((done) => new MutationObserver(done).observe(shown, { childList: true }));
        const started = performance.now();
        control.value = Number(control.min) + (control.max - control.min) * ((move + 1) / (moves + 1));
        control.dispatchEvent(new Event("input", { bubbles: true }));
        await changed;
        await new Promise(requestAnimationFrame);
        times.push(performance.now() - started);
    }
    return times;
}"""
OPEN = """async (address) => {
    const started = performance.now();
    document.querySelector(".sheet")?.remove();
    location.hash = address;
    while (!document.querySelector(".sheet")) await new Promise(requestAnimationFrame);
    return performance.now() - started;
}"""
VIEWS = {
    "first page": "",
    "a name": "search=surname{n}7",
    "a number, in any column": "search=8{n}.5",
    "close calls": "only=close",
    "mistakes, filtered": "only=wrong&where=" + json.dumps([["income", ">", 90], ["region", "=", "a"]]),
    "sorted by a number": "order=debt&descending=true",
    "sorted by name, last page": "order=name&offset={last}",
}


@contextmanager
def served(rows: int) -> Iterator[str]:
    """The link that signs in to a server with one model of so many rows."""
    with tempfile.TemporaryDirectory() as home:
        model, table = fitted(rows)
        table["name"] = [f"Surname{row * 7919 % rows}, Given{row % 997}" for row in range(rows)]
        with closing(Assistant(home=home)) as assistant:
            assistant.add("customers", model, table.assign(id=range(rows)), target="churn", id="id")
        environment = os.environ | {"HOWCOME_HOME": home}
        with subprocess.Popen(
            [HOWCOME, "serve", "--port", "0"], env=environment, stdout=subprocess.PIPE, text=True
        ) as server:
            try:
                yield next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
            finally:
                server.terminate()


def dragged(page: Page, address: str, slider: str, result: str, moves: int) -> str:
    """From the control's event to the frame that shows the result, with each move following the last result."""
    page.goto(f"{page.url.partition('#')[0]}#/{address}")
    page.wait_for_selector(slider)
    page.wait_for_selector(f"{result} > *")
    page.wait_for_function("() => !document.querySelector('[aria-busy]')")
    times = page.evaluate(DRAG, [slider, result, moves])
    return f"{median(times):.0f} ({quantiles(times, n=20)[-1]:.0f})"


def timed(page: Page, rows: int, repeats: int) -> dict[str, str]:
    found = {}
    for name, view in VIEWS.items():
        addresses = [f"#/cases?model=customers&{view.format(n=n, last=rows - 25)}&n={n}" for n in range(repeats + 1)]
        first, *rest = (page.evaluate(OPEN, address) for address in addresses)
        found[f"Cases, {name}: median (first time)"] = f"{median(rest):.0f} ({first:.0f})"
    case = ("case?model=customers&id=0", ".control:not([hidden]) [type=range]", ".gauge")
    found["A case's control: median (95th percentile)"] = dragged(page, *case, 8 * repeats)
    model = ("models?model=customers", ".threshold input", ".threshold + .panel")
    found["The threshold: median (95th percentile)"] = dragged(page, *model, 8 * repeats)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[5_000, 1_000_000])
    parser.add_argument("--repeats", type=int, default=5)
    options, results = parser.parse_args(), []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for rows in options.rows:
            with served(rows) as link, closing(browser.new_page()) as page:
                page.set_default_timeout(120_000)
                page.request.get(link.partition("sign-in")[0] + "health", timeout=120_000)
                page.goto(link)
                page.wait_for_selector("h1", state="attached")
                results.append(timed(page, rows, options.repeats))
    print("| Milliseconds until it is on the screen |", " | ".join(f"{rows:,} rows" for rows in options.rows), "|")
    print("|---" * (len(results) + 1) + "|")
    for name in results[0]:
        print(f"| {name} |", " | ".join(times[name] for times in results), "|")


if __name__ == "__main__":
    main()

"""How long the pages take in Chromium, on a real server: a dragged control, and Cases as the table grows."""

import argparse
import json
import os
import re
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles
from urllib.parse import urljoin

from customers import HOWCOME, fitted
from playwright.sync_api import Page, sync_playwright

from howcome import Assistant

DRAG = """async ([slider, result, moves]) => {
    const [shown, times] = [() => document.querySelector(result)?.textContent, []];
    for (let move = 0; move <= moves; move++) {
        // From end to end and inwards, so that each result differs from the last.
        const control = document.querySelector(slider);
        const [low, step, inwards] = [Number(control.min), Number(control.step) || 1, (move + 1) / moves / 10];
        const steps = Math.round(((move % 2 ? 1 - inwards : inwards) * (control.max - low)) / step);
        const [before, started] = [shown(), performance.now()];
        // React, which draws the peer's page, ignores a value that is set in the usual way.
        Reflect.set(HTMLInputElement.prototype, "value", Number((low + steps * step).toFixed(6)), control);
        control.dispatchEvent(new Event("input", { bubbles: true }));
        // The first move may give the case's own result, and isn't timed.
        while ([before, undefined].includes(shown()) && (move || performance.now() - started < 3000)) {
            await new Promise(requestAnimationFrame);
            if (performance.now() - started > 20000) throw new Error(`Move ${move} left ${result} at ${before}`);
        }
        if (move) times.push(performance.now() - started);
    }
    return times;
}"""
OPEN = """async (address) => {
    const started = performance.now();
    document.querySelector(".sheet")?.remove();
    location.hash = address;
    while (!document.querySelector(".sheet")) {
        await new Promise(requestAnimationFrame);
        const refusal = document.querySelector(".empty, .fault");
        if (refusal && performance.now() - started > 1000) throw new Error(`${address}: ${refusal.textContent}`);
    }
    return performance.now() - started;
}"""
VIEWS = {
    "first page": "",
    "a name": "search=surname1{n}",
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
        with running([HOWCOME, "serve", "--port", "0"], HOWCOME_HOME=home) as link:
            yield link


@contextmanager
def peer(python: str, rows: int) -> Iterator[str]:
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with running([python, Path(__file__).with_name("pages_peer.py"), str(rows), str(port)]) as link:
        yield link


@contextmanager
def running(command: list[str | Path], **environment: str) -> Iterator[str]:
    """The first link that a server prints."""
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(found[0] for line in server.stdout or () if (found := re.search(r"http://\S+", line)))
        finally:
            server.terminate()


def dragged(page: Page, address: str, slider: str, result: str, moves: int) -> str:
    """From the control's event to the frame that shows the result, with each move following the last result."""
    page.goto(urljoin(page.url, address), wait_until="networkidle")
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
    case = ("#/case?model=customers&id=0", ".control:not([hidden]) [type=range]", ".gauge")
    found["A case's control: median (95th percentile)"] = dragged(page, *case, 8 * repeats)
    model = ("#/models?model=customers", ".threshold input", ".threshold + .panel")
    found["The threshold: median (95th percentile)"] = dragged(page, *model, 8 * repeats)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, nargs="+", default=[5_000, 1_000_000])
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--peer", metavar="PYTHON", help="of an environment with explainerdashboard and setuptools<81")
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
        if options.peer:
            with peer(options.peer, options.rows[0]) as link, closing(browser.new_page()) as page:
                times = dragged(page, link, "input[id*=income]", "[id^=clas-prediction-div]", 8 * options.repeats)
                print(f"explainerdashboard's what-if, {options.rows[0]:,} rows: {times} ms\n")
    print("| Milliseconds until it is on the screen |", " | ".join(f"{rows:,} rows" for rows in options.rows), "|")
    print("|---" * (len(results) + 1) + "|")
    for name in results[0]:
        print(f"| {name} |", " | ".join(times[name] for times in results), "|")


if __name__ == "__main__":
    main()

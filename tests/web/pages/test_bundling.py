"""A bundle must do what its modules do."""

import subprocess

import pytest

from faceup.web.assets.bundling import bundle
from faceup.web.assets.client_files import files

MODULES = {
    "page/main.js": """
/** @import {Type} from "./types.js" */
import "../effect.js";
import * as all from "../shared/counter.js";
import {
  Counter, // a comment
  next as load,
} from "../shared/counter.js";
/** @type {import("./types.js").Type} */
const counts = [load(), all.next(), all.first, all.second, new Counter().name];
console.log("main", counts, Object.keys(all).sort());
console.log("é /**", /[/**]/.source.length, "*/", `
  export const a = import("./b.js") // ${typeof/**/load}`);
const late = await import("./late.js");
console.log("export const text", await late.later());
""",
    "page/late.js": """
import { next } from "../shared/counter.js";
await new Promise((done) => setTimeout(done));
console.log("late");
export async function later() {
  return next();
}
""",
    "effect.js": 'console.log("effect");',
    "shared/counter.js": """
console.log("counter", this);
let count = 0;
export const next = () => ++count;
export const { first, other: second = count } = { first: "a", other: "b" }, third = 3;
export class Counter {
  name = Counter.name;
}
""",
}


def bundled(entry, modules):
    return bundle(entry, {path: text.encode() for path, text in modules.items()}, "/at/{}".format)


def node(*arguments):
    done = subprocess.run(["node", *arguments], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_bundled_modules_run_as_they_do_apart_and_once_in_a_page(tmp_path):
    for path, text in (MODULES | {"package.json": '{"type": "module"}'}).items():
        (tmp_path / path).parent.mkdir(exist_ok=True)
        (tmp_path / path).write_text(text)
    for name in ("first.js", "second.js"):
        (tmp_path / name).write_text(bundled("page/main.js", MODULES))
    apart = node(tmp_path / "page/main.js")
    assert apart.endswith("late\nexport const text 3\n")
    assert node("--import", tmp_path / "first.js", tmp_path / "second.js") == apart


def test_a_worker_is_a_bundle_of_its_own():
    script = bundled("a/b.js", {"a/b.js": 'new Worker(new URL("../c.js", import.meta.url));'})
    assert 'new URL("/at/c.js", import.meta.url)' in script


@pytest.mark.parametrize(
    "line",
    [
        "export let changing = 1;",
        "export default 1;",
        "export default function named() {}",
        'export { one } from "./b.js";',
        'import one from "./b.js";',
        'import "./a.js";',
        "const = 1;",
    ],
)
def test_what_would_change_its_meaning_is_refused(line):
    with pytest.raises(ValueError, match=r"can't be bundled|cycle"):
        bundled("a.js", {"a.js": line})


def test_every_module_that_is_run_can_be_bundled(tmp_path):
    entries = [path for path in files() if path.endswith(("/main.js", "/page.js", "-worker.js"))]
    assert "table/main.js" in entries
    for entry in entries:
        (tmp_path / "bundled.mjs").write_text(bundle(entry, files(), str))
        node("--check", tmp_path / "bundled.mjs")

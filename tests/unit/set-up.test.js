import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { test } from "node:test";
import { missing, systemOf } from "../../scripts/setup/systems.js";
import { filesUnder, write } from "../../scripts/shell.js";

test("what a file manager leaves behind is not a source", (context) => {
  const folder = mkdtempSync(join(tmpdir(), "framelab "));
  context.after(() => rmSync(folder, { recursive: true }));
  for (const name of [".DS_Store", "en/._fog.md", "en/Thumbs.db", "en/fog.md"])
    write(join(folder, name), "");
  assert.deepEqual(
    filesUnder(folder).map((file) => basename(file)),
    ["fog.md"],
  );
});

test("a missing browser is met with the command of the system in hand", () => {
  const cases = [
    ["win32", "", /winget/],
    ["darwin", "", /brew/],
    ["linux", "ID=debian\n", /apt-get install chromium/],
    ["linux", "ID=ubuntu\nID_LIKE=debian\n", /install chrome@stable/],
    ["linux", 'ID=pop\nID_LIKE="ubuntu debian"\n', /install chrome@stable/],
    ["linux", 'ID="rocky"\nID_LIKE="rhel centos fedora"\n', /dnf/],
    ["linux", 'ID=arch\nNAME="not debian"\n', /install chrome@stable/],
  ];
  for (const [platform, release, command] of cases) {
    const { message } = missing(
      "Chromium or Chrome, and chromedriver",
      systemOf(platform, release),
    );
    assert.match(message, command);
  }
});

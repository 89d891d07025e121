"""stress and grade, with MinGW's g++.exe on the PATH."""

import json
import os
import pathlib
import shutil
import time

from wine import BUILD, LINUX, PATIENCE, ROOT, SAMPLES, WineTest, windows_path

PREFIX = pathlib.Path(os.environ["WINEPREFIX"])
MINGW = pathlib.Path(os.environ["SAINTLY_MINGW"]).resolve()
QUICK = ["--seconds", "0.1", "--max-rows", "7", "--max-stacks", "6"]

# Needs 40 MB of stack, where Windows gives one or two.
DEEP = """
int Deep(int n) { volatile char frame[1024]; frame[0] = 0; return n ? Deep(n - 1) + frame[0] : 0; }
int deep = Deep(40000);
"""

ASSERTS = """#include <cassert>
#include "mine.h"
int main() { assert(kRows > 0); }
"""

TELLS = """#include <stdio.h>
#include <windows.h>
int main(void) {
  char path[999];
  GetModuleFileNameA(NULL, path, sizeof path);
  fprintf(stderr, "program=%s source=%s\\n", path, __FILE__);
  fprintf(stderr, "secret=%s home=%s\\n", getenv("DIARY"), getenv("USERPROFILE"));
  fprintf(stderr, "folder=%s\\n", GetCurrentDirectoryA(sizeof path, path) ? path : "");
  return fopen("notes.txt", "w") ? 7 : 8;
}
"""


class Judging(WineTest):
    """The user's name is Chinese, and so is that of %TEMP%. Wine's code page has no Chinese."""

    def setUp(self):
        super().setUp()
        shutil.copy(BUILD / "puppet.exe", self.folder)
        self.temp = self.root / "张三"
        self.temp.mkdir()
        self.environment |= {"WINEPATH": windows_path(MINGW), "PUPPET": "puppet.exe"}
        for name in ("CXX", "CC"):
            self.environment.pop(name, None)
        self.right = self.call([LINUX, "submission"]).stdout.decode()

    def tearDown(self):
        self.assertEqual(list(PREFIX.glob("drive_c/**/[Tt]emp/saintly*")), [])
        self.assertEqual(list(self.temp.iterdir()), [])

    def report(self, *words, status=1):
        """Wine sets %TEMP% itself, so it takes cmd to change it."""
        line = f"set TMP={windows_path(self.temp)}&& set TEMP={windows_path(self.temp)}&& saintly "
        return json.loads(self.call(["wine", "cmd", "/c", line + " ".join(words)], status).stdout)

    def verdict(self, *words, status=1):
        report = self.saintly("stress", "--json", *QUICK, *words, status=status).stdout
        return json.loads(report)["verdict"]

    def test_accepts_a_right_source_that_needs_a_judges_stack(self):
        (self.folder / "张三.cpp").write_text(self.right + DEEP)
        report = self.report("stress", "--json", *QUICK, "张三.cpp", status=0)
        self.assertEqual([finding["kind"] for finding in report["findings"]], ["deep_stack"])

    def test_gives_each_verdict(self):
        self.assertEqual(self.verdict("--", "./saintly", status=0), "accepted")
        for verdict, words in [
            ("wrong_answer", ["--", "./puppet", "print", "0"]),
            ("runtime_error", ["--", "./puppet", "poke", "8"]),
            ("time_limit", ["--time-limit", "0.2", "--", "./puppet", "spin", "0"]),
            ("memory_limit", ["--memory-limit=64", "--", "./puppet", "fill-mb", "99", "spin", "0"]),
        ]:
            self.assertEqual(self.verdict(*words), verdict)

    def test_saves_a_failure_and_suggests_commands_for_powershell(self):
        report = self.saintly("stress", *QUICK, "-o", "失败 记录", "--", "./puppet", "print", "a b",
                              status=1).stdout.decode()
        self.assertEqual((self.folder / "失败 记录/failure-1/output.txt").read_text(), "[a b]")
        self.assertRegex(report, r"Get-Content -LiteralPath '失败 记录.failure-1.board.txt' \| "
                                 r"\./puppet(\.exe)? print 'a b'")
        self.assertIn(r".\saintly.exe explain '失败 记录", report)

    def test_mends_a_slip_and_keeps_the_line_ends(self):
        right = (ROOT / "tests/mend/slips/arrays.c.txt").read_bytes().replace(b"\n", b"\r\n")
        source = self.folder / "李四.c"
        source.write_bytes(right.replace(b"picked < 2", b"picked <= 2"))
        # The time is ample, so that a busy machine makes no difference.
        report = self.saintly("stress", "--json", "--seconds", "1", "--edit-seconds", "600",
                              source.name, status=1, patience=600 + PATIENCE).stdout
        self.call(["patch", source, json.loads(report)["failure"]["patch"].replace("\\", "/")])
        self.assertEqual(source.read_bytes(), right)

    def test_tries_no_edit_unasked_where_writes_are_not_refused(self):
        (self.folder / "a.c").write_text('#include <stdio.h>\nint main(void) { puts("1"); }')
        report = self.saintly("stress", *QUICK, "a.c", status=1).stdout.decode()
        self.assertIn("No edit was tried: this system cannot keep", report)

    def test_grade_names_what_is_not_refused_and_shows_nothing_private(self):
        (self.folder / "a.c").write_text(TELLS)
        report = self.saintly("grade", "--tests", windows_path(SAMPLES), "-o", "marks", "a.c",
                              status=1, DIARY="dear diary").stdout.decode()
        for leak in ("changing your files", "reading the tests", "reading the class's files"):
            self.assertIn(leak, report.split("student")[0])
        pages = "".join(page.read_text() for page in self.folder.glob("marks/*/**/*.html"))
        for shown in ("secret=(null) home=.", "folder=.", "status 7"):
            self.assertIn(shown, pages)
        for private in ("dear diary", self.root.name, "saintly-", "\\users\\"):
            self.assertNotIn(private, pages)

    def test_says_how_to_name_a_program_in_this_folder(self):
        self.assertIn(b"say ./puppet", self.saintly("stress", "--", "puppet", status=2).stderr)

    def test_leaves_nothing_after_ctrl_c(self):
        console = self.console("saintly.exe", "stress", "--time-limit", "100", "--",
                               "./puppet", "child", "beat pulse")
        pulse = self.folder / "pulse"
        while not pulse.exists():
            self.assertIsNone(console.process.poll())
            time.sleep(0.02)
        console.type("\x03")
        console.process.wait(PATIENCE)
        beats = pulse.read_bytes()
        time.sleep(0.2)
        self.assertEqual(pulse.read_bytes(), beats)

    def test_grades_a_class(self):
        (self.folder / "一班").mkdir()
        for name, source in [("张三.cpp", ASSERTS), ("mine.h", "int kRows = 0;"),
                             ("李四.c", "int solve(void); int main(void) { return solve(); }"),
                             ("王五.c", "oops")]:
            (self.folder / "一班" / name).write_text(source)
        report = self.report("grade", "--json", "--tests", windows_path(SAMPLES), "一班")
        programs = {program["file"][3:]: program for program in report["programs"]}
        [finding] = programs["张三.cpp"]["findings"]
        self.assertEqual((finding["kind"], finding["line"]), ("assertion", 3))
        self.assertIn("It uses 'solve'", programs["李四.c"]["findings"][0]["message"])
        self.assertIn("王五.c:1:1: error", programs["王五.c"]["compiler_output"])

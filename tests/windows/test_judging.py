"""stress and grade, with compiler.cpp on the PATH as g++.exe."""

import json
import os
import pathlib
import shutil
import subprocess
import threading
import time

from wine import BUILD, LINUX, PATIENCE, SAMPLES, WineTest, windows_path

PREFIX = pathlib.Path(os.environ["WINEPREFIX"])
QUICK = ["--seconds", "3", "--max-rows", "12", "--max-stacks", "6"]

# Needs 40 MB of stack, where Windows gives one or two.
DEEP = """
int Deep(int n) { volatile char frame[1024]; frame[0] = 0; return n ? Deep(n - 1) + frame[0] : 0; }
int deep = Deep(40000);
"""


def linux_word(word):
    drive, colon, rest = word[:1], word[1:3], word[3:]
    if colon in (":\\", ":/"):
        word = f"{PREFIX}/dosdevices/{drive.lower()}:/{rest}"
    return word.replace("\\", "/")


class Judging(WineTest):
    def setUp(self):
        super().setUp()
        self.tools = self.root / "mingw bin"
        self.tools.mkdir()
        shutil.copy(BUILD / "compiler.exe", self.tools / "g++.exe")
        shutil.copy(BUILD / "puppet.exe", self.folder)
        self.environment |= {"WINEPATH": windows_path(self.tools),
                             "COMPILE_REQUESTS": windows_path(self.tools), "PUPPET": "puppet.exe"}
        for name in ("CXX", "CC"):
            self.environment.pop(name, None)
        self.right = self.call([LINUX, "submission"]).stdout.decode()
        self.done = threading.Event()
        server = threading.Thread(target=self.compile_on_request)
        server.start()
        self.addCleanup(server.join)
        self.addCleanup(self.done.set)

    def tearDown(self):
        self.assertEqual(list(PREFIX.glob("drive_c/users/*/**/Temp/saintly*")), [])

    def compile_on_request(self):
        while not self.done.wait(0.02):
            for request in self.tools.glob("*.request"):
                folder, *words = map(linux_word, request.read_text().split("\n"))
                request.unlink()
                result = subprocess.run(["x86_64-w64-mingw32-g++-posix", "-static", *words],
                                        cwd=folder, capture_output=True)
                reply = request.with_suffix(".part")
                reply.write_bytes(b"%d" % result.returncode + result.stderr)
                reply.rename(request.with_suffix(".reply"))

    def verdict(self, *words, status=1):
        report = self.saintly("stress", "--json", *QUICK, *words, status=status).stdout
        return json.loads(report)["verdict"]

    def test_accepts_a_right_source_that_needs_a_judges_stack(self):
        (self.folder / "我的 a.cpp").write_text(self.right + DEEP)
        self.assertEqual(self.verdict("我的 a.cpp", status=0), "accepted")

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
        for name, source in [("张三", self.right), ("李四", "int main() { oops }")]:
            (self.folder / f"一班/{name}.cpp").write_text(source)
        report = self.saintly("grade", "--json", "--tests", windows_path(SAMPLES), "一班", status=1)
        verdicts = {program["file"][3:]: program["verdict"]
                    for program in json.loads(report.stdout)["programs"]}
        self.assertEqual(verdicts, {"张三.cpp": "accepted", "李四.cpp": "compile_error"})

"""Every subcommand but stress and grade."""

import shutil

from wine import BUILD, LINUX, PATIENCE, ROOT, SAMPLES, WineTest

SMALL = ["--max-rows", "12", "--max-stacks", "6"]


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class SystemLayer(WineTest):
    def test_passes_the_tests_of_files_and_processes(self):
        self.call(["wine", BUILD / "test_os.exe"])


class Command(WineTest):
    def expect_as_on_linux(self, *words, status=0):
        """The same bytes on both streams, and in every file."""
        twin = self.root / "twin"
        shutil.copytree(self.folder, twin)
        expected = self.call([LINUX, *words], status, folder=twin)
        result = self.saintly(*words, status=status)
        self.assertEqual(result.stdout.decode(), expected.stdout.decode())
        self.assertEqual(result.stderr.decode(), expected.stderr.decode())
        written, wanted = files_in(self.folder), files_in(twin)
        self.assertEqual(sorted(written), sorted(wanted))
        self.assertEqual([name for name in wanted if written[name] != wanted[name]], [])
        shutil.rmtree(twin)

    def test_needs_only_the_dlls_of_windows(self):
        headers = self.call(["x86_64-w64-mingw32-objdump", "-p", "saintly.exe"]).stdout.decode()
        needed = {line.split()[-1].lower() for line in headers.splitlines() if "DLL Name" in line}
        self.assertEqual(needed, {"advapi32.dll", "kernel32.dll", "msvcrt.dll"})

    def test_solves_the_benchmarks_boards_on_each_path(self):
        version = self.saintly("--version").stdout.decode()
        self.assertEqual(version, self.call([LINUX, "--version"]).stdout.decode())
        best = version[version.index("(") + 1:version.index(")")]
        for path in {"portable", best, best.replace("512", "2")}:
            for board in (ROOT / "bench/boards").glob("*.in"):
                game = self.saintly(text=board.read_bytes(), SAINTLY_PATH=path).stdout
                self.assertTrue(game == board.with_suffix(".ans").read_bytes(), (board, path))

    def test_prints_and_writes_what_linux_does(self):
        for words in [
            ["--help"], ["--lang", "zh", "--help"], ["solve", "样例 1.in", "--json"],
            ["explain", "样例 1.in"], ["check", "样例 1.in", "样例 1.ans"], ["readings"],
            ["generate", "uniform", "--seed", "9007199254740993"], ["submission"],
            ["validate", "样例 1.in"], ["replay", "样例 1.in", "-o", "回放 🪙.html"],
            ["search", "样例 1.in", "--width", "5"],
            ["package", "-o", "题目", *SMALL], ["package", "-o", "题目", "--force", *SMALL],
            ["package", "-o", "题目.zip", "--format", "hydro", *SMALL],
        ]:
            with self.subTest(words):
                self.expect_as_on_linux(*words)

    def test_refuses_what_linux_does(self):
        for words in [["没有.in"], ["replay", "样例 1.in", "-o", "没有/a.html"],
                      ["replay", "样例 1.in", "-o", "./样例 1.in"], ["package", "-o", "样例 1.in"]]:
            with self.subTest(words):
                self.expect_as_on_linux(*words, status=2)

    def test_reads_a_pipe_and_lets_its_reader_leave(self):
        piped = self.call(["wine", "cmd", "/c", "saintly generate uniform | saintly"]).stdout
        board = self.call([LINUX, "generate", "uniform"]).stdout
        self.assertEqual(piped, self.call([LINUX], text=board).stdout)
        cut = self.call(["bash", "-c", "wine saintly.exe generate uniform --rows 50000 | true"])
        self.assertEqual(cut.stderr, b"")

    def test_keeps_a_board_that_is_standard_input(self):
        shutil.copy(SAMPLES / "1.in", self.folder / "a.in")
        self.call(["wine", "cmd", "/c", "saintly replay - -o A.IN < a.in"], status=2)
        self.assertEqual((self.folder / "a.in").read_bytes(), (SAMPLES / "1.in").read_bytes())

    def test_expands_a_wildcard_as_no_shell_here_does(self):
        self.assertEqual(self.saintly("样例*.in").stdout, (SAMPLES / "1.ans").read_bytes())

    def test_suggests_a_command_for_powershell(self):
        (self.folder / "it's.out").write_text("0\n")
        report = self.saintly("check", "样例 1.in", "it's.out", status=1).stdout.decode()
        self.assertIn(r".\saintly.exe explain '样例 1.in'", report)

    def test_follows_the_language_of_windows(self):
        chinese = self.saintly("--lang", "zh", "--help").stdout
        self.assertNotEqual(chinese, self.saintly("--help").stdout)
        # Wine takes its language from an installed locale, which cmd then hides from saintly.
        for name in ["C.UTF-8", "zh_CN.UTF-8"]:
            shutil.copytree("/usr/lib/locale/C.utf8", self.root / name)
        result = self.call(["wine", "cmd", "/c", "set LANG=&& set LC_MESSAGES=&& saintly --help"],
                           LC_MESSAGES="zh_CN.UTF-8", LOCPATH=str(self.root))
        self.assertEqual(result.stdout, chinese)


class InAConsole(WineTest):
    def test_shows_chinese(self):
        self.console("cmd", "/c", "saintly 没有.in").wait_for("cannot open '没有.in'")

    def test_reads_a_typed_board_up_to_ctrl_z(self):
        console = self.console("cmd", "/c", "saintly")
        console.wait_for("Ctrl-Z")
        console.type("1 2\rBB\r\x1a\r")
        console.wait_for("B 1 2")
        self.assertEqual(console.process.wait(PATIENCE), 0)

    def test_shows_progress(self):
        shutil.copy(ROOT / "bench/boards/long-game.in", self.folder)
        console = self.console("saintly.exe", "--engine", "reference", "long-game.in")
        console.wait_for("round")

    def test_search_prints_its_best_game_at_ctrl_c(self):
        board = self.call([LINUX, "generate", "uniform", "--rows", "30"]).stdout
        (self.folder / "a.in").write_bytes(board)
        console = self.console("saintly.exe", "search", "a.in", "--seconds=9999", "--threads=1")
        console.wait_for("best total")
        console.type("\x03")
        console.wait_for("Press any key")
        console.type("x")
        self.assertEqual(console.process.wait(PATIENCE), 0)

    def test_says_how_it_is_used_and_waits_after_a_double_click(self):
        console = self.console("saintly.exe")  # No shell shares its console.
        console.wait_for("Press any key")
        self.assertIn("PowerShell", console.screen())
        self.assertIsNone(console.process.poll())
        console.type("x")
        self.assertEqual(console.process.wait(PATIENCE), 0)

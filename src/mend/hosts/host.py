# Runs many edits of a solution in one process. SAINTLY_EDITS is "MILLISECONDS EDIT...".
# A call of host() is added below.
import atexit
import os
import signal
import sys
import threading


def give_up(*_: object) -> None:
    raise KeyboardInterrupt


def alarm(seconds: float) -> None:
    if hasattr(signal, "setitimer"):  # On Windows, the limit on the whole run must do.
        signal.signal(signal.SIGPROF, give_up)
        signal.setitimer(signal.ITIMER_PROF, seconds, seconds)


def run(text: bytes, seconds: float) -> None:
    names = {"__name__": "__main__", "__file__": sys.argv[0]}
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = output = open(1, "w", closefd=False)
    try:
        code = compile(text, "solution", "exec")
        alarm(seconds)
        try:
            exec(code, names)
        except SystemExit as end:
            if end.code:
                raise
        for thread in threading.enumerate()[1:]:
            thread.join()
    finally:
        alarm(0)
        atexit._run_exitfuncs()
        sys.stdout.close()
        output.close()
        names.clear()


def host(source: str, edits: "list[list[tuple[int, int, str]]]") -> None:
    milliseconds, *numbers = map(int, os.environ["SAINTLY_EDITS"].split())
    board, output = os.dup(0), os.dup(1)
    for turn, number in enumerate(numbers):
        os.write(output, b"\x1e" if turn else b"")
        os.dup2(board, 0)
        os.dup2(output, 1)
        os.lseek(0, 0, os.SEEK_SET)
        text = bytes.fromhex(source)
        for begin, end, new in reversed(edits[number]):
            text = text[:begin] + bytes.fromhex(new) + text[end:]
        try:
            run(text, milliseconds / 1000)
        except BaseException:
            os.write(output, b"failed")
        if threading.active_count() > 1:  # It would hold up every later edit.
            os._exit(1)
    os._exit(0)

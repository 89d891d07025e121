// What tools write, read without running them.

#include "judge/tool_messages.hpp"

#include <gmock/gmock.h>

#include "judge/languages/java.hpp"
#include "tests/support/shell.hpp"

namespace saintly::judge {
namespace {

// The first fault's kind, line and message.
std::string FirstFaultIn(const std::string& file, const std::string& errors) {
  const test::Shell shell;
  shell.Write(file, "#include \"mine.h\"\n");
  shell.Write("mine.h", "");
  const Findings faults = ReadFaults(errors, Source(shell.Path(file).string()));
  if (faults.empty()) return "";
  const auto& [kind, message, line] = faults[0];
  return std::string(FactsOf(kind).name) + ':' + (line ? std::to_string(line->number) : "") + ' ' +
         message.InEnglish();
}

TEST(Faults, PassOverTheLibrarysFramesAndOtherFiles) {
  EXPECT_EQ(FirstFaultIn("a.cpp",
                         R"(/usr/include/stl_vector.h:1123: Assertion '__n < this->size()' failed.
==1==ERROR: AddressSanitizer: ABRT on unknown address
    #4 0x5 in operator[] /usr/include/stl_vector.h:1123:2
    #5 0x5 in f(int) /tmp/data.cpp:9:2
    #6 0x5 in f(int) /tmp/my dir/mine.h:7:2
    #7 0x5 in main /tmp/my dir/a.cpp:12:2)"),
            "out_of_bounds:7 An index is out of bounds.");
}

TEST(Faults, ReadAWrappedValueButNotOneThatIsMeant) {
  const auto wrap = [](const std::string& from, const std::string& to) {
    return FirstFaultIn("a.cpp",
                        "a.cpp:3:1: runtime error: implicit conversion from type 'size_t' (aka "
                        "'unsigned long') of value " +
                            from +
                            " (64-bit, unsigned) to type 'i32' (aka 'int') changed the value to " +
                            to + " (32-bit, signed)");
  };
  EXPECT_EQ(wrap("4294967297", "1"),
            "truncation:3 The value 4294967297 became 1, because it does not fit in the type i32.");
  EXPECT_EQ(wrap("18446744073709551615", "-1"), "");
}

TEST(Faults, ReadBothOfRustsForms) {
  EXPECT_EQ(FirstFaultIn("a.rs",
                         "thread 'main' (7) panicked at a.rs:5:9:\nindex out of bounds: the len is "
                         "3 but the index is 4\n"),
            "out_of_bounds:5 Index 4 is out of bounds: the length is 3.");
  EXPECT_THAT(
      FirstFaultIn("a.rs", "thread 'main' panicked at 'attempt to add with overflow', a.rs:6:9\n"),
      testing::StartsWith("overflow:6 "));
}

TEST(Faults, ReadWhatCausedAJavaError) {
  EXPECT_EQ(FirstFaultIn("Main.java",
                         "Exception in thread \"main\" java.lang.ExceptionInInitializerError\r\n"
                         "Caused by: java.lang.NegativeArraySizeException: -1\r\n"
                         "\tat java.base/java.util.Arrays.copyOf(Arrays.java:3585)\r\n"
                         "\tat Main.<clinit>(Main.java:4)\r\n"),
            "exception:4 It stops with an error: java.lang.NegativeArraySizeException: -1");
}

TEST(Faults, ReadAPythonTracebackFromItsEnd) {
  EXPECT_EQ(FirstFaultIn("a.py", R"(Traceback (most recent call last):
  File "/tmp/a.py", line 9, in <module>
    main()
  File "/tmp/a.py", line 4, in main
    raise_on("a.py:2")
  File "/usr/lib/python3/json.py", line 1, in load
KeyError: '\x1b'
)"),
            R"(exception:4 It stops with an error: KeyError: '\x1b')");
}

TEST(Faults, AreNotSeenInDebuggingOutput) {
  EXPECT_EQ(FirstFaultIn("a.cpp", "a.cpp:12: best = 7\nError: none\nno panic: all is well\n"), "");
}

TEST(Faults, ReadAnAssertionOfMinGw) {
  EXPECT_EQ(
      FirstFaultIn("a.cpp",
                   "Assertion failed!\r\n\r\nProgram: C:\\a.exe\r\nFile: C:\\a.cpp, Line 3\r\n"
                   "\r\nExpression: n > 0\r\n"),
      "assertion:3 An assertion fails: n > 0");
}

TEST(Faults, ReadTheLibrariesOfAMac) {
  const auto fault = [](const std::string& message) {
    return FirstFaultIn("a.cpp", message +
                                     "\n==1==ERROR: AddressSanitizer: ABRT on unknown address\n"
                                     "    #8 0x5 in main a.cpp:8\n");
  };
  EXPECT_EQ(fault("libc++abi: terminating due to uncaught exception of type std::out_of_range: x"),
            "out_of_bounds:8 An index is out of bounds.");
  EXPECT_EQ(fault("libc++abi.dylib: terminating with uncaught exception of type int"),
            "exception:8 It stops with an error: int");
  EXPECT_EQ(fault("Assertion failed: (f(n) > 0), function main, file a.cpp, line 8."),
            "assertion:8 An assertion fails: f(n) > 0");
  const std::string header = "/usr/include/c++/v1/vector:1393: ";
  EXPECT_EQ(fault(header + "assertion __n < size() failed: vector[] index out of bounds"),
            "out_of_bounds:8 An index is out of bounds.");
  EXPECT_EQ(fault(header + "libc++ Hardening assertion !empty() failed: back() called on an empty"),
            "out_of_bounds:8 It takes an element from an empty container.");
}

TEST(FirstError, PassesOverHeadingsAndTheLinkersSummary) {
  EXPECT_EQ(FirstError("terror.cpp: In function 'f':\na.cpp:1:2: error: oops\n"),
            "a.cpp:1:2: error: oops");
  EXPECT_EQ(FirstError("# command-line-arguments\na.go:2:15: undefined: oops\n"),
            "a.go:2:15: undefined: oops");
  EXPECT_EQ(FirstError("ld: cannot find -lfoo\ncollect2: error: ld returned 1 exit status\n"),
            "ld: cannot find -lfoo");
}

TEST(JavaScan, SeesPastCommentsLiteralsAndInnerClasses) {
  const JavaNames names = ScanJava(R"(package a.b; // public class Old
      /* public class Older { */ class Helper { char c = '{'; String s = "\"{"; }
      public final class Outer<T> { public static class Inner {} }
      class Start { public static void main(String[] a) { Object o = Outer.class; } })");
  EXPECT_EQ(names.file, "Outer");
  EXPECT_EQ(names.main_class, "a.b.Start");
  EXPECT_EQ(names.main_line, 4);
}

TEST(JavaScan, FindsTheMainThatJavaWouldStart) {
  const std::string classic = "public static void main(String... a) {}";
  EXPECT_EQ(ScanJava("class A { void main() {} static class B {" + classic + "}}").main_class,
            "A$B");
  EXPECT_EQ(ScanJava("class A {" + classic + "} public class B {" + classic + "}").main_class, "B");
  EXPECT_EQ(ScanJava("class A { void main() {} }").main_class, "A");
  const JavaNames compact = ScanJava("class Coin {} void main() {}");
  EXPECT_EQ(compact.main_class, compact.file);
  EXPECT_FALSE(compact.is_classic);
  EXPECT_EQ(ScanJava("class A { void main(int n) {} }").main_line, 0);
}

}  // namespace
}  // namespace saintly::judge

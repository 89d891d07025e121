#pragma once

#include <optional>
#include <string>
#include <vector>

#include "mend/language.hpp"
#include "package/stored.hpp"

// An exam is the tests, and the scheme by which they earn points.
namespace saintly::grade {

using namespace diagnose;

inline constexpr int kFullMarks = 100;

struct TestSource {
  std::optional<std::string> path;                // Without a path, the built-in tests are used.
  std::optional<package::StoredPackage> package;  // This is set if the path holds one of ours.
  bool has_subtasks = false;
};

struct Subtask {
  contest::Bounds bounds;
  int points = 0;
  // It is earned if all of the exam's tests with these numbers pass. They are the tests within its
  // bounds but for the samples, in order, so a test may be in several subtasks.
  std::vector<std::size_t> tests{};
};

struct Exam {
  std::vector<NamedBoard> tests;
  std::vector<Subtask> subtasks{};  // Without any, all the tests together earn full marks.
};

// The subtasks are those that `saintly package` would make of these tests.
Exam MakeExam(const TestSource& source, const Conditions& conditions);

}  // namespace saintly::grade

#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "os/error.hpp"
#include "os/files.hpp"

namespace saintly::os {

inline void RescueNothing(const std::vector<Path>& /*names*/) {}

// Runs each test in an empty folder, whose name has a space and Chinese in it.
class InFolder : public testing::Test {
 protected:
  InFolder() { std::filesystem::current_path(folder_.Where()); }
  ~InFolder() override { std::filesystem::current_path(before_); }

  // The names in a folder, with a space after each.
  static std::string List(const Path& folder = ".") {
    std::vector<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      names.push_back(entry.path().filename().string());
    }
    std::ranges::sort(names);
    std::string list;
    for (const std::string& name : names) list += name + ' ';
    return list;
  }

  template <class Work>
  static std::string Complaint(Work work) {
    try {
      work();
    } catch (const Error& error) {
      return error.what();
    }
    return "none";
  }

 private:
  Path before_ = std::filesystem::current_path();
  Temporary folder_ = Temporary::FolderIn(testing::TempDir(), "对拍 test");
};

}  // namespace saintly::os

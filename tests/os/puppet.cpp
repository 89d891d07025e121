// A program that does what its arguments say, one after another, on any system.

#include <array>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <functional>
#include <map>
#include <string>
#include <thread>
#include <vector>

#include "os/files.hpp"
#include "os/system.hpp"

namespace {

namespace os = saintly::os;

void Sleep(int milliseconds) {
  std::this_thread::sleep_for(std::chrono::milliseconds(milliseconds));
}

int Recurse(int kilobytes) {
  std::array<volatile char, 1024> frame{};
  return kilobytes == 0 ? 0 : Recurse(kilobytes - 1) + frame[kilobytes % frame.size()];
}

// Another puppet, by way of the system's shell.
void RunChild(const std::string& arguments) {
  if (std::system((os::Environment("PUPPET") + " " + arguments).c_str()) != 0) std::exit(1);
}

// Adds to a file for as long as it lives.
[[noreturn]] void Beat(const std::string& path) {
  for (;; Sleep(5)) std::ofstream(os::Path(path), std::ios::app) << '.';
}

}  // namespace

int main(int argc, char** argv) {
  using Text = const std::string&;
  std::vector<std::string> held;
  const std::map<std::string, std::function<void(Text)>> verbs = {
      {"print", [](Text text) { os::Print("[" + text + "]"); }},
      {"log", [](Text text) { os::PrintError(text); }},
      {"print-kb", [](Text n) { os::Print(std::string(std::stoi(n) * 1024, 'o')); }},
      {"log-kb", [](Text n) { os::PrintError(std::string(std::stoi(n) * 1024, 'e')); }},
      {"copy", [](Text path) { os::Print(os::ReadFile(path)); }},
      {"create", [](Text path) { os::WriteFile(path, "made"); }},
      {"variable", [](Text name) { os::Print(os::Environment(name)); }},
      {"fill-mb", [&](Text n) { held.emplace_back(std::stoi(n) << 20, 'm'); }},
      {"recurse-kb", [](Text n) { Recurse(std::stoi(n)); }},
      {"sleep-ms", [](Text n) { Sleep(std::stoi(n)); }},
      {"spin",
       [](Text) {
         for (volatile bool on = true; on;) continue;
       }},
      {"child", RunChild},
      {"background", [](Text arguments) { std::thread(RunChild, arguments).detach(); }},
      {"beat", Beat},
      {"await",
       [](Text path) {
         while (!std::filesystem::exists(path)) Sleep(5);
       }},
      {"poke",
       [](Text address) { *reinterpret_cast<volatile int*>(std::stoull(address)) = 0; }},  // NOLINT
      {"exit", [](Text status) { std::_Exit(std::stoi(status)); }},
  };
  const std::vector<std::string> words = os::Start(argc, argv);
  for (std::size_t at = 0; at < words.size(); at += 2) verbs.at(words[at])(words.at(at + 1));
}

// Stands for g++.exe, as Wine has none. It leaves its folder and arguments in the file
// $COMPILE_REQUESTS/NAME.request. The test runs the cross-compiler, and answers in NAME.reply with
// the exit status as one digit, and then the messages.

#include <chrono>
#include <exception>
#include <thread>

#include "os/files.hpp"
#include "os/system.hpp"
#include "os/temporary.hpp"

int main(int argc, char** argv) try {
  namespace os = saintly::os;
  std::string request = std::filesystem::current_path().string();
  for (const std::string& word : os::Start(argc, argv)) request += '\n' + word;
  os::Path path = os::Temporary::NameIn(os::Environment("COMPILE_REQUESTS"), "compile");
  os::WriteFile(path.replace_extension("request"), request);
  path.replace_extension("reply");
  while (!exists(path)) std::this_thread::sleep_for(std::chrono::milliseconds(20));
  const std::string reply = os::ReadFile(path);
  remove(path);
  os::PrintError(reply.substr(1));
  return reply[0] - '0';
} catch (const std::exception& error) {
  saintly::os::PrintError(error.what());
  return 2;
}

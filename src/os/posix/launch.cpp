#include "os/posix/launch.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "os/native/file.hpp"

namespace saintly::os::posix {
namespace {

void SetLimit(int resource, rlim_t wanted) {
  rlimit limit{};
  getrlimit(resource, &limit);
  limit.rlim_cur = std::min(wanted, limit.rlim_max);
  setrlimit(resource, &limit);
}

// Undoes whatever we, or those who started us, ignore or block.
void ResetSignals() {
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
}

}  // namespace

void Post(Exchange& exchange, const Request& request) {
  std::string words;
  const auto add = [&](const std::string& word) { words.append(word).push_back('\0'); };
  const Path program = request.command.front();
  add(request.folder.empty() ? program : std::filesystem::absolute(program));
  add(request.folder);
  for (const auto& [name, value] : request.environment) {
    add(name);
    add(value);
  }
  std::ranges::for_each(request.command, add);
  if (words.size() > exchange.words.size()) native::Fail(std::errc::argument_list_too_long);
  std::ranges::copy(words, exchange.words.begin());
  exchange.variable_count = request.environment.size();
  exchange.argument_count = request.command.size();
  exchange.limits = request.limits;
  exchange.merge_errors = request.merge_errors;
  exchange.cancel = false;
}

void BecomeProgram(Exchange& exchange, int input, int output, int errors) {
  setpgid(0, 0);
  ResetSignals();
  SetLimit(RLIMIT_CORE, 0);
  if (exchange.limits.stack) SetLimit(RLIMIT_STACK, *exchange.limits.stack);

  auto take = [word = exchange.words.data()]() mutable {
    return std::exchange(word, word + std::strlen(word) + 1);
  };
  const char* const program = take();
  const char* const folder = take();
  for (std::size_t i = 0; i < exchange.variable_count; ++i) {
    const char* const name = take();
    setenv(name, take(), 1);
  }
  std::vector<char*> arguments(exchange.argument_count + 1);
  std::generate_n(arguments.begin(), exchange.argument_count, take);

  if ((*folder == '\0' || chdir(folder) == 0) && dup2(input, STDIN_FILENO) >= 0 &&
      dup2(output, STDOUT_FILENO) >= 0 &&
      dup2(exchange.merge_errors ? output : errors, STDERR_FILENO) >= 0) {
    execv(program, arguments.data());
  }
  exchange.start_error = errno;
  _exit(1);
}

}  // namespace saintly::os::posix

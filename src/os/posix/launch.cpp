#include "os/posix/launch.hpp"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdlib>
#include <cstring>

#include "os/posix/call.hpp"

#ifdef __APPLE__
extern "C" char** environ;
#endif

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

// Each list is written as its length, and then its items.
void Post(Exchange& exchange, const Request& request) {
  std::string words;
  const auto add = [&](const std::string& word) { words.append(word).push_back('\0'); };
  const auto add_list = [&](const auto& list) {
    add(std::to_string(list.size()));
    std::ranges::for_each(list, add);
  };
  const Path program = request.command.front();
  add(request.folder.empty() ? program : std::filesystem::absolute(program));
  add(request.folder);
  add_list(request.command);
  add(std::to_string(request.environment.size()));
  for (const auto& [name, value] : request.environment) {
    add(name);
    add(value);
  }
  const Confinement confinement = request.confinement.value_or(Confinement());
  add(confinement.writable);
  add_list(confinement.readable.value_or(std::vector<Path>()));
  add_list(confinement.hidden);
  if (words.size() > exchange.words.size()) native::Fail(std::errc::argument_list_too_long);
  std::ranges::copy(words, exchange.words.begin());
  exchange.limits = request.limits;
  exchange.merge_errors = request.merge_errors;
  exchange.inherits_environment = request.inherits_environment;
  exchange.is_confined = request.confinement.has_value();
  exchange.limits_reading = confinement.readable.has_value();
  exchange.cancel = false;
}

Posted::Posted(const Exchange& exchange)
    : request{.command = {},
              .limits = exchange.limits,
              .inherits_environment = exchange.inherits_environment,
              .merge_errors = exchange.merge_errors} {
  auto take = [word = exchange.words.data()]() mutable {
    return std::string(std::exchange(word, word + std::strlen(word) + 1));
  };
  const auto take_list = [&](auto& list) {
    list.resize(std::stoul(take()));
    std::ranges::generate(list, std::ref(take));
  };
  program = take();
  request.folder = take();
  take_list(request.command);
  request.environment.resize(std::stoul(take()));
  for (auto& [name, value] : request.environment) {
    name = take();
    value = take();
  }
  if (!exchange.is_confined) return;
  Confinement& confinement = request.confinement.emplace(Confinement{take()});
  take_list(confinement.readable.emplace());
  take_list(confinement.hidden);
  if (!exchange.limits_reading) confinement.readable.reset();
}

void BecomeProgram(Posted posted, const Confiner& confiner, int input, int output, int errors) {
  Request& request = posted.request;
  setpgid(0, 0);
  ResetSignals();
  SetLimit(RLIMIT_CORE, 0);
  if (request.limits.stack) SetLimit(RLIMIT_STACK, *request.limits.stack);
  if (request.limits.file) SetLimit(RLIMIT_FSIZE, *request.limits.file);

  static std::array<char*, 1> no_variables{};
  if (!request.inherits_environment) environ = no_variables.data();
  for (const auto& [name, value] : request.environment) setenv(name.c_str(), value.c_str(), 1);
  if (request.confinement) setenv("TMPDIR", request.confinement->writable.c_str(), 1);
  std::vector<char*> arguments;
  for (std::string& word : request.command) arguments.push_back(word.data());
  arguments.push_back(nullptr);

  if (!request.folder.empty()) Must(chdir(request.folder.c_str()));
  Must(dup2(input, STDIN_FILENO));
  Must(dup2(output, STDOUT_FILENO));
  Must(dup2(request.merge_errors ? output : errors, STDERR_FILENO));
  if (request.confinement) confiner.Enter(*request.confinement, input);
  execv(posted.program.c_str(), arguments.data());
  native::Fail(static_cast<std::errc>(errno));
}

}  // namespace saintly::os::posix

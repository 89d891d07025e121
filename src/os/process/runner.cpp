#include "os/process/runner.hpp"

#include <poll.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <cerrno>
#include <cstdlib>
#include <new>
#include <system_error>

#include "os/files.hpp"
#include "os/process/supervisor.hpp"

namespace saintly::stress {
namespace {

[[noreturn]] void FailToStart() {
  throw std::system_error(errno, std::generic_category(), "cannot start a process");
}

Exchange* MapExchange() {
  void* const memory =
      mmap(nullptr, sizeof(Exchange), PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) throw std::bad_alloc();
  return new (memory) Exchange;
}

void UnmapExchange(Exchange* exchange) { munmap(exchange, sizeof(Exchange)); }

Descriptor NamelessFile(const std::filesystem::path& folder) {
  std::string path = folder / "board-XXXXXX";
  const int opened = mkstemp(path.data());
  if (opened < 0) FailOnFile("create", path);
  unlink(path.c_str());
  return Descriptor(opened);
}

void SetCommand(Exchange& exchange, const CommandLine& command) {
  std::string words;
  for (const std::string& word : command) words.append(word).push_back('\0');
  if (words.size() > exchange.words.size()) throw std::runtime_error("the command is too long");
  std::ranges::copy(words, exchange.words.begin());
  exchange.word_count = command.size();
}

std::string ErrorTail(const Exchange& exchange) {
  const auto& ring = exchange.error_ring;
  std::string tail(ring.data(), std::min(exchange.error_size, ring.size()));
  if (exchange.error_size > ring.size()) {
    std::rotate(tail.begin(), tail.begin() + exchange.error_size % ring.size(), tail.end());
  }
  return tail;
}

}  // namespace

Runner::Runner(const std::filesystem::path& scratch)
    : exchange_(MapExchange(), UnmapExchange), input_(NamelessFile(scratch)) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) FailToStart();
  socket_ = Descriptor(ends[0]);
  const Descriptor far_end(ends[1]);
  supervisor_ = input_.IsOpen() && socket_.IsOpen() && far_end.IsOpen() ? fork() : -1;
  if (supervisor_ < 0) FailToStart();
  if (supervisor_ > 0) return;

  socket_ = {};
  setenv("TMPDIR", scratch.c_str(), 1);
  Supervise(*exchange_, far_end.Number(), input_.Number());
  std::error_code ignored;
  std::filesystem::remove_all(scratch, ignored);
  _exit(0);
}

Runner::~Runner() { Dismiss(); }

void Runner::Dismiss() const {
  shutdown(socket_.Number(), SHUT_RDWR);
  while (waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
}

Run Runner::Execute(const CommandLine& command, std::string_view input, Limits limits, Role role,
                    const std::function<bool()>& wanted) {
  SetInput(input);
  SetCommand(*exchange_, command);
  exchange_->limits = limits;
  exchange_->role = role;
  exchange_->cancel = false;
  AwaitReply(wanted);
  if (exchange_->start_error != 0) {
    errno = exchange_->start_error;
    FailOnFile("run", command[0]);
  }
  return {exchange_->ending, exchange_->code, exchange_->usage,
          std::string(exchange_->output.data(), exchange_->output_size), ErrorTail(*exchange_)};
}

void Runner::SetInput(std::string_view input) const {
  const int file = input_.Number();
  ssize_t written = 0;
  for (std::size_t done = 0; done < input.size() && written >= 0; done += written) {
    written = pwrite(file, input.data() + done, input.size() - done, static_cast<off_t>(done));
  }
  if (written < 0 || ftruncate(file, std::ssize(input)) != 0 || lseek(file, 0, SEEK_SET) != 0) {
    throw std::system_error(errno, std::generic_category(), "cannot write a temporary file");
  }
}

void Runner::AwaitReply(const std::function<bool()>& wanted) {
  constexpr int kMillisecondsBetweenAsking = 20;
  char byte = 0;
  if (write(socket_.Number(), &byte, 1) == 1) {
    pollfd reply{socket_.Number(), POLLIN, 0};
    while (poll(&reply, 1, kMillisecondsBetweenAsking) <= 0) exchange_->cancel = !wanted();
    if (read(socket_.Number(), &byte, 1) == 1) return;
  }
  throw std::runtime_error("the process that watches the program was killed");
}

}  // namespace saintly::stress

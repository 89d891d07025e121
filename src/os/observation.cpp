#include "os/observation.hpp"

#include <algorithm>

namespace saintly::os {

void Observation::Begin(const Limits& limits) {
  limits_ = limits;
  usage_ = {};
  queued_ = {};
  output_size_ = error_size_ = 0;
}

std::size_t Observation::HeadSize() const {
  return std::min<std::size_t>(limits_.errors_kept, error_head_.size());
}

void Observation::AddOutput(std::string_view bytes) {
  output_size_ += bytes.copy(output_.data() + output_size_, output_.size() - output_size_);
}

void Observation::AddErrors(std::string_view bytes) {
  if (error_size_ < HeadSize()) {
    bytes.copy(error_head_.data() + error_size_, HeadSize() - error_size_);
  }
  while (!bytes.empty()) {
    const std::size_t at = error_size_ % error_ring_.size();
    const std::size_t copied = bytes.copy(error_ring_.data() + at, error_ring_.size() - at);
    error_size_ += copied;
    bytes.remove_prefix(copied);
  }
}

void Observation::AddUsage(const Usage& usage, Seconds queued) {
  usage_ = {std::max(usage_.cpu, usage.cpu), std::max(usage_.clock, usage.clock),
            std::max(usage_.memory, usage.memory)};
  queued_ = std::max(queued_, queued);
}

std::optional<Ending> Observation::LimitPassed() const {
  if (limits_.memory && usage_.memory > *limits_.memory) return Ending::kMemoryLimit;
  if (output_size_ > kMostOutput || error_size_ > kMostErrorOutput) return Ending::kOutputLimit;
  if (usage_.cpu > limits_.cpu) return Ending::kCpuLimit;
  if (usage_.clock - queued_ > limits_.clock) return Ending::kClockLimit;
  return std::nullopt;
}

Run Observation::Conclude(int code, const std::optional<std::string>& crash, bool cancelled) const {
  const Ending own = crash ? Ending::kCrashed : Ending::kExited;
  const Ending ending = cancelled ? Ending::kCancelled : LimitPassed().value_or(own);
  std::string errors(error_head_.data(), std::min(error_size_, HeadSize()));
  const std::size_t rest = error_size_ - errors.size();
  if (rest > error_ring_.size()) errors += '\n';
  for (std::size_t at = error_size_ - std::min(rest, error_ring_.size()); at < error_size_; ++at) {
    errors += error_ring_[at % error_ring_.size()];
  }
  return {.ending = ending,
          .code = code,
          .crash = crash && ending == Ending::kCrashed ? *crash : "",
          .usage = usage_,
          .output = std::string(output_.data(), output_size_),
          .errors = errors,
          .error_size = static_cast<std::int64_t>(error_size_)};
}

}  // namespace saintly::os

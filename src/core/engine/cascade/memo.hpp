#pragma once

#include "engine/wave/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// A Memo remembers what the latest windows led to. A window's waves depend on nothing outside it,
// and the candidates of a round often fall into one deep cascade, where they meet the same windows.
// The hash only says where to look: a window is known only if all its bits are equal.
template <class Frame>
class Memo {
 public:
  // A copy of a game starts with an empty memo.
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  Memo& operator=(const Memo&) = delete;

  // Has the effect of `play(window)`, or of an earlier call's `play` on an equal window. The window
  // must have just found its tall stacks, so that its coins imply them. The memo has room for the
  // greatest `capacity` that it has been given.
  template <class Play>
  Advance Run(Window<Frame>& window, std::size_t capacity, Play play) {
    if (std::min(capacity, kMostEntries) > capacity_) Grow(capacity);
    U16& slot = slots_[Hash(window) & (slots_.size() - 1)];
    if (slot < entries_.size() && std::memcmp(&entries_[slot].before, &window, kBefore) == 0) {
      std::memcpy(&window, &entries_[slot].after, kAfter);
      return entries_[slot].advance;
    }
    if (next_ >= capacity_) next_ = 0;
    slot = static_cast<U16>(next_++);
    Entry& entry = slot < entries_.size() ? entries_[slot] : entries_.emplace_back();
    std::memcpy(&entry.before, &window, kBefore);
    entry.advance = play(window);
    std::memcpy(&entry.after, &window, kAfter);
    return entry.advance;
  }

 private:
  // Waves depend on the bytes of a window's first planes, and change only the coins and `active`.
  static constexpr std::size_t kBefore = offsetof(Window<Frame>, tall);
  static constexpr std::size_t kAfter = offsetof(Window<Frame>, open_sides);
  struct Entry {
    Entry() {}  // NOLINT(modernize-use-equals-default): that would zero it.
    std::array<std::byte, kBefore> before;
    std::array<std::byte, kAfter> after;
    Advance advance;
  };

  static constexpr std::size_t kMostEntries = 2048;
  static_assert(kMostEntries <= 1 << 16, "a slot is 16 bits");
  // With this many slots, few entries are lost to another with the same slot.
  static constexpr std::size_t kSlotsForEachEntry = 16;

  [[gnu::noinline]] void Grow(std::size_t capacity) {
    capacity_ = std::bit_ceil(std::min(capacity, kMostEntries));
    slots_.resize(capacity_ * kSlotsForEachEntry);
    entries_.reserve(capacity_);
  }

  static U32 Hash(const Window<Frame>& window) {
    Vector64 sum{};
    Frame::Each([&](int i) {
      sum += (sum << 5) + Vector64(window.coins.b1[i] + (window.coins.b2[i] ^ window.active[i]));
    });
    U64 hash = 0;
#pragma GCC unroll 8
    for (int lane = 0; lane < kLanesOf<Vector64>; ++lane) {
      hash = (hash ^ sum[lane] ^ sum[lane] >> 29) * 0x9E3779B97F4A7C15;
    }
    return static_cast<U32>(hash >> 40);
  }

  std::size_t capacity_ = 0;
  std::vector<U16> slots_;      // For each hash, this names the entry that was added last.
  std::vector<Entry> entries_;  // The entries form a ring.
  std::size_t next_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA

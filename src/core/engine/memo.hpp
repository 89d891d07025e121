#pragma once

#include "engine/window.hpp"

namespace saintly::engine::SAINTLY_ISA {

// What the latest windows led to. A window's waves depend on nothing outside it, and the candidates
// of a round often fall into one deep cascade, where they meet the same windows. The hash only says
// where to look: a window is known only if all its bits are equal.
template <class Frame>
class Memo {
 public:
  using P = typename Frame::P;

  // A copy of a game starts with none.
  Memo() = default;
  Memo(const Memo& /*other*/) {}
  Memo& operator=(const Memo&) = delete;

  // Has the effect of `play(window)`, or of an earlier call's `play` on an equal window. The window
  // must have just found its tall stacks, so that its coins imply them. The memo has room for the
  // greatest `capacity` that it has been given.
  template <class Play>
  Progress Run(Window<Frame>& window, std::size_t capacity, Play play) {
    if (std::min(capacity, kMostEntries) > capacity_) Grow(capacity);
    U16& slot = slots_[Hash(window) & (slots_.size() - 1)];
    if (slot >= entries_.size() || !Matches(entries_[slot], window)) {
      if (next_ >= capacity_) next_ = 0;
      slot = static_cast<U16>(next_++);
      Entry& entry = slot < entries_.size() ? entries_[slot] : entries_.emplace_back();
      Put(entry.before, window);
      window.open_sides.Write(entry.open_sides.data());
      entry.progress = play(window);
      Put(entry.after, window);
      return entry.progress;
    }
    const Entry& entry = entries_[slot];
    window.coins = CoinsOf(entry.after);
    window.active = P::Read(entry.after[3].data());
    return entry.progress;
  }

 private:
  using Words = std::array<typename P::Word, P::kStacks>;
  using Picture = std::array<Words, 4>;  // The coins' planes, and the active coins.
  struct Entry {
    Entry() {}  // NOLINT(modernize-use-equals-default): that would zero it.
    Picture before;
    Words open_sides;
    Picture after;
    Progress progress;
  };

  static constexpr std::size_t kMostEntries = 2048;
  static_assert(kMostEntries <= 1 << 16, "a slot is 16 bits");
  // So that few entries are lost to another with the same slot.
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

  static void Put(Picture& picture, const Window<Frame>& window) {
    window.coins.b0.Write(picture[0].data());
    window.coins.b1.Write(picture[1].data());
    window.coins.b2.Write(picture[2].data());
    window.active.Write(picture[3].data());
  }
  static Coins<P> CoinsOf(const Picture& picture) {
    return {P::Read(picture[0].data()), P::Read(picture[1].data()), P::Read(picture[2].data())};
  }
  static bool Matches(const Entry& entry, const Window<Frame>& window) {
    return !Any(window.active ^ P::Read(entry.before[3].data())) &&
           !Any(window.coins.Differs(CoinsOf(entry.before)) |
                (window.open_sides ^ P::Read(entry.open_sides.data())));
  }

  std::size_t capacity_ = 0;
  std::vector<U16> slots_;      // By hash, the entry that was added last.
  std::vector<Entry> entries_;  // A ring.
  std::size_t next_ = 0;
};

}  // namespace saintly::engine::SAINTLY_ISA

#pragma once

#include "engine/board/bit_board.hpp"

namespace saintly::engine::SAINTLY_ISA {

// NoHistory asks for a copy that cannot take back the moves so far.
struct NoHistory {};

// Stacks holds the board's bits, the stacks' heights, and a journal that takes moves back.
//
// Whoever changes a word first calls Save() for it. A move saves each word once, so undoing it
// costs no more than playing it did.
class Stacks {
 public:
  struct State {
    int height = 0;
    // The codes do not tell X from Y. Special coins never pass each other and leave only from the
    // top, so a stack's are always the first few of those it started with.
    int specials = 0;
    // These tiles need no more saving in this move. `saved_to` is -1 until the move touches the
    // stack.
    int saved_from = 0;
    int saved_to = -1;
  };
  struct SavedWord {
    SavedWord() {}  // NOLINT(modernize-use-equals-default): that would zero it.
    U32 offset;     // The offset counts from the first word of the board.
    Coins<U64> coins;
  };
  struct SavedState {
    int stack;
    int height;
    int specials;
  };

  explicit Stacks(const Board& board) : bits(board.Width()), states_(board.Width()) {
    int tallest = 0;
    for (int stack = 0; stack < Width(); ++stack) tallest = std::max(tallest, board.Height(stack));
    bits.Reserve(tallest);
    // To grow by doubling would touch twice the memory, and fresh memory is dear.
    if (tallest > 64) saved_words_.reserve(static_cast<std::size_t>(tallest / 64 + 2) * Width());
    for (int stack = 0; stack < Width(); ++stack) Pack(stack, board.stacks[stack]);
  }
  Stacks(const Stacks& other, NoHistory /*tag*/)
      : bits(other.bits), states_(other.states_), specials_(other.specials_) {
    saved_words_.reserve(bits.Bytes() / sizeof(U64) / kLayers);
  }

  int Width() const { return bits.Width(); }
  int Height(int stack) const { return states_[stack].height; }
  int Specials(int stack) const { return states_[stack].specials; }
  Coin Special(int stack, int index) const { return specials_[stack][index]; }

  // Saves the rows from `from` up to `to`, and gives the stack's state to change.
  State& Save(int stack, int from, int to) {
    State& state = states_[stack];
    touched_[static_cast<unsigned>(stack) / 64] |= U64{1} << (stack & 63);
    if (!undoable_) return state;
    const int first = from >> 6;
    const int end = (to + 63) >> 6;
    if (first < state.saved_from || end > state.saved_to) SaveTiles(stack, first, end);
    return state;
  }

  // Lowers a stack, which must have been saved.
  void Shorten(int stack, int rows) { states_[stack].height -= rows; }

  // A Checkpoint is where the journal stood before a move.
  struct Checkpoint {
    std::size_t words;
    std::size_t states;
  };

  Checkpoint Begin(bool undoable) {
    undoable_ = undoable;
    return {saved_words_.size(), saved_states_.size()};
  }
  // Calls `visit` with each stack that was saved or restored since the last call.
  template <class Visit>
  void TakeTouched(Visit visit) {
    for (int first = 0; first < Width(); first += 64) {
      ForBits(std::exchange(touched_[first / 64], 0), [&](int bit) { visit(first + bit); });
    }
  }
  // These return how each changed word, and each changed stack, were at `start`.
  std::span<const SavedWord> SavedWords(Checkpoint start) const {
    return std::span(saved_words_).subspan(start.words);
  }
  std::span<const SavedState> SavedStates(Checkpoint start) const {
    return std::span(saved_states_).subspan(start.states);
  }
  void End(Checkpoint start) {
    for (const SavedState& saved : SavedStates(start)) states_[saved.stack].saved_to = -1;
  }
  // Puts everything back as it was at `start`. The journal keeps its entries until Forget().
  void Restore(Checkpoint start) {
    U64* const floor = bits.At(0, 0, 0);
    const std::ptrdiff_t layer = bits.LayerStep();
    for (const SavedWord& saved : SavedWords(start)) saved.coins.Write(floor + saved.offset, layer);
    for (const auto [stack, height, specials] : SavedStates(start)) {
      states_[stack] = {height, specials};
      touched_[stack / 64] |= U64{1} << (stack & 63);
    }
  }
  // Returns whether no move is under way.
  bool IsJournalAtRest() const {
    return touched_ == decltype(touched_){} &&
           std::all_of(states_.begin(), states_.end(),
                       [](State state) { return state.saved_to < 0; });
  }
  void Forget(Checkpoint start) {
    saved_words_.resize(start.words);
    saved_states_.resize(start.states);
  }

  BitBoard bits;

 private:
  [[gnu::noinline]] SAINTLY_HOT void SaveTiles(int stack, int first, int end) {
    State& state = states_[stack];
    if (state.saved_to < 0) {
      saved_states_.push_back({stack, state.height, state.specials});
      state.saved_from = first;
      state.saved_to = first;
    }
    const auto save = [&](int from, int to) {
      if (from >= to) return;
      const std::size_t size = saved_words_.size();
      saved_words_.resize(size + to - from);
      const std::ptrdiff_t layer = bits.LayerStep();
      const U64* const floor = bits.At(0, 0, 0);
      std::ptrdiff_t offset = from * kLayers * layer + stack;
      for (SavedWord& saved : std::span(saved_words_).subspan(size)) {
        saved.offset = static_cast<U32>(offset);
        saved.coins = Coins<U64>::Read(floor + offset, layer);
        offset += kLayers * layer;
      }
    };
    save(first, state.saved_from);
    save(state.saved_to, end);
    state.saved_from = std::min(state.saved_from, first);
    state.saved_to = std::max(state.saved_to, end);
  }

  // Packs eight coins at a time: the product gathers one bit from each of their bytes.
  void Pack(int stack, const Stack& coins) {
    constexpr U64 kOnes = 0x0101010101010101;
    const auto gather = [](U64 bytes) { return (bytes & kOnes) * 0x0102040810204080 >> 56; };
    const int height = states_[stack].height = static_cast<int>(coins.size());
    for (int base = 0; base < height; base += 64) {
      const int rows = std::min(64, height - base);
      std::array<U64, 8> eights{};
      std::memcpy(eights.data(), &coins[base], rows);
      Coins<U64> word{};
      for (int i = 0; i * 8 < rows; ++i) {
        const bool little = std::endian::native == std::endian::little;
        const U64 codes = (little ? eights[i] : __builtin_bswap64(eights[i])) + 2 * kOnes;
        word = word | Coins<U64>{gather(codes | codes >> 3) << 8 * i, gather(codes >> 1) << 8 * i,
                                 gather(codes >> 2) << 8 * i};
      }
      word = word & LowBits(rows);
      bits.Set(base / 64, stack, word);
      for (U64 special = word.Holding(kSpecialCode); special != 0; special &= special - 1) {
        specials_.resize(Width());
        specials_[stack].push_back(coins[base + std::countr_zero(special)]);
        ++states_[stack].specials;
      }
    }
  }

  std::vector<State> states_;
  std::vector<Stack> specials_;  // This is empty if the board has no special coin.
  std::vector<SavedWord> saved_words_;
  std::vector<SavedState> saved_states_;
  static_assert(kMaxStacks % 64 == 0);
  std::array<U64, kMaxStacks / 64> touched_{};
  bool undoable_ = true;
};

}  // namespace saintly::engine::SAINTLY_ISA

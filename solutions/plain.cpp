// A solution to Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final, in C++11.
// It comes from Saintly (MIT licence), whose editorial explains it.
//
// Every move is tried on the one board and then undone, and groups are looked for only from active
// coins. So a try costs what its cascade touches, and not the whole board.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <string>
#include <vector>

namespace {

// The open reading: do the cells that X or Y were picked from activate their neighbours?
constexpr bool kSpecialPicksActivate = false;

// A cell holds a type, plus kActive from when its coin is activated until it has fallen.
enum Type : std::uint8_t { kGap, kA, kB, kC, kD, kE, kF, kX, kY };
constexpr int kActive = 0x80;

struct Cell {
  int row, stack;  // from 0; row 0 is the bottom
};

struct Stack {
  std::vector<std::uint8_t> coin, saved;
  std::vector<unsigned> seen;  // the last wave that searched each cell
  int height = 0;
  int saved_from = 0, saved_height = 0;          // saved[saved_from, saved_height) undoes the try
  int lowest_written = 0, highest_written = -1;  // since the last fall
};

std::vector<Stack> stacks;
std::vector<Cell> active, cleared, group;
unsigned wave = 0;  // counts through the whole game, so that `seen` is never wiped

int Width() { return static_cast<int>(stacks.size()); }
int Top(const Stack& s) { return s.height > 0 ? s.coin[s.height - 1] : 0; }
bool IsOrdinary(int type) { return type >= kA && type <= kF; }
int GroupSize(int type) { return type % 2 == 1 ? 5 : 2; }

bool OnBoard(Cell p) {
  return p.stack >= 0 && p.stack < Width() && p.row >= 0 && p.row < stacks[p.stack].height;
}

template <class Visit>
void ForNeighbours(Cell p, Visit visit) {
  for (Cell q : {Cell{p.row - 1, p.stack}, Cell{p.row + 1, p.stack}, Cell{p.row, p.stack - 1},
                 Cell{p.row, p.stack + 1}}) {
    if (OnBoard(q)) visit(q, stacks[q.stack]);
  }
}

// A try saves each stack from its top down to the lowest cell that it changes, and no further.
void SaveDownTo(Stack& s, int row) {
  if (row >= s.saved_from) return;
  std::copy(s.coin.begin() + row, s.coin.begin() + s.saved_from, s.saved.begin() + row);
  s.saved_from = row;
}

void Write(Cell p, int value) {
  Stack& s = stacks[p.stack];
  SaveDownTo(s, p.row);
  s.coin[p.row] = static_cast<std::uint8_t>(value);
  s.lowest_written = std::min(s.lowest_written, p.row);
  s.highest_written = std::max(s.highest_written, p.row);
}

void Undo() {
  for (Stack& s : stacks) {
    std::copy(s.saved.begin() + s.saved_from, s.saved.begin() + s.saved_height,
              s.coin.begin() + s.saved_from);
    s.height = s.saved_height;
  }
}

// Closes the gaps, and lists in `active` where the active coins land.
void Fall() {
  active.clear();
  for (int j = 0; j < Width(); ++j) {
    Stack& s = stacks[j];
    std::uint8_t* const coin = s.coin.data();
    const int height = s.height;
    const int written_end = std::min(s.highest_written + 1, height);
    int to = std::min(s.lowest_written, height);
    int from = to;
    for (; from < written_end; ++from) {
      const int c = coin[from];
      if ((c & kActive) != 0) active.push_back({to, j});
      coin[to] = static_cast<std::uint8_t>(c & ~kActive);
      to += c != kGap ? 1 : 0;
    }
    if (to != from) std::copy(coin + from, coin + height, coin + to);  // the rest falls as a block
    s.height = s.lowest_written = to + height - from;
    s.highest_written = -1;
  }
}

// Finds the group of `start` breadth first, and clears it if it is large enough.
void Merge(Cell start) {
  const int type = stacks[start.stack].coin[start.row];
  stacks[start.stack].seen[start.row] = wave;
  group.assign(1, start);
  Cell least = start;
  for (std::size_t k = 0; k < group.size(); ++k) {  // NOLINT(modernize-loop-convert): it grows
    const Cell p = group[k];
    if (p.row < least.row || (p.row == least.row && p.stack < least.stack)) least = p;
    ForNeighbours(p, [&](Cell q, Stack& s) {
      if (s.coin[q.row] != type || s.seen[q.row] == wave) return;
      s.seen[q.row] = wave;
      group.push_back(q);
    });
  }
  if (static_cast<int>(group.size()) < GroupSize(type)) return;
  for (Cell p : group) Write(p, kGap);
  if (type != kF) Write(least, (type + 1) | kActive);
  cleared.insert(cleared.end(), group.begin(), group.end());
}

// Plays waves until one clears nothing, and returns their score.
int Cascade() {
  for (int score = 0;; score += static_cast<int>(cleared.size())) {
    for (Cell p : cleared) {
      ForNeighbours(p, [](Cell q, Stack& s) {
        if (IsOrdinary(s.coin[q.row])) Write(q, s.coin[q.row] | kActive);
      });
    }
    Fall();
    cleared.clear();
    ++wave;
    for (Cell p : active) {
      if (stacks[p.stack].seen[p.row] != wave) Merge(p);
    }
    if (cleared.empty()) return score;
  }
}

// Starts a try: takes the coins of this type off the top of every stack, and counts them.
int Pick(int type) {
  int count = 0;
  for (Stack& s : stacks) {
    s.saved_from = s.saved_height = s.lowest_written = s.height;
    for (; Top(s) == type; --s.height) ++count;
    SaveDownTo(s, s.height);
  }
  return count;
}

// Clears every coin of type `swept`, and puts `refill` in its cell. Returns how many there were.
int Sweep(int swept, int refill) {
  for (int j = 0; j < Width(); ++j) {
    for (int i = 0; i < stacks[j].height; ++i) {
      if (stacks[j].coin[i] != swept) continue;
      Write({i, j}, refill);
      cleared.push_back({i, j});
    }
  }
  return static_cast<int>(cleared.size());
}

// Plays a move and returns its score, which is 0 if it is not valid. A special move depends only on
// the type that it sweeps, so `tried` has a bit for each such type, and a repeat is skipped.
int Play(int type, int x, unsigned& tried) {
  const int count = Pick(type);
  if (IsOrdinary(type)) {
    for (int k = 0; k < count; ++k) Write({stacks[x].height++, x}, type | kActive);
    return Cascade();
  }
  const int swept = Top(stacks[x]);
  if (count < 2 || !IsOrdinary(swept) || (tried >> swept & 1U) != 0) return 0;
  tried |= 1U << swept;
  const int score = count + Sweep(swept, type == kX && swept != kF ? (swept + 1) | kActive : 0);
  for (int j = 0; kSpecialPicksActivate && j < Width(); ++j) {
    for (int i = stacks[j].height; i < stacks[j].saved_height; ++i) cleared.push_back({i, j});
  }
  return score + Cascade();
}

struct Move {
  int type, stack, score;
};

// Tries the moves in the order of the tie-break, so a later one wins only by scoring more.
Move BestMove() {
  unsigned on_top = 0;
  for (const Stack& s : stacks) on_top |= 1U << Top(s);
  Move best = {kGap, 0, 0};
  for (int type : {kX, kY, kA, kC, kE, kB, kD, kF}) {
    if (IsOrdinary(type) && best.type >= kX) break;  // a special move beats every ordinary one
    if ((on_top >> type & 1U) == 0) continue;
    unsigned tried = 0;
    for (int x = 0; x < Width(); ++x) {
      const int score = Play(type, x, tried);
      Undo();
      if (score > best.score) best = {type, x, score};
    }
  }
  return best;
}

bool Read() {
  int n = 0;
  int m = 0;
  if (std::scanf("%d %d", &n, &m) != 2) return false;
  const int room = n * m;  // one stack can come to hold every coin
  stacks.resize(m);
  for (Stack& s : stacks) {
    s.coin.resize(room);
    s.saved.resize(room);
    s.seen.resize(room);
  }
  for (int k = 0; k < n * m;) {
    const int c = std::getchar();
    if (c == EOF) return false;
    if (c < 'A') continue;  // white space
    Stack& s = stacks[k++ % m];
    s.coin[s.height++] = static_cast<std::uint8_t>(c >= 'X' ? kX + c - 'X' : kA + c - 'A');
  }
  return true;
}

}  // namespace

int main() {
  if (!Read()) return 1;
  std::string lines;
  int rounds = 0;
  for (Move best = BestMove(); best.score > 0; best = BestMove()) {
    unsigned tried = 0;
    Play(best.type, best.stack, tried);
    ++rounds;
    lines += ".ABCDEFXY"[best.type];
    lines += ' ' + std::to_string(best.stack + 1) + ' ' + std::to_string(best.score) + '\n';
  }
  std::printf("%d\n%s", rounds, lines.c_str());
}

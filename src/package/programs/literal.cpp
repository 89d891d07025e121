// Saintly's reference: the rules word for word (MIT licence). It is right, but it copies the whole
// board for every move that it tries, which is too slow for a long game.
// Build: g++ -std=c++20 -O2 FILE

#include "package/programs/solve.hpp"
#include "reference/position.hpp"

int main() { return saintly::package::Solve(saintly::reference::MakePosition); }

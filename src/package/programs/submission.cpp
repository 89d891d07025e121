// A solution to Saintly Coins, problem H of the 2018 ICPC Asia East Continent Final.
// `saintly submission` made it from the source of Saintly's engine (MIT licence). main() is last.
// Build: g++ -std=c++20 -O2 FILE

#include "engine/portable.hpp"
#include "package/programs/solve.hpp"

int main() { return saintly::package::Solve(saintly::engine::MakePortablePosition); }

// The input validator of Saintly Coins, made from the source of `saintly validate` (MIT licence).
// It exits with 42 if standard input is a valid test, and otherwise names the fault and exits
// with 43.

#include <iostream>

#include "package/validate.hpp"

int main() {
  const auto fault = saintly::package::FirstFault(*std::cin.rdbuf(), "<stdin>");
  if (fault) std::cerr << *fault << '\n';
  return fault ? 43 : 42;
}

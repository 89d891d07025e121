#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/tuple.h>
#include <nanobind/stl/vector.h>

#include <optional>
#include <stdexcept>
#include <string>
#include <tuple>
#include <vector>

#include "saintly/board.hpp"
#include "saintly/move.hpp"
#include "saintly/record.hpp"

// The library's values cross to Python as strings and tuples, which the package then names.
namespace saintly::python {

// Any Python integer. One that is too large gives a ValueError, where `int` would give a TypeError.
struct Integer {
  std::optional<int> value;

  int operator*() const {
    if (!value) throw std::invalid_argument("a number here must lie between -2**31 and 2**31 - 1");
    return *value;
  }
};

using PlainBoard = std::vector<std::string>;  // The letters of each stack, from the bottom up.
using PlainRound = std::tuple<char, int, Score>;
using GivenMove = std::tuple<std::string, Integer>;

inline Coin ToCoin(const std::string& letter) {
  if (const auto coin = letter.size() == 1 ? CoinOf(letter[0]) : std::nullopt) return *coin;
  throw std::invalid_argument("a type of coin is one of the letters ABCDEFXY, not '" + letter +
                              "'");
}

inline Move ToMove(const GivenMove& move) { return {ToCoin(get<0>(move)), *get<1>(move)}; }

inline Board ToBoard(const PlainBoard& stacks) {
  Board board;
  for (const std::string& letters : stacks) {
    Stack& stack = board.stacks.emplace_back();
    stack.reserve(letters.size());
    for (const char letter : letters) {
      const std::optional<Coin> coin = CoinOf(letter);
      if (!coin) {
        throw std::invalid_argument("stacks[" + std::to_string(board.Width() - 1) + "][" +
                                    std::to_string(stack.size()) +
                                    "] is not one of the letters ABCDEFXY");
      }
      stack.push_back(*coin);
    }
  }
  return board;
}

inline PlainBoard Plain(const Board& board) {
  PlainBoard stacks;
  for (const Stack& stack : board.stacks) {
    std::string& letters = stacks.emplace_back();
    for (const Coin coin : stack) letters += Letter(coin);
  }
  return stacks;
}

inline PlainRound Plain(const Round& round) {
  return {Letter(round.move.type), round.move.stack, round.score};
}

inline auto Plain(Move move) { return std::tuple(Letter(move.type), move.stack); }
inline auto Plain(Cell cell) { return std::tuple(cell.row, cell.stack); }
inline auto Plain(const Fall& fall) {
  return std::tuple(Plain(fall.from), fall.count, fall.distance);
}

inline std::optional<char> Plain(std::optional<Coin> coin) {
  return coin ? std::optional(Letter(*coin)) : std::nullopt;
}

template <class Value, class Convert>
auto Each(const std::vector<Value>& values, Convert convert) {
  std::vector<decltype(convert(values[0]))> plain;
  plain.reserve(values.size());
  for (const Value& value : values) plain.push_back(convert(value));
  return plain;
}

template <class Value>
auto Plain(const std::vector<Value>& values) {
  return Each(values, [](const Value& value) { return Plain(value); });
}

inline auto Plain(const MoveRecord& record) {
  const auto plain_group = [](const Group& group) {
    return std::tuple(Letter(group.type), Plain(group.cells), Plain(group.leaves));
  };
  const auto plain_wave = [&](const Wave& wave) {
    return std::tuple(Plain(wave.activated), Plain(wave.falls), Plain(wave.active),
                      Each(wave.groups, plain_group), wave.score);
  };
  return std::tuple(Plain(record.move), Plain(record.picked), Plain(record.placed),
                    Plain(record.swept_type), Plain(record.swept), Plain(record.refill),
                    record.opening_score, Each(record.waves, plain_wave), record.score);
}

// NumPy can take these bytes over without a copy.
template <class Element>
nanobind::bytearray ToBytearray(const std::vector<Element>& elements) {
  return nanobind::bytearray(elements.data(), elements.size() * sizeof(Element));
}

}  // namespace saintly::python

template <>
struct nanobind::detail::type_caster<saintly::python::Integer> {
  NB_TYPE_CASTER(saintly::python::Integer, const_name("int"))

  bool from_python(handle source, uint8_t /*flags*/, cleanup_list* /*cleanup*/) noexcept {
    const object number = steal(PyNumber_Index(source.ptr()));
    if (!number.is_valid()) {
      PyErr_Clear();
      return false;
    }
    int overflow = 0;
    const long long wide = PyLong_AsLongLongAndOverflow(number.ptr(), &overflow);
    const bool fits = overflow == 0 && wide == static_cast<int>(wide);
    value.value = fits ? std::optional(static_cast<int>(wide)) : std::nullopt;
    return true;
  }
};

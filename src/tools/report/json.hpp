#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <vector>

#include "check/verdict.hpp"
#include "saintly/record.hpp"

namespace saintly::report {

// These are the forms that docs/json.md describes. Rows, stacks and rounds count from 1.

using Json = nlohmann::ordered_json;

Json ToJson(Coin coin);           // A coin is "B".
Json ToJson(Cell cell);           // A cell is [row, stack].
Json ToJson(Move move);           // A move is {"type":"B","stack":2}.
Json ToJson(const Round& round);  // A round is {"type":"B","stack":2,"score":7}.
Json ToJson(const Board& board);  // A board has a string for each stack, from the bottom up.
Json ToJson(RankRule rule);
Json ToJson(Refusal refusal);
Json ToJson(const Fall& fall);
Json ToJson(const Group& group);
Json ToJson(const Wave& wave);
Json ToJson(const MoveRecord& record);
Json ToJson(const check::Verdict& verdict);

template <class Value>
Json ToJson(const std::optional<Value>& value) {
  return value ? ToJson(*value) : Json();
}

template <class Value>
Json ToJson(const std::vector<Value>& values) {
  Json array = Json::array();
  for (const Value& value : values) array.push_back(ToJson(value));
  return array;
}

// Returns `json` as one line of ASCII, with its newline. Bytes that are not UTF-8 become U+FFFD.
std::string Dump(const Json& json);

}  // namespace saintly::report

// saintly._native, which only the package calls. saintly/_native.pyi names its arguments.

#include <algorithm>

#include "batch.hpp"
#include "saintly/saintly.hpp"
#include "threads.hpp"
#include "values.hpp"

namespace saintly::python {
namespace {

namespace nb = nanobind;

using SharedGame = Shared<Game>;
using SharedBatch = Shared<Batch>;

// With fewer coins, the engine's calls take microseconds.
constexpr int kSlowCoins = 20'000;
constexpr int kMostThreads = 1024;

Reading ToReading(const std::string& name) {
  if (name == "standard") return Reading::kStandard;
  if (name == "special-picks-activate") return Reading::kSpecialPicksActivate;
  throw std::invalid_argument("the reading is 'standard' or 'special-picks-activate', not '" +
                              name + "'");
}

int ToThreads(Integer threads) {
  if (*threads >= 1 && *threads <= kMostThreads) return *threads;
  throw std::invalid_argument("there must be 1 to " + std::to_string(kMostThreads) +
                              " threads, not " + std::to_string(*threads));
}

Options ToOptions(const std::string& reading, bool reference, Integer threads) {
  return {reference ? Implementation::kReference : Implementation::kEngine, ToReading(reading),
          ToThreads(threads)};
}

std::string_view View(const nb::bytes& text) { return {text.c_str(), text.size()}; }

void BindText(nb::module_& module) {
  nb::register_exception_translator([](const std::exception_ptr& error, void* /*payload*/) {
    try {
      std::rethrow_exception(error);
    } catch (const InputError& fault) {
      PyErr_SetString(PyExc_ValueError, fault.what());
    }
  });
  module.def("parse_board", [](const nb::bytes& text, const std::string& name) {
    const std::string_view view = View(text);
    const WithoutGil released;
    return Plain(ParseBoard(view, name));
  });
  module.def("parse_transcript", [](const nb::bytes& text, const std::string& name) {
    const std::string_view view = View(text);
    const WithoutGil released;
    return Plain(ParseTranscript(view, name));
  });
  module.def("board_text", [](const PlainBoard& board) { return ToText(ToBoard(board)); });
  module.def("stacks_text", [](const PlainBoard& board) { return ToStacksText(ToBoard(board)); });
  module.def("move_text", [](const GivenMove& move) { return ToText(ToMove(move)); });
  module.def("round_text", [](const GivenMove& move, Score score) {
    return ToText(Round{ToMove(move), score});
  });
  module.def("transcript_text", [](const std::vector<std::tuple<GivenMove, Score>>& rounds) {
    Transcript transcript;
    for (const auto& [move, score] : rounds) transcript.push_back({ToMove(move), score});
    return ToText(transcript);
  });
}

void BindBoards(nb::module_& module) {
  module.def("checked_board",
             [](const PlainBoard& board) { return Plain(Game(ToBoard(board)).CurrentBoard()); });
  module.def("board_kinds", &BoardKinds);
  module.def("generate_board",
             [](const std::string& kind, Integer rows, Integer stacks, std::uint64_t seed) {
               const WithoutGil released;
               return Plain(GenerateBoard(kind, *rows, *stacks, seed));
             });
}

void BindPlayers(nb::module_& module) {
  module.def("referee", [](const PlainBoard& board, const std::string& reading, bool reference,
                           Integer threads) {
    WithoutGil released;
    return Plain(Referee(ToBoard(board), ToOptions(reading, reference, threads),
                         [&](const Round& /*round*/) { released.CheckSignals(); }));
  });
  module.def("search", [](const PlainBoard& board, double seconds, Integer width, Integer threads,
                          const std::string& reading, Integer megabytes) {
    const SearchOptions options{.seconds = seconds,
                                .width = *width,
                                .threads = ToThreads(threads),
                                .reading = ToReading(reading),
                                .megabytes = *megabytes};
    WithoutGil released;
    const SearchResult result =
        Search(ToBoard(board), options, [&](const SearchResult& /*best*/, double /*done*/) {
          released.CheckSignals();
          return true;
        });
    return std::tuple(Plain(result.rounds), result.referee_total, result.upper_bound,
                      result.proved_best);
  });
}

// Makes a function of a Value into a method of Shared<Value>.
template <class Value, class Result, class... Arguments>
auto Method(Result (*function)(Value&, Arguments...)) {
  return [function](Shared<Value>& shared, Arguments... arguments) {
    return shared.Use([&](Value& value) { return function(value, arguments...); });
  };
}

void BindGame(nb::module_& module) {
  nb::exception<InvalidMove>(module, "InvalidMove", PyExc_ValueError).attr("__doc__") =
      "A move that is not valid. The message says why, and counts stacks from 1.";

  nb::class_<SharedGame>(module, "Game")
      .def("__init__",
           [](SharedGame* self, const PlainBoard& stacks, const std::string& reading,
              bool reference, Integer threads) {
             const Board board = ToBoard(stacks);
             new (self) SharedGame(Game(board, ToOptions(reading, reference, threads)),
                                   reference || board.CoinCount() >= kSlowCoins);
           })
      .def("copy",
           [](SharedGame& self) {
             return new SharedGame(self.Use([](Game& game) { return game; }), self.IsSlow());
           })
      .def("board", Method(+[](Game& game) { return Plain(game.CurrentBoard()); }))
      .def("history", Method(+[](Game& game) { return Plain(game.History()); }))
      .def("total", Method(+[](Game& game) { return game.Total(); }))
      .def("hash", Method(+[](Game& game) { return game.Hash(); }))
      .def("upper_bound", Method(+[](Game& game) { return UpperBound(game); }))
      .def("height", Method(+[](Game& game, Integer stack) { return game.Height(*stack); }))
      .def("count",
           Method(+[](Game& game, const std::string& type) { return game.Count(ToCoin(type)); }))
      .def("coin_at", Method(+[](Game& game, Integer row, Integer stack) {
             return Plain(game.CoinAt({*row, *stack}));
           }))
      .def("valid_moves", Method(+[](Game& game) { return Plain(game.ValidMoves()); }))
      .def("best_move", Method(+[](Game& game) {
             const std::optional<Round> best = game.BestMove();
             return best ? std::optional(Plain(*best)) : std::nullopt;
           }))
      .def("why_not", Method(+[](Game& game, const GivenMove& given) -> std::optional<std::string> {
             const Move move = ToMove(given);
             if (const auto refusal = game.WhyNot(move)) return InvalidMove(move, *refusal).what();
             return std::nullopt;
           }))
      .def("record", Method(+[](Game& game, const GivenMove& move) {
             return Plain(game.Record(ToMove(move)));
           }))
      .def("play", Method(+[](Game& game, const GivenMove& move) {
             return Plain(game.Play(ToMove(move)));
           }))
      .def("undo", Method(+[](Game& game) { return game.Undo(); }))
      .def("move_of",
           Method(+[](Game& game, Integer action) { return Plain(MoveOf(*action, game.Width())); }))
      .def("cells",
           [](SharedGame& self, Integer rows) {
             return ToBytearray(self.Use([&](Game& game) {
               Bytes cells(CellCount(*rows, game.Width()));
               game.WriteCells(cells);
               return cells;
             }));
           })
      .def("mask", [](SharedGame& self) {
        return ToBytearray(self.Use([](Game& game) {
          Bytes mask(ActionCount(game.Width()));
          game.WriteMask(mask);
          return mask;
        }));
      });
}

// `given` holds the actions as an array of int.
auto StepBatch(SharedBatch& self, const nb::bytes& given, const std::vector<std::uint64_t>& seeds) {
  std::vector<int> actions(given.size() / sizeof(int));
  std::copy_n(given.c_str(), actions.size() * sizeof(int), reinterpret_cast<char*>(actions.data()));
  std::vector<double> rewards;
  Bytes terminated;
  Bytes truncated;
  for (const Outcome outcome : self.Use([&](Batch& batch) { return batch.Step(actions, seeds); })) {
    rewards.push_back(outcome.score);
    terminated.push_back(static_cast<std::uint8_t>(outcome.terminated));
    truncated.push_back(static_cast<std::uint8_t>(outcome.truncated));
  }
  return std::tuple(ToBytearray(rewards), ToBytearray(terminated), ToBytearray(truncated));
}

template <const Bytes& (Batch::*kBlock)() const>
nb::bytearray CopyOf(SharedBatch& self) {
  nb::bytearray copy(nullptr, self.Use([](Batch& batch) { return (batch.*kBlock)().size(); }));
  auto* const bytes = static_cast<std::uint8_t*>(copy.data());
  self.Use([&](Batch& batch) { std::ranges::copy((batch.*kBlock)(), bytes); });
  return copy;
}

void BindBatch(nb::module_& module) {
  nb::class_<SharedBatch>(module, "Batch")
      .def("__init__",
           [](SharedBatch* self, Integer count, const std::string& kind, Integer rows,
              Integer stacks, Integer visible_rows, Integer patience, Integer max_steps,
              const std::string& reading, Integer threads) {
             Batch batch(*count, {kind, *rows, *stacks, *visible_rows, *patience, *max_steps,
                                  ToOptions(reading, false, {1}), ToThreads(threads)});
             new (self) SharedBatch(std::move(batch), *count * *rows * *stacks >= kSlowCoins);
           })
      .def("deal",
           Method(+[](Batch& batch, int index, std::uint64_t seed) { batch.Deal(index, seed); }))
      .def("restore", Method(+[](Batch& batch, int index, const PlainBoard& start,
                                 const std::vector<GivenMove>& moves, int steps, int idle_steps) {
             Progress progress{ToBoard(start), {}, steps, idle_steps};
             for (const GivenMove& move : moves) progress.moves.push_back(ToMove(move));
             batch.Restore(index, std::move(progress));
           }))
      .def("save", Method(+[](Batch& batch, int index) {
             const Progress progress = batch.Save(index);
             return std::tuple(Plain(progress.start), Plain(progress.moves), progress.steps,
                               progress.idle_steps);
           }))
      .def("act", Method(+[](Batch& batch, int index, Integer action) {
             const Outcome outcome = batch.Act(index, *action);
             return std::tuple<double, bool, bool>(outcome.score, outcome.terminated,
                                                   outcome.truncated);
           }))
      .def("step", &StepBatch)
      .def("cells", &CopyOf<&Batch::Cells>)
      .def("masks", &CopyOf<&Batch::Masks>);
}

}  // namespace
}  // namespace saintly::python

NB_MODULE(_native, module) {
  using namespace saintly;
  nanobind::set_leak_warnings(false);  // A daemon thread may rightly hold a game at exit.
  module.def("version", &Version);
  module.def("engine_path", &EnginePath,
             "The instruction set that the engine uses here: portable, avx2 or avx512.");
  python::BindText(module);
  python::BindBoards(module);
  python::BindPlayers(module);
  python::BindGame(module);
  python::BindBatch(module);
}

#include "mend/batch.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>
#include <sstream>

#include "mend/language.hpp"
#include "words/layout.hpp"
#include "words/say.hpp"

namespace saintly::mend {
namespace {

// This mark starts a line. The numbers after it begin and end the edits that own the next lines.
constexpr std::string_view kOwnerMark = "/*saintly ";

std::string OwnedBy(std::size_t begin, std::size_t end) {
  return Format("\n{}{} {}*/", kOwnerMark, begin, end);
}

bool ShareFrame(const Edit& a, const Edit& b) {
  return a.clause && b.clause && a.clause->frame == b.clause->frame;
}

std::string Hex(std::string_view bytes) {
  std::string hex;
  for (const char byte : bytes) hex += Format("{:02x}", static_cast<unsigned char>(byte));
  return hex;
}

}  // namespace

BatchWriter::BatchWriter(const Outline& source) : source_(source) {
  if (source.IsPython()) return;
  for (int at = 0; at < source.Size(); ++at) {
    words_.emplace_back(source.Word(at));
    if (!source.IsJava() || source.Text({at, at + 1}) != "main" || !source.Is(at - 1, "void"))
      continue;
    const bool is_static = source.Is(at - 2, "static") || source.Is(at - 3, "static");
    words_.back() =
        "main(String[] none) throws Exception { SaintlyHost.host(new Object() {}.getClass()"
        ".getEnclosingClass()); } ";
    words_.back() += is_static ? "static void saintly_main" : "void saintly_main";
  }
  for (const CodeBlock& block : source.blocks) {
    AddHead(block.head);
    if (block.runs && block.open && !source.Is(block.head.begin, "switch")) {
      sites_.push_back({{block.inside.begin - 1, block.inside.end + 1}});
    }
    for (const Span statement : block.statements) {
      if (block.runs && !source.Declares(statement)) {
        sites_.push_back({statement});
      } else if (!source.Is(statement.begin, "# case enum")) {
        AddDeclaration(statement, block.runs);
      }
    }
  }
}

void BatchWriter::AddHead(Span head) {
  if (!source_.Is(head.begin + 1, "(")) return;
  const Span inside{head.begin + 2, head.end - 1};
  const std::vector<Span> parts = source_.Split(inside, ";");
  if (source_.Is(head.begin, "if while")) sites_.push_back({inside, Site::Kind::kCondition});
  if (!source_.Is(head.begin, "for") || parts.size() < 2) return;
  AddDeclaration(parts[0], true);
  sites_.push_back({parts[1], Site::Kind::kCondition});
}

void BatchWriter::AddDeclaration(Span statement, bool runs) {
  const auto has = [&](std::string_view words) {
    return source_.Find(statement, words) < statement.end;
  };
  const auto inner = [&](const CodeBlock& block) {
    return statement.Holds(block.head) && block.depth > 0;
  };
  if (std::ranges::any_of(source_.blocks, inner)) return;
  // A field that is set in a constructor may not be set there in every edit.
  if (has("final") && !has("=")) words_[source_.Find(statement, "final")].clear();
  const bool is_early = !runs || has("static constexpr");
  const bool is_table = has("{") || source_.Word(statement.end - 2).starts_with('"');
  if (is_early &&
      (source_.language.needs_constant_globals || (has("const constexpr final") && !is_table)))
    return;
  if (has("constexpr"))
    words_[source_.Find(statement, "constexpr")] = runs || has("inline") ? "const" : "inline const";
  for (int at = statement.begin; at < statement.end; at = source_.Skip(at)) {
    if (source_.Is(at, "=")) {
      const Span value{at + 1, source_.Find({at, statement.end}, ", ;")};
      const bool fills_array = source_.Is(at - 1, "]") && source_.Word(at + 1).starts_with('"');
      if (!fills_array) AddValue(value);
      at = value.end;
    } else if (source_.Is(at, "( {")) {
      for (const Span item : source_.Split({at + 1, source_.Skip(at) - 1}, ",")) AddValue(item);
    }
  }
}

void BatchWriter::AddValue(Span value) {
  if (!source_.Is(value.begin, "{")) return sites_.push_back({value, Site::Kind::kValue});
  for (const Span item : source_.Split({value.begin + 1, value.end - 1}, ",")) AddValue(item);
}

// Returns the smallest site around the splice. A new statement is a site of its own.
std::optional<BatchWriter::Site> BatchWriter::SiteOf(const Splice& splice) const {
  if (splice.tokens.Size() == 0) return Site{splice.tokens};
  if (source_.Is(source_.StatementAt(splice.tokens.begin).begin, "#")) return std::nullopt;
  std::optional<Site> best;
  for (const Site& site : sites_) {
    if (site.span.Holds(splice.tokens) && (!best || site.span.Size() < best->span.Size()))
      best = site;
  }
  return best;
}

bool BatchWriter::CanHold(const Edit& edit) const {
  return source_.IsPython() || std::ranges::all_of(edit.splices, [&](const Splice& splice) {
           return SiteOf(splice).has_value();
         });
}

// Returns one edit that stands for all from `first` to `last`, and chooses its clause as it runs.
Edit BatchWriter::WithAllClauses(const Edits& edits, std::size_t first, std::size_t last) const {
  Edit joined = *edits[first];
  if (!joined.clause) return joined;
  std::string clauses = "(";
  for (std::size_t number = first; number <= last; ++number) {
    const Clause& clause = edits[number]->clause.value();
    clauses +=
        Format("{}{} == {} && ({}){}", OwnedBy(number, number + 1), source_.language.edit_variable,
               number, edits[number]->splices[0].text.substr(clause.begin, clause.size),
               number < last ? " ||" : OwnedBy(first, last + 1) + ")");
  }
  joined.splices[0].text.replace(joined.clause->begin, joined.clause->size, clauses);
  return joined;
}

// Returns one of the choices that stand before a site's own text, for the edits `first` to `last`.
std::string BatchWriter::Choice(const Site& site, const Edit& edit, std::size_t first,
                                std::size_t last) const {
  std::vector<Splice> splices = edit.splices;
  std::erase_if(splices, [&](const Splice& splice) {
    return splice.tokens != site.span && !site.span.Holds(splice.tokens);
  });
  const std::string text =
      site.span.Size() == 0 ? splices[0].text : Apply(source_, splices, site.span);
  const std::string_view variable = source_.language.edit_variable;
  const std::string chosen = first == last
                                 ? Format("{} == {}", variable, first)
                                 : Format("{0} >= {1} && {0} <= {2}", variable, first, last);
  const std::string mark = OwnedBy(first, last + 1);
  if (site.kind == Site::Kind::kStatement)
    return Format("{}if ({}) {{ {}\n}} else", mark, chosen, text);
  return Format("{}{} ? {}({}) :", mark, chosen, site.kind == Site::Kind::kCondition ? "!!" : "",
                text);
}

std::string BatchWriter::Write(const Edits& edits) const {
  if (source_.IsPython()) return WritePython(edits);
  std::map<Site, std::string> choices;
  for (std::size_t first = 0, last = 0; first < edits.size(); first = ++last) {
    while (last + 1 < edits.size() && ShareFrame(*edits[first], *edits[last + 1])) ++last;
    const Edit edit = WithAllClauses(edits, first, last);
    std::set<Site> sites;
    for (const Splice& splice : edit.splices) sites.insert(SiteOf(splice).value());
    for (const Site& site : sites) choices[site] += Choice(site, edit, first, last);
  }
  // Of two sites that begin together, the shorter comes first here, and must end up inside.
  std::vector<std::string> words = words_;
  std::vector<std::string> inserted(words.size());
  for (const auto& [site, listed] : choices) {
    const auto [begin, end] = site.span;
    const std::string rest = listed + OwnedBy(0, 0);
    if (begin == end) {
      inserted[begin] = "{" + rest + "{} } ";
    } else if (site.kind == Site::Kind::kStatement) {
      words[begin].insert(0, "{" + rest + "{ ");
    } else {
      words[begin].insert(0, "(" + rest + (site.kind == Site::Kind::kCondition ? "!!(" : "("));
    }
  }
  // Of two sites that end together, the one that begins later closes first.
  std::for_each(choices.rbegin(), choices.rend(), [&](const auto& choice) {
    const auto [span, kind] = choice.first;
    if (span.Size() > 0) words[span.end - 1] += kind == Site::Kind::kStatement ? " } }" : "))";
  });
  std::vector<Splice> splices;
  splices.reserve(words.size());
  for (int at = 0; at < source_.Size(); ++at) {
    splices.push_back(Replace(source_, {at, at + 1}, inserted[at] + words[at]));
  }
  const std::string text = Apply(source_, splices);
  const std::string_view host = Contents(MendFiles(), source_.language.host);
  return source_.IsJava() ? Format("{}\n{}", text, host) : Format("{}{}", host, text);
}

// Python compiles so fast that its host makes each edit anew.
std::string BatchWriter::WritePython(const Edits& edits) const {
  std::string listed;
  for (const Edit* edit : edits) {
    listed += '[';
    for (const Splice& splice : edit->splices) {
      listed += Format("({}, {}, '{}'), ", splice.begin, splice.end, Hex(splice.text));
    }
    listed += "],\n";
  }
  return Format("{}\nhost('{}', [{}])\n", Contents(MendFiles(), source_.language.host),
                Hex(source_.text), listed);
}

std::set<std::size_t> BatchWriter::Blamed(std::string_view written, std::string_view messages) {
  std::vector<std::pair<std::size_t, std::size_t>> owners(1);  // Each line has its edits here.
  for (const std::string& line : words::SplitLines(written)) {
    auto owner = owners.back();
    if (line.starts_with(kOwnerMark)) {
      std::istringstream(line.substr(kOwnerMark.size())) >> owner.first >> owner.second;
    }
    owners.push_back(owner);
    if (line.starts_with("#line 1 \"saintly-batch\"")) owners.resize(1);
  }
  std::set<std::size_t> blamed;
  for (const std::string& line : words::SplitLines(messages)) {
    for (const std::string_view file : {"saintly-batch:", ".java:"}) {
      const std::size_t at = line.find(file);
      if (at == std::string::npos) continue;
      const std::size_t number = std::strtoul(&line[at + file.size()], nullptr, 10);
      if (number >= owners.size()) continue;
      for (auto [edit, end] = owners[number]; edit < end; ++edit) blamed.insert(edit);
    }
  }
  return blamed;
}

}  // namespace saintly::mend

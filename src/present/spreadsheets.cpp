// This file writes the tables of tables.hpp that a spreadsheet opens.

#include <algorithm>
#include <variant>

#include "package/zip.hpp"
#include "present/json.hpp"
#include "present/tables.hpp"
#include "words/say.hpp"

namespace saintly::present {
namespace {

// A spreadsheet takes some first characters for a formula's, and an apostrophe for "this is text".
std::string CsvText(std::string text) {
  const std::size_t first = text.find_first_not_of(' ');
  if (first != std::string::npos && first == text.find_first_of("=+-@\t\r\n")) text.insert(0, "'");
  if (text.find_first_of(",;\"\t\r\n") == std::string::npos) return text;
  std::string quoted = "\"";
  for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
  return quoted + '"';
}

std::string CsvLine(const words::Lines& cells, std::string_view line_end) {
  std::string line;
  for (const std::string& cell : cells) line += (&cell == cells.data() ? "" : ",") + CsvText(cell);
  return AsUtf8(line.append(line_end));
}

using SheetValue = std::variant<std::string, int>;

// Returns the headings, and then a row for each student. New columns go at the end.
std::vector<std::vector<SheetValue>> MarksCells(const Exam& exam,
                                                const std::vector<StudentRow>& rows) {
  const words::Lines headings =
      Headings(exam) + words::Lines{Say("edit"), Say("number"), Say("other files"), Say("same as")};
  std::vector<std::vector<SheetValue>> table = {{headings.begin(), headings.end()}};
  for (const StudentRow& row : rows) {
    std::vector<SheetValue>& cells = table.emplace_back(1, row.name);
    cells.insert(cells.end(), row.subtasks.begin(), row.subtasks.end());
    cells.resize(1 + exam.subtasks.size());
    // The tests passed stand alone, as Excel would take "3/4" for a date.
    cells.insert(cells.end(), {row.has_mark ? row.points : SheetValue(),
                               row.tests > 0 ? row.passed : SheetValue(), row.verdict, row.slowest,
                               row.memory, row.file_path, row.advice, row.edit, row.number,
                               SayOtherFiles(row), SaySameAs(row, rows)});
  }
  return table;
}

// Excel reads _x0041_ as the letter A, and XML has no room for U+FFFE and U+FFFF.
std::string XmlText(std::string_view text) {
  std::string xml;
  while (!text.empty()) {
    const std::size_t bytes =
        text.starts_with("\xEF\xBF\xBE") || text.starts_with("\xEF\xBF\xBF") ? 3 : 1;
    if (bytes > 1) {
      xml += "\xEF\xBF\xBD";
    } else if (text.starts_with("_x") && text.size() > 6 && text[6] == '_') {
      xml += "_x005F_";
    } else {
      xml += text[0] == '&'   ? "&amp;"
             : text[0] == '<' ? "&lt;"
             : text[0] == '>' ? "&gt;"
                              : text.substr(0, 1);
    }
    text.remove_prefix(bytes);
  }
  return xml;
}

// Returns a name such as "C" or "AB".
std::string ColumnName(std::size_t column) {
  return (column < 26 ? "" : ColumnName(column / 26 - 1)) + static_cast<char>('A' + column % 26);
}

// Style 1 is text, and style 2 is bold text. The headings and the names stay in view.
std::string Worksheet(const std::vector<std::vector<SheetValue>>& table) {
  std::vector<std::size_t> widths(table[0].size(), 6);
  std::string rows;
  for (std::size_t row = 0; row < table.size(); ++row) {
    rows += Format(R"(<row r="{}">)", row + 1);
    for (std::size_t column = 0; column < widths.size(); ++column) {
      const std::string place = Format("{}{}", ColumnName(column), row + 1);
      const SheetValue& cell = table[row][column];
      if (const int* const number = std::get_if<int>(&cell)) {
        rows += Format(R"(<c r="{}"><v>{}</v></c>)", place, *number);
      } else if (const auto& text = std::get<std::string>(cell); !text.empty()) {
        widths[column] = std::clamp<std::size_t>(words::ScreenWidth(text) + 2, widths[column], 60);
        rows +=
            Format(R"(<c r="{}" s="{}" t="inlineStr"><is><t xml:space="preserve">{}</t></is></c>)",
                   place, row == 0 ? 2 : 1, XmlText(AsUtf8(text)));
      }
    }
    rows += "</row>";
  }
  std::string columns;
  for (std::size_t i = 0; i < widths.size(); ++i) {
    columns +=
        Format(R"(<col min="{0}" max="{0}" width="{1}" customWidth="1"/>)", i + 1, widths[i]);
  }
  return Format(
      R"(<sheetViews><sheetView workbookViewId="0">)"
      R"(<pane xSplit="1" ySplit="1" topLeftCell="B2" activePane="bottomRight" state="frozen"/>)"
      "</sheetView></sheetViews><cols>{}</cols><sheetData>{}</sheetData>",
      columns, rows);
}

// Number format 49 is "text", so a name stays text even when someone edits its cell.
constexpr std::string_view kStyles =
    R"(<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>)"
    R"(<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>)"
    R"(<fills count="2"><fill><patternFill patternType="none"/></fill>)"
    R"(<fill><patternFill patternType="gray125"/></fill></fills>)"
    R"(<borders count="1"><border/></borders>)"
    R"(<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>)"
    R"(<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>)"
    R"(<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1"/>)"
    R"(<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/>)"
    R"(</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles>)";

}  // namespace

std::string ProgramsAsCsv(const Sheet& sheet) {
  std::string csv = CsvLine({"file", "verdict", "tests_passed", "tests", "slowest_seconds",
                             "peak_memory_mb", "misreadings", "line", "cause", "edit"},
                            "\n");
  for (const GradedProgram* program : sheet.JudgedPrograms()) {
    const Feedback& feedback = program->feedback;
    const Finding* const finding = feedback.MainFinding();
    std::string names;
    for (const auto* held : feedback.Misreadings()) {
      names.append(names.empty() ? "" : " ").append(held->name);
    }
    csv += CsvLine({program->submission.file.path, std::string(NameOf(feedback.verdict)),
                    std::to_string(program->TestsPassed()), std::to_string(program->results.size()),
                    Format("{:.3f}", feedback.peak.time.count()), Megabytes(feedback), names,
                    finding && finding->line ? std::to_string(finding->line->number) : "",
                    BriefCause(*program), BriefEdit(feedback.mending)},
                   "\n");
  }
  return csv;
}

std::string StudentsAsCsv(const Exam& exam, const std::vector<StudentRow>& rows) {
  std::string csv = "\xEF\xBB\xBF";  // Without a byte-order mark, Excel does not expect UTF-8.
  for (const std::vector<SheetValue>& cells : MarksCells(exam, rows)) {
    words::Lines line;
    for (const SheetValue& cell : cells) {
      const int* const number = std::get_if<int>(&cell);
      line.push_back(number ? std::to_string(*number) : std::get<std::string>(cell));
    }
    csv += CsvLine(line, "\r\n");
  }
  return csv;
}

// These are the fewest parts that ECMA-376 asks of a workbook with styles.
std::string StudentsAsXlsx(const Exam& exam, const std::vector<StudentRow>& rows) {
  const auto part = [](std::string_view root, std::string_view schema, std::string_view body) {
    return Format(R"(<?xml version="1.0" encoding="UTF-8" standalone="yes"?>)"
                  R"(<{0} xmlns="http://schemas.openxmlformats.org/{1}">{2}</{0}>)",
                  root, schema, body);
  };
  const auto type = [](std::string_view file, std::string_view kind) {
    return Format(R"(<Override PartName="/xl/{}" ContentType="application/)"
                  R"(vnd.openxmlformats-officedocument.spreadsheetml.{}+xml"/>)",
                  file, kind);
  };
  constexpr std::string_view kLinks =
      "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const auto link = [&](std::string_view kind, std::string_view file) {
    return Format(R"(<Relationship Id="{0}" Type="{1}/{0}" Target="{2}"/>)", kind, kLinks, file);
  };
  constexpr std::string_view kMain = "spreadsheetml/2006/main";
  constexpr std::string_view kRelations = "package/2006/relationships";
  std::vector<std::vector<SheetValue>> table = MarksCells(exam, rows);
  for (std::vector<SheetValue>& cells : table) {
    std::rotate(cells.begin() + 1, cells.end() - 3,
                cells.end() - 2);  // The number follows the name.
  }
  return package::Zip({
      {"[Content_Types].xml",
       part(
           "Types", "package/2006/content-types",
           R"(<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>)" +
               type("workbook.xml", "sheet.main") + type("worksheets/sheet1.xml", "worksheet") +
               type("styles.xml", "styles"))},
      {"_rels/.rels", part("Relationships", kRelations, link("officeDocument", "xl/workbook.xml"))},
      {"xl/_rels/workbook.xml.rels",
       part("Relationships", kRelations,
            link("worksheet", "worksheets/sheet1.xml") + link("styles", "styles.xml"))},
      {"xl/workbook.xml",
       part(
           "workbook", kMain,
           Format(
               R"(<sheets><sheet xmlns:r="{}" name="Saintly Coins" sheetId="1" r:id="worksheet"/></sheets>)",
               kLinks))},
      {"xl/styles.xml", part("styleSheet", kMain, kStyles)},
      {"xl/worksheets/sheet1.xml", part("worksheet", kMain, Worksheet(table))},
  });
}

}  // namespace saintly::present

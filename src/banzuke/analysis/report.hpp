#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "banzuke/analysis/report_plots.hpp"
#include "banzuke/formats/text_table.hpp"

namespace banzuke::analysis {

/// One HTML file that needs no other, no network and no script, in the reader's light or dark
/// colours. Parts appear in the order given, and plots that follow each other share a row. Every
/// string is shown as text, whatever it holds.
class HtmlReport {
 public:
  explicit HtmlReport(std::string_view title) : title_(title) {}

  HtmlReport& heading(std::string_view text);
  HtmlReport& paragraph(std::string_view text);
  /// Keeps its lines and spaces, as a command or a ladder file needs.
  HtmlReport& code(std::string_view text);
  /// What `formats::text_table` takes, and likewise without the columns that have only empty cells.
  HtmlReport& table(const std::vector<formats::TextColumn>& columns);
  HtmlReport& lines(const Plot& plot);
  HtmlReport& scatter(const Plot& plot);
  HtmlReport& bars(const BarPlot& plot);

  [[nodiscard]] std::string html() const;

 private:
  std::string title_;
  std::string body_;
};

}  // namespace banzuke::analysis

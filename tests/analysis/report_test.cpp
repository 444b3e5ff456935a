#include "banzuke/analysis/report.hpp"

#include <cmath>

#include <gmock/gmock.h>

namespace banzuke::analysis {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::Not;

TEST(HtmlReport, KeepsTextAsText) {
  const std::string text = "\"><b>&";
  const Plot plot{text, text, text, {{text, {{1, 2}}}}};
  const std::string html = HtmlReport(text)
                               .heading(text)
                               .paragraph(text)
                               .code(text)
                               .table({{text, formats::Align::left, {text}}})
                               .lines(plot)
                               .scatter(plot)
                               .bars({text, text, {text}, {{text, {1}}}})
                               .html();
  EXPECT_THAT(html, HasSubstr("<td>&quot;&gt;&lt;b&gt;&amp;</td>"));
  EXPECT_THAT(html, Not(HasSubstr("<b>")));
}

TEST(HtmlReport, PlacesPointsOnRoundAxesAndBreaksALineAtAGap) {
  EXPECT_THAT(line_figure({"", "", "", {{"", {{0, 0}, {5, 0.15}, {7, NAN}, {10, 0.29}}}}}),
              AllOf(HasSubstr("M62.0 250.0h0L261.0 129.0M460.0 16.1h0"), HasSubstr(">0.3</text>")));
}

TEST(HtmlReport, DrawsBarsFromZeroInBothDirections) {
  EXPECT_THAT(bar_figure({"", "", {"down", "up"}, {{"", {-1, 2}}}}),
              AllOf(ContainsRegex(R"(x="130.0" y="[0-9.]+" width="110.0")"),
                    ContainsRegex(R"(x="240.0" y="[0-9.]+" width="220.0")")));
}

TEST(HtmlReport, DrawsPlotsThatHaveNoRange) {
  for (const std::vector<Point>& points : std::vector<std::vector<Point>>{
           {}, {{0, 0}}, {{5, -5}, {5, -5}}, {{INFINITY, NAN}}, {{-1e308, 0}, {1e308, 1e-300}}}) {
    EXPECT_THAT(scatter_figure({"", "", "", {{"", points}}}), Not(ContainsRegex("nan|inf")));
  }
}

}  // namespace
}  // namespace banzuke::analysis

#include "banzuke/analysis/report.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "banzuke/analysis/report_markup.hpp"

namespace banzuke::analysis {
namespace {

constexpr std::string_view style_sheet = R"css(
:root { color-scheme: light dark; --paper: #fff; --ink: #1d2127; --faint: #59626e; --rule: #dfe3e8 }
.s0 { color: #0b6fc2 } .s1 { color: #d9600a } .s2 { color: #0a8a62 } .s3 { color: #b8448f }
.s4 { color: #8a7400 } .s5 { color: #6a52d1 } .s6 { color: #c22f2f } .s7 { color: #59626e }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #14171c; --ink: #e6e9ed; --faint: #a0a9b5; --rule: #30363f }
  .s0 { color: #5cb1f7 } .s1 { color: #ffa052 } .s2 { color: #45cfa0 } .s3 { color: #ee8cca }
  .s4 { color: #dcc84a } .s5 { color: #a999ff } .s6 { color: #ff7b7b } .s7 { color: #a0a9b5 }
}
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; background: var(--paper);
  color: var(--ink); font: 1rem/1.5 system-ui, sans-serif; overflow-wrap: break-word }
h2 { margin-top: 2.2rem; font-size: 1.25rem }
p { max-width: 46rem }
pre, .scroll { overflow-x: auto; margin: 1rem 0 }
pre { padding: .75rem; border: 1px solid var(--rule); border-radius: 6px }
table { border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .25rem .75rem; border-bottom: 1px solid var(--rule); text-align: left }
.right { text-align: right }
figure { display: inline-block; width: min(30rem, 100%); margin: .75rem .75rem .75rem 0;
  vertical-align: top; break-inside: avoid }
figcaption { margin-bottom: .25rem; font-weight: 600 }
figure ul { display: flex; flex-wrap: wrap; justify-content: center; gap: 0 1rem; margin: 0;
  padding: 0; list-style: none; font-size: .875rem }
figure i { display: inline-block; width: .7em; height: .7em; margin-right: .4em;
  border-radius: 2px; background: currentColor }
svg { display: block; width: 100%; fill: currentColor }
text { fill: var(--faint); font-size: 12px }
circle { opacity: .75 }
.grid { stroke: var(--rule) }
.guide { stroke: var(--faint); stroke-dasharray: 4 3 }
.line { fill: none; stroke: currentColor; stroke-width: 2; stroke-linejoin: round;
  stroke-linecap: round }
)css";

std::string element(std::string_view tag, std::string_view text) {
  return fmt::format("<{0}>{1}</{0}>\n", tag, escaped(text));
}

std::string cell(std::string_view tag, formats::Align align, std::string_view text) {
  return fmt::format("<{0}{1}>{2}</{0}>", tag,
                     align == formats::Align::right ? " class=\"right\"" : "", escaped(text));
}

}  // namespace

HtmlReport& HtmlReport::heading(std::string_view text) {
  body_ += element("h2", text);
  return *this;
}

HtmlReport& HtmlReport::paragraph(std::string_view text) {
  body_ += element("p", text);
  return *this;
}

HtmlReport& HtmlReport::code(std::string_view text) {
  body_ += element("pre", text);
  return *this;
}

HtmlReport& HtmlReport::table(const std::vector<formats::TextColumn>& columns) {
  std::string head;
  std::vector<std::string> rows;
  for (const formats::TextColumn& column : columns) {
    if (std::ranges::all_of(column.cells, &std::string::empty)) continue;
    head += cell("th", column.align, column.heading);
    rows.resize(std::max(rows.size(), column.cells.size()));
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      rows[row] += cell("td", column.align, column.cells[row]);
    }
  }
  body_ += "<div class=\"scroll\"><table>\n<thead><tr>" + head + "</tr></thead>\n";
  for (const std::string& row : rows) body_ += "<tr>" + row + "</tr>\n";
  body_ += "</table></div>\n";
  return *this;
}

HtmlReport& HtmlReport::lines(const Plot& plot) {
  body_ += line_figure(plot);
  return *this;
}

HtmlReport& HtmlReport::scatter(const Plot& plot) {
  body_ += scatter_figure(plot);
  return *this;
}

HtmlReport& HtmlReport::bars(const BarPlot& plot) {
  body_ += bar_figure(plot);
  return *this;
}

std::string HtmlReport::html() const {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}
</body>
</html>
)",
                     escaped(title_), style_sheet, body_);
}

}  // namespace banzuke::analysis

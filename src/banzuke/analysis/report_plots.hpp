#pragma once

#include <string>
#include <vector>

namespace banzuke::analysis {

struct Point {
  double x = 0;
  double y = 0;
};

struct Series {
  /// For the legend. May be empty.
  std::string name;
  /// One that is not finite is left out, and breaks a line.
  std::vector<Point> points;
};

struct Plot {
  std::string title;
  std::string x_label;
  std::string y_label;
  /// The nth series has the same colour in every plot.
  std::vector<Series> series;
  /// The y axis reaches zero, however far the points are from it.
  bool from_zero = false;
  /// Draws y = x, and gives both axes one range.
  bool diagonal = false;
};

struct Bars {
  std::string name;
  /// One for each category. One that is not finite has no bar.
  std::vector<double> values;
};

/// Bars that lie on their side, so that a category's name has room.
struct BarPlot {
  std::string title;
  std::string value_label;
  std::vector<std::string> categories;
  std::vector<Bars> series;
};

/// Each gives a `<figure>` of inline SVG, for `HtmlReport`'s style sheet.
std::string line_figure(const Plot& plot);
std::string scatter_figure(const Plot& plot);
std::string bar_figure(const BarPlot& plot);

}  // namespace banzuke::analysis

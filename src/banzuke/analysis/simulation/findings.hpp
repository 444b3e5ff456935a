#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "banzuke/analysis/simulation/observations.hpp"

// What the runs of one ladder come to. Any value may be `unknown`.
namespace banzuke::analysis::simulation {

enum class Style : std::uint8_t { whole, tenths, hundredths, percent };

struct Measure {
  /// As CSV and JSON name it.
  std::string_view id;
  std::string_view label;
  Style style = Style::whole;
};

struct Figure {
  Measure measure;
  /// One value for each run, or one alone where it takes them all together.
  std::vector<double> runs;

  [[nodiscard]] double value() const { return mean_of(runs); }
  [[nodiscard]] double margin() const { return margin_of(runs); }
  /// Run by run, so that what the same people and luck bring to both drops out.
  [[nodiscard]] Figure less(const Figure& other) const;
};

struct Sheet {
  struct Row {
    double key = 0;
    /// In place of the key, if it is not empty.
    std::string name;
    std::vector<double> values;
  };

  std::string_view id;
  std::string_view title;
  Measure key;
  std::vector<Measure> measures;
  std::vector<Row> rows;

  /// Where that measure is in each row.
  [[nodiscard]] std::size_t column(std::string_view measure) const;
};

struct Findings {
  std::string ladder;
  /// The same measures, in the same order, for every ladder.
  std::vector<Figure> summary;
  Sheet hours;
  Sheet settling;
  Sheet days;
  Sheet grades;
  /// Those of the first run.
  std::vector<Member> members;

  [[nodiscard]] const Figure& figure(std::string_view id) const;
};

/// `cheated` has the same runs as `honest`, in which some members have taken up bad habits, or
/// else none.
Findings findings_of(const Candidate& ladder, std::span<const Observations> honest,
                     std::span<const Observations> cheated);

}  // namespace banzuke::analysis::simulation

#pragma once

#include <span>
#include <string>
#include <vector>

#include "banzuke/analysis/simulation/findings.hpp"
#include "banzuke/formats/text_table.hpp"

// Findings for people and for programs. Later ladders are compared with the first.
namespace banzuke::analysis::simulation {

std::string as_text(const Scenario& scenario, std::span<const Findings> ladders);
std::string as_html(const Scenario& scenario, std::span<const Findings> ladders);
std::string as_csv(std::span<const Findings> ladders);
std::string as_json(const Scenario& scenario, std::span<const Findings> ladders);

// The parts that the text and the page share.
std::string description_of(const Scenario& scenario);
std::vector<formats::TextColumn> summary_table(std::span<const Findings> ladders);

}  // namespace banzuke::analysis::simulation

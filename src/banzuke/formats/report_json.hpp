#pragma once

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/formats/json_writer.hpp"
#include "banzuke/match/receipt.hpp"
#include "banzuke/match/report.hpp"

namespace banzuke::formats {

/// Reads the body of a result. Only its shape is checked here; `place` checks its sense.
Result<Report> read_report(const Json& json);

/// The same from an object that has no `id`, and whose members the caller has checked.
Result<Report> read_report_of(std::string_view id, const Json& json);

/// Null for none.
void write_instant(JsonWriter& json, const std::optional<Instant>& instant);
Result<Instant> read_instant(const Json& json);

/// Reads a result's `players`.
Result<std::vector<SeatReport>> read_seats(const Json& json);

/// A team is named by a string or a whole number.
Result<std::string> read_team(const Json& json);

void write_seats(JsonWriter& json, const std::vector<SeatReport>& seats);

/// Writes what `read_report` reads, leaving out what is unset.
void write_report(JsonWriter& json, const Report& report);

void write_receipt(JsonWriter& json, const Receipt& receipt);

double to_seconds(Duration duration);

}  // namespace banzuke::formats

#pragma once

#include "banzuke/formats/json_reader.hpp"
#include "banzuke/formats/json_writer.hpp"
#include "banzuke/service/tournaments/records.hpp"

// What an organiser sets. What is written can be read back.
namespace banzuke::http {

Result<void> read_setup(const formats::Json& body, service::Terms& terms,
                        service::Arrangements& arranged);

void write_setup(formats::JsonWriter& json, const service::Terms& terms,
                 const service::Arrangements& arranged);

}  // namespace banzuke::http

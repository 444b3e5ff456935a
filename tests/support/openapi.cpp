#include "support/openapi.hpp"

#include <algorithm>
#include <cctype>

#include "banzuke/formats/calendar.hpp"
#include "support/temp_folder.hpp"

namespace banzuke::testing {
namespace {

using Departures = std::vector<std::string>;

const Json* resolved(const Json* node) {
  if (!node->contains("$ref")) return node;
  return &openapi().at(Json::json_pointer(node->at("$ref").get<std::string>().substr(1)));
}

/// `choices` is an array, or a single value.
bool is_among(const Json& value, const Json& choices) {
  return std::find(choices.begin(), choices.end(), value) != choices.end();
}

bool keeps_to(const Json& value, const std::string& keyword, const Json& wanted) {
  if (keyword == "type") {
    return is_among(value.type_name(), wanted) ||
           (value.is_number_integer() && is_among("integer", wanted));
  }
  if (keyword == "enum") return is_among(value, wanted);
  if (keyword == "minimum") return !value.is_number() || value >= wanted;
  if (keyword == "maximum") return !value.is_number() || value <= wanted;
  if (keyword == "required" && value.is_object()) {
    return std::all_of(wanted.begin(), wanted.end(),
                       [&](const Json& name) { return value.contains(name.get<std::string>()); });
  }
  if (keyword == "format" && wanted == "date-time" && value.is_string()) {
    return formats::parse_instant(value.get<std::string>()).has_value();
  }
  return true;
}

void check(const Json& value, const Json& schema_or_reference, const std::string& path,
           Departures& departures) {
  const Json& schema = *resolved(&schema_or_reference);
  if (schema.contains("anyOf")) {
    Departures of_all;
    for (const Json& choice : schema["anyOf"]) {
      const std::size_t before = of_all.size();
      check(value, choice, path, of_all);
      if (of_all.size() == before) return;
    }
    departures.insert(departures.end(), of_all.begin(), of_all.end());
    return;
  }
  for (const auto& [keyword, wanted] : schema.items()) {
    if (keeps_to(value, keyword, wanted)) continue;
    departures.emplace_back(path).append(" breaks ").append(keyword).append(wanted.dump());
  }
  if (value.is_array() && schema.contains("items")) {
    for (const Json& item : value) check(item, schema["items"], path + "[]", departures);
  }
  if (!value.is_object()) return;
  for (const auto& [name, member] : value.items()) {
    const std::string member_path = std::string(path).append(".").append(name);
    if (schema.contains("properties") && schema["properties"].contains(name)) {
      check(member, schema["properties"][name], member_path, departures);
    } else if (schema.value("additionalProperties", Json()).is_object()) {
      check(member, schema["additionalProperties"], member_path, departures);
    } else if (schema.contains("properties")) {
      departures.push_back(member_path + " is not documented");
    }
  }
}

bool fits(std::string_view pattern, std::string_view path) {
  const std::size_t brace = pattern.find('{');
  if (brace == std::string_view::npos) return pattern == path;
  return path.starts_with(pattern.substr(0, brace)) &&
         fits(pattern.substr(pattern.find('}') + 1),
              path.substr(std::min(path.find('/', brace), path.size())));
}

std::string lower_case(std::string_view text) {
  std::string lower;
  for (const unsigned char letter : text) lower += static_cast<char>(std::tolower(letter));
  return lower;
}

const Json* documented_response(std::string_view method, std::string_view target, int status) {
  const std::string verb = method == "HEAD" ? "get" : lower_case(method);
  const std::string code = status >= 400 ? "default" : std::to_string(status);
  for (const auto& [pattern, operations] : openapi().at("paths").items()) {
    if (!fits(pattern, target.substr(0, target.find('?'))) || !operations.contains(verb)) continue;
    const Json& responses = operations[verb].at("responses");
    return responses.contains(code) ? resolved(&responses[code]) : nullptr;
  }
  return status >= 400 ? &openapi().at("components").at("responses").at("Problem") : nullptr;
}

}  // namespace

const Json& openapi() {
  static const Json file = Json::parse(read_file("docs/openapi.json"));
  return file;
}

Departures departures_from_openapi(std::string_view method, std::string_view target,
                                   const Reply& reply) {
  const Json* response = documented_response(method, target, reply.status);
  if (response == nullptr) return {"the route or the status is not documented"};
  std::string type = reply.header("content-type");
  type = type.substr(0, type.find(';'));
  if (!response->contains("content") && reply.body.empty()) return {};
  if (!response->at("content").contains(type)) return {type + " is not documented"};

  Departures departures;
  if (method != "HEAD") {
    check(type.ends_with("json") ? reply.json : Json(reply.body),
          response->at("content")[type].at("schema"), "reply", departures);
  }
  return departures;
}

Departures departures_of_message(const Json& message) {
  const Json& schemas = openapi().at("components").at("schemas");
  const std::string type = message.at("type");
  Departures departures;
  check(message, schemas.at(type == "error" ? "SocketError" : "Event"), "message", departures);
  if (type == "error") return departures;

  const std::string subject = type.substr(0, type.find('.'));
  const Json& by_type = schemas.at("/Event/properties/data/x-schemas"_json_pointer);
  const Json& named = by_type.at(by_type.contains(type) ? type : subject);
  Json data = message.at("data");
  if ((subject == "match" || type == "standing.changed") && data.erase("match") == 0) {
    departures.emplace_back("data.match is missing");
  }
  check(data, named, "data", departures);
  return departures;
}

}  // namespace banzuke::testing

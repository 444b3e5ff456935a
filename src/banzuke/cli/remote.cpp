#include "banzuke/cli/remote.hpp"

#include <fmt/core.h>

#include "banzuke/cli/server/data_folder.hpp"
#include "banzuke/cli/server/secrets.hpp"
#include "banzuke/cli/server/serving.hpp"

namespace banzuke::cli {

RemoteOptions::RemoteOptions() : url("http://" + ServeOptions{}.listen), data(usual_data_folder) {}

Result<void> check_base_url(const std::string& url) {
  BANZUKE_TRY(client::Address::parse(url));
  return {};
}

std::vector<Option> with_remote_flags(std::vector<Option> own, RemoteOptions& options) {
  own.push_back({.name = "--url",
                 .help = "The server's base URL, http or https",
                 .target = &options.url,
                 .check = check_base_url});
  own.push_back({.name = "--data",
                 .help = fmt::format("The server's folder, for the admin key unless {} is set",
                                     admin_key_name),
                 .target = &options.data,
                 .from_environment = true});
  own.push_back({"--timeout-ms", "How long to wait for each answer", &options.timeout_ms});
  return own;
}

Result<client::Client> admin_client(const RemoteOptions& options) {
  Result<std::string> key = find_secret(admin_key_name, DataFolder::secrets_in(options.data));
  if (!key) {
    return Error{ErrorCode::unauthorized,
                 {},
                 fmt::format("no admin key: {}\nSet {}, or name the server's folder with --data.",
                             key.error().text(), admin_key_name)};
  }
  return client::Client({.url = options.url,
                         .credential = *std::move(key),
                         .timeout = Duration{options.timeout_ms},
                         .retry_for = Duration{0}});
}

Error explained(Error error, const RemoteOptions& options) {
  if (error.code == ErrorCode::unauthorized || error.code == ErrorCode::forbidden) {
    return {error.code, options.url,
            fmt::format(
                "the key in {} is refused: {}",
                environment(admin_key_name) ? admin_key_name : DataFolder::secrets_in(options.data),
                error.message)};
  }
  if (error.code == ErrorCode::route_not_found) {
    return {error.code, options.url, error.text() + "; --url is what comes before /v1"};
  }
  if (error.field == "If-Match") error.field = "--if-version";
  return error;
}

}  // namespace banzuke::cli

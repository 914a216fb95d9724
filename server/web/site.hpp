// What every answer has in common, whichever routes a site is made of.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/http/messages.hpp"
#include "server/net/web_settings.hpp"

namespace hopline::server {

// Nothing for a path that is not theirs.
using Routes = std::function<std::optional<Reply>(const SiteRequest&)>;

// It asks each in turn. It only reads, sends a strict policy with all that it says, and lets any page read
// its API.
Site site_of(std::vector<Routes> routes);

HttpResponse json_response(std::string json, int status = http_status::ok);
// {"error": TEXT}
HttpResponse error_response(int status, std::string_view text);

}  // namespace hopline::server

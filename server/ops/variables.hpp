// The HOPLINE_* environment variables: those that are settings, those that Kubernetes adds, and mistakes.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hopline::server {

// Both "http-port" and "http_port" give HOPLINE_HTTP_PORT.
std::string variable_for(std::string_view setting);

// Empty if it is not set. What Kubernetes puts there for a Service of the same name does not count.
std::string setting_variable(const std::string& name);

// Names each variable that is not `known`, with the one that was probably meant. No value is repeated, since
// it may be a secret.
std::vector<std::string> warnings_about_variables(const std::vector<std::string>& known);

}  // namespace hopline::server

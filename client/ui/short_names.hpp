// Shortens a name that does not fit, so that it can still be told from the others on show.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "client/ui/page.hpp"
#include "client/ui/view.hpp"

namespace hopline::client {

// As much of `name` as `fits`. An ellipsis takes its end, or else a part that the others have too.
std::string short_name(const std::string& name, const std::vector<std::string>& others,
                       const std::function<bool(const std::string&)>& fits);

std::vector<std::string> names_of(const std::vector<Racer>& racers);
std::vector<std::string> names_of(const std::vector<Row>& rows);

}  // namespace hopline::client

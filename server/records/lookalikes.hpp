// When two names count as the same.
#pragma once

#include <string>
#include <string_view>

namespace hopline::server {

// Equal for names that a reader could take for each other: in case, width, accents, spaces and punctuation,
// or by letters and digits of like shape. Servers store these, so a change to it needs a migration.
std::string name_key(std::string_view name);

// It passes for "Frog" or a friendly name, with or without a number after it. These belong to nobody.
bool is_default_name(std::string_view name);

}  // namespace hopline::server

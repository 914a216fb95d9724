// Copies all of the records from one database to another, of either kind.
#pragma once

#include <functional>

#include "server/records/database.hpp"

namespace hopline::server {

// All or nothing, and as they were at one moment. Throws `std::invalid_argument` if `to` holds any already.
// `last_step` is part of the same transaction.
void copy_all_records(Database& from, Database& to, const std::function<void()>& last_step = [] {});

}  // namespace hopline::server

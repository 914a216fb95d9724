// The tables that many servers share in PostgreSQL, in each of their versions.
#pragma once

#include <span>
#include <string>

namespace hopline::server {

// Migration n takes the tables from version n to n + 1. Released ones never change.
//
// The release before goes on running meanwhile, so a migration only adds: tables, indexes, and columns with
// defaults. One that an older release cannot live with must raise `format.oldest_user`, which keeps that out.
std::span<const char* const> shared_migrations();

// Any number of servers may call it at once. Throws if the database cannot be used.
void migrate_shared_tables(const std::string& url,
                           std::span<const char* const> migrations = shared_migrations());

}  // namespace hopline::server

// Making a backup: a folder with the records and the key, which can serve as a data folder.
#pragma once

#include <filesystem>

#include "server/records/store.hpp"

namespace hopline::server {

// However it ends, `folder` then holds a whole backup or no records. `store` is the one in `data_dir`.
void make_backup(Store& store, const std::filesystem::path& data_dir, const std::filesystem::path& folder);

// From one folder to another, if it has one. Throws unless it is a whole key with its certificate.
void copy_key(const std::filesystem::path& from, const std::filesystem::path& to);

}  // namespace hopline::server

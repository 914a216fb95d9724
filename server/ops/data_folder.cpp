#include "server/ops/data_folder.hpp"

#include <fmt/format.h>
#include <spdlog/spdlog.h>

#include <filesystem>
#include <stdexcept>
#include <system_error>
#include <vector>

#include "common/database/database.hpp"
#include "common/net/identity.hpp"
#include "common/system/files.hpp"
#include "server/ops/draft_folder.hpp"
#include "server/ops/folder_claim.hpp"
#include "server/ops/restore.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

// A server plays on without one.
std::filesystem::path made_if_possible(const std::filesystem::path& folder) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  return folder;
}

std::runtime_error left_unfinished(const std::filesystem::path& remains) {
  return std::runtime_error(fmt::format(
      "{} is what is left of a backup or restore that was cut short; put a whole backup in place with "
      "\"hopline-server admin restore FOLDER\", or delete it to start with no records",
      remains.string()));
}

// Such a folder would start as an empty server, and pass for a restored one.
void refuse_if_half_made(const std::filesystem::path& folder) {
  const std::filesystem::path records = records_file(folder);
  if (!is_there(records)) {
    const std::vector<std::filesystem::path> drafts = drafts_in(folder);
    if (!drafts.empty()) throw left_unfinished(drafts.front());
  }

  if (!is_blank_database(records)) return;
  if (!is_there(identity_file(folder))) throw left_unfinished(records);

  // A server makes its key before its records, so this can be a first start that was cut short.
  spdlog::warn("{} is empty; if it should not be, use \"hopline-server admin restore FOLDER\"",
               records.string());
}

}  // namespace

DataFolder::DataFolder(const std::filesystem::path& folder)
    : claim_(made_if_possible(folder), FolderClaim::Purpose::use) {
  if (claim_.has_rival(FolderClaim::Purpose::restore))
    throw std::runtime_error(
        fmt::format("a backup is being restored to {}; wait for that to end", folder.string()));

  finish_interrupted_restore(folder);
  refuse_if_half_made(folder);
}

bool holds_records(const std::filesystem::path& folder) {
  return std::filesystem::exists(records_file(folder)) && !is_blank_database(records_file(folder));
}

std::filesystem::path full_path(const std::filesystem::path& folder) {
  if (folder.empty()) throw std::invalid_argument("a folder's name cannot be empty");

  const std::filesystem::path full = std::filesystem::weakly_canonical(std::filesystem::absolute(folder));
  return full.has_filename() ? full : full.parent_path();
}

}  // namespace hopline::server

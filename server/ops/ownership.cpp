#include "server/ops/ownership.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <optional>
#include <system_error>

#include "common/net/identity.hpp"
#include "common/system/files.hpp"
#include "server/ops/draft_folder.hpp"
#include "server/records/store.hpp"

namespace hopline::server {
namespace {

constexpr uid_t root_user = 0;

std::filesystem::path nearest_existing(std::filesystem::path path) {
  while (!is_there(path)) path = path.parent_path();
  return path;
}

bool is_open_to_all(const std::filesystem::path& folder) {
  using std::filesystem::perms;
  return (std::filesystem::status(folder).permissions() & perms::others_write) != perms::none;
}

}  // namespace

std::optional<FileOwner> other_owner_of(const std::filesystem::path& path) {
  if (geteuid() != root_user) return std::nullopt;

  struct stat status{};
  const int result = stat(path.c_str(), &status);
  if (result != 0 || status.st_uid == root_user) return std::nullopt;
  return FileOwner{status.st_uid, status.st_gid};
}

std::optional<FileOwner> other_user_of(const std::filesystem::path& data_dir) {
  const std::filesystem::path folder = nearest_existing(data_dir);
  const std::optional<FileOwner> of_folder = other_owner_of(folder);

  // A container's volume is open to all, so there the files say more than the folder does.
  if (of_folder && !is_open_to_all(folder)) return of_folder;

  for (const std::filesystem::path& file : {records_file(data_dir), identity_file(data_dir)}) {
    const std::optional<FileOwner> of_file = other_owner_of(file);
    if (of_file) return of_file;
  }
  return of_folder;
}

void hand_over(const std::filesystem::path& path, const std::optional<FileOwner>& owner) {
  if (!owner) return;

  const int result = lchown(path.c_str(), owner->user, owner->group);
  const int cause = errno;
  if (result == 0) return;

  throw std::system_error(cause, std::generic_category(),
                          fmt::format("cannot give {} to user {}", path.string(), owner->user));
}

void hand_over_all(const std::filesystem::path& folder, const std::optional<FileOwner>& owner) {
  for (const auto& entry : std::filesystem::directory_iterator(folder)) hand_over(entry.path(), owner);
  hand_over(folder, owner);
}

NewFolders::NewFolders(const std::filesystem::path& folder) {
  for (auto missing = folder; !is_there(missing); missing = missing.parent_path()) made_.push_back(missing);

  make_folder(folder);
  for (const std::filesystem::path& made : made_) sync_to_disk(made.parent_path());
}

NewFolders::~NewFolders() {
  for (const std::filesystem::path& made : made_) rmdir(made.c_str());
}

void NewFolders::hand_over_to(const std::optional<FileOwner>& owner) const {
  for (const std::filesystem::path& made : made_) hand_over(made, owner);
}

}  // namespace hopline::server

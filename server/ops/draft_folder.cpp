#include "server/ops/draft_folder.hpp"

#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

#include "server/ops/open_file.hpp"

namespace hopline::server {
namespace {

constexpr const char* draft_prefix = ".hopline-unfinished-";

void delete_if_abandoned(const std::filesystem::path& draft) {
  const OpenFile folder(draft);
  const int result = flock(folder.descriptor(), LOCK_EX | LOCK_NB);

  std::error_code ignored;
  if (result == 0) std::filesystem::remove_all(draft, ignored);
}

std::filesystem::path make_draft_in(const std::filesystem::path& parent) {
  for (const std::filesystem::path& draft : drafts_in(parent)) delete_if_abandoned(draft);

  std::string name = (parent / draft_prefix).string() + "XXXXXX";
  const char* const made = mkdtemp(name.data());
  const int cause = errno;

  if (!made) throw std::system_error(cause, std::generic_category(), "cannot write in " + parent.string());
  return name;
}

}  // namespace

DraftFolder::DraftFolder(const std::filesystem::path& parent) : path_(make_draft_in(parent)), in_use_(path_) {
  flock(in_use_.descriptor(), LOCK_EX);
}

DraftFolder::~DraftFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

void DraftFolder::sync() const {
  for (const auto& entry : std::filesystem::directory_iterator(path_)) sync_to_disk(entry.path());
  sync_to_disk(path_);
}

std::vector<std::filesystem::path> drafts_in(const std::filesystem::path& parent) {
  std::vector<std::filesystem::path> drafts;
  std::error_code ignored;

  for (const auto& entry : std::filesystem::directory_iterator(parent, ignored)) {
    if (entry.path().filename().string().starts_with(draft_prefix)) drafts.push_back(entry.path());
  }
  return drafts;
}

void move_durably(const std::filesystem::path& from, const std::filesystem::path& to) {
  std::filesystem::rename(from, to);
  sync_to_disk(to.parent_path());
  sync_to_disk(from.parent_path());
}

void sync_to_disk(const std::filesystem::path& path) {
  const OpenFile file(path);
  if (file.descriptor() < 0) return;  // a folder may be writable but not readable

  const int result = fsync(file.descriptor());
  const int cause = errno;

  if (result == 0) return;
  if (cause == EINVAL) return;  // some file systems cannot sync a folder
  throw std::system_error(cause, std::generic_category(), "cannot sync " + path.string());
}

}  // namespace hopline::server

#include "client/native/data_folder.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <future>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <utility>

#include "common/system/files.hpp"

namespace hopline::client {
namespace {

constexpr std::size_t largest_stored_file = std::size_t{1024} * 1024;

std::string unused_damaged_name(const std::string& file) {
  for (int number = 1;; ++number) {
    std::string name = fmt::format("{}.damaged-{}", file, number);
    if (!is_there(name)) return name;
  }
}

}  // namespace

std::future<void> DataFolder::in_background(std::function<void()> work) {
  return std::async(std::launch::async, std::move(work));
}

std::optional<std::string> DataFolder::read(const std::string& name) const {
  if (!is_there(folder_ / name)) return std::nullopt;
  return read_file(folder_ / name, largest_stored_file);
}

void DataFolder::write(const std::string& name, std::string_view bytes) { write_file(folder_ / name, bytes); }

void DataFolder::while_locked(const std::function<void()>& work) {
  const FolderLock lock(folder_);
  work();
}

std::optional<std::string> DataFolder::set_aside(const std::string& name) {
  std::string aside = unused_damaged_name(place_of(name));

  std::error_code error;
  std::filesystem::rename(folder_ / name, aside, error);
  if (error) return std::nullopt;
  return aside;
}

// Some file systems have no permissions.
void DataFolder::keep_private(const std::string& name) {
  using std::filesystem::perms;

  std::error_code ignored;
  std::filesystem::permissions(folder_ / name, perms::group_all | perms::others_all,
                               std::filesystem::perm_options::remove, ignored);
}

std::string DataFolder::save_replay(const std::string& name, std::string_view bytes) {
  const std::filesystem::path file = folder_ / "replays" / name;
  write_file(file, bytes);
  return file.string();
}

}  // namespace hopline::client

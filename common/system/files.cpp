#include "common/system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>
#include <system_error>

namespace hopline {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

std::system_error file_error(std::string_view verb, const std::filesystem::path& path) {
  return {errno, std::generic_category(), fmt::format("cannot {} {}", verb, path.string())};
}

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw file_error("read", path);
  std::string content;
  std::array<char, 16384> block{};
  while (const std::size_t size = std::fread(block.data(), 1, block.size(), file.get())) {
    content.append(block.data(), size);
    if (content.size() > most_bytes) {
      throw std::runtime_error(
          fmt::format("{} is too large: the limit is {} kB", path.string(), most_bytes / 1024));
    }
  }
  if (std::ferror(file.get()) != 0) throw file_error("read", path);
  return content;
}

void write_file(const std::filesystem::path& path, std::string_view content, Readers readers) {
  if (path.has_parent_path()) make_folder(path.parent_path());
  std::string draft = path.string() + ".XXXXXX";
  const int descriptor = mkstemp(draft.data());
  const File file(descriptor < 0 ? nullptr : fdopen(descriptor, "wb"));
  if (!file) throw file_error("write", path);
  const bool written = fchmod(descriptor, readers == Readers::owner ? 0600 : 0644) == 0 &&
                       std::fwrite(content.data(), 1, content.size(), file.get()) == content.size() &&
                       std::fflush(file.get()) == 0 && fsync(descriptor) == 0 &&
                       std::rename(draft.c_str(), path.c_str()) == 0;
  if (written) return;
  const int cause = errno;
  unlink(draft.c_str());
  errno = cause;
  throw file_error("write", path);
}

void make_folder(const std::filesystem::path& folder) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw std::system_error(error, "cannot make the folder " + folder.string());
}

// Where a file system has no locks, saving without one is better than not saving.
FolderLock::FolderLock(const std::filesystem::path& folder) {
  make_folder(folder);
  descriptor_ = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  flock(descriptor_, LOCK_EX);
}

FolderLock::~FolderLock() { close(descriptor_); }

bool is_there(const std::filesystem::path& path) {
  std::error_code ignored;
  return std::filesystem::exists(path, ignored);
}

std::string variable(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets variables
  return value ? value : "";
}

std::filesystem::path usual_data_folder() {
  const std::filesystem::path chosen = variable("XDG_DATA_HOME");
  return (chosen.empty() ? std::filesystem::path(variable("HOME")) / ".local/share" : chosen) / "hopline";
}

std::filesystem::path own_program() { return std::filesystem::read_symlink("/proc/self/exe"); }

std::string_view without_bom(std::string_view text) {
  return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

}  // namespace hopline

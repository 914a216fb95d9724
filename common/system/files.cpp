#include "common/system/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <sys/types.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

namespace hopline {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { static_cast<void>(std::fclose(file)); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

constexpr mode_t for_owner = 0600;
constexpr mode_t for_anyone = 0644;

// For the call that has just failed.
std::system_error file_error(std::string_view verb, const std::filesystem::path& path) {
  const int cause = errno;
  return {cause, std::generic_category(), fmt::format("cannot {} {}", verb, path.string())};
}

// A temporary file beside `path`. It takes that name once it is whole, and is deleted if it never is.
class Draft {
 public:
  explicit Draft(const std::filesystem::path& path) : path_(path), name_(path.string() + ".XXXXXX") {
    const int descriptor = mkstemp(name_.data());
    require(descriptor >= 0);

    file_.reset(fdopen(descriptor, "wb"));
    require(file_ != nullptr);
  }
  ~Draft() {
    if (!is_renamed_) unlink(name_.c_str());
  }
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;

  void commit(std::string_view content, mode_t mode) {
    const int descriptor = fileno(file_.get());
    require(fchmod(descriptor, mode) == 0);
    require(std::fwrite(content.data(), 1, content.size(), file_.get()) == content.size());

    // The content must be on the disk before the name is, or a crash could leave an empty file.
    require(std::fflush(file_.get()) == 0);
    require(fsync(descriptor) == 0);
    require(std::rename(name_.c_str(), path_.c_str()) == 0);
    is_renamed_ = true;
    sync_folder();
  }

 private:
  // Until then, a power cut could undo the rename. Some file systems cannot sync a folder.
  void sync_folder() const {
    const std::filesystem::path folder = path_.has_parent_path() ? path_.parent_path() : ".";
    const File opened(std::fopen(folder.c_str(), "r"));
    if (!opened) return;  // a folder may be writable but not readable

    const int result = fsync(fileno(opened.get()));
    require(result == 0 || errno == EINVAL);
  }

  void require(bool succeeded) const {
    if (!succeeded) throw file_error("write", path_);
  }

  std::filesystem::path path_;
  std::string name_;
  File file_;
  bool is_renamed_ = false;
};

}  // namespace

std::string read_file(const std::filesystem::path& path, std::size_t most_bytes) {
  const File file(std::fopen(path.c_str(), "rb"));
  if (!file) throw file_error("read", path);

  // Block by block, since a pipe does not know its size.
  std::string content;
  std::array<char, 16384> block{};
  while (std::feof(file.get()) == 0) {
    const std::size_t size = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get()) != 0) throw file_error("read", path);

    content.append(block.data(), size);
    if (content.size() > most_bytes) {
      throw std::runtime_error(
          fmt::format("{} is too large: the limit is {} kB", path.string(), most_bytes / 1024));
    }
  }
  return content;
}

void write_file(const std::filesystem::path& path, std::string_view content, Readers readers) {
  if (path.has_parent_path()) make_folder(path.parent_path());
  Draft(path).commit(content, readers == Readers::owner ? for_owner : for_anyone);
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
  if (!chosen.empty()) return chosen / "hopline";
  return std::filesystem::path(variable("HOME")) / ".local/share/hopline";
}

}  // namespace hopline
